"""A lesson in the terminal."""
