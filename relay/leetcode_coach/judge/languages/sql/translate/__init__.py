"""Translating sqlglot's syntax trees into SQLite's SQL. Each module registers its translations with `scope`."""
