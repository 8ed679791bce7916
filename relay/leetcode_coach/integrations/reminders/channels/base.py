"""What every reminder channel has in common."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.integrations.reminders.digest import Digest
from leetcode_coach.integrations.reminders.state import Device
from leetcode_coach.integrations.reminders.vapid_key import Key


class DeliveryError(CoachError):
    """The reminder did not arrive, but may on another try."""


class GoneError(DeliveryError):
    """The subscription has ended, so no reminder will ever arrive by it."""


@dataclass(frozen=True)
class Setup:
    """What the learner has set up: the settings, and the devices that subscribed with the relay's key."""

    settings: Settings
    devices: Sequence[Device]
    vapid_key: Callable[[], Key | None]


@dataclass(frozen=True)
class Destination:
    """One place that gets each digest. Each is retried apart from the others."""

    key: str
    """Names its record in the stored state. It is never shown, since a push endpoint is a secret."""
    name: str
    """For the log. Its first word is the channel's name."""
    send: Callable[[Digest], None]
    """Blocks, and raises DeliveryError."""


@dataclass(frozen=True)
class Check:
    """One line of `leetcode doctor`."""

    status: Literal["ok", "warn", "off", "fail"]
    detail: str
    key: str = ""
    """The destination that it describes, if any. Its last failure is then shown too."""


class Channel(Protocol):
    """A module with these two functions."""

    def destinations(self, setup: Setup) -> Iterator[Destination]:
        """Yields nothing while the channel is not set up."""

    def check(self, setup: Setup) -> Iterator[Check]:
        """Says where reminders go, or how to set the channel up. It sends nothing."""
