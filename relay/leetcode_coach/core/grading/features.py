"""A text as its words and pairs of words, for comparing it with a key's sentences."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from leetcode_coach.core.grading import recurrences, sentences
from leetcode_coach.core.grading.words import stem, tokens

Feature = str | tuple[str, str]
"""A stem, or two with at most one word between."""

_PAIR = 0.75
_RECURRENCE = 3.0
_DENIALS = ("no", "not", "never", "without")
_DENIAL_REACH = 2


def weight(feature: Feature) -> float:
    if not isinstance(feature, str):
        return _PAIR
    return _RECURRENCE if feature.startswith(recurrences.SEALED) else sentences.weight(feature.removeprefix("not "))


def of_text(*texts: str) -> frozenset[Feature]:
    return of_stems(map(stem, tokens(recurrences.sealed("\n".join(texts)))))


def of_stems(stems: Iterable[str]) -> frozenset[Feature]:
    found: set[Feature] = set()
    for _, clause in groupby(stems, lambda word: word in ".!?;,:\n"):
        words = list(_marked(clause))
        found.update(words, pairwise(words), zip(words, words[2:], strict=False))
    return frozenset(found)


def _marked(stems: Iterable[str]) -> Iterator[str]:
    """The words that carry meaning. One that is denied is another word: "no repeats" is not "repeats"."""
    denied = 0
    for word in stems:
        if word in _DENIALS:
            denied = _DENIAL_REACH
            yield "not"
        elif word.isalnum() and (word not in sentences.GRAMMAR or word == "or"):
            yield f"not {word}" if denied > 0 else word
            denied -= 1
