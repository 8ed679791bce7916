"""Matches a key's plain sentences in an answer, by the words that the two share."""

import re
from collections.abc import Iterator
from functools import lru_cache

from leetcode_coach.core.grading.cues import Answer, Evidence
from leetcode_coach.core.grading.words import stem, tokens
from leetcode_coach.core.key import Need, Point
from leetcode_coach.core.toolbox import Toolbox


def _stems_of(words: str) -> frozenset[str]:
    return frozenset(map(stem, re.findall(r"\w+", words)))


COMMONPLACE = _stems_of(
    """each every once one single 1 time pass scan element item value number only just go through
    from left to right best so far keep track update quick cheap lookup touch back row per"""
)
"""Words that fit any solution. A match on these alone, such as "each element once", is generic."""
EMPTY = _stems_of(
    """a an the and or but so if then than that this these those there it its they them their i you we of in on
    at by for with as into is are was be been has have do does can could will would must should not no
    what which when where who how all any some other both also still need use take give get make work
    o n m k constant linear space memory extra fast answer result way"""
)
GRAMMAR = _stems_of(
    """a an the and or but so if then than that this these those there it its they them their i my me you we of in on at
    by for with as into to is are was were be been has have do does can could will would must should what which when
    where who also still need just since because"""
)
"""Function words, which do not count toward a match."""

_SHARE = 0.5
"""The share of a key sentence's weight that must appear within one sentence of the answer."""
_LEAST = 1.8
"""The least weight that a match needs, unless the key's sentence is too short to reach it."""
_LIGHT = 0.5
"""The weight of a commonplace word or a single letter, where any other has 1."""
_SYNONYM = 0.7


@lru_cache(maxsize=2048)
def _weights(sentence: str) -> dict[str, float]:
    words = (stem(word) for word in tokens(sentence) if word.isalnum())
    return {word: weight(word) for word in words if word not in GRAMMAR}


def weight(word: str) -> float:
    return _LIGHT if word in COMMONPLACE or word in EMPTY or len(word) == 1 else 1


@lru_cache(maxsize=8)
def _synonyms(box: Toolbox) -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for words in box.synonyms.values():
        alike = frozenset(stem(word.lstrip("=")) for word in words.split() if "_" not in word)
        found |= {word: found.get(word, frozenset()) | alike for word in alike}
    return found


def of_point(answer: Answer, point: Point | Need, box: Toolbox) -> set[Evidence]:
    """Returns the evidence for each match of the point, by one of its sentences or cues."""
    heard = (words for sentence in point.says for words in _matches(answer, _weights(sentence), _synonyms(box)))
    return {*heard, *answer.evidence(point.cues)}


def _matches(answer: Answer, wanted: dict[str, float], alike: dict[str, frozenset[str]]) -> Iterator[Evidence]:
    total, denies = sum(wanted.values()), not alike["not"].isdisjoint(wanted)
    for every, affirmed in answer.sentences:
        said, heard, weight = every if denies else affirmed, set(), 0.0
        for word, worth in wanted.items():
            if word in said:
                heard.add(word)
                weight += worth
            elif others := (said & alike.get(word, frozenset())) - heard - wanted.keys():
                heard.add(min(others))
                weight += worth * _SYNONYM
        if heard and weight >= max(_SHARE * total, min(_LEAST, total * _SYNONYM)):
            yield frozenset(heard)
