"""Whether a text speaks in the voice of an editorial, as told by a logistic regression on its words.

The rules in `prose` know a method by its steps. An insight has none ("the ants may as well pass through each other"),
but it is worded unlike anything that a tutor says. `tests/bench/fit_voice.py` fits the weights.
"""

import re
from collections.abc import Mapping
from functools import cache
from itertools import pairwise

from leetcode_coach.core.grading.words import stem
from leetcode_coach.core.leak_gate import prose
from leetcode_coach.core.leak_gate.editorial_weights import TABLE

ENOUGH = 1.0
"""The threshold, in log odds. It is above 0 because blocking good teaching is the worse mistake."""
_FEWEST_WORDS = 11
_CHECK_IN = re.compile(
    r"(?i)\b(?:makes? sense|(?:that|this|it) (?:help|clear)|got it|any questions|(?:see|understand) (?:why|how|it))\?"
    r"|^(?:\S+ )?\S+\?$"
)


def editorial(reply: str, allowed: str) -> list[str]:
    """The statements of an unmasked reply, if they read as an editorial. What only echoes `allowed` is left out."""
    new = prose.new_sentences(reply, allowed)
    return _statements(new) if odds(features(new), _weights()) >= ENOUGH else []


def _statements(sentences: list[str]) -> list[str]:
    return [each for each in sentences if not each.endswith("?")]


def features(sentences: list[str]) -> dict[str, float]:
    """Stems, pairs of stems, and in capitals a few measures of the whole. None where too little is stated."""
    told = [each.lower() for each in _statements(sentences)]
    length = sum(len(each.split()) for each in told)
    if length < _FEWEST_WORDS:
        return {}
    terms: set[str] = set()
    for sentence in told:
        words = [_term(word) for word in re.findall(r"[a-z]+|[0-9]+", sentence)]
        terms.update(words, map("_".join, pairwise(("", *words))))
    if len(told) > 1:  # a hint ends with a thing to do
        terms.update(f"last_{word}" for word in words[:1])
    return {term: len(terms) ** -0.35 for term in sorted(terms)} | {
        "BIAS": 0.5,
        "LENGTH": min(length, 40) / 80,
        "STEPS": min(prose.score(told), 6) / 12,
        "ASKS": 0.3 * any(each.endswith("?") and not _CHECK_IN.search(each) for each in sentences),
        "CHATS": 0.3 * prose.conversational(told),
    }


def _term(word: str) -> str:
    """All numbers are one term, and so are all one-letter variables."""
    if word.isdigit():
        return "0"
    return "x" if len(word) == 1 and word not in "ai" else stem(word[:30])


def odds(found: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return sum(value * weights.get(name, 0) for name, value in found.items())


@cache
def _weights() -> dict[str, float]:
    return {name: float(weight) for name, weight in (each.split(":") for each in TABLE.split())}
