"""How much an answer may differ from the statement's own, going by the statement's words."""

import re
from dataclasses import dataclass
from typing import Any, Literal

from leetcode_coach.judge.calls.shape import Shape
from leetcode_coach.judge.compare import TOLERANCE, same
from leetcode_coach.judge.task import Check
from leetcode_coach.problems.spec import Compare, element_type


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\n\s*", "", pattern), re.IGNORECASE)


_FREE_ORDER = _words(r"""
    \b(return|answer|output|result|listed|given back)[^.]*\b(any|arbitrary|no particular) order\b
    |\border(ing)?\b[^.]{0,80}\b(does ?n[o']t|do ?n[o']t|will not) matter
    |\b(does ?n[o']t|do not) (matter|care)[^.]{0,30}\border\b|\border of [^.]{0,30} may be changed""")
_FIXED_ORDER = _words(r"""
    \b(sort(ed|ing)?|order(ed)?|(in|de)creasing|(a|de)scending|lexicographic\w*|travers\w+|respectively|i\^?-?th|j\^?-?th
    |each (query|index|position|step|operation)|quer(y|ies)|after|resulting|final|modified|permutation|sequence
    |(re)?arrang\w+|revers\w+|rotat\w+|shuffl\w+|shift\w*|transpos\w+|matrix|grid|image|board|row|form(at)?|first)\b
    |\w\[[a-z0-9]\]|\[\w+, ?\w+""")
_ASKING = _words(r"\b(return|output)")
_SEVERAL = _words(r"""
    \b(return|output|print|give|find|construct|choose)(ing)?\b
        ( (?!if|whether|when|of|in|at|to\b(?! any of))\w+){0,4} any\b(?! (order|of the following|number of))
    |\b(multiple|several|many|more than one)\b[^.]{0,120}\b(return|output|print|accept\w*|choose)\b
        [^.]{0,30}\b(any|either|one of them)\b(?! order)
    |\bany\b(?! order)[^.]{0,60}\b(accepted|acceptable|(will|would) do|considered (correct|valid))
    |\b(answer|solution)s? (is|are|may) not (be )?unique
    |\b(multiple|several) (valid|correct|possible) (answers|solutions|outputs)\.
    |\breturn (one|a) (possible|valid)\b""")
_ALSO_RIGHT = _words(r"""
    \balso\b[^.]{0,25}\b(accepted|acceptable|correct)\b|\b(accepted|correct|valid)( answers?)? (too|as well)\b
    |\balso\b[^.]{0,15}\b(valid|possible|right) (answer|solution|output|result)
    |\b(another|other) (\w+ )?(valid|correct|accepted|acceptable|possible) (answer|solution|output|result)
    |\b(would|will) (all )?be accepted|\bnot the only (\w+ )?(answer|solution)""")
_AS_SETS = _words(r"\b(subsets?|combinations?|triplets?|quadruplets?|groups?|anagrams|in (the|each) lists?)\b")
_AS_SEQUENCES = _words(r"\b(permutations?|paths?|subsequences?|partition\w*|sorted order)\b")
_EXTREME = _words(r"\b(return|find)\b[^.]{0,20}\b(longest|shortest)\b")
_WITHIN = _words(r"\b(?:within|error)\b[^.]{0,40}?\b(?:10\^?\(?|1e)[-−](\d)")
_IMPOSSIBLE: tuple[Any, ...] = (-1, "", [], [-1], [-1, -1])

_OTHER_ORDER = "Same items, other order."


@dataclass(frozen=True)
class Leeway:
    order: Compare | Literal["unstated"] = "exact"
    inner_unstated: bool = False
    """The order is free, but it is not said whether that holds inside each item too."""
    several: bool = False
    one_length: bool = False
    """Right answers, if several, are all equally long."""
    tolerance: float = TOLERANCE

    def check(self, got: Any, expected: Any) -> Check:
        if same(got, expected, "exact" if self.order == "unstated" else self.order, self.tolerance):
            return Check(True)
        if expected is False and got is None:  # the site reads the answer as a boolean
            return Check(True)
        reordered = same(got, expected, "any_order", self.tolerance)
        if not reordered and (self.inner_unstated or self.order == "unstated"):
            reordered = _has_distinct_sets(expected) and same(got, expected, "any_order_nested", self.tolerance)
        if reordered and (self.inner_unstated or self.order == "unstated"):
            return Check(None, f"{_OTHER_ORDER} The statement does not say whether that order matters.")
        if self.several and self._could_be_another(got, expected):
            return Check(None, "Several answers are right, and I cannot tell whether this other one is.")
        if got is None:
            return Check(False, "It returned nothing: is a `return` missing?")
        return Check(False, _OTHER_ORDER if reordered else "")

    def _could_be_another(self, got: Any, expected: Any) -> bool:
        numbers = isinstance(got, int | float) and isinstance(expected, int | float)
        if isinstance(expected, bool) or not (numbers or type(got) is type(expected)):
            return False
        if self.one_length and isinstance(got, str):
            return len(got) == len(expected)
        # Whether there is an answer at all is never a matter of choice.
        return got not in _IMPOSSIBLE and expected not in _IMPOSSIBLE


def _has_distinct_sets(value: Any) -> bool:
    """Where two items differ only in their inner order, as permutations do, that order plainly matters."""
    if not isinstance(value, list) or not all(isinstance(item, list) for item in value):
        return False
    return len({tuple(sorted(map(repr, item))) for item in value}) == len(set(map(repr, value)))


def sentences(text: str) -> list[str]:
    return [" ".join(each.split()) for each in re.split(r"(?<=[.!?])\s+|\n\s*\n", re.sub(r"\*\*|`", "", text))]


def naming_other_answers(explanation: str) -> list[str]:
    return [each for each in sentences(explanation) if _ALSO_RIGHT.search(each) and " within " not in each]


def leeway_of(prose: str, explanations: str, shape: Shape) -> Leeway:
    said = sentences(prose)
    text, within = " ".join(said), _WITHIN.search(prose)
    order, inner_unstated = _order(said, sentences(explanations), shape)
    several = any(_SEVERAL.search(each) and " within " not in each for each in said)
    return Leeway(
        order=order,
        inner_unstated=inner_unstated,
        several=several or bool(naming_other_answers(explanations)),
        one_length=bool(_EXTREME.search(text)),
        tolerance=max(TOLERANCE, 10.0 ** -int(within[1])) if within else TOLERANCE,
    )


def _order(said: list[str], explained: list[str], shape: Shape) -> tuple[Compare | Literal["unstated"], bool]:
    signature, text = shape.signature, " ".join(said)
    kind = signature.answer_type
    if signature.codec or kind.endswith(("Node", "NestedInteger")) or shape.driver == "nested_iterator":
        return "exact", False
    if any(map(_FREE_ORDER.search, said + explained)):
        if element_type(kind).endswith("Node"):
            return "any_order", False
        as_sets = _AS_SETS.search(text) and not _AS_SEQUENCES.search(text)
        return ("any_order_nested", False) if as_sets else ("any_order", True)
    asking = [each for each in said if _ASKING.search(each)] or said
    if signature.in_place or any(map(_FIXED_ORDER.search, asking)):
        return "exact", False
    return "unstated", False
