"""A problem's answer key, as `key.toml` holds it. It stays in the relay until the session ends."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Cost = Literal["1", "log n", "k", "n", "n log n", "n^2", "n^3", "2^n"]
"""Cheapest first. `k` is a bound that is not the input's length, such as the alphabet's size."""

Ladder = Annotated[tuple[str, ...], Meta(min_length=4, max_length=4)]


class Part(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """A misspelt field is an error, never a silently missing cue."""


class Point(Part, frozen=True):
    """Something a learner may say, and the question that leads to it (or, for a trap, away from it)."""

    ask: str
    cues: tuple[str, ...] = ()


class Need(Part, frozen=True):
    """A vocabulary property that an approach rests on, with this problem's own ways to say it."""

    property: str
    ask: str
    cues: tuple[str, ...] = ()


class Approach(Part, frozen=True):
    summary: str
    entries: Annotated[tuple[str, ...], Meta(min_length=1)]
    needs: Annotated[tuple[Need, ...], Meta(min_length=2, max_length=3)]
    also: tuple[str, ...] = ()
    """Entries that fit this approach without being required, and so are no stray pick."""
    slower: bool = False
    """Sound, but it does not meet the design rule."""


class Rule(Part, frozen=True):
    """The design rule: costs for an algorithm, points for SQL."""

    text: str
    brute: tuple[Cost, ...] = ()
    time: tuple[Cost, ...] = ()
    space: tuple[Cost, ...] = ()
    space_matters: bool = False
    """Space is the point of the problem, so an answer has to state it."""
    points: tuple[Point, ...] = ()
    traps: tuple[Point, ...] = ()


class Shape(Part, frozen=True):
    text: str
    rows: Point
    grouping: Point
    """Its cues name what the rows may be grouped by."""
    ungrouped: bool = False
    """Whether "no grouping" is right too."""
    columns: dict[str, tuple[str, ...]] = {}
    """Other ways to say a result column."""
    traps: tuple[Point, ...] = ()


class Postmortem(Part, frozen=True):
    points: tuple[Point, ...]
    """Reasons why it works, beyond the approaches' properties."""
    traps: tuple[Point, ...] = ()


class Prompts(Part, frozen=True):
    constraint: str
    requirements: str
    postmortem: str


class Hints(Part, frozen=True):
    idea: Ladder
    code: Ladder


class Key(Part, frozen=True):
    explanation: str
    rule: Rule
    prompts: Prompts
    hints: Hints
    approaches: Annotated[tuple[Approach, ...], Meta(min_length=1)]
    postmortem: Postmortem
    shape: Shape | None = None

    @property
    def best(self) -> tuple[Approach, ...]:
        """The approaches that meet the design rule."""
        return tuple(approach for approach in self.approaches if not approach.slower)
