"""Finds the code that a reply gives away, for a coach of your own."""

from leetcode_coach.library.checks import offending_snippets

__all__ = ["offending_snippets"]
