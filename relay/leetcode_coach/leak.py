"""Finds the techniques that a reply gives away, for a coach of your own."""

from leetcode_coach.library.checks import leaked_names

__all__ = ["leaked_names"]
