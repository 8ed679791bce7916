"""The settings, and where the files that ship with the coach are."""
