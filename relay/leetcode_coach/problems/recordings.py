"""Reading a file of recorded `question` objects, one a line."""

import json
from collections.abc import Iterator
from pathlib import Path

from leetcode_coach.errors import BadFileError
from leetcode_coach.problems import site
from leetcode_coach.problems.cache import decode
from leetcode_coach.problems.question import Question, visible

LARGEST = 256 * 1024 * 1024
_STRAIGHT = str.maketrans("“”", '""')


def read(path: Path) -> Iterator[tuple[int, Question | str]]:
    """Each row's number, with its question or with what is wrong with it."""
    try:
        if path.stat().st_size > LARGEST:
            raise BadFileError(f"{path} is over 256 MiB. Split it, and import each part.")
        with path.open("rb") as file:
            data = file.read(LARGEST)
    except OSError as error:
        raise BadFileError(f"Cannot read {path}: {error.strerror}. Check the path and try again.") from error
    encoding = json.detect_encoding(data)
    if not encoding.startswith("utf-8"):
        data = data.decode(encoding, "replace").encode()
    try:  # a reply that was saved from a browser spreads over many lines, or stands in a list
        whole = json.loads(data)
    except (ValueError, RecursionError):
        lines = ((n, _text(line)) for n, line in enumerate(data.splitlines(), 1))
        yield from ((n, _row(line)) for n, line in lines if visible(line).strip())
    else:
        yield from enumerate(map(_question, whole if isinstance(whole, list) else [whole]), 1)


def _text(line: bytes) -> str:
    try:
        return line.decode("utf-8-sig")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def _row(line: str) -> Question | str:
    if len(line) > site.LARGEST:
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
