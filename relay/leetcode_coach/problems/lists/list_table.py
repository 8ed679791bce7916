"""The rows of a spreadsheet or a Markdown table in a list file, and which of a record's fields name the problem."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from leetcode_coach.core.errors import BadFileError
from leetcode_coach.problems.lists import list_words
from leetcode_coach.problems.lists.list_entry import LINK, SLUG
from leetcode_coach.problems.reference import slugify

_SLUGS = ("titleslug", "slug")
_LINKS = ("url", "link", "href", "leetcode", "lc")
_TITLES = ("title", "problem", "problems", "question", "questions", "name", "task", "exercise", "challenge")
_NUMBERS = ("frontendid", "frontendquestionid", "number", "num", "no", "id")
NAMES = (*_SLUGS, *_TITLES, *_NUMBERS, *_LINKS)
"""What a column or a field that names the problem may be called, the surest first."""
_ASIDE = re.compile("note|comment|remark|similar|related|prereq|follow|hint|tag|topic|pattern|categor|status|compan")
_PART = re.compile("(?:part|pt|version|variant|sequel)(?:number|no)?")
EMPTY = "(an empty cell)"


@dataclass(frozen=True)
class Table:
    """What a header says of the rows below it."""

    delimiter: str
    names: tuple[str, ...]

    @staticmethod
    def headed_by(line: str) -> "Table | None":
        names = tuple(cells_of(line))
        # A row may hold such a word too, as "Link", but then mostly a number or an address as well.
        telling = set(map(head_of, names)).intersection(NAMES) - {"no", "leetcode", "lc"}
        if not telling or LINK.search(line) or any(map(str.isdecimal, names)):
            return None
        return Table(_delimiter(line), names) if len(names) > 1 or not re.search("[0-9]", line) else None

    def follows(self, earlier: "Table") -> bool:
        """Whether this is the header of a further table, and not a row that happens to hold such a word."""
        shared = {*map(head_of, self.names)} & {*map(head_of, earlier.names)} & {*_SLUGS, *_TITLES}
        return bool(shared) or len(earlier.names) == 1

    def entries(self, line: str) -> list[str] | None:
        """Returns the row's entries, or None if the line is not a row."""
        cells = cells_of(line, self.delimiter)
        if len(self.names) == 1 or (len(cells) == 1 and head_of(self.names[0]) not in _TITLES):
            return None
        return entries_of(list(zip(self.names, cells, strict=False)))

    def whole_row(self, line: str, rest: Iterator[tuple[int, str]], where: str) -> str:
        """Joins the line with those that follow it, as far as a quoted cell runs on."""
        if self.delimiter == "|" or line.count('"') % 2 == 0 or not re.search(f'(?:^|{self.delimiter})"', line):
            return line
        parts = [line]
        for _, more in rest:
            parts.append(more)
            if more.count('"') % 2:
                return " ".join(parts)
        raise BadFileError(f"{where} opens a quote that is never closed. Close it, and try again.")


def entries_of(record: Sequence[tuple[str, str]]) -> list[str]:
    """Rewrites a row or a JSON object as the plain line that would name its problem. Notes are ignored."""
    fields = [(head_of(name), re.sub(r"^(\d+)[.,]0+$", r"\1", value.strip())) for name, value in record]

    def under(*heads: str) -> list[str]:
        return [value for head in heads for name, value in fields if name == head and value]

    if len([name for name, _ in record if head_of(name) in _TITLES and name[-1:].isdecimal()]) > 1:
        return under(*_TITLES)  # "Problem 1", "Problem 2"
    others = [value for name, value in fields if name not in NAMES and not _ASIDE.search(name)]
    title = next((value for value in under(*_TITLES) if not value.isdecimal()), "")
    links = [link for value in under(*_SLUGS, *_LINKS) for link in LINK.findall(value)[:1]]
    links += [f"/problems/{value.strip('/')}" for value in under(*_SLUGS) if _is_slug(value, "")]
    links += [f"/problems/{value.strip('/')}" for value in under(*_LINKS) if _is_slug(value, "-/")]
    links += [link for _, value in fields for link in LINK.findall(value) if link.endswith(f"/{slugify(title)}")]
    parts = [value for name, value in fields if _PART.fullmatch(name) and list_words.part_in(value) not in (None, "i")]
    if title and parts and not LINK.search(title):
        title = f"{title}, {parts[0]}"
    if title or links:
        return [title if LINK.search(title) else " ".join(filter(None, (title, *links[:1])))]
    if named := under(*_SLUGS, *_TITLES, "frontendid", "leetcode", "lc"):
        return named[:1]
    if any(name in _TITLES for name, _ in fields):
        return [EMPTY]
    numbers = [value for value in under(*_NUMBERS) if not value.isalpha()]
    if sure := [value for name, value in record if re.match("(?i)l[ce]|prob|ques", name) and value in numbers]:
        return sure[:1]
    # Any other number may be only the row's. Words in another column come first, and a title in the notes must agree.
    said = [value for _, value in fields if not list_words.LABEL.fullmatch(value)]
    worded = [value for value in said if value in others and re.search(r"[^\W\d_]{2}", value)]
    titles = filter(list_words.TITLE.fullmatch, said)
    checked = [f"LC {number} {title}" for title in titles for number in numbers]
    return [next(iter(worded + checked + numbers + under(*_LINKS)), EMPTY)]


def _is_slug(value: str, one_of: str) -> bool:
    """An export may keep only the word "link"."""
    return bool(SLUG.fullmatch(value.strip("/"))) and (not one_of or any(mark in value for mark in one_of))


def cells_of(line: str, delimiter: str = "") -> list[str]:
    row = line[:100_000].replace("\\|", "/").strip("|")
    rows = csv.reader([row], delimiter=delimiter or _delimiter(line), skipinitialspace=True)
    return [cell.strip() for cell in next(rows, [])]


def head_of(name: str) -> str:
    """`LeetCode Problem URL` is `url`, and `Problem 2` is `problem`."""
    letters = re.sub(r"[\W_]|(?<=[a-z ])[0-9]$", "", re.sub(r"(?<=\w) ?#", "number", name.lower()))
    return re.sub(r"^(?:(?:problem|question|leetcode|lc|task)(?=..))+", "", letters)


def _delimiter(line: str) -> str:
    return next((each for each in "\t|;" if each in line), ",")
