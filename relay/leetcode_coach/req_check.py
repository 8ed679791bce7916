"""The outcome of checking a step 2 answer."""

from leetcode_coach.library.checks import Check

__all__ = ["Check"]
