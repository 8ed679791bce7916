"""A cost as a sum of products of sizes, so that `amount * coins` can be told from `amount^2`.

A size is one that the rule names, or else free: a letter or word of the learner's own, which may stand for any size.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import permutations, product

from leetcode_coach.core.grading.words import stem

Sizes = Mapping[str, tuple[str, ...]]
"""Each size's name in the rule's formulas, and the other words for it."""
Term = tuple[str, ...]
"""Its factors in order, each as often as its power. A free size starts with `?`, and a logarithm with `log `."""
Formula = frozenset[Term]

_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"^(?:o|theta|θ|0) ?\((.*)\)$", r"\1"),
        (r"(?:\* ?)?(?:α|alpha(?!bet)|\ba(?=\())(?: ?\([^()]*\)| [a-z]\b)?", ""),  # as good as 1
        (r"\blen\((\w+)\)|\|(\w+)\||(\w+)\.(?:length|size(?:\(\))?)", r" \1\2\3 "),
        (r"\bmax\(([^(),]*),([^(),]*)\)", r"(\1+\2)"),
        (r"^(?:the )?product of (?:the |both )*(?:two )?(\w+ ?\w*?)s$", r"first \1*second \1"),
        (r"^(?:the )?product of (.*) and ", r"\1*"),
        (r"^(.*) times its log\w*", r"\1*log \1"),
        (r"\b(?:times|multiplied by|by|x)\b", "*"),
        (r"\bplus\b", "+"),
        (r"\*\*", "^"),
        (r" ?\bsquared\b", "^2"),
        (r" ?\bcubed\b", "^3"),
        (r"(?:\bthe )?(?:logarithm|log|lg)(?:_?2)?(?: of\b)?", " ~"),
    )
]
_TOKEN = re.compile(r"\^ ?[23]\b|[-+*()~]|[\w' ]+|.")
_LETTERS = re.compile(r"(?!of$|in$)(?:[a-z]\d?){1,2}|[^aeiou\W]{3}")
"""Run together, as in `mn` and `nkl`."""
_FILLER = frozenset(map(stem, ("the", "a", "an", "of", "number", "total", "count", "all", "its", "in", "s")))
_MOST_TOKENS = 40
_MOST_FREE = 4


class _Unreadable(Exception):
    pass


def parse(text: str, sizes: Sizes) -> Formula | None:
    """Parses a sum of products. Returns None for anything else, such as an exponent, a quotient or a minimum."""
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    tokens = [token for token in map(str.strip, _TOKEN.findall(text)) if token]
    if len(tokens) > _MOST_TOKENS or re.search(r"\b(?:min|sqrt)\b", text):
        return None
    try:
        terms = _sum(tokens, sizes)
    except _Unreadable:
        return None
    return None if tokens else frozenset(term for term in terms if not any(_below(term, other) for other in terms))


def _sum(tokens: list[str], sizes: Sizes) -> set[Term]:
    terms = _product(tokens, sizes)
    while tokens[:1] in (["+"], ["-"]):
        tokens.pop(0)
        terms |= _product(tokens, sizes)
    return terms


def _product(tokens: list[str], sizes: Sizes) -> set[Term]:
    terms = _power(tokens, sizes)
    while tokens and tokens[0] not in "+-)":
        if tokens[0] == "*":
            tokens.pop(0)
        terms = _times(terms, _power(tokens, sizes))
    return terms


def _power(tokens: list[str], sizes: Sizes) -> set[Term]:
    """A power binds to the last of letters that are run together, as in `mn^2`."""
    *before, last = _factors(tokens, sizes)
    power = int(tokens.pop(0)[-1]) if tokens and re.fullmatch(r"\^ ?[23]", tokens[0]) else 1
    terms: set[Term] = {()}
    for factor in (*before, *[last] * power):
        terms = _times(terms, factor)
    return terms


def _factors(tokens: list[str], sizes: Sizes) -> list[set[Term]]:
    token = tokens.pop(0) if tokens else ""
    if token == "~":
        inner, *rest = _factors(tokens, sizes)
        return [{(f"log {name}",) for term in inner for name in term} or {()}, *rest]
    if token == "(":
        inner = _sum(tokens, sizes)
        if not tokens or tokens.pop(0) != ")":
            raise _Unreadable
        return [inner]
    if not re.match(r"\w", token):
        raise _Unreadable
    return [{(name,)} for name in _names(token, sizes)] or [{()}]


def _names(words: str, sizes: Sizes) -> Iterator[str]:
    words = re.sub(r"\b\d+", "", words).strip()
    if named := _named(words, sizes):
        yield named
    elif words and all(_LETTERS.fullmatch(word) for word in words.split()):
        letters = re.findall(r"[a-z]\d?", words) if words != "sz" else [words]
        yield from (_named(letter, sizes) or f"?{letter}" for letter in letters if letter != "x")
    elif words:
        yield "?" + " ".join(word for word in _stems(words).split() if word not in _FILLER)


def _named(words: str, sizes: Sizes) -> str | None:
    """The size with the longest name that stands in the words. A letter has to stand alone."""
    said = f" {_stems(words)} "
    found = [
        (len(name), size)
        for size, others in sizes.items()
        for name in (size, *others)
        if (name == words if len(name) == 1 else f" {_stems(name)} " in said)
    ]
    return max(found)[1] if found else None


@lru_cache(maxsize=512)
def _stems(words: str) -> str:
    return " ".join(stem(word) for word in re.findall(r"[^\W_]+", words.lower().replace("'s", "")) if word != "the")


def _times(left: set[Term], right: set[Term]) -> set[Term]:
    if len(left) * len(right) > _MOST_TOKENS:
        raise _Unreadable
    return {tuple(sorted(a + b)) for a, b in product(left, right)}


def _below(term: Term, other: Term) -> bool:
    return term != other and all(term.count(name) <= other.count(name) for name in term)


def _free(formula: Formula) -> list[str]:
    return sorted({name.removeprefix("log ") for term in formula for name in term if "?" in name})


def same(said: Formula, allowed: Formula) -> bool:
    """Whether the two formulas are equal once each of the learner's free sizes stands for a different size."""
    free = _free(said)
    sizes = {name.removeprefix("log ") for term in allowed for name in term}
    sizes -= {name.removeprefix("log ") for term in said for name in term if "?" not in name}
    for chosen in permutations(sorted(sizes), len(free)) if len(free) <= _MOST_FREE else ():
        names = dict(zip(free, chosen, strict=True))
        names |= {f"log {old}": f"log {new}" for old, new in names.items()}
        if {tuple(sorted(names.get(name, name) for name in term)) for term in said} == allowed:
            return True
    return False


def degree(formula: Formula) -> tuple[int, bool]:
    """The power of its largest term, and whether that has a logarithm in it."""
    return max((sum("log " not in name for name in term), any("log " in name for name in term)) for term in formula)
