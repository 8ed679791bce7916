"""Session logs, for a coach of your own."""

from leetcode_coach.library.session_log import append, current, has_code, log_of, log_path, read, state

__all__ = ["append", "current", "has_code", "log_of", "log_path", "read", "state"]
