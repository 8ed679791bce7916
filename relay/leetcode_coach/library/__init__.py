"""The code behind the modules that docs/library.md offers for a coach of your own."""
