"""The `shape:` check: which columns come out, what a row stands for, and the grouping. It never uses a model."""

import re

from leetcode_coach.core.grading.cues import Answer, phrase
from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.grading.rules import read, trapped
from leetcode_coach.core.grading.words import Speller
from leetcode_coach.core.key import Key, Shape
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.text import plain
from leetcode_coach.core.toolbox import Toolbox

_SPELLER = Speller(("column", "grouping", "grouped", "group", "aggregation", "output", "without"))
_LABELS = re.compile(
    r"""\b(?:
        (?P<ungrouped>(?:no|not|never|without|none|nothing|\w+n'?t)\ (?:\w+\ ){0,3}?(?:group|aggregat|collaps)\w*
            | ungrouped
            | (?:group\w*(?:\ by)?|aggregation)\W{0,4}(?:is\ |are\ |by\ )?(?:none|no|not|n/a|nothing|nope|nil|un(?:necessary|needed))\b)
      | (?P<grouping>(?:group|grp|aggregat|bucket|partition|collaps)\w*)
      | (?P<rows>(?:rows?|lines?|records?)\b)
      | (?P<columns>(?:col(?:umn)?s?|fields?)\b)
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_EMPTY_WORDS = re.compile(
    r"\b(?:and|the|a|an|of|by|is|are|per|each|one|some|any|whatever|stuff|things?)\b|\W", re.I
)
_ASKS = {
    "columns": "Which columns come out, and under what names?",
    "rows": "What does one row of the result stand for?",
    "grouping": 'Are rows grouped, and by what? If they are not, say "no grouping".',
}


def _parts(text: str) -> dict[str, str]:
    """The text that goes with each label. A label owns what follows it, and what leads up to it in its clause."""
    text = re.sub(
        r"[A-Za-z]+", lambda m: m[0] if (w := _SPELLER.mend(m[0].lower())) == m[0].lower() else w, text
    )
    parts = {"lead": ""}
    owner = "lead"
    for clause in re.split(r"(?<=[;,\n|])|(?<=\.)\s", text):
        labels = list(_LABELS.finditer(clause))
        for n, label in enumerate(labels):
            owner = str(label.lastgroup)
            start = labels[n - 1].end() if n else 0
            end = labels[n + 1].start() if n + 1 < len(labels) else len(clause)
            parts[owner] = f"{parts.get(owner, '')} {clause[start:end]}"
        if not labels:
            parts[owner] += f" {clause}"
    return parts


def _has_content(part: str) -> bool:
    return bool(_EMPTY_WORDS.sub("", _LABELS.sub("", part)))


def missing_parts(text: str) -> tuple[str, ...]:
    """With no key to compare against: the parts of which nothing is said."""
    parts = _parts(plain(text))
    said = {name for name, part in parts.items() if name == "ungrouped" or _has_content(part)}
    said |= {{"lead": "columns", "ungrouped": "grouping"}.get(name, name) for name in said}
    return tuple(name for name in _ASKS if name not in said)


def grade_shape(text: str, problem: Problem, box: Toolbox) -> Grade:
    key = problem.key
    if key and key.shape:
        if trap := trapped(read(text, key, box), key.shape.traps):
            return Grade("partial", trap.ask, "shape", ("rows",))
        asks = _compare(plain(text), problem, key, key.shape, box)
    else:
        asks = {name: _ASKS[name] for name in missing_parts(text)}
    if not asks:
        return Grade("pass", "That is the shape.", "shape")
    feedback = " ".join(f"**{name.capitalize()}:** {ask}" for name, ask in asks.items())
    return Grade("fail" if len(asks) == len(_ASKS) else "partial", feedback, "shape", tuple(asks))


def _compare(text: str, problem: Problem, key: Key, shape: Shape, box: Toolbox) -> dict[str, str]:
    parts = _parts(text)

    def part(*names: str) -> Answer:
        return read(" ".join(parts.get(name, "") for name in names), key, box)

    asks = {}
    listed = f"{parts['lead']} {parts.get('columns', '')}"
    columns = read(listed if "columns" in parts else text, key, box)
    spellings = [(phrase(name), name.lower(), *shape.columns.get(name, ())) for name in problem.columns]
    if not all(map(columns.says, spellings)) or _has_extra(listed, problem):
        asks["columns"] = f"{_ASKS['columns']} Compare with the result in the example."
    if not part("rows").says(shape.rows.cues) and not _implied_rows(text, parts, key, shape, box):
        asks["rows"] = shape.rows.ask
    grouped_right = part("grouping").says(shape.grouping.cues)
    if not grouped_right and not (shape.ungrouped and ("ungrouped" in parts or "grouping" not in parts)):
        asks["grouping"] = shape.grouping.ask
    return asks


def _implied_rows(text: str, parts: dict[str, str], key: Key, shape: Shape, box: Toolbox) -> bool:
    """Prose may say what a row is without the word ("one per person"), or finish the thought later."""
    spoken_of = _has_content(parts.get("rows", "")) or re.search(r"\b(?:per|each|every)\b", text, re.I)
    rest = " ".join(part for name, part in parts.items() if name != "columns")
    return bool(spoken_of) and read(rest, key, box).says(shape.rows.cues)


def _has_extra(listed: str, problem: Problem) -> bool:
    """Whether the list of columns holds more than it should, such as a table's id."""
    bare = re.sub(r"\(.*?\)|\b(?:the|are|is|output|return|select)\b", "", _LABELS.sub("", listed).lower())
    items = {re.sub(r"[\W_]", "", item) for item in re.split(r",|\band\b|[;.+\n]", bare)}
    known = {name.lower() for name in (*problem.columns, *problem.table_columns)}
    return len(items & known) > len(problem.columns)
