"""Cue phrases: how a key or the vocabulary says "the learner means this".

A cue is terms separated by spaces. It matches when all its terms stand near each other in one sentence, in
any order. A term lists its spellings with `|`; `_` joins words that must be adjacent; `@name` stands for a
list of synonyms from the toolbox. So `order @not matter|important` matches "the order doesn't matter".
Endings do not matter, except after `=`: `=sorted` does not match "sort".

A cue does not match where the learner denies it, before ("pairs do not cancel") or after ("counts don't
matter"), unless the denial is one of its terms.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import groupby, islice

from leetcode_coach.core.grading.words import Speller, stem, tokens
from leetcode_coach.core.key import Point
from leetcode_coach.core.toolbox import Toolbox

Term = frozenset[tuple[str, ...]]
"""The spellings of a term, each a run of stems."""
Span = range
Evidence = frozenset[str]
"""The stems that matched a cue."""

NEAR = 9
"""How many words may stand between one term and the next."""
COMMA = 3
"""How many words a comma counts as: what it parts is often two items of a list."""
_MOST_SPANS = 12
"""Only the first uses of a term are tried, so a page of one phrase costs no more than an honest answer."""

_SENTENCE_END = frozenset(".!?;\n")
_CLAUSE_END = _SENTENCE_END | {",", ":", "and", "but", "so", "becaus", "then", "just", "onli", "sinc", "when"}
_ARTICLES = frozenset(("a", "an", "the"))

# These three are written in stems.
_DENIALS = frozenset(("not", "no", "never", "without", "noth", "neither", "nor", "avoid"))
_WAIVERS = (["have", "to"], ["need", "to"])
_DISMISSAL = re.compile(
    r"(?:(?:is|are|do|doe) )?(?:not (?:realli )?(?:matter|necessari|import|relev)|irrelev|unnecessari)\b"
    r"|(?:(?:is|are) )?not (?:need|requir)\b"
)
_DENIAL_REACH = 3
_WAIVER_REACH = 8
"""A denial such as "does not have to" covers most of its clause."""


def _spellings(term: str, box: Toolbox) -> Iterator[tuple[str, ...]]:
    for spelling in term.split("|"):
        if spelling.startswith("@"):
            yield from _spellings("|".join(box.synonyms[spelling[1:]].split()), box)
        elif spelling.startswith("="):
            yield (spelling,)
        else:
            yield tuple(stem(word) for word in spelling.split("_") if word not in _ARTICLES)


@lru_cache(maxsize=2048)  # cues share their terms, and one with synonyms is large
def _term(term: str, box: Toolbox) -> Term:
    return frozenset(filter(None, _spellings(term, box)))


@lru_cache(maxsize=1024)
def compile_cue(cue: str, box: Toolbox) -> tuple[Term, ...]:
    """Raises KeyError for an unknown `@name`."""
    return tuple(_term(term, box) for term in cue.split())


@lru_cache(maxsize=1024)
def phrase(text: str) -> str:
    """Returns the cue that matches exactly these words."""
    return "_".join(tokens(text.rstrip(".")))


def quotes(name: str, box: Toolbox) -> tuple[str, ...]:
    """The cues for a property's name and for its meaning, word for word."""
    return phrase(name), phrase(box.properties[name])


def property_cues(name: str, box: Toolbox) -> tuple[str, ...]:
    return *quotes(name, box), *box.cues.get(name, ())


@lru_cache(maxsize=4)  # each takes 300 KB, and serves one step of one problem
def _speller(cues: tuple[str, ...], box: Toolbox) -> Speller:
    vocabulary = (cue for name in box.properties for cue in property_cues(name, box))
    return Speller(re.findall("[a-z]+", " ".join((*cues, *vocabulary, *box.synonyms.values())).lower()))


class Answer:
    """A learner's text, ready to be searched for cues. Typos are mended toward `cues` and the vocabulary."""

    def __init__(self, text: str, box: Toolbox, cues: tuple[str, ...] = ()) -> None:
        speller = _speller(cues, box)
        words = [word for word in tokens(text) if word not in _ARTICLES]
        mended = {word: speller.mend(word) for word in set(words)}
        self._box = box
        self._stems = [stem(mended[word]) for word in words]
        self._places: dict[str, list[int]] = {}
        for place, word in enumerate(words):
            for form in (self._stems[place], f"={mended[word]}"):
                self._places.setdefault(form, []).append(place)

    @property
    def words(self) -> Evidence:
        return frozenset(self._stems)

    @property
    def stems(self) -> list[str]:
        """In order, with the punctuation that ends a clause."""
        return self._stems

    @cached_property
    def sentences(self) -> list[tuple[Evidence, Evidence]]:
        """Returns, for each sentence, all its words and those that it does not negate."""
        found = []
        for ends, group in groupby(range(len(self._stems)), lambda place: self._stems[place] in _SENTENCE_END):
            places = [] if ends else list(group)
            spans = (range(place, place + 1) for place in places)
            affirmed = (span.start for span in spans if not (self._denied(span, set()) or self._dismissed(span, set())))
            found.append((frozenset(self._stems[n] for n in places), frozenset(self._stems[n] for n in affirmed)))
        return list(dict.fromkeys(each for each in found if each[0]))

    def says(self, cues: Iterable[str]) -> bool:
        return any(self._matches(cues))

    def evidence(self, cues: Iterable[str]) -> set[Evidence]:
        """Returns the evidence for each match of one of the cues."""
        return set(self._matches(cues))

    def first_of(self, points: Iterable[Point]) -> Point | None:
        return next((point for point in points if self.says(point.cues)), None)

    def _matches(self, cues: Iterable[str]) -> Iterator[Evidence]:
        for cue in cues:
            terms = [list(islice(self._spans(term), _MOST_SPANS)) for term in compile_cue(cue, self._box)]
            for chain in islice(self._chains([], terms), _MOST_SPANS if all(terms) else 0):
                own = {place for span in chain for place in span}
                if not any(self._denied(span, own) or self._dismissed(span, own) for span in chain):
                    yield frozenset(self._stems[place] for place in own)

    def _spans(self, term: Term) -> Iterator[Span]:
        for words in sorted(words for words in term if words[0] in self._places):
            for place in self._places[words[0]]:
                if tuple(self._stems[place + 1 : place + len(words)]) == words[1:]:
                    yield range(place, place + len(words))

    def _chains(self, chain: list[Span], terms: list[list[Span]]) -> Iterator[list[Span]]:
        """Each way to continue a chain rightward with one span of every remaining term."""
        if not terms:
            yield chain
        for n, spans in enumerate(terms):
            for span in spans:
                if not chain or self._follows(chain[-1], span):
                    yield from self._chains([*chain, span], terms[:n] + terms[n + 1 :])

    def _follows(self, before: Span, after: Span) -> bool:
        if not 0 <= after.start - before.stop <= NEAR:
            return False
        between = self._stems[before.stop : after.start]
        if self._stems[before.stop - 1] in _DENIALS and "," in between:  # it denies something else
            return False
        return len(between) + (COMMA - 1) * between.count(",") <= NEAR and _SENTENCE_END.isdisjoint(between)

    def _denied(self, span: Span, own: set[int]) -> bool:
        for place in reversed(range(max(0, span.start - _WAIVER_REACH), span.start)):
            if self._stems[place] in _CLAUSE_END or place in own:
                break
            if self._stems[place] in _DENIALS:
                return span.start - place <= _DENIAL_REACH or self._stems[place + 1 : place + 3] in _WAIVERS
        return False

    def _dismissed(self, span: Span, own: set[int]) -> bool:
        after = range(span.stop, span.stop + 4)
        words = " ".join(self._stems[after.start : after.stop])
        return own.isdisjoint(after) and bool(_DISMISSAL.match(words))
