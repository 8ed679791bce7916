"""Reading a list of problems as people keep one: plain lines, a Markdown checklist, a spreadsheet, bookmarks, JSON."""

import contextlib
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
from leetcode_coach.problems.list_table import LINKS, NAMES, Table, cells_of, head_of
from leetcode_coach.problems.lists import LONGEST
from leetcode_coach.problems.reference import Reference

Known = Callable[[Reference], str | None]
"""The slug of a problem in the pack or the cache."""

_LINK = re.compile(r"(?i)(?:leetcode(?:-cn)?\.c(?:om|n)(?:/[\w-]+){0,3}|(?<![\w./-]))/problems/[\w-]+")
_MARK = re.compile(r"^(?:[-*+•☐☑✓✅]\s*|\[[ xX]?\]\s*)+")
_COUNTED = re.compile(r"#?[0-9]+\s*[.):]?\s+(?:- )?(?=\S)|[0-9]+\.(?=[A-Za-z])")
_REMARK = re.compile(r"(?<!\s)\s++(?:#|//|--?\s|[(\[]).*")
_NO_ENTRY = re.compile(r"#(?![0-9]|[,;\t]|[A-Z/0]+[!?]?[,;\t])|//|```|sep=.$|[-=_*|:,;\s]*$|.*:$")
"""A comment, a rule or a heading. A header may start with a column called #, and a row with an error such as #N/A."""
_TAG = re.compile(r"</?[A-Za-z!][^<>]{0,500}>")
_SLUG = re.compile(r"(?=.*[A-Za-z])[A-Za-z0-9]+(?:-[A-Za-z0-9]+)+|(?=.*[a-z])[a-z0-9]+")
_JSON = re.compile(r'\s*(?:\{|\[\s*["{])')
_LEVELS = ("easy", "medium", "hard")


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
        fields = {head_of(name): each for name, each in value.items() if each and isinstance(each, str | int)}
        heads = [head for head in (*LINKS, *NAMES) if head in fields]
        # A list may have a name, and a problem may have a list of tags.
        holds_problems = {"problems", "questions", "items"} & set(map(head_of, value))
        yield from [str(fields[heads[0]])] if heads and not (lists and holds_problems) else _in_json(lists)
    elif isinstance(value, list):
        for each in value:
            yield from _in_json(each)
    elif value:
        yield str(value)


def _in_lines(text: str, name: str) -> Iterator[tuple[int, str]]:
    table: Table | None = None
    is_page = text.lstrip().startswith("<") and bool(_LINK.search(text))  # there, only the links count
    lines = enumerate(text.split("\n"), 1)
    for number, raw in lines:
        line = table.whole_row(raw, lines, f"Line {number} of {name}") if table else raw
        if links := _LINK.findall(line.replace("\\/", "/")):
            yield from ((number, link) for link in links if not line.lstrip().startswith(("# ", "//")))
            continue
        line = plain(html.unescape(_TAG.sub("", line[:4096]))).strip(" ")
        if is_page or _NO_ENTRY.match(line.strip()):
            continue
        if (headed := Table.headed_by(line)) and (table is None or headed.follows(table)):
            table = headed
        elif entry := table and table.entry(line):
            yield number, entry
        else:
            yield from ((number, entry) for entry in _in_line(line.strip()))


def _in_line(line: str) -> list[str]:
    words = re.split(r"[\s,;]+", line.strip(",;"))
    if all(map(_SLUG.fullmatch, words)) and "-" in words[0]:
        return [word for word in words if "-" in word or word not in _LEVELS]
    return words if all(map(str.isdecimal, words)) else [line]


def _slug_of(entry: str, known: Known) -> str | None:
    """A number or a title counts only if we know it. Any link or slug does, since it can be fetched later."""
    bare = _MARK.sub("", entry[:500]).strip("\"'`*, ")
    # "3. Two Sum" is more often the third of a list than problem 3, so the words outrank the number.
    words = bare[counted.end() :] if (counted := _COUNTED.match(bare)) else bare
    forms = [each.strip("\"'`* ") for each in (words, _REMARK.sub("", words), *cells_of(words.replace("\n", " ")))]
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
