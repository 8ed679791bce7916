"""Measures how far an answer supports one of the key's approaches, and how far some other solution."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations, product

from leetcode_coach.core.grading import sentences
from leetcode_coach.core.grading.cues import Answer, Evidence, property_cues, quotes
from leetcode_coach.core.grading.sentences import COMMONPLACE, EMPTY
from leetcode_coach.core.grading.words import stem, tokens
from leetcode_coach.core.key import Approach, Key, Need, Point
from leetcode_coach.core.names import named_entries, without_names, without_turned_down
from leetcode_coach.core.toolbox import Toolbox, narrowed

GENERIC = frozenset(("constant memory", "order-independent", "never goes back", "fast lookup", "cheap update"))
"""Properties that almost any solution could claim. They support other reasons, but are not enough alone."""

_MOST_EVIDENCE = 8


@dataclass(frozen=True)
class Reason:
    """Something that speaks for an approach: a property, a point of the post-mortem, or a tool's name."""

    evidence: tuple[Evidence, ...]
    telling: bool
    """Whether it singles the approach out."""


@lru_cache(maxsize=256)
def _stems(text: str) -> frozenset[str]:
    return frozenset(stem(word) for word in tokens(text) if word.isalpha())


def _reason(evidence: set[Evidence], *, telling: bool) -> Reason:
    shortest = sorted(evidence, key=lambda words: (len(words), sorted(words)))[:_MOST_EVIDENCE]
    return Reason(tuple(shortest), telling and any(words - COMMONPLACE for words in evidence))


def _apart(reasons: Iterable[Reason]) -> bool:
    """Whether the reasons are distinct: of any two, each can rest on a word that the other does not use."""
    choices = product(*(reason.evidence for reason in reasons))
    return any(all(a - b and b - a for a, b in combinations(choice, 2)) for choice in choices)


def make_a_case(reasons: list[Reason], count: int) -> bool:
    """Whether there are `count` distinct reasons, of which at least one singles the approach out."""
    return any(any(each.telling for each in some) and _apart(some) for some in combinations(reasons, count))


class Reading:
    """An answer to step 2 or 5, read against a key."""

    def __init__(self, text: str, key: Key, box: Toolbox) -> None:
        self._text, self._key, self._box = text, key, box
        self._akin = narrowed(box, box.entry(key.approaches[0].entries[0]).kind)
        self._answer = Answer(without_names(text, self._akin), box, key.wording)
        self.named = set(named_entries(text, self._akin))
        self._needs: dict[Need, Reason] = {}
        self._tools = {tool for approach in key.approaches for tool in approach.tools}
        fitting = {name for tool in self._tools for name in box.entry(tool).properties}
        self._foreign = [name for name in box.properties if name not in fitting]

    def need(self, need: Need) -> Reason:
        """A key may give its sentences for a property under any one of the approaches that meet the rule."""
        if need not in self._needs:
            alike = (each for best in self._key.best for each in best.needs if each.property == need.property)
            evidence = self._answer.evidence(property_cues(need.property, self._box))
            evidence.update(*(sentences.of_point(self._answer, each, self._box) for each in {need, *alike}))
            self._needs[need] = _reason(evidence, telling=need.property not in GENERIC)
        return self._needs[need]

    def point(self, point: Point) -> Reason:
        return _reason(sentences.of_point(self._answer, point, self._box), telling=True)

    def tool(self, approach: Approach) -> Reason:
        """Returns the evidence from naming the approach's tool.

        The name "sorting" does not also count as a property.
        """
        names = (name for tool in self.named.intersection(approach.entries) for name in self._box.entry(tool).names)
        words = frozenset(stem(name.lower()) for name in names)
        return _reason({words} if words else set(), telling=False)

    def quotes_card(self, approach: Approach) -> bool:
        """Whether it lists all the approach's needs, or every property of its entries, by name or by meaning."""
        card = [name for tool in approach.entries for name in self._box.entry(tool).properties]
        needs = [need.property for need in approach.needs]
        return any(all(self._answer.says(quotes(name, self._box)) for name in names) for names in (needs, card))

    @cached_property
    def _foreign_claims(self) -> set[str]:
        return {name for name in self._foreign if self._answer.says(property_cues(name, self._box))}

    @cached_property
    def strays(self) -> int:
        """How many properties it claims that belong to other tools of this kind, SQL or not.

        Words that the key's own account uses claim nothing foreign, and nor do those that fit any solution.
        """
        claims = self._foreign_claims & {name for entry in self._akin.entries for name in entry.properties}
        native = COMMONPLACE | _stems(" ".join((self._key.explanation, *(each.summary for each in self._key.best))))
        return sum(
            any(words - native for words in self._answer.evidence(property_cues(name, self._box))) for name in claims
        )

    def echoes(self, approach: Approach, spent: Evidence) -> int:
        """How many words it shares with the key's account of the approach, beyond those already counted."""
        account = _stems(f"{self._key.explanation} {approach.summary}")
        return len(account & self._answer.words - COMMONPLACE - EMPTY - spent)

    def lists_everything(self) -> bool:
        """Whether it claims so much that some of it was bound to be right."""
        quoted = sum(self._answer.says(quotes(name, self._box)) for name in self._foreign)
        return quoted >= 4 or len(self._foreign_claims) >= 16 or len(self.named - self._tools) >= 5

    def rests_on_other_tools(self) -> bool:
        """Whether it relies on named tools, none of which fits an approach that meets the rule."""
        if any(self.named & approach.tools for approach in self._key.best):
            return False
        return bool(named_entries(without_turned_down(self._text), self._akin))
