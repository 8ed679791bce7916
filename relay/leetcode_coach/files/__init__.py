"""Reading the text, TOML and JSON files that users bring, and writing files so that a crash loses nothing."""
