"""The requests that `Coach.handle` takes."""

from leetcode_coach.protocol.requests import KINDS, Request

__all__ = ["KINDS", "Request"]
