"""Hearing a known misconception in the learner's own words.

A false answer shares most of its words with a true one. So what counts is the words, and the pairs of words, that it shares
with the key's false sentences and not with its true ones. That is evidence and no proof, so the coach only ever says
that an answer sounds like a belief.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from leetcode_coach.core.check import Wrong
from leetcode_coach.core.grading import sentences
from leetcode_coach.core.grading.cues import Answer
from leetcode_coach.core.grading.words import stem, tokens
from leetcode_coach.core.key import Key, Point
from leetcode_coach.core.toolbox import Toolbox

Feature = str | tuple[str, str]
"""A stem, or two that stand near each other."""
IN_DOUBT = "But part of it I could not place. Say that part another way."
DOUBT = 0.5
SURE = 0.8
_DENIALS = {"no": "not", "never": "not", "without": "not"}


def _features(stems: Iterable[str]) -> frozenset[Feature]:
    found: set[Feature] = set()
    for _, sentence in groupby(stems, lambda word: word in ".!?;\n"):
        words = [_DENIALS.get(word, word) for word in sentence if word.isalnum() and word not in sentences.GRAMMAR]
        found.update(words, zip(words, words[1:], strict=False), zip(words, words[2:], strict=False))
    return frozenset(found)


def _of(*texts: str) -> frozenset[Feature]:
    return _features(map(stem, tokens("\n".join(texts))))


def _weight(feature: Feature) -> float:
    return sentences.weight(feature) if isinstance(feature, str) else 0.5


@dataclass(frozen=True)
class _Contrast:
    true: Counter[Feature]
    false: Counter[Feature]
    beliefs: tuple[frozenset[Feature], ...]

    def telling(self, features: Iterable[Feature]) -> float:
        return sum(_weight(each) / (1 + self.true[each]) for each in features)

    def nearness(self, said: frozenset[Feature]) -> list[float]:
        return [self.telling(said & belief) / math.sqrt(self.telling(belief) or 1) for belief in self.beliefs]


@lru_cache(maxsize=4)
def _contrast(truths: tuple[str, ...], beliefs: tuple[tuple[str, ...], ...]) -> _Contrast:
    false = tuple(_of(*each) for each in beliefs)
    return _Contrast(
        Counter(f for text in truths for f in _of(text)), Counter(f for each in false for f in each), false
    )


def nearness(text: str, key: Key, box: Toolbox) -> dict[Wrong, float]:
    """How near the text is to each wrong option."""
    wrong = [each for check in key.checks for each in check.wrong if each.says]
    contrast = _contrast(key.true_sentences, tuple((each.text, *each.says) for each in wrong))
    return dict(zip(wrong, contrast.nearness(_features(Answer(text, box, key.wording).stems)), strict=True))


def is_doubtful(text: str, key: Key, box: Toolbox) -> bool:
    return max(nearness(text, key, box).values(), default=0) >= DOUBT + 9


def refutation(text: str, key: Key, box: Toolbox) -> str | None:
    return None


def trap(text: str, traps: Sequence[Point], key: Key, box: Toolbox) -> Point | None:
    return Answer(text, box, key.wording).first_of(traps)
