"""Detects a known misconception in the learner's own words.

A false answer shares most of its words with a true one. So each word, and each pair of words, leans toward the key's
false sentences or its true ones by how often it stands in each, and an answer is weighed by how its words lean.
That is evidence and no proof, so the coach says only that an answer sounds like a belief.

The figures here were fitted on the `tuning` answers of tests/data/answers.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import fsum

from leetcode_coach.core.check import Wrong
from leetcode_coach.core.grading import features, recurrences, sentences
from leetcode_coach.core.grading.cues import Answer
from leetcode_coach.core.grading.features import Feature
from leetcode_coach.core.key import Key, Point
from leetcode_coach.core.markdown_escape import inline
from leetcode_coach.core.names import named_entries
from leetcode_coach.core.toolbox import Toolbox

IN_DOUBT = "But part of it sounds like a common mistake, and I may have misread you. Please say it another way."
_NEAREST = 3.0
"""The extra weight of the words that point to one misconception, compared with the answer's overall lean."""
_DOUBT = 6.2
_SUPPORT = 2.2
_KNOWN = 0.6
_ONE_BELIEF = 1.0
"""The evidence that one misconception needs before the coach names it."""


@dataclass(frozen=True)
class Weighed:
    beliefs: tuple[float, ...]
    """For each false belief, how much of the answer points to it."""
    lean: float
    """Above 0 where its words are, on the whole, those of the false sentences."""
    support: float
    """How much of it is in the words of the true ones."""
    known: float
    """The share of its words that the key has at all."""

    @property
    def doubt(self) -> float:
        return self.lean + _NEAREST * max(self.beliefs, default=0)

    @property
    def is_doubtful(self) -> bool:
        """A short answer never gathers much doubt, but may have next to nothing on the other side."""
        return self.doubt >= _DOUBT or (self.lean > max(1, 3 * self.support) and max(self.beliefs) >= _ONE_BELIEF)

    @property
    def is_on_the_subject(self) -> bool:
        """Whether it says enough, and nearly all in words that the key has."""
        return self.support >= _SUPPORT and self.known >= _KNOWN


@lru_cache(maxsize=4)  # each serves one problem
def _leanings(
    truths: tuple[str, ...], beliefs: tuple[tuple[str, ...], ...]
) -> tuple[Mapping[Feature, float], list[frozenset[Feature]]]:
    """Returns each feature's lean, from -1 for true to 1 for false, and the features of each misconception."""
    wordings = [[features.of_text(text) for text in belief] for belief in beliefs]
    true = Counter(feature for text in truths for feature in features.of_text(text))
    false = Counter(feature for belief in wordings for wording in belief for feature in wording)
    scale = true.total() / (false.total() or 1)  # a key may say more of one kind than of the other

    def lean(feature: Feature) -> float:
        return (
            features.weight(feature)
            * (false[feature] * scale - true[feature])
            / (false[feature] * scale + true[feature] + 0.25)
        )

    return {each: lean(each) for each in (*true, *false)}, [frozenset().union(*belief) for belief in wordings]


def _known(key: Key) -> list[Wrong]:
    return [wrong for check in key.checks for wrong in check.wrong if wrong.says]


def weigh(text: str, key: Key, box: Toolbox, traps: Sequence[Point] = ()) -> Weighed:
    """Weighs an answer against the key. The result's `beliefs` cover the key's misconceptions, then the `traps`."""
    if not _known(key) and not any(trap.says for trap in traps):
        return Weighed((), 0, 0, 0)  # there is nothing to hold the true sentences against
    wordings = (*((wrong.text, *wrong.says) for wrong in _known(key)), *(trap.says for trap in traps))
    return _weighed(text, key.true_sentences, wordings, key.wording, box)


@lru_cache(maxsize=8)  # several rules ask about the same answer while it is graded
def _weighed(
    text: str, truths: tuple[str, ...], wordings: tuple[tuple[str, ...], ...], cues: tuple[str, ...], box: Toolbox
) -> Weighed:
    leanings, beliefs = _leanings(truths, wordings)
    found = features.of_stems(Answer(recurrences.sealed(_vocabulary(box).sub(".", text)), box, cues).stems)
    said = {each: leanings[each] for each in found if each in leanings}
    toward = tuple(fsum(max(said[each], 0) for each in belief & said.keys()) for belief in beliefs)
    words = {each for each in found if isinstance(each, str) and " " not in each and sentences.weight(each) == 1}
    telling = (each for each in said if not words.isdisjoint([each] if isinstance(each, str) else each))
    support = -fsum(min(said[each], 0) for each in telling)
    return Weighed(toward, fsum(said.values()), support, len(words & said.keys()) / (len(words) or 1))


@lru_cache(maxsize=4)
def _vocabulary(box: Toolbox) -> re.Pattern[str]:
    """Matches a property's name or meaning. That is the toolbox's wording, so it shows no belief of the learner's."""
    phrases = (text.rstrip(".") for name, meaning in box.properties.items() for text in (name, meaning))
    return re.compile(
        rf"(?:^|(?<=[,.;:\n])) *+(?:{'|'.join(map(re.escape, phrases))})(?= *+(?:[,.;\n]|$))", re.IGNORECASE
    )


def nearness(text: str, key: Key, box: Toolbox) -> dict[Wrong, float]:
    return dict(zip(_known(key), weigh(text, key, box).beliefs, strict=True))


def is_doubtful(text: str, key: Key, box: Toolbox) -> bool:
    return weigh(text, key, box).is_doubtful


def refutation(text: str, key: Key, box: Toolbox) -> str | None:
    """For step 2: the question of a trap, or the counterexample to the misconception that the answer sounds like."""
    traps = key.shape.traps if key.shape else key.traps
    if found := Answer(text, box, key.wording).first_of(traps):
        return found.ask
    weighed = weigh(text, key, box)
    nearest = max(weighed.beliefs, default=0)
    if not weighed.is_doubtful or nearest < _ONE_BELIEF:
        return None
    wrong = _known(key)[weighed.beliefs.index(nearest)]
    # One from a check of step 5 may name a tool, which it is too early for.
    allowed = set(named_entries(text, box))
    belief = next((each for each in wrong.says if allowed.issuperset(named_entries(each, box))), None)
    if belief is None or not allowed.issuperset(named_entries(wrong.why, box)):
        return None
    sounds = f'That sounds like this idea: "{inline(belief)}"'
    return f"{sounds} {wrong.why}\n\nIf that is not what you meant, put it another way."


def trap(text: str, traps: Sequence[Point], key: Key, box: Toolbox) -> Point | None:
    """Returns the trap whose cue the answer matches, or whose sentences it is nearest to."""
    if found := Answer(text, box, key.wording).first_of(traps):
        return found
    if not any(each.says for each in traps):
        return None
    weighed = weigh(text, key, box, traps)
    toward = weighed.beliefs[-len(traps) :]
    return traps[toward.index(max(toward))] if weighed.is_doubtful and max(toward) >= _ONE_BELIEF else None
