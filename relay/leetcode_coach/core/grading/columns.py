"""The `shape:` check with no key, where the example still shows the result's columns."""

import re
from collections.abc import Sequence

from leetcode_coach.core.grading.cues import Answer, phrase
from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.grading.shape import grade_shape
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.toolbox import Toolbox

_SAME = (
    "cnt|count|num|number|how_many",
    "avg|average|mean",
    "pct|percent|percentage|share",
    "total|sum",
    "max|maximum|highest|largest|latest|last",
    "min|minimum|lowest|smallest|earliest|first",
    "mail|email|e_mail",
    "stamp|timestamp|time|date|day",
    "dept|department",
    "qty|quantity",
    "id|identifier",
)
_FILLER = frozenset(("get", "of", "in", "the", "is", "a", "an"))
_LISTED = re.compile(r"([^;.\n]{0,200})\bcol(?:umn)?s?\b(.*?)(?=\b(?:rows?|group(?:ed|ing|s)?)\b|$)", re.I | re.DOTALL)
_ASK = "**Columns:** Which columns come out, and under what names? Compare with the result in the example."


def _terms(column: str) -> list[str]:
    """A cue term for each word of a column's name."""
    words = (word for word in phrase(column).split("_") if word.isalpha() and word not in _FILLER)
    return [next((same for same in _SAME if word in same.split("|")), word) for word in words]


def _is_named(column: str, others: list[str], text: str, answer: Answer) -> bool:
    """Whether the text names a column, in full or by a word that only it has: "the total" names `total_mm`."""
    if re.search(rf"(?<![^\W_]){re.escape(column)}(?![^\W_])", text, re.IGNORECASE):
        return True
    terms, shared = _terms(column), {term for other in others for term in _terms(other)}
    squeezed = re.sub(r"[\W_]", "", column.lower())
    return answer.says(filter(None, [squeezed, " ".join(terms), *(term for term in terms if term not in shared)]))


def _match(text: str, problem: Problem, box: Toolbox) -> bool:
    """A list of columns has to be complete by itself. Prose may name them anywhere."""
    names, listed = problem.columns, _LISTED.search(text)
    if listed:
        text = ",".join(listed.groups())
        items = {item.strip(" `:") for item in re.split(r"[,;.\n]|\band\b", text.lower())}
        if len(items & {name.lower() for name in (*names, *problem.table_columns)}) > len(names) > 0:
            return False
    answer = Answer(text, box, tuple(term for name in names for term in _terms(name)))
    return all(_is_named(name, [other for other in names if other != name], text, answer) for name in names)


def grade_columns(text: str, problem: Problem, box: Toolbox, earlier: Sequence[str] = ()) -> Grade:
    parts, names = grade_shape(text, problem, box, earlier), problem.columns
    if "columns" in parts.missing:
        return parts
    listing = next((each for each in (text, *reversed(earlier)) if _LISTED.search(each)), None)
    if not any(_match(each, problem, box) for each in (text, *([listing] if listing else earlier))):
        feedback = _ASK if parts.passed else f"{_ASK} {parts.feedback}"
        return Grade("fail" if len(parts.missing) == 2 else "partial", feedback, "shape", ("columns", *parts.missing))
    if not parts.passed:
        return parts
    checked = "The columns match the example's" if names else "It has all three parts"
    rest = "the rows and the grouping" if names else "whether they are right"
    return Grade("pass", f"{checked}. I have no answer key, so I could not check {rest}.", "shape")
