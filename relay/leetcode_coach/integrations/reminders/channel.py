"""What every way of delivering a reminder has in common."""

from collections.abc import Callable
from dataclasses import dataclass

from leetcode_coach.core.errors import CoachError
from leetcode_coach.integrations.reminders.digest import Digest


class DeliveryError(CoachError):
    """It did not arrive, and may on another try."""


class GoneError(DeliveryError):
    """The subscription has ended, and nothing will ever arrive by it."""


@dataclass(frozen=True)
class Channel:
    key: str
    """What the ledger knows it by. A push endpoint is a secret, so this is never shown."""
    name: str
    send: Callable[[Digest], None]
