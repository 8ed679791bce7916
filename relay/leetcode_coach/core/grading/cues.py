"""Cue phrases: how a key or the vocabulary says "the learner means this".

A cue is terms parted by spaces. It is heard when all its terms stand near each other in one sentence, in
any order. A term lists its spellings with `|`; `_` joins words that must be adjacent; `@name` stands for a
list of synonyms from the toolbox. So `order @not matter|important` hears "the order doesn't matter".

A cue is not heard where the learner denies it ("pairs do not cancel"), unless the denial is one of its terms.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, pairwise, product

from leetcode_coach.core.grading.words import Speller, stem, tokens
from leetcode_coach.core.toolbox import Toolbox

Term = frozenset[tuple[str, ...]]
Span = range

NEAR = 9
"""How many words may stand between one term and the next."""
DENIAL_REACH = 3
_DENIALS = frozenset(map(stem, ("not", "no", "never", "without", "nothing", "neither", "nor", "avoid")))
_SENTENCE_END = frozenset(".!?;\n")
_CLAUSE_END = _SENTENCE_END | {",", ":", "and", "but", "so", "becaus", "then", "just", "onli", "sinc", "when"}
_ARTICLES = frozenset(("a", "an", "the"))


def _spellings(term: str, box: Toolbox) -> Iterator[tuple[str, ...]]:
    for spelling in term.split("|"):
        if spelling.startswith("@"):
            yield from _spellings("|".join(box.synonyms[spelling[1:]].split()), box)
        else:
            yield tuple(word for word in spelling.split("_") if word not in _ARTICLES)


@lru_cache(maxsize=4096)
def compile_cue(cue: str, box: Toolbox) -> tuple[Term, ...]:
    """Raises KeyError for an unknown `@name`."""
    return tuple(frozenset(tuple(map(stem, words)) for words in _spellings(term, box) if words) for term in cue.split())


def phrase(text: str) -> str:
    """The cue that hears exactly these words."""
    return "_".join(word for word in tokens(text) if word.isalnum())


@lru_cache(maxsize=32)
def _speller(cues: tuple[str, ...], box: Toolbox) -> Speller:
    vocabulary = (cue for name in box.properties for cue in (phrase(name), *box.cues.get(name, ())))
    return Speller(re.findall("[a-z]+", " ".join((*cues, *vocabulary, *box.synonyms.values()))))


class Answer:
    """A learner's text, ready to be searched for cues. Typos are mended toward `cues` and the vocabulary."""

    def __init__(self, text: str, box: Toolbox, cues: Iterable[str] = ()) -> None:
        speller = _speller(tuple(cues), box)
        self._box = box
        self._stems = [stem(speller.mend(word)) for word in tokens(text) if word not in _ARTICLES]
        self._places: dict[str, list[int]] = {}
        for place, word in enumerate(self._stems):
            self._places.setdefault(word, []).append(place)

    @property
    def length(self) -> int:
        return sum(word.isalnum() for word in self._stems)

    def says(self, cues: Iterable[str]) -> bool:
        return any(self._hears(compile_cue(cue, self._box)) for cue in cues)

    def claims(self, name: str, more_cues: Iterable[str] = ()) -> bool:
        """Whether it states a vocabulary property: by name, by meaning, or by a cue."""
        box = self._box
        return self.says((phrase(name), phrase(box.properties[name]), *box.cues.get(name, ()), *more_cues))

    def _hears(self, terms: tuple[Term, ...]) -> bool:
        # The cap keeps a page of one repeated phrase from costing more than an honest answer.
        choices = islice(product(*map(self._spans, terms)), 2000)
        return any(self._together(sorted(spans, key=lambda span: span.start)) for spans in choices)

    def _spans(self, term: Term) -> list[Span]:
        return [
            range(place, place + len(words))
            for words in sorted(words for words in term if words[0] in self._places)
            for place in self._places[words[0]]
            if tuple(self._stems[place : place + len(words)]) == words
        ]

    def _together(self, spans: list[Span]) -> bool:
        for before, after in pairwise(spans):
            between = self._stems[before.stop : after.start]
            if after.start < before.stop or len(between) > NEAR or _SENTENCE_END.intersection(between):
                return False
        own = {place for span in spans for place in span}
        return not any(self._denied(span.start, own) for span in spans)

    def _denied(self, start: int, own: set[int]) -> bool:
        for place in reversed(range(max(0, start - DENIAL_REACH), start)):
            if self._stems[place] in _CLAUSE_END or place in own:
                break
            if self._stems[place] in _DENIALS:
                return True
        return False
