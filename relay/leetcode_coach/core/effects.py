"""How pure rules get the outcome of slow or impure work, such as running code or asking a model.

A rule asks `Outcomes` for the outcome of an `EffectRequest`. If the work has not been done, the request is raised. The
engine catches it, does the work, adds the outcome and runs the rules again from the start.
"""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

T = TypeVar("T")


class EffectRequest(Exception, Generic[T]):
    """Work whose outcome is a `T`.

    Each kind is a dataclass, and equal requests share one outcome. A field that is left out of the comparison may
    change between two runs of the rules, and the work is still done only once.
    """


@dataclass(frozen=True)
class Outcomes:
    """The work that has been done for one request so far."""

    done: tuple[tuple[EffectRequest[Any], object], ...] = ()

    def of(self, request: EffectRequest[T]) -> T:
        for earlier, outcome in self.done:
            if earlier == request:
                return cast(T, outcome)
        raise request

    def adding(self, request: EffectRequest[T], outcome: T) -> "Outcomes":
        return Outcomes((*self.done, (request, outcome)))
