"""The `shape:` check: which columns come out, what a row stands for, and the grouping. It uses no model."""

import re
from collections.abc import Callable, Iterable, Sequence

from msgspec import structs

from leetcode_coach.core.grading import misconceptions, sentences
from leetcode_coach.core.grading.cues import Answer, phrase
from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.grading.words import Speller
from leetcode_coach.core.key import Key, Point, Shape
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.text import plain
from leetcode_coach.core.toolbox import Toolbox

_SPELLER = Speller(("column", "grouping", "grouped", "group", "aggregation", "output", "without"))
_GROUP = r"(?:(?:group|grp|aggregat|bucket|bundl|partition|collaps|gather|pile|pool|γ)\w*|(?:put|added)\ together)"
# Only such words may part a denial from its grouping: "no orders grouped by name" denies none.
_LINK = (
    r"(?:need\w*|necess\w+|requir\w+|reason|to|for|of|a|an|any\w*|kind|sort|is|are|be|being|gets?|has|have|do"
    r"|doing|us(?:e|ing)|want|think|i|we|it|there|here|rows?|\w+ly|even|real|actual|explicit|final|outer|extra"
    r"|(?:rolled|merged|lumped|put)(?: up| together)?|into|in)"
)
_UNGROUPED = re.compile(
    rf"""\b(?:no|not|never|without|w/o|rather\ than|none|nothing(?:'s)?|zero|non|\w+n'?t)[\ -](?:{_LINK}\ ){{0,6}}
            {_GROUP}(?:(?:\ by)?(?:\ n?or\ |\ and\ |/){_GROUP})?
      | \bungrouped
      | \b{_GROUP}(?:\ by)?\W{{0,4}}(?:(?:is|are|by|does|needed)\b\W{{0,2}})?
            (?:none|no|not|n/?a|nothing|nope|nil|(?:is|does)n'?t|un(?:necessary|needed))\b""",
    re.VERBOSE | re.IGNORECASE,
)
_LABELS = re.compile(
    rf"""\b(?:
        (?P<ungrouped>{_UNGROUPED.pattern})
      | (?P<grouping>{_GROUP})
      | (?P<rows>(?:rows?|lines?|records?)\b)
      | (?P<columns>(?:col(?:umn)?s?|fields?)\b)
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_GROUPED_BY = re.compile(rf"\b{_GROUP}:?(?: the)?(?: rows| them)?(?: up| together)? (?:by|on|per)\b:?([^;.\n|]+)", re.I)
_EMPTY_WORDS = re.compile(r"\b(?:and|the|a|an|of|by|is|are|per|each|one|some|any|whatever|stuff|things?)\b|\W", re.I)
_AROUND_A_COLUMN = re.compile(
    r"\([^()]*\)|\b(?:the|an?|are|is|output|return|select|just|only|its|their|single|one|two|three|four|five|\d)\b"
)
_COMMON_EXTRA = re.compile(
    r"(?!no |not |without )(?:\w+ )?(?:id|count|cnt|total|rank|frequency)"
    r"|(?:number of|how many|count of|average|avg)\b.*"
)
_ROW_LEAD = re.compile(r"^(?:one|a|each) (?:row|line) (?:per|for each|for every|is) ", re.IGNORECASE)
_MOST_ITEMS = 40
_ASKS = {
    "columns": "Which columns come out, and under what names?",
    "rows": "What does one row of the result stand for?",
    "grouping": 'Are rows grouped, and by what? If they are not, say "no grouping".',
}
_LABELLED = {"columns": "columns ", "rows": "one row per ", "grouping": "grouped by "}


def _parts(text: str) -> dict[str, str]:
    """The text of each label: what follows it, and what leads up to it in its clause."""
    text = re.sub(r"[A-Za-z]+", lambda m: m[0] if (w := _SPELLER.mend(m[0].lower())) == m[0].lower() else w, text)
    text = re.sub(r"\b1 ?[*x] ?1\b,?", "a single row; columns", text)
    parts = {"lead": ""}
    owner = "lead"
    for clause in re.split(r"(?<=[;,\n|])|(?<=\.)\s|\s[/-]\s", text):
        labels = list(_LABELS.finditer(clause))
        if labels and owner in ("lead", "columns") and parts[owner].endswith(","):
            parts[owner] += clause[: labels[0].start()]  # the list's last entry may share the clause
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
    """Returns the parts of a shape that the text does not mention. It needs no key."""
    parts = _parts(plain(text))
    said = {name for name, part in parts.items() if name == "ungrouped" or _has_content(part)}
    said |= {{"lead": "columns", "ungrouped": "grouping"}.get(name, name) for name in said}
    return tuple(name for name in _ASKS if name not in said)


def grade_shape(text: str, problem: Problem, box: Toolbox, earlier: Sequence[str] = ()) -> Grade:
    key = problem.key
    if not (key and key.shape):
        return _graded(_added_up([*earlier, text], lambda each: {name: _ASKS[name] for name in missing_parts(each)}))
    shape = key.shape
    if refutation := misconceptions.refutation(text, key, box):
        return Grade("partial", refutation, "shape", ("rows",), refuted=True)
    doubted = [each for each in earlier if misconceptions.is_doubtful(each, key, box)]

    def compare(each: str) -> dict[str, str]:
        return _compare(plain(each), problem, key, shape, box) | ({"rows": shape.rows.ask} if each in doubted else {})

    grade = _graded(_added_up([*earlier, text], compare))
    if grade.passed and misconceptions.is_doubtful(text, key, box):
        return Grade("partial", f"{grade.feedback} {misconceptions.IN_DOUBT}", "shape", ("rows",))
    return grade


def _added_up(tries: Sequence[str], asks_of: Callable[[str], dict[str, str]]) -> dict[str, str]:
    """The question for each part that is still lacking. A part stands until a later try says something else of it."""
    first, *later = tries
    asks = asks_of(first)
    for text in later:
        now, labelled = asks_of(text), {"grouping" if name == "ungrouped" else name for name in _parts(plain(text))}
        # A reply to "which columns?" need not say that it is about the columns.
        bare = labelled == {"lead"}
        unmet = {name for name in asks if name in now and (not bare or name in asks_of(_LABELLED[name] + text))}
        asks = {name: now.get(name) or asks[name] for name in _ASKS if name in unmet or name in labelled & now.keys()}
    return asks


def _graded(asks: dict[str, str]) -> Grade:
    if not asks:
        return Grade("pass", "You covered the columns, what a row stands for, and the grouping.", "shape")
    feedback = " ".join(f"**{name.capitalize()}:** {ask}" for name, ask in asks.items())
    return Grade("fail" if len(asks) == len(_ASKS) else "partial", feedback, "shape", tuple(asks))


def _compare(text: str, problem: Problem, key: Key, shape: Shape, box: Toolbox) -> dict[str, str]:
    known = key.wording

    def says(words: str, cues: Iterable[str]) -> bool:
        return Answer(words, box, known).says(cues)

    def makes(words: str, point: Point) -> bool:
        return bool(sentences.of_point(Answer(words, box, known), point, box))

    parts, asks = _parts(text), {}
    spellings = [(phrase(name), name.lower(), *shape.columns.get(name, ())) for name in problem.columns]
    items = _items(f"{parts['lead']},{parts.get('columns', '')}")
    naming = [item for item in items if any(says(item, cues) for cues in spellings)]
    # A list of columns has to be complete by itself. Prose may name them anywhere.
    is_list = items and ("columns" in parts or (len(naming) > 1 and all(" " not in item for item in naming)))
    listed = f"{parts['lead']} {parts.get('columns', '')}" if is_list else text
    if not all(says(listed, cues) for cues in spellings) or _has_extra(items, naming, problem):
        asks["columns"] = f"{_ASKS['columns']} Compare with the result in the example."
    rows = _about_rows(text, parts)
    # Every shape has "one row per", so that much tells nothing.
    telling = structs.replace(shape.rows, says=tuple(_ROW_LEAD.sub("", each) for each in shape.rows.says))
    if not (makes(rows, telling) or (rows and misconceptions.weigh(rows, key, box).is_on_the_subject)):
        asks["rows"] = shape.rows.ask
    grouping = parts.get("grouping", "")
    if grouping and (grouped_by := " ".join(_GROUPED_BY.findall(_UNGROUPED.sub(";", text)))):
        grouped_right = makes(grouped_by, shape.grouping)
    else:
        ungrouped = "ungrouped" in parts or not grouping
        # "One row per machine, gathering its runs" says by what in another clause.
        by_what = f"{grouping} {rows}" if grouping else ""
        grouped_right = (shape.ungrouped and ungrouped) or makes(by_what, shape.grouping)
    if not grouped_right:
        asks["grouping"] = shape.grouping.ask
    return asks


def _about_rows(text: str, parts: dict[str, str]) -> str:
    """Prose may say what a row is without the word ("one per person"), or finish the thought later."""
    if "rows" in parts:
        return ". ".join(part for name, part in parts.items() if name != "columns")
    return text if re.search(r"\b(?:per|each|every\w*|all|single|scalar|cell|value)\b", text, re.I) else ""


def _items(listed: str) -> list[str]:
    """The entries of a list of columns, in lower case and without the words around them."""
    bare = _AROUND_A_COLUMN.sub("", _LABELS.sub("", listed).lower().replace("_", ""))
    items = (" ".join(re.findall(r"\w+", item)) for item in re.split(r"\b(?:and|plus)\b|[,;.+&|/\n]", bare))
    return [item for item in items if item][:_MOST_ITEMS]


def _has_extra(items: list[str], naming: list[str], problem: Problem) -> bool:
    """Whether the list of columns holds more than it should, such as a table's id."""
    result = {name.lower().replace("_", "") for name in problem.columns}
    stored = {name.lower().replace("_", "") for name in problem.table_columns}
    squeezed = {item.replace(" ", "") for item in items}
    ids = {name for name in squeezed & stored - result if name.endswith("id")}
    common = [item for item in items if item not in naming and _COMMON_EXTRA.fullmatch(item)]
    return bool(ids or common) or len(squeezed & (result | stored)) > len(result)
