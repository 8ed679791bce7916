"""Removing the characters of a statement that a reader cannot see."""

from leetcode_coach.core.text import unix_lines

_UNSEEN = str.maketrans("\u00a0\u2009\u202f", "   ", "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff")


def visible(text: str) -> str:
    """Returns the text with Unix line ends and ordinary spaces, and without zero-width characters."""
    return unix_lines(text).translate(_UNSEEN)
