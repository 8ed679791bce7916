"""A problem's answer key, as `key.toml` holds it. It stays in the relay until the session ends."""

import math
from typing import Annotated, Literal

from msgspec import Meta, field

from leetcode_coach.core.check import Check
from leetcode_coach.core.pack_record import Part

Cost = Literal["1", "log n", "k", "h", "n", "n log k", "n log n", "n^2", "n^2 log n", "n^3", "2^n"]
"""Cheapest first. `k` is a bound other than the input's length, such as the alphabet; `h` is a tree's height."""
POWERS: dict[str, int] = {"1": 0, "log n": 0, "k": 0, "n": 1, "n log n": 1, "n^2": 2, "n^2 log n": 2, "n^3": 3}
POWERS |= {"h": 1, "n log k": 1}
"""The power of n in each cost but `2^n`, which is all that measuring can show. A tree may be as tall as it is large."""


def power(cost: str) -> float:
    return POWERS.get(cost, math.inf)


Ladder = Annotated[tuple[str, ...], Meta(min_length=4, max_length=4)]


class Point(Part, frozen=True):
    """Something a learner may say, and the question that leads to it (or, for a trap, away from it)."""

    ask: str
    about: str = ""
    """The point's subject, which feedback uses to say that it was recognised: "how an impossible amount shows"."""
    says: tuple[str, ...] = ()
    """Plain sentences that make the point."""
    cues: tuple[str, ...] = ()


class Need(Part, frozen=True):
    """A vocabulary property that an approach rests on, with this problem's own ways to say it."""

    property: str
    ask: str
    says: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()


class Approach(Part, frozen=True):
    summary: str
    entries: Annotated[tuple[str, ...], Meta(min_length=1)]
    needs: Annotated[tuple[Need, ...], Meta(min_length=2, max_length=3)]
    name: str = ""
    """The name by which checks refer to the approach."""
    why: str = ""
    """Why it works, where the key's explanation is of another approach."""
    also: tuple[str, ...] = ()
    """Entries that fit this approach without being required, and so are no stray pick."""
    slower: bool = False
    """The approach is correct, but does not meet the design rule."""

    @property
    def tools(self) -> frozenset[str]:
        return frozenset((*self.entries, *self.also))


class Formulas(Part, frozen=True):
    """For a problem with several sizes: the costs that pass, in those sizes. A lone letter stands for any size."""

    sizes: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Each size's name, and the other words for it."""
    time: tuple[str, ...] = ()
    space: tuple[str, ...] = ()


class Rule(Part, frozen=True):
    """The design rule: costs for an algorithm, points for SQL."""

    text: str
    brute: tuple[Cost, ...] = ()
    """What brute force costs. Beside a better time, such a cost is not taken for the learner's own."""
    time: tuple[Cost, ...] = ()
    space: tuple[Cost, ...] = ()
    space_matters: bool = False
    """Space is the point of the problem, so an answer has to state it."""
    formulas: Formulas = field(default_factory=Formulas)
    points: tuple[Point, ...] = ()
    traps: tuple[Point, ...] = ()


class Shape(Part, frozen=True):
    text: str
    rows: Point
    grouping: Point
    """Its cues name what the rows may be grouped by."""
    ungrouped: bool = False
    """Whether "no grouping" is right too."""
    columns: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Other ways to say a result column."""
    traps: tuple[Point, ...] = ()


class Postmortem(Part, frozen=True):
    points: Annotated[tuple[Point, ...], Meta(min_length=1)]
    """Reasons why it works, beyond the approaches' properties."""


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
    traps: tuple[Point, ...] = ()
    """False claims about the solution. They stop a pass at steps 2 and 5."""
    truths: tuple[str, ...] = ()
    """More true statements that learners make. A misconception is detected by how its words differ from these."""
    shape: Shape | None = None
    checks: tuple[Check, ...] = ()
    """From `checks.toml`."""

    @property
    def best(self) -> tuple[Approach, ...]:
        """The approaches that meet the design rule."""
        return tuple(approach for approach in self.approaches if not approach.slower)

    def checks_for(self, approach: Approach | None) -> tuple[Check, ...]:
        return tuple(c for c in self.checks if not c.approaches or (approach and approach.name in c.approaches))

    @property
    def points(self) -> tuple[Point | Need, ...]:
        """Everything that has an `ask` and cues."""
        shape = (self.shape.rows, self.shape.grouping, *self.shape.traps) if self.shape else ()
        needs = (need for approach in self.approaches for need in approach.needs)
        return (*self.rule.points, *self.rule.traps, *needs, *self.postmortem.points, *self.traps, *shape)

    @property
    def true_sentences(self) -> tuple[str, ...]:
        false = (*self.rule.traps, *self.traps, *(self.shape.traps if self.shape else ()))
        shape = self.shape.text if self.shape else ""
        accounts = (self.explanation, self.rule.text, shape, *(each.why for each in self.approaches))
        return (
            *(sentence for text in accounts for sentence in text.split(". ")),
            *(each.summary for each in self.approaches),
            *(text for point in self.points if point not in false for text in point.says),
            *(check.right for check in self.checks),
            *self.truths,
            *(point.ask for point in self.points if point not in false),
        )

    @property
    def wording(self) -> tuple[str, ...]:
        """All the wording that an answer is matched against. Typos are corrected toward its words."""
        beliefs = (wrong.says for check in self.checks for wrong in check.wrong)
        said = (*(each.says for each in self.points), *beliefs, self.truths)
        return (*self.cues, *(text for says in said for text in says))

    @property
    def cues(self) -> tuple[str, ...]:
        columns = self.shape.columns.values() if self.shape else ()
        return tuple(cue for cues in (*(point.cues for point in self.points), *columns) for cue in cues)
