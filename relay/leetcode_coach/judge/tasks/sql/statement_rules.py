"""What a statement's prose asks of the result."""

import re
from collections import defaultdict
from collections.abc import Sequence

from leetcode_coach.judge.tasks.sql.schema import Rows

_ANY_ORDER = re.compile(
    r"\bin (any|an arbitrary|no (particular|specific)) order\b|\border\b[^.]{0,60}does(n.t| not) matter"
)
_ORDER = re.compile(
    r"\b(order|sort)(ed|ing)?( (it|them|the \w+( table)?))? by\b|\b(ascending|descending|increasing|decreasing) order"
)
_OF_THE_RESULT = re.compile(r"\b(results?|resulting|output|return|report|rows)\b|^\W*(order|sort)\b")
_TIE = re.compile(r"\b(ties?|tied|same|equal|then)\b")


def _prose(text: str) -> str:
    """Gives the text before the first example, in lower case and without the drawn tables."""
    lines = [line for line in text.lower().split("\n") if not line.lstrip().startswith(("|", "+"))]
    prose = re.sub(r"[*`\\]", "", "\n".join(lines)).replace("\u00a0", " ")
    return re.split(r"^[^\w\n]*+example( \d+)?[^\w\n]*+$", prose, maxsplit=1, flags=re.MULTILINE)[0]


def asks_to_round(text: str) -> bool:
    return bool(re.search(r"\bround|decimal (place|point|digit)", text.lower()))


def statement_asked(text: str) -> str:
    prose = _prose(text)
    if re.search(r"\bdelete (statement|query)\b|\b(solution|query) to delete\b", prose):
        return "delete"
    return "update" if re.search(r"\bupdate (statement|query)\b", prose) else "select"


def order_asked(text: str, columns: Sequence[str], outputs: Sequence[Rows]) -> list[str] | None:
    """Gives the columns that the result must be ordered by: empty if unknown, and None if any order will do."""
    prose = _prose(text)
    sentences = [each for each in re.split(r"(?<=\.)\s+|\n", prose) if each.strip()]
    asking = [n for n, each in enumerate(sentences) if _ORDER.search(each) and _OF_THE_RESULT.search(each)]
    if _ANY_ORDER.search(prose) or not asking:
        return None
    tie_breaks = [n for n, each in enumerate(sentences) if n > asking[0] and _TIE.search(each) and _ORDER.search(each)]
    asked = " ".join(sentences[n] for n in sorted({*asking, *tie_breaks}))
    asked = re.sub(r"^.*?\b(?=(order|sort)(ed|ing)?\b)", "", asked) if " by " in asked else asked
    places = {
        name: re.search(rf"\b{'[ _]'.join(map(re.escape, re.split('[ _]', name.lower())))}s?\b", asked)
        for name in columns
    }
    keys = [name for _, name in sorted((found.start(), name) for name, found in places.items() if found)]
    # Only if the statement's own rows bear it out: a name may stand in the sentence for some other reason.
    return keys if all(_sorted_by(rows, [columns.index(name) for name in keys]) for rows in outputs) else []


def _sorted_by(rows: Rows, keys: list[int]) -> bool:
    if not keys:
        return True
    cells = [row[keys[0]] for row in rows if row[keys[0]] is not None]
    if any(isinstance(cell, str) for cell in cells):
        cells = [str(cell).lower() for cell in cells]
    ties = defaultdict(list)
    for row in rows:
        ties[row[keys[0]]].append(row)
    return sorted(cells) in (cells, cells[::-1]) and all(_sorted_by(tied, keys[1:]) for tied in ties.values())
