"""The ways to write a cost: O(n^2), "linear", "no extra memory", "one pass"."""

import re
from dataclasses import dataclass, replace
from typing import Literal, get_args

from leetcode_coach.core.grading import formulas, spoken
from leetcode_coach.core.grading.formulas import Formula, Sizes
from leetcode_coach.core.grading.words import Speller
from leetcode_coach.core.key import Cost
from leetcode_coach.core.text import plain

Dimension = Literal["time", "space"]

MARK = "§"
"""Stands in the text where a cost was."""
SPACE = r"(?:space|memory|mem|storage|aux|auxiliary|ram)"
COARSER: dict[Cost, Cost] = {"h": "n", "n log k": "n log n"}
"""The coarser cost that each of these counts as, unless the design rule tells the two apart."""


@dataclass(frozen=True)
class Written:
    cost: Cost
    of: Dimension | None = None
    """Set where the words themselves tell: "in place" is about space."""
    loose: bool = False
    """Only implied, as by "one pass", and so outranked by a cost that is spelt out."""
    otherwise: Cost | None = None
    """A second reading, for a rule that has no use for the first: O(min(m, n)) may be a bound, or just linear."""
    words: str = ""
    """As the learner put it."""
    formula: Formula | None = None


def rank(cost: Cost) -> int:
    return get_args(Cost).index(cost)


_SPELLER = Speller(
    re.findall(
        r"\w+",
        """linear linearly quadratic cubic constant logarithmic exponential factorial square space memory time
        brute force naive target extra storage nested slow single auxiliary follow variable optimal alphabet
        enough distinct""",
    )
)
_ALPHABET = r"(?:alphabet(?: size)?|charset|character set|sigma|σ|(?:distinct|unique)(?: \w+)?)"
_LETTERS = r"(?:alphabet|charset|character set|(?:distinct|different|unique) (?:letter|char)\w*)"
_NO = r"(?:no|without|zero|(?:not|\w+n't) (?:use|need))(?: any| using| much)?"
_FEW = r"(?:few|couple|handful|(?:fixed|constant) (?:number|couple|set)|one|two|three|four|single|[1-4])(?: of)?"
_WALK = r"(?:pass|passes|sweeps?|scans?|traversals?|walks?|trips?|laps?|loop|read|(?:run|go) (?:through|along|over))"
_SMALL = r"(?:(?:number|counter|integer|int|pointer|reference|position|value)s|indices|indexes)"
_VISIT = r"(?:walk|scan|through|read|look|visit|touch|handl|process|push|pop|travers)\w*"


def _gap(words: int) -> str:
    """Up to so many words within a clause, none of which starts another cost."""
    return rf"(?: (?!o\b|n\b|linear|constant|time\b|and\b)[\w'-]+){{0,{words}}}? "


# Where two match at the same place, the earlier wins.
_PHRASES: dict[str, Written] = {
    # Powers and logarithms
    r"(?:nk|kn|n ?\* ?k|k ?\* ?n) ?\*? ?(?:log|lg) ?k": Written("n^2 log n", otherwise="n log k"),
    r"(?:n ?(?:\^|\*\*) ?2|n squared) ?\*? ?(?:log|lg) ?n": Written("n^2 log n"),
    r"n ?\*? ?(?:log|lg) ?\(?k\)?|k ?\*? ?(?:log|lg) ?\(?n\)?": Written("n log k"),
    r"[nmev] ?\*? ?(?:log|lg) ?\(?[nmev]\)?|linearithmic|log-?linear": Written("n log n"),
    r"(?:[a-z] ?[*x] ?){0,3}(?:[2-9]|26) ?(?:\^|\*\*) ?(?:[a-z]+|\([^()]{1,20}\))": Written("2^n"),
    r"[nm] ?(?:\^|\*\*)? ?3|n[ -]cubed?|cubic\w*|n ?\* ?n ?\* ?n": Written("n^3"),
    r"[nm] ?(?:\^|\*\*) ?2|n2|[nm][ -]?sq\w*|quadrat\w*|square of \w+": Written("n^2"),
    r"[nm] ?(?:\*|x|times|by) ?[nmk]|mn|nm|n \w+s of n|length times (?:the )?\w+|lengths multiplied": Written("n^2"),
    r"(?:rows?|r) ?(?:\*|x|times|by) ?(?:col(?:umn)?s?|c)": Written("n^2"),
    r"(?:2|two|three|four) to the (?:power of )?(?:the )?\w+|doubl(?:es|ing) with (?:each|every)": Written("2^n"),
    r"(?:2|two) ?(?:\^|\*\*|(?:to the )?power(?: of)?|to the) ?n|exponential\w*|factorial\w*": Written("2^n"),
    r"(?:log|lg) ?\(?n\b\)?|logarithmic\w*": Written("log n"),
    # Space, in words
    rf"{SPACE}{_gap(4)}(?:not|never|\w+n'?t)(?: \w+)? (?:grow|depend|scale|increase)\w*": Written("1", "space"),
    rf"{SPACE}{_gap(2)}(?:independent of|(?:always|stays?|remains?) (?:the )?same)": Written("1", "space"),
    rf"{_NO}(?: extra| additional| more)? {SPACE}": Written("1", "space"),
    r"(?:no|without) (?:extra|additional) (?:array|list|structure)s?|in[ -]?place": Written("1", "space"),
    r"(?:stor|keep|remember)\w* nothing|nothing (?:else |extra )?(?:is )?(?:stored|kept)": Written("1", "space"),
    r"(?:fixed|constant)[ -]sized? (?:table|array|map|counter)s?": Written("1", "space", loose=True),
    rf"{_FEW} (?:extra )?(?:variables?|vars?)": Written("1", "space", loose=True),
    rf"(?:few|couple|handful)(?: of)? {_SMALL}|(?:just|only|with|keep|and) (?:two|three) {_SMALL}|number or two": (
        Written("1", "space", loose=True)
    ),
    r"(?:no|without a) copy|nothing (?:but|beyond|besides) the (?:output|result)": Written("1", "space", loose=True),
    rf"(?:little|hardly any|barely any)(?: extra)? {SPACE}": Written("1", "space", loose=True),
    rf"{SPACE}{_gap(1)}(?:grows with|as (?:long|large|big) as|the size of|for the (?:whole|widest))": Written(
        "n", "space", loose=True
    ),
    r"(?:one|an?) (?:slot|entry|cell) (?:per|for each|for every)": Written("n", "space", loose=True),
    rf"{SPACE}{_gap(6)}{_LETTERS}|{_LETTERS}(?:[ -]sized?)? {SPACE}": Written("k", "space"),
    rf"o ?\([a-z]\)(?: {SPACE})?,? (?:for|where|with) [a-z]{_gap(5)}{_LETTERS}": Written("k", "space"),
    rf"per {_LETTERS}|(?:k|26|52|128)(?:-ish)? (?:counter|count|slot|bucket)s": Written("k", "space", loose=True),
    rf"proportional to (?:the )?(?:tree'?s? )?(?:height|depth)|(?:height|depth|h)(?= (?:time|{SPACE})\b)": Written("h"),
    rf"{SPACE}{_gap(4)}(?:height|depth of the tree)": Written("h", "space", loose=True),
    # Linear and constant
    r"[vn] ?(?:\+|plus) ?e|e ?\+ ?[vn]|(?:nodes|vertices|courses) ?(?:\+|plus) ?(?:edges|prereq\w*)": Written("n"),
    r"linear(?:ly)?|lineal|[nm] ?(?:\+|plus) ?[nmk]|(?:order(?: of)?|proportional to|o) n": Written("n"),
    r"(?:in )?proportion(?:al)? to (?!log|o ?\(|[a-z]\b)(?:the |how many )?\w+": Written("n"),
    r"lengths added|sum of (?:the |both )?(?:two )?lengths": Written("n"),
    rf"n(?= (?:time|extra|{SPACE})\b)": Written("n"),
    r"(?:(?<=time )|(?<=space )|(?<=want )|(?<=aim )|(?<=aim for )|(?<=target ))n": Written("n"),
    rf"constant(?! factor)|const|fixed(?=(?:[ -]\w+){{0,2}} {SPACE})|o 1": Written("1"),
    # Time, in words
    r"cost of (?:a |the |one )?sort\w*|sorting (?:time|cost)": Written("n log n", "time"),
    r"(?:can be|is) halved|halving|(?:number|times) of halvings": Written("log n", "time", loose=True),
    r"one (?:step|round) per (?:\w+ )?(?:digit|bit)": Written("k", "time", loose=True),
    r"one step per level": Written("h", "time", loose=True),
    r"(?:one|a couple of|a few) (?:look|visit|step|addition|pass)(?:e?s)? (?:at|per|for|over|each)(?: \w+)?": Written(
        "n", "time", loose=True
    ),
    r"2?n(?: ?- ?1)? (?:steps|moves|operations|ops|iterations|comparisons)": Written("n", "time", loose=True),
    rf"(?:one|single|1|two|2)(?:[ -]\w+)??[ -]{_WALK}|(?:{_VISIT}|each|every){_gap(5)}once": Written(
        "n", "time", loose=True
    ),
}
_INSIDE = r"(?:[^()]|\((?:[^()]|\([^()]{0,30}\)){0,30}\)){0,80}"  # brackets nest two deep
_BIG_O = re.compile(rf"\b(?:o|theta|θ|0) ?\((?P<inside>{_INSIDE})\)")
_SPOKEN = "¶"
"""Stands in the text where a cost was said aloud, until the others have been found."""
_COST = re.compile("|".join((*(rf"\b({pattern})(?!\w)" for pattern in _PHRASES), _BIG_O.pattern, _SPOKEN)))
_SAME_SPACE = re.compile(
    rf"(?: time)?(?: (?:for |in )?(?:each|both|per) (?:method|function|direction|way)s?)?[,;]? (?:and )?(?:the )?"
    rf"(?:same (?:for|in)|(?:with )?(?:up to|at worst|at most|about) that (?:much|in)) {SPACE}"
    rf"|, (?:for |in )?both time and {SPACE}"
)
_LENGTH = re.compile(r"len\(\w+\)|\|\w+\||max\(.*\)|\w+\.length|\b(?:len|length|nums?|[sl])_?[12]\b|\bsz\b")
_LOG = re.compile(r"(?:log|lg)_?2? ?\(?\w+\)?")
_PROSE = re.compile(r"\b(?!times|squared|cubed)[a-z]{3,}(?: +(?!times|squared|cubed|by\b)[a-z]{2,})+")
"""Words in a row name one quantity: "sum of all word lengths"."""
_FACTOR = re.compile(r"([a-z]+) ?(?:\^|\*\*)? ?([23](?!\d))?")
_LONGEST_FORMULA = 200
"""A formula's length is limited because the patterns that read it take quadratic time."""
_BY_DEGREE: tuple[Cost, ...] = ("1", "n", "n^2", "n^3")
_BY_DEGREE_WITH_LOG: tuple[Cost, ...] = ("log n", "n log n", "n^2 log n", "n^3")


def find_costs(answer: str, sizes: Sizes) -> tuple[str, list[Written]]:
    """The answer in lower case with `MARK` in place of each cost, and those costs in order."""
    typed = re.sub(r"[^\S\n]+", " ", re.sub(rf"[{MARK}{_SPOKEN}$`\\]", "", plain(answer)))
    text = re.sub(r"[a-z]+", lambda word: _SPELLER.mend(word[0]), typed.lower())
    if re.search(r"\bn1\b", text):  # beside n1, n2 is a second length and no square
        text = re.sub(r"\bn([12])\b", lambda length: "mn"[int(length[1]) - 1], text)
    text, aloud = _set_aside_spoken(_SAME_SPACE.sub(" time and space", text), sizes)
    phrases, found = list(_PHRASES.values()), []
    for match in _COST.finditer(text):
        if match[0] == _SPOKEN:
            written = aloud.pop(0)
        else:
            written = phrases[(match.lastindex or 0) - 1] if match["inside"] is None else _written(match["inside"])
            symbolic = match["inside"] is not None or re.match(r"[a-z]{1,2}\b(?! [a-z]{2})|n (?:log|times)", match[0])
            formula = formulas.parse(match[0], sizes) if symbolic and not written.of else None
            written = replace(written, words=match[0], formula=formula)
        as_typed = re.search(re.escape(written.words), typed, re.IGNORECASE)
        found.append(replace(written, words=as_typed[0] if as_typed else written.words))
    return _COST.sub(MARK, text), found


def _set_aside_spoken(text: str, sizes: Sizes) -> tuple[str, list[Written]]:
    """What stands inside O( ) is left for `_written`."""
    pattern, found = spoken.pattern(tuple(name for size in sizes for name in (size, *sizes[size]))), []

    def set_aside(match: re.Match[str]) -> str:
        if not (formula := formulas.parse(match["sized"], sizes)):
            return match[0]
        power, logs = formulas.degree(formula)
        cost = (_BY_DEGREE_WITH_LOG if logs else _BY_DEGREE)[min(power, 3)]
        if cost == "n" and len(formula) == 1:
            named = match["sized"]
            cost = "h" if re.search("height|depth", named) else "k" if re.search(_ALPHABET, named) else cost
        found.append(Written(cost, words=match[0], formula=formula))
        return _SPOKEN

    parts = re.split(f"({_BIG_O.pattern.replace('?P<inside>', '?:')})", text)
    return "".join(part if n % 2 else pattern.sub(set_aside, part) for n, part in enumerate(parts)), found


def _written(inside: str) -> Written:
    inside = inside[:_LONGEST_FORMULA]
    cost = _formula(inside)
    if cost == "k" and "min(" in inside:
        return Written(cost, otherwise="n")
    if cost == "n^2 log n" and re.search(r"k.*(?:log|lg) ?\(?k\b", inside):  # k lists of n items each
        return Written(cost, otherwise="n log k")
    return Written(cost)


def _formula(inside: str) -> Cost:
    """What stands inside O( ): a sum grows as its largest term."""
    inside = re.sub(r"(?<![a-z])\(([^()+-]*)\) ?(?:\^|\*\*) ?2", r"\1*\1", inside)
    inside = re.sub(r"(?<=[a-z]{2})-(?=[a-z]{2})|'s\b", " ", inside)
    inside = re.sub(r"\(([^()]*)[-+][^()]*\)", r"(\1)", inside)  # (n + m) log n grows as n log n
    return max(map(_product, re.split(r"[-+]", inside)), key=rank)


def _product(term: str) -> Cost:
    if re.search(r"(?:\^|\*\*) ?[({]?[a-z]|!", term):
        return "2^n"
    if re.fullmatch(r" ?(?:h|(?:tree )?(?:height|depth)(?: of(?: the)? tree)?) ?", term):
        return "h"
    if re.fullmatch(r" ?(?:[a-z][ *·]*(?:log|lg) ?\(?k\)?|k[ *·]*(?:log|lg) ?\(?[a-z]\)?) ?", term):
        return "n log k"
    if re.fullmatch(r" ?(?:(?:number|no\.?|count) of |# ?(?:of )?)?(?:(?:set|one|1) )?(?:bits|ones|1s) ?", term):
        return "k"
    term = re.sub(r"/ ?(?:min\w*(?:\(\w+\))?|\w+)", "", term)
    # The inverse of Ackermann's function is as good as 1.
    term = re.sub(r"(?:α|alpha(?!bet)|\ba(?=\())(?: ?\([^()]*\)| \w\b)?", "", term)
    term = re.sub(r"\b(?:number|no|length|size) of (?:the )?|\b(?:total|average|avg|word|max) (?=[a-z]{3})", "", term)
    term, alphabets = re.subn(_ALPHABET, "k", term)
    term = _LENGTH.sub("n", re.sub(r"min\(.*\)", "k", term))
    term, logs = _LOG.subn("", term)
    term = re.sub(_PROSE, "n", term)
    term = term.replace("squared", "^2").replace("cubed", "^3").replace("times", " ")
    # "nm" is two factors, "length" is one, and "x" is a multiplication sign.
    factors = [
        letter
        for word, power in _FACTOR.findall(term)
        for letter in (word.replace("x", "") if len(word) < 3 else "n") * int(power or 1)
    ]
    if factors == ["k"]:
        return "k"
    degree = len(factors) - (factors.count("k") if alphabets else 0)
    return (_BY_DEGREE_WITH_LOG if logs else _BY_DEGREE)[min(degree, 3)]
