"""Reading a list of problems as people keep one: plain lines, a Markdown checklist, a spreadsheet, bookmarks, JSON."""

import contextlib
import html
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from leetcode_coach.core.errors import BadFileError
from leetcode_coach.core.text import plain
from leetcode_coach.files import jsonfile
from leetcode_coach.problems.lists import list_words
from leetcode_coach.problems.lists.list_entry import LINK, SLUG, Find, Known, slugs_in
from leetcode_coach.problems.lists.list_table import NAMES, Table, entries_of, head_of
from leetcode_coach.problems.lists.problem_lists import LONGEST
from leetcode_coach.problems.packs.catalog import Catalog

_NO_ENTRY = re.compile(r"#(?![0-9]|[,;\t]|[A-Z/0]+[!?]?[,;\t])|//|```|sep=.$|[-=_*|:,;\s\"]*$|.*:$")
"""A comment, a rule or a heading. A header may start with a column called #, and a row with an error such as #N/A."""
_NO_LIST = re.compile(
    r"(?m)\A---\n\w+: .*(?:\n(?!---).*)*+\n---$"
    r"|^```(?:py(?:thon3?)?|java(?:script)?|[jt]s|c(?:pp|\+\+)?|go|rust|sql)(?:\n(?!```).*)*+\n```$"
)
"""Front matter, and code."""
_TAG = re.compile(r"""</?[A-Za-z!][A-Za-z0-9-]*(?:\s[^<>]{0,500})?/?>""")
_JSON = re.compile(r'\s*(?:\{|\[\s*["{])')
_FEW_LINKS = 8
"""A line with more links than this is read as a list of links, and not as one problem with remarks."""
_HOLDERS = {"problems", "questions", "items", "children", "slugs", "list"}


@dataclass
class Listed:
    slugs: list[str] = field(default_factory=list)
    """In the file's order, each once."""
    skipped: list[tuple[int, str]] = field(default_factory=list)
    """The number and text of each line (in JSON, each item) that does not clearly name a problem."""


def read(text: str, find: Find, name: str = "The list", fetched: Iterable[str] = ()) -> Listed:
    """`name` is what a message calls the text, and `fetched` has the slugs of the problems in the cache."""
    known = Known(find, [*fetched, *Catalog().problems])
    listed, seen = Listed(), dict[str, None]()
    entries = list(_entries(text, known, name))
    counts = _counts([entry for _, entry in entries])
    for number, entry in entries:
        if entry not in counts and (slugs := slugs_in(plain(entry), known)):
            seen |= dict.fromkeys(slugs)
        else:
            listed.skipped.append((number, entry))
        if max(len(seen), len(listed.skipped)) > LONGEST:
            raise BadFileError(f"A list may have {LONGEST:,} problems at most. Split it, and import each part.")
    listed.slugs = list(seen)
    return listed


def _counts(entries: list[str]) -> set[str]:
    """A page that is copied as text may have 1, 2, 3 on lines of their own, between the names."""
    numbers = {n: int(entry[:6]) for n, entry in enumerate(entries) if entry.isdecimal()}
    pairs = [(a, b) for a, b in pairwise(numbers) if numbers[b] == numbers[a] + 1 and b > a + 1]
    return {entries[n] for n in numbers} if 2 * len(pairs) >= len(numbers) else set()


def _entries(text: str, known: Known, name: str) -> Iterator[tuple[int, str]]:
    bare = re.sub(r"(?m)^(?:```|//).*", "", text)
    one_a_line = "[" + ",".join(filter(str.strip, bare.split("\n"))) + "]"
    for form in (bare, plain(bare), *[one_a_line] * bare.startswith("{")):
        with contextlib.suppress(ValueError, RecursionError):
            return enumerate(list(_in_json(json.loads(form), known)), 1)
    if _JSON.match(bare) and not LINK.search(text):
        jsonfile.loads(bare, name)  # raises, with the cause
    return _in_lines(_NO_LIST.sub(lambda part: "\n" * part[0].count("\n"), plain(text)), known, name)


def _in_json(value: Any, known: Known) -> Iterator[str]:
    if isinstance(value, list):
        for each in value:
            yield from _in_json(each, known)
    elif isinstance(value, dict):
        record = [(name, str(each)) for name, each in value.items() if each and type(each) in (str, int)]
        # A list may have a name, and a problem may have a list of tags.
        if any(head_of(name) in NAMES for name, _ in record) and not _holds_problems(value):
            yield from entries_of(record)
        else:
            yield from _in_mapping(value, known)
    elif value:
        yield str(value)


def _in_mapping(mapping: dict[str, Any], known: Known) -> Iterator[str]:
    """Reads an object whose keys are problems, or whose keys are days or topics with problems as their values."""
    by_problem = any(map(known.titled, mapping)) and not _holds_problems(mapping)
    for name, value in mapping.items():
        if by_problem:
            fields = value.items() if isinstance(value, dict) else ()
            yield from entries_of([("title", name), *((key, each) for key, each in fields if isinstance(each, str))])
        elif isinstance(value, list | dict):
            yield from _in_json(value, known)
        elif isinstance(value, str) and head_of(name) not in NAMES and (known.titled(value) or LINK.search(value)):
            yield value


def _holds_problems(value: Any) -> bool:
    if isinstance(value, dict):
        lists = {head_of(name) for name, each in value.items() if isinstance(each, list)}
        return bool(lists & _HOLDERS) or any(map(_holds_problems, value.values()))
    return isinstance(value, list) and any(map(_holds_problems, value))


def _in_lines(text: str, known: Known, name: str) -> Iterator[tuple[int, str]]:
    table: Table | None = None
    # In an HTML page, and in broken JSON, only the links count.
    is_page = bool((re.match(r"\s*<(?!https?:)", text) or _JSON.match(text)) and LINK.search(text))
    every = text.replace("\\/", "/").split("\n")
    lines = enumerate(every, 1)
    for number, raw in lines:
        if is_page:
            yield from ((number, link) for link in LINK.findall(raw))
            continue
        line = table.whole_row(raw, lines, f"Line {number} of {name}") if table else raw
        line = plain(html.unescape(_TAG.sub(lambda tag: "".join(f"<{url}>" for url in LINK.findall(tag[0])), line)))
        line = line.strip(" ")
        above_a_rule = "|" in line and number < len(every) and re.fullmatch(r"[ |:-]*-\s*:?\s*\|[ |:-]*", every[number])
        if table and table.delimiter == "|" and "|" not in line:
            table = None
        if above_a_rule and not LINK.search(line):
            table = Table.headed_by(line)
        elif _NO_ENTRY.match(line.strip()):
            yield from ((number, entry) for entry in _in_heading(line.strip(), known))
        elif headed := _header(line, table, known):
            table = headed
        elif table and (entries := table.entries(line)) is not None:
            yield from ((number, entry) for entry in entries)
        elif not list_words.SCHEDULE.fullmatch(line.strip("*_ ")):
            yield from ((number, entry) for entry in _in_line(line.strip()))


def _header(line: str, table: Table | None, known: Known) -> Table | None:
    headed = Table.headed_by(line)
    if not headed or any(map(known.titled, headed.names)):
        return None
    return headed if table is None or headed.follows(table) else None


def _in_heading(line: str, known: Known) -> list[str]:
    """Notes may have a heading for each problem. A line that starts with one # is a comment."""
    text = line.lstrip("#").strip(": ")
    if re.match("#(?!#)|//", line) or not re.search("[A-Za-z]", text):
        return []
    slugs = slugs_in(text, known)
    return [text] if LINK.search(text) or (slugs and all(map(known.titled, slugs))) else []


def _in_line(line: str) -> list[str]:
    if len(links := LINK.findall(line)) > _FEW_LINKS:
        return links
    words = re.split(r"[\s,;]+", line.strip(",;"))
    names = [word for word in words if not list_words.LABEL.fullmatch(word)]
    if all(map(SLUG.fullmatch, words)) and "-" in words[0] and names:
        # Commas part slugs of one word too. Spaces alone may part the words of a remark.
        several = "," in line and " " not in line.replace(", ", ",")
        if several or all("-" in word or re.search("[0-9]", word) for word in names):
            return names
    return words if all(map(str.isdecimal, words)) else [line]
