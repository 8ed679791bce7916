"""What only the coach knows of a problem: its key, and the site's tags and hints."""

import re
from collections.abc import Iterable, Sequence

from leetcode_coach.core.grading.words import stem
from leetcode_coach.core.leak_gate.prose import sentences

_SMALL = frozenset(
    re.findall(
        r"\w+",
        """a about all also an and any are as at be been but by can could do does each every for from has have how i if
        in into is it its just may must of on one or s should so t than that the their them then there these they this
        those to was we what when where which will with would you your""",
    )
)
_RUN = 5
"""This many significant words in a row count as copied."""
_LABEL = r"tag(?:s|ged)?|topics?|categor(?:y|ies)|cluster|filed under|listed under"
# Single words that are tags, and that any reply may need.
_EVERYDAY_TAGS = frozenset(
    re.findall(
        r"\w+",
        """array string math tree graph matrix database design counting simulation enumeration geometry iterator shell
        interactive randomized concurrency interval intervals queue""",
    )
)


def _words(text: str) -> list[str]:
    return [stem(word[:30]) for word in re.findall(r"[^\W_]+", text.lower()) if word not in _SMALL]


def _runs(words: list[str]) -> set[tuple[str, ...]]:
    return {tuple(words[at : at + _RUN]) for at in range(len(words) - _RUN + 1)}


def _alike(source: set[str], said: set[str]) -> bool:
    """Whether one sentence is most of the source, or is made of little else."""
    shared = len(source & said)
    return shared >= max(4, 0.75 * len(source)) or shared >= max(7, 0.7 * len(said))


def copied_sentences(reply: str, sources: Sequence[str], allowed: str) -> list[str]:
    """The sentences of the sources that a reply repeats, word for word or shuffled, and `allowed` has not."""
    said = [_words(sentence) for sentence in sentences(reply)] if sources else []
    runs = _runs([word for words in said for word in words])
    bags = [set(words) for words in said]
    suspects = []
    for sentence in (sentence for source in sources for sentence in sentences(source)):
        words = _words(sentence)
        own = set(words)
        shuffled = max((own & bag for bag in bags if _alike(own, bag)), key=len, default=set())
        if shuffled or not runs.isdisjoint(_runs(words)):
            suspects.append((sentence, runs & _runs(words), shuffled))
    known = [set(_words(sentence)) for sentence in sentences(allowed)] if suspects else []
    return [
        sentence
        for sentence, shared, shuffled in suspects
        if any(all(len(piece - bag) > 1 for bag in (set(), *known)) for piece in (shuffled, *map(set, shared)))
    ]


def labels(reply: str, names: Iterable[str], allowed: str, *, bare: bool) -> list[str]:
    """The tags or cluster names that a reply gives. With `bare`, a telling one counts even if not called a tag."""
    said = [(f" {' '.join(_words(each))} ", re.search(rf"(?i)\b(?:{_LABEL})\b", each)) for each in sentences(reply)]
    found = []
    for name in names:
        words = f" {' '.join(_words(name))} "
        telling = bare and name.lower() not in _EVERYDAY_TAGS
        called = [bool(label) for sentence, label in said if words in sentence]
        if any(called) or (called and telling and words not in f" {' '.join(_words(allowed))} "):
            found.append(name)
    return found
