"""Reading a list of problems as people keep one: plain lines, a Markdown checklist, a spreadsheet, bookmarks, JSON."""

import contextlib
import csv
import html
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from leetcode_coach import jsonfile
from leetcode_coach.core.text import plain
from leetcode_coach.errors import BadFileError, UnknownProblemError
from leetcode_coach.problems import reference
from leetcode_coach.problems.lists import LONGEST
from leetcode_coach.problems.reference import Reference

Known = Callable[[Reference], str | None]
"""The slug of a problem in the pack or the cache."""

_LINK = re.compile(r"(?i)(?:leetcode(?:-cn)?\.c(?:om|n)(?:/[\w-]+){0,3}|(?<![\w./-]))/problems/[\w-]+")
_MARK = re.compile(r"^(?:[-*+•☐☑✓✅]\s*|\[[ xX]?\]\s*)+")
_COUNTED = re.compile(r"#?[0-9]+\s*[.):]?\s+(?:- )?(?=\S)|[0-9]+\.(?=[A-Za-z])")
_REMARK = re.compile(r"(?<!\s)\s++(?:#|//|--?\s|[(\[]).*")
_NO_ENTRY = re.compile(r"#(?![0-9])|//|```|sep=.$|[-=_*|:,;\s]*$|.*:$")
_TAG = re.compile(r"</?[A-Za-z!][^<>]{0,500}>")
_SLUG = re.compile(r"(?=.*[A-Za-z])[A-Za-z0-9]+(?:-[A-Za-z0-9]+)+|(?=.*[a-z])[a-z0-9]+")
_JSON = re.compile(r'\s*(?:\{|\[\s*["{])')
_LEVELS = ("easy", "medium", "hard")
_HEADS = ("url", "link", "titleslug", "slug", "title", "problem", "question", "name", "number", "id")
"""What a column or a field that names the problem may be called, the surest first."""


@dataclass
class Listed:
    slugs: list[str] = field(default_factory=list)
    """In the file's order, each once."""
    skipped: list[tuple[int, str]] = field(default_factory=list)
    """The number and text of each line that names no problem. In JSON, of each item."""


def read(text: str, known: Known, name: str = "The list") -> Listed:
    """`name` is what a message calls the text."""
    listed, seen = Listed(), dict[str, None]()
    for number, entry in _entries(text, name):
        if slug := _slug_of(plain(entry), known):
            seen[slug] = None
        else:
            listed.skipped.append((number, entry))
        if max(len(seen), len(listed.skipped)) > LONGEST:
            raise BadFileError(f"A list may have {LONGEST:,} problems at most. Split it, and import each part.")
    listed.slugs = list(seen)
    return listed


def _entries(text: str, name: str) -> Iterator[tuple[int, str]]:
    bare = re.sub(r"(?m)^(?:```|//).*", "", text)
    one_a_line = "[" + ",".join(filter(str.strip, bare.split("\n"))) + "]"
    for form in (bare, plain(bare), *[one_a_line] * bare.startswith("{")):
        with contextlib.suppress(ValueError, RecursionError):
            return enumerate(list(_in_json(json.loads(form))), 1)
    if _JSON.match(bare) and not _LINK.search(text):
        jsonfile.loads(bare, name)  # raises, with the cause
    return _in_lines(plain(text), name)


def _in_json(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        lists = [each for each in value.values() if isinstance(each, list | dict)]
        fields = {_head(name): each for name, each in value.items() if each and isinstance(each, str | int)}
        heads = [head for head in _HEADS if head in fields]
        # A list may have a name, and a problem may have a list of tags.
        holds_problems = {"problems", "questions", "items"} & set(map(_head, value))
        yield from [str(fields[heads[0]])] if heads and not (lists and holds_problems) else _in_json(lists)
    elif isinstance(value, list):
        for each in value:
            yield from _in_json(each)
    elif value:
        yield str(value)


@dataclass(frozen=True)
class _Table:
    """What a header says of the rows below it."""

    delimiter: str
    heads: tuple[str, ...]
    column: int

    @staticmethod
    def headed(line: str) -> "_Table | None":
        heads = tuple(map(_head, _cells(line)))
        head = next((head for head in _HEADS if head in heads), None)
        return _Table(_delimiter(line), heads, heads.index(head)) if head else None

    def is_row(self, line: str) -> bool:
        """Even one that starts as a comment does, such as a spreadsheet's `#N/A`."""
        return len(self.heads) > 1 and bool(re.match(r"#\S", line)) and self.delimiter in line


def _in_lines(text: str, name: str) -> Iterator[tuple[int, str]]:
    table: _Table | None = None
    is_page = text.lstrip().startswith("<") and bool(_LINK.search(text))  # there, only the links count
    lines = enumerate(text.split("\n"), 1)
    for number, raw in lines:
        line = _whole_row(raw, table.delimiter, lines, f"Line {number} of {name}") if table else raw
        if links := _LINK.findall(line.replace("\\/", "/")):
            yield from ((number, link) for link in links if not line.lstrip().startswith(("# ", "//")))
            continue
        line = plain(html.unescape(_TAG.sub("", line[:4096]))).strip(" ")
        if is_page or not re.search(r"[^\W_]", line):
            continue
        headed = _Table.headed(line) if re.match(r"#\s?[,;|\t]", line) or not _NO_ENTRY.match(line.strip()) else None
        if headed and (table is None or headed.heads[headed.column] in table.heads):
            table = headed
        elif _NO_ENTRY.match(line.strip()) and not (table and table.is_row(line)):
            continue
        elif table and len(table.heads) > 1 and len(cells := _cells(line, table.delimiter)) > table.column:
            yield number, re.sub(r"^(\d+)[.,]0+$", r"\1", cells[table.column]) or "(an empty cell)"
        else:
            yield from ((number, entry) for entry in _in_line(line.strip()))


def _in_line(line: str) -> list[str]:
    words = re.split(r"[\s,;]+", line.strip(",;"))
    if all(map(_SLUG.fullmatch, words)) and "-" in words[0]:
        return [word for word in words if "-" in word or word not in _LEVELS]
    return words if all(map(str.isdecimal, words)) else [line]


def _whole_row(line: str, delimiter: str, rest: Iterator[tuple[int, str]], where: str) -> str:
    """With the lines that a quoted cell runs on to."""
    if delimiter == "|" or line.count('"') % 2 == 0 or not re.search(f'(?:^|{delimiter})"', line):
        return line
    parts = [line]
    for _, more in rest:
        parts.append(more)
        if more.count('"') % 2:
            return " ".join(parts)
    raise BadFileError(f"{where} opens a quote that is never closed. Close it, and try again.")


def _delimiter(line: str) -> str:
    return next((each for each in "\t|;" if each in line), ",")


def _cells(line: str, delimiter: str = "") -> list[str]:
    rows = csv.reader([line.strip("|")], delimiter=delimiter or _delimiter(line), skipinitialspace=True)
    return [cell.strip() for cell in next(rows, [])]


def _head(name: str) -> str:
    """`Problem URL` is `url`."""
    return re.sub(r"^(?:problem|question|leetcode)(?=..)", "", re.sub(r"[\W_]", "", name.lower()))


def _slug_of(entry: str, known: Known) -> str | None:
    """A number or a title counts only if we know it. Any link or slug does, since it can be fetched later."""
    bare = _MARK.sub("", entry[:500]).strip("\"'`*, ")
    # "3. Two Sum" is more often the third of a list than problem 3, so the words outrank the number.
    words = bare[counted.end() :] if (counted := _COUNTED.match(bare)) else bare
    forms = [each.strip("\"'`* ") for each in (words, _REMARK.sub("", words), *_cells(words.replace("\n", " ")))]
    unknown = None
    for form in forms:
        if form.isdecimal() and form != bare:
            continue
        try:
            wanted = reference.parse(form)
        except UnknownProblemError:
            continue
        if slug := known(wanted):
            return slug
        if _LINK.search(form) or (_SLUG.fullmatch(form) and form not in _LEVELS and ("-" in form or form == words)):
            unknown = unknown or wanted.slug
    return unknown
