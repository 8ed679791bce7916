"""The requests that `Coach.handle` takes."""

from leetcode_coach.protocol.requests import Request

__all__ = ["KINDS", "Request"]

KINDS = ("session_start", "session_end", "chat", "grade_step", "hint", "reveal", "run_code")
"""The kinds of request that take a problem from start to end."""
