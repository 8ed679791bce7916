"""Turning an answer into words that can be compared: contractions opened, typos mended, stems taken."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA
from Stemmer import Stemmer

from leetcode_coach.core.grading import recurrences
from leetcode_coach.core.text import plain

_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\b(?:can'?t|cannot)\b", "can not"),
        (r"\bwon'?t\b", "will not"),
        (r"\b(do|does|did|is|are|was|were|has|have|should|would|could|must|need)n'?t\b", r"\1 not"),
        (r"\b(?:doens'?t|dosen'?t|dosn'?t|deosn'?t|doesent)\b", "does not"),
        (r"'s\b", ""),
        (r"\b(more|less|fewer|greater|bigger|smaller|larger|rather) then\b", r"\1 than"),
        (r"\bnul(s?)\b", r"null\1"),
        (r"\bw/o\b|\brather than\b|\binstead of\b|\bas opposed to\b", "without"),
        (r"\bdense[ _-]rank", "denserank"),  # one word, so that a cue for RANK does not hear it
        (r"\b(?:e\.g|i\.e|vs|etc)\.", " "),
        (r"\bo ?\(1\)", " constant "),
        (r"<?[-=]{1,3}>|[→⇒⇔]", " then "),
        (r">> ?1\b|// ?2\b", " half "),
        (r">=|≥", " at least "),
        (r"<=|≤", " at most "),
        (r"!=|<>|≠", " different "),
        (r">", " greater "),
        (r"<", " less "),
        (r"=+", " equals "),
        (r"%", " mod "),
        (r"\+ ?1\b", " plus 1 "),
        (r"(?<![\w)])- ?1\b", " minus 1 "),
    )
]
_SIGNS = str.maketrans(
    {"∨": " or ", "∧": " and ", "∃": " exists ", "∄": " not exists ", "∀": " every ", "∈": " in ", "∅": " empty "}
    | {"Σ": " sum ", "∑": " sum ", "Π": " product ", "∏": " product "}
)
_TOKEN = re.compile(r"[^\W_]+|[.!?](?=\s|$)|[,;:\n]")
_COPIED_WORDS = 5

# Ordinary words that lie one slip away from a cue word.
_NOT_TYPOS = frozenset(
    re.findall(
        r"\w+",
        """about after also back because been being best both came case come could does done each else even
        ever fact fast find fine first form from gave give good have here hold into just keep kind last less
        like line list long look lost made main make many mean mine more most much must name near need nice
        note once only other over part pass past plan real rest right said same shall short should since
        some soon sort stay still stuff such sure take tell test than that their them then there these they
        thing think this those though thought through time trick tried very want well went were what when
        where which while whole will with word work would write your""",
    )
)


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    # A stemmer keeps its place in the word, so threads cannot share one. It refuses half a surrogate pair.
    return str(Stemmer("english", 0).stemWord(word.encode(errors="replace").decode()))


def tokens(text: str) -> list[str]:
    """Lower-case words, and the punctuation that ends a clause."""
    text = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", plain(text)).translate(_SIGNS).lower()
    text = recurrences.in_words(text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return _TOKEN.findall(text)


def without_copied(text: str, source: str) -> str:
    """Removes the lines and sentences that are copied from the source.

    Short ones stay, since they may match by chance.
    """

    def words(passage: str) -> list[str]:
        return re.findall(r"[^\W_]+", plain(passage).lower())

    original = " ".join(words(source))
    lines = {tuple(words(line)) for line in source.split("\n")}
    text = "\n".join(line for line in text.split("\n") if tuple(words(line)) not in lines)

    def keep(sentence: re.Match[str]) -> str:
        own = words(sentence[0])
        return "" if len(own) >= _COPIED_WORDS and " ".join(own) in original else sentence[0]

    return re.sub(r"[^.!?\n]+", keep, text)


class Speller:
    """Mends small typos toward a known set of words, and leaves every other word alone."""

    def __init__(self, words: Iterable[str]) -> None:
        known = sorted(set(words), key=lambda word: (-len(word), word))
        self._stems = set(map(stem, known))
        inflected = [
            form
            for word in known
            for form in (f"{word}s", f"{word.removesuffix('e')}ed", f"{word.removesuffix('e')}ing")
            if stem(form) == stem(word)
        ]
        # Of two equally near words the earlier wins. Longer ones lead, as most slips drop a letter, and
        # inflected forms come last, as they may be no word at all ("pers").
        self._by_initial: dict[str, list[str]] = {}
        for word in known + inflected:
            self._by_initial.setdefault(word[0], []).append(word)

    def mend(self, word: str) -> str:
        if not 4 <= len(word) <= 24 or word in _NOT_TYPOS or stem(word) in self._stems:
            return word
        near = process.extract(
            word,
            self._by_initial.get(word[0], []),
            scorer=OSA.distance,
            score_cutoff=2 if len(word) >= 8 else 1,
        )
        # In a short word, one changed letter usually makes another real word.
        fits = (c for c, _, _ in near if len(word) > 4 or len(c) > 4 or sorted(c) == sorted(word))
        return next(fits, word)
