"""Reading a list of problems as people keep one: plain lines, a Markdown checklist, a spreadsheet, bookmarks, JSON."""

import csv
import html
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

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
_REMARK = re.compile(r"\s+(?:#|//|--?\s|[(\[]).*")
_NO_ENTRY = re.compile(r"#(?![0-9])|//|```|sep=.$|[-=_*|:,;\s]*$|.*:$")
_TAG = re.compile(r"</?[A-Za-z!][^<>]{0,500}>")
_SLUG = re.compile(r"(?=.*[A-Za-z])[A-Za-z0-9]+(?:-[A-Za-z0-9]+)+|(?=.*[a-z])[a-z0-9]+")
_LEVELS = ("easy", "medium", "hard")
_HEADS = ("url", "link", "titleslug", "slug", "title", "problem", "question", "name", "number", "id")
"""What a column or a field that names the problem may be called, the surest first."""


@dataclass
class Listed:
    slugs: list[str] = field(default_factory=list)
    """In the file's order, each once."""
    skipped: list[tuple[int, str]] = field(default_factory=list)
    """The number and text of each line that names no problem. In JSON, of each item."""


def read(text: str, known: Known) -> Listed:
    listed, seen = Listed(), dict[str, None]()
    for number, entry in _entries(plain(text)):
        if slug := _slug_of(entry, known):
            seen[slug] = None
        else:
            listed.skipped.append((number, entry))
        if max(len(seen), len(listed.skipped)) > LONGEST:
            raise BadFileError(f"A list may have {LONGEST:,} problems at most. Split it, and import each part.")
    listed.slugs = list(seen)
    return listed


def _entries(text: str) -> Iterator[tuple[int, str]]:
    try:
        items = list(_in_json(json.loads(text)))
    except (ValueError, RecursionError):
        return _in_lines(text)
    return enumerate(items, 1)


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


def _in_lines(text: str) -> Iterator[tuple[int, str]]:
    column: int | None = None
    is_page = text.lstrip().startswith("<") and bool(_LINK.search(text))  # there, only the links count
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if links := _LINK.findall(line.replace("\\/", "/")):
            yield from ((number, link) for link in links if not line.startswith(("# ", "//")))
        elif not (is_page or _NO_ENTRY.match(line := plain(html.unescape(_TAG.sub("", line))).strip())):
            cells = _cells(line[:4096])
            heads = list(map(_head, cells))
            if column is None and (head := next((head for head in _HEADS if head in heads), None)):
                column = heads.index(head)
            elif column is not None and len(cells) > column:
                yield from [(number, cells[column])] * bool(cells[column])
            elif all(map(_SLUG.fullmatch, words := re.split(r"[\s,;]+", line.strip(",;")))) and "-" in words[0]:
                yield from ((number, word) for word in words if "-" in word or word not in _LEVELS)
            elif all(map(str.isdecimal, words)):
                yield from ((number, word) for word in words)
            else:
                yield number, line


def _cells(line: str) -> list[str]:
    delimiter = next((each for each in "\t|;" if each in line), ",")
    return [cell.strip() for cell in next(csv.reader([line.strip("|")], delimiter=delimiter, skipinitialspace=True))]


def _head(name: str) -> str:
    """`Problem URL` is `url`."""
    return re.sub(r"^(?:problem|question|leetcode)(?=..)", "", re.sub(r"[\W_]", "", name.lower()))


def _slug_of(entry: str, known: Known) -> str | None:
    """A number or a title counts only if we know it. Any link or slug does, since it can be fetched later."""
    bare = _MARK.sub("", entry[:500]).strip("\"'`*, ")
    # "3. Two Sum" is more often the third of a list than problem 3, so the words outrank the number.
    words = bare[counted.end() :] if (counted := _COUNTED.match(bare)) else bare
    forms = [each.strip("\"'`* ") for each in (words, _REMARK.sub("", words), *_cells(words or " "))]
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
