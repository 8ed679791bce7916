"""Three read-only calls into leetcode-guard, where it is installed."""

from leetcode_coach.integrations.leetcode.guard import (
    GuardUnavailableError,
    phone_id_token,
    recent_accepted,
    solved_slugs,
)

__all__ = ["GuardUnavailableError", "phone_id_token", "recent_accepted", "solved_slugs"]
