"""Three read-only calls into leetcode-guard, where it is installed."""

from leetcode_coach.integrations.leetcode.guard import (
    GuardUnavailableError,
    Submission,
    phone_id_token,
    recent_accepted,
    solved_slugs,
)

__all__ = ["GuardUnavailableError", "Submission", "phone_id_token", "recent_accepted", "solved_slugs"]
