"""Reading the costs that an answer states: O(n^2), "linear", "no extra memory", and what each is said of."""

import re
from dataclasses import dataclass
from typing import Literal

from leetcode_coach.core.grading.words import Speller
from leetcode_coach.core.key import Cost
from leetcode_coach.core.text import plain

Role = Literal["brute", "aim", "unsaid"]


@dataclass(frozen=True)
class Stated:
    cost: Cost
    of: Literal["time", "space"]
    role: Role
    loose: bool = False
    """Implied by a phrase such as "one pass", and so outranked by a cost that is spelt out."""


_SPELLER = Speller(
    re.findall(
        r"\w+",
        """linear linearly quadratic cubic constant logarithmic exponential square space memory time brute force
        naive target extra storage nested slow single auxiliary follow variable optimal alphabet enough""",
    )
)
_SPACE = r"space|memory|mem|storage|aux|auxiliary|ram"
_ALPHABET = r"alphabet(?: size)?|charset|character set|sigma|σ|distinct(?: \w+)?|unique(?: \w+)?"
_PHRASES: tuple[tuple[str, Cost, str | None], ...] = (
    (r"n ?\*? ?(?:log|lg) ?\(?[nk]\)?|linearithmic|log-?linear", "n log n", None),
    (r"n ?(?:\^|\*\*)? ?3\b|n[ -]cubed?|cubic\w*|n ?\* ?n ?\* ?n", "n^3", None),
    (
        r"n ?(?:\^|\*\*) ?2|n2|n[ -]?sq\w*|quadrat\w*|square of \w+|[nm] ?(?:\*|x|times|by) ?[nmk]\b",
        "n^2",
        None,
    ),
    (r"2 ?\^ ?n|exponential\w*", "2^n", None),
    (r"(?:log|lg) ?\(?n\b\)?|logarithmic\w*", "log n", None),
    (r"linear(?:ly)?|lineal|[nm] ?(?:\+|plus) ?[nmk]\b|(?:order(?: of)?|proportional to|o) n\b", "n", None),
    (rf"n(?= (?:time|extra|{_SPACE})\b)|(?:(?<=time )|(?<=space ))n\b", "n", None),
    (
        rf"(?:no|without|zero|not (?:use|need))(?: any| using)? (?:extra|additional|more) (?:{_SPACE}|array)",
        "1",
        "space",
    ),
    (r"in[ -]?place|(?:a few|few|couple(?: of)?|one|two|single) (?:variables?|vars?)", "1", "space"),
    (rf"(?:size of (?:the )?)?(?:alphabet|charset)(?:[ -]sized?)?(?= (?:{_SPACE}))", "k", "space"),
    (r"constant(?! factor)|const|fixed(?=(?:[ -]\w+)? (?:space|memory))|o 1\b", "1", None),
    (
        r"(?:one|single|1|two|2)[ -](?:pass|passes|sweep|scan|traversal|walk)|(?:walk|scan|through)[\w ]{0,20} once",
        "n",
        "time",
    ),
)
_COST = re.compile(
    r"(?P<big>\b(?:o|theta|θ|0) ?\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))|"
    + "|".join(rf"\b(?P<p{n}>{pattern})(?!\w)" for n, (pattern, _, _) in enumerate(_PHRASES))
)
_CLAUSE = re.compile(r"[.!?](?=\s|$)|[;,\n]|->|=>|→| - |\b(?:but|so|while|whereas|however)\b")
_DIMENSION = re.compile(rf"§|\b(?:(?P<space>{_SPACE}|extra|sc)|(?P<time>time|runtime|tc))\b")
_BRUTE = r"brute\w*|bf|naive\w*|nested|dumb|obvious|simple way|slow way"
_REJECT = r"instead of|rather than|better than|faster than|less than|beats?|beating|avoid\w*|not|no|never|from|vs|than"
_AIM = r"aim\w*|target\w*|goal|want\w*|follow[ -]?up|optimal|best|ideal\w*|go for|going for|shoot\w*|down to"
_NEED = r"need\w*|should|must|requir\w*|asks?|expect\w*"
_BEFORE = re.compile(rf"\b(?:(?P<brute>{_BRUTE})|(?P<aim>{_AIM})|(?P<need>{_NEED}))\b")
_JUST_BEFORE = re.compile(rf"(?:\b(?:{_REJECT})|n't)(?: (?:a|an|the|be|use|do|want|need|afford|in))* *$")
_AFTER = re.compile(
    rf"\b(?:(?P<brute>too (?:slow|much|big|many|expensive)|tle|times? out|bad|{_BRUTE}|not (?:ok|okay|good|fine|enough|allowed))"
    r"|(?P<aim>fine|ok|okay|enough|acceptable|goal|target|aim|optimal|best))\b"
)
_PER_STEP = re.compile(
    r" ?(?:time |amortized |work )?(?:per|each|every|for each|for every|lookups?|updates?|checks?)\b"
)


def _term_cost(term: str) -> Cost:
    if re.search(r"\^ ?n|!", term):
        return "2^n"
    bounded = re.search(_ALPHABET, term)
    term = re.sub(rf"{_ALPHABET}|min\(.*\)", "k", term)
    term = re.sub(r"len\(\w+\)|\|\w+\||max\(.*\)|\w+\.length|\b(?:nums?|s|n(?=[12]))[12]\b(?<!n2)", "n", term)
    term, logs = re.subn(r"(?:log|lg)_?2? ?\(?\w+\)?", "", term)
    term = term.replace("squared", "^2").replace("cubed", "^3")
    powers = re.findall(r"([a-z]+) ?(?:\^|\*\*)? ?([23](?!\d))?", term.replace("times", " "))
    letters = [(letter, int(power or 1)) for word, power in powers for letter in (word if len(word) < 3 else "n")]
    degree = sum(power for letter, power in letters if letter != "x" and not (bounded and letter == "k"))
    if [letter for letter, _ in letters] == ["k"] and degree <= 1:
        return "k"
    if logs and degree < 2:
        return "n log n" if degree else "log n"
    by_degree: tuple[Cost, ...] = ("1", "n", "n^2", "n^3")
    return by_degree[min(degree, 3)]


_ORDER: tuple[Cost, ...] = ("1", "log n", "k", "n", "n log n", "n^2", "n^3", "2^n")


def rank(cost: Cost) -> int:
    return _ORDER.index(cost)


def _big_o(text: str) -> Cost:
    inside = text[text.index("(") + 1 : -1]
    inside = re.sub(r"\(([^()]*)[-+][^()]*\)", r"(\1)", inside)  # (n + m) log n grows as n log n
    return max(map(_term_cost, re.split(r"[-+]", inside)), key=rank)


def stated_costs(answer: str) -> list[Stated]:
    text = re.sub(r"[a-z]+", lambda word: _SPELLER.mend(word[0]), plain(answer).lower())
    found: list[tuple[Cost, str | None]] = []

    def mark(match: re.Match[str]) -> str:
        found.append((_big_o(match[0]), None) if match["big"] else _PHRASES[int(str(match.lastgroup)[1:])][1:])
        return "§"

    stated: list[Stated] = []
    role: Role = "unsaid"
    for clause in _CLAUSE.split(_COST.sub(mark, re.sub(r"[§$`]|\\", "", text))):
        gaps = clause.split("§")
        for n, dimensions in enumerate(_dimensions(clause)):
            cost, implied = found.pop(0)
            role = _role_before(gaps[n], role)
            own = _own_role(gaps[n], gaps[n + 1], role, last=n == len(gaps) - 2)
            if _PER_STEP.match(gaps[n + 1]) and "space" not in dimensions:
                continue  # the cost of one step, not of the whole
            guess = "space" if cost in ("1", "k") or _pairs_with_time(gaps[n], stated) else "time"
            for of in [implied] if implied else dimensions or [guess]:
                stated.append(Stated(cost, "space" if of == "space" else "time", own, loose=implied == "time"))
        # A marker reaches into later clauses only until a cost has used it.
        role = _role_before(gaps[-1], role) if len(gaps) == 1 else "unsaid"
    return stated


def _pairs_with_time(gap: str, stated: list[Stated]) -> bool:
    """The second half of "O(n) / O(n)"."""
    return gap.strip() == "/" and bool(stated)


def _dimensions(clause: str) -> list[list[str]]:
    """For each cost in a clause, the words "time" and "space" that go with it, whichever side they are on."""
    marks = [match.lastgroup or "§" for match in _DIMENSION.finditer(clause)]
    groups: list[list[str]] = [[]]
    for mark in marks:
        if mark == "§":
            groups.append([])
        elif mark not in groups[-1]:
            groups[-1].append(mark)
    gaps = clause.split("§")
    labels_lead = bool(groups[0]) and not (groups[-1] and len(groups) > 1 and _DIMENSION.match(gaps[-1].strip()))
    return groups[:-1] if labels_lead else groups[1:]


def _role_before(gap: str, role: Role) -> Role:
    for marker in _BEFORE.finditer(gap):
        if marker["brute"]:
            role = "brute"
        elif marker["aim"] or role != "brute":  # "brute force needs ..." is still about brute force
            role = "aim"
    return role


def _own_role(before: str, after: str, role: Role, *, last: bool) -> Role:
    if _JUST_BEFORE.search(before):
        return "brute"
    marker = _AFTER.search(after)
    # A marker between two costs belongs to the second, unless it is a verdict such as "is too slow".
    if marker is None or (not last and _BEFORE.match(marker[0])):
        return role
    return "brute" if marker["brute"] else role if role == "brute" else "aim"
