"""The pure rules. Nothing here reads a file, a clock or a random number."""
