"""The base of every error that the user can put right."""

from leetcode_coach.core.errors import CoachError

__all__ = ["CoachError"]
