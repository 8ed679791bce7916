"""The words that people put around a problem's name in a list, and which of them can make it another problem."""

import re

_LEVEL = r"easy|medium|med|hard|[emh]"
_WHEN = (
    r"(?:day|week|wk|round|phase|step|session)s?[ -]?[0-9]+"
    r"|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?"
    r"|[0-9]{1,4}(?:[-/.][0-9]{1,4}){2}|[0-9]{1,2}/[0-9]{1,2}|[0-9.]+ ?(?:%|m|mins?|minutes|h|hours?)"
    r"|(?:[0-9]{1,2} )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t?ember|ober)?"
    r"(?: [0-9]{1,4})?"
)
_STATUS = (
    r"done|to[ -]?do|redo|review(?:ed)?|revisit|revise|retry|(?:un)?solved|attempted|completed?|skip(?:ped)?|failed"
    r"|problem|question|q|in[ -]progress|not[ -]started|again|optional|bonus|important|premium"
    r"|locked|leetcode|neetcode|lc|true|false|yes|no|x"
)
_TOPIC = (
    r"arrays?|strings?|hash(?:ing|[ -]?(?:map|table|set)s?)?|(?:two|2)[ -]pointers?|sliding[ -]window|stacks?|queues?"
    r"|binary(?: search| trees?)?|linked[ -]lists?|trees?|tries|trie|heaps?|priority[ -]queue|backtracking|graphs?"
    r"|(?:[12]-?d )?(?:dp|dynamic[ -]programming)|greedy|intervals?|math|geometry|bit[ -]manipulation|matrix|sorting"
    r"|recursion|bfs|dfs|union[ -]find|prefix[ -]sums?|sql|database"
)


def _only(*kinds: str) -> re.Pattern[str]:
    return re.compile(rf"(?:(?:{'|'.join(kinds)}|and)(?![a-z0-9])[\W_]*+)++", re.IGNORECASE)


SCHEDULE = _only(_LEVEL, _WHEN)
"""A line of only these words is not an entry. Topics are left out, since Binary Search is also a problem."""
LABEL = _only(_WHEN, _LEVEL, _STATUS, _TOPIC)
NAMING = re.compile(r"title|name|slug|task|exercise", re.IGNORECASE)
"""A field whose value is the problem, as in `title: Two Sum`."""
FIELD = re.compile(
    r"difficulty|level|status|date|day|week|time|source|company|companies|category|(?:topic|tag|note|pattern)s?",
    re.IGNORECASE,
)
"""A field whose value only describes one. Its name looks like a slug."""
TRAILING = re.compile(r" (?=(?:[0-9.]+% )?(?:easy|medium|med\.|hard|done|solved)(?![a-z])|[0-9.]+%)", re.IGNORECASE)
"""Where a remark starts with no mark before it, as in a row copied from the site."""
_REFERS = r"see|also|like|similar|related|builds?|based|after|before|cf|compare|same|prereq\w*|variant of|follow.?up"
REFERS = re.compile(rf"\b(?:{_REFERS})\b", re.IGNORECASE)
"""What comes after one of these is some other problem."""
_REMARK = re.compile(
    rf"(?<![a-z0-9])(?:{_LEVEL}|{_WHEN}|{_STATUS}|{_TOPIC}|{_REFERS}|use[ds]?|using|try|asked|need(?:s|ed)?|got|hints?"
    r"|notes?|tricky|classic|warm.?up|star(?:red)?|fav\w*|must|later|today|tomorrow|twice|stuck|solutions?|video|link"
    r"|blind|grind|python|java\w*|c\+\+|google|amazon|meta|facebook|microsoft|apple|uber|bloomberg|map|set|xor|sort"
    r"|kadane\w*|memo\w*|iterative\w*|recursive\w*|brute|optimal|attempts?|times|o)(?![a-z0-9])",
    re.IGNORECASE,
)
_VARIANT = re.compile(
    r"^(?:with|without|in|of|on|from|to|by|for|less|at most|after|ii+|iv|vi*|ll+)\b"
    r"|\b(?:part|pt|version|variant|variation|sequel|follow.?ups?|harder"
    r"|circular|cooldown|fee|sorted|bsts?|[23]-?d(?! dp| dyn))\b"
    r"|^(?:and|&|\+)? ?(?:[2-9]|ii+|iv)\b(?! ?(?:m|min|h|point|times|tries|attempt|[/.]))",
    re.IGNORECASE,
)
_PART = re.compile(r"(?:(?:part|pt|version|v)\.? ?)?([1-9]|[ivx]{1,4}|one|two|three|four)", re.IGNORECASE)
_ROMAN = dict(zip("123456789", ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"), strict=True))
_ROMAN |= {"one": "i", "two": "ii", "three": "iii", "four": "iv"}
TITLE = re.compile(r"[A-Z]\w*(?: \w+)* [A-Z]\w*")
"""Matches text that looks like a title."""
_PROSE = 4
"""Text of this many words is taken for a sentence, and not for part of a title."""


def part_in(text: str) -> str | None:
    """`ii`, if the text is no more than "II", "2" or "part two"."""
    found = _PART.fullmatch(text)
    part = _ROMAN.get(found[1].lower(), found[1].lower()) if found else None
    return part if part in _ROMAN.values() else None


def is_remark(text: str, *, in_a_cell: bool = False) -> bool:
    """Whether the words that follow a title surely leave it the same problem."""
    if _VARIANT.search(text):
        return False
    return bool(_REMARK.search(text)) or len(text.split()) >= _PROSE or (in_a_cell and not TITLE.fullmatch(text))
