"""Reading a file of recorded `question` objects, one a line."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from leetcode_coach.files import jsonfile, textfile
from leetcode_coach.problems.questions.cache import decode
from leetcode_coach.problems.questions.question import Question

LARGEST = 256 * 1024 * 1024
_LONGEST_LINE = 4 * 1024 * 1024
_INDENTED = re.compile(r"\s*(?:\{|\[\{?)[ \t]*\n")
"""The start of one indented JSON document, such as a reply that was saved from a browser."""


def read(path: Path) -> Iterator[tuple[int, Question | str]]:
    """Yields each row's number, with its question or with a sentence that says what is wrong with it."""
    text = textfile.read_text(path, largest=LARGEST)
    if _INDENTED.match(text):
        whole = jsonfile.loads(text, str(path))
    else:
        try:
            whole = json.loads(text)
        except (ValueError, RecursionError):
            return ((number, _row(line)) for number, line in enumerate(text.split("\n"), 1) if line.strip())
    return enumerate(map(_question, whole if isinstance(whole, list) else [whole]), 1)


def _row(line: str) -> Question | str:
    if len(line) > _LONGEST_LINE:
        return "it is over 4 MiB"
    try:
        return _question(json.loads(line, strict=False))
    except (ValueError, RecursionError):
        return "it is not JSON, or was cut short"


def _question(record: object) -> Question | str:
    for wrapper in ("data", "question"):
        if isinstance(record, dict) and wrapper in record and "titleSlug" not in record:
            record = record[wrapper]
    if not isinstance(record, dict):
        return "it holds no question"
    try:
        question = decode(record)
    except ValueError as error:
        return str(error)
    return question if question.content or question.is_paid_only else "it has no `content`"
