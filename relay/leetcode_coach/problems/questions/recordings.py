"""Reading a file of recorded `question` objects, one a line."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path

from leetcode_coach.core.errors import BadFileError
from leetcode_coach.files import jsonfile, textfile
from leetcode_coach.problems.questions.cache import decode
from leetcode_coach.problems.questions.question import Question, visible

LARGEST = 256 * 1024 * 1024
_LONGEST_LINE = 4 * 1024 * 1024
_STRAIGHT = str.maketrans("“”", '""')


def read(path: Path) -> Iterator[tuple[int, Question | str]]:
    """Each row's number, with its question or with what is wrong with it."""
    lines = _lines(path)
    if next(filter(None, lines), "") in ("{", "[", "[{"):  # a reply that was saved from a browser is indented
        whole = jsonfile.loads("\n".join(lines), str(path))
    else:
        try:
            whole = json.loads("\n".join(lines))
        except (ValueError, RecursionError):
            return ((number, _row(line)) for number, line in enumerate(lines, 1) if visible(line).strip())
    return enumerate(map(_question, whole if isinstance(whole, list) else [whole]), 1)


def _lines(path: Path) -> list[str]:
    too_large = BadFileError(f"{path} is over 256 MiB. Split it, and import each part.")
    with contextlib.suppress(OSError):  # reading it then says why
        if path.stat().st_size > LARGEST:
            raise too_large
    lines, size = [], 0
    for line in textfile.read_lines(path, LARGEST):
        lines.append(line)
        if (size := size + len(line) + 1) > LARGEST:  # a pipe tells no size beforehand
            raise too_large
    return lines


def _row(line: str) -> Question | str:
    if len(line) > _LONGEST_LINE:
        return "it is over 4 MiB"
    for text in (line, visible(line).translate(_STRAIGHT)):
        try:
            return _question(json.loads(text, strict=False))
        except (ValueError, RecursionError):
            continue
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
