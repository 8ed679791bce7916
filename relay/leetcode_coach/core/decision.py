"""What the rules make of one request, for a session of either kind."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from msgspec import Struct

from leetcode_coach.core.data import Data
from leetcode_coach.core.errors import Refusal

S = TypeVar("S")


@dataclass(frozen=True)
class Decision(Generic[S]):
    events: tuple[Struct, ...]
    state: S
    """The state that the events lead to."""
    data: Data = field(default_factory=dict)
    """The `data` of the request's result."""
    refusal: Refusal | None = None
    """A refusal may come with events, such as the message that explains it."""
