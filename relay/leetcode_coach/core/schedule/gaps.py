"""When a weak topic is due again. Days are local, as ordinals."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

Outcome = Literal["noticed", "shaky", "unchecked", "solid"]
MASTERED_AT = 21
LONGEST = 3650
"""The longest interval, in days. With no cap, twenty reviews would overflow the range of a date."""


@dataclass(frozen=True)
class Gap:
    topic: str
    since: int
    """The day of its last change."""
    ease: float = 2.0
    interval: int = 1
    reviews: int = 0
    mastered: bool = False

    @property
    def due(self) -> int:
        return self.since + self.interval


def reviewed(gap: Gap, day: int, *, solid: bool) -> Gap:
    gap = replace(gap, since=day, reviews=gap.reviews + 1)
    if not solid:
        return replace(gap, ease=round(max(1.3, gap.ease - 0.2), 2), interval=1, mastered=False)
    ease = round(min(2.6, gap.ease + 0.15), 2)
    interval = min(LONGEST, round(gap.interval * ease))
    return replace(gap, ease=ease, interval=interval, mastered=gap.interval >= MASTERED_AT)


def put_off(gap: Gap, day: int) -> Gap:
    """Postpones a gap after a review that could not be confirmed, but never far enough to count as mastered."""
    interval = max(gap.interval, min(MASTERED_AT - 1, gap.interval * 2))
    return replace(gap, since=day, reviews=gap.reviews + 1, interval=interval)


def from_outcomes(outcomes: Iterable[tuple[int, str, Outcome]]) -> dict[str, Gap]:
    """Builds the gaps from each (day, topic, outcome) in order. They are keyed by the topic in lower case."""
    gaps: dict[str, Gap] = {}
    for day, topic, outcome in outcomes:
        gap = gaps.get(key := topic.casefold())
        if gap is None:
            if outcome in ("noticed", "shaky"):
                gaps[key] = Gap(topic, day)
        elif outcome == "unchecked":
            gaps[key] = put_off(gap, day) if day > gap.since and not gap.mastered else gap
        # a second review on the same day does not test memory
        elif day > gap.since and (outcome != "noticed" or gap.mastered):
            gaps[key] = reviewed(gap, day, solid=outcome == "solid")
    return gaps
