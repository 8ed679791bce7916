"""Reading the text files that users bring. The encoding is UTF-8, UTF-16 or UTF-32, and is never guessed."""

import contextlib
import io
import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from leetcode_coach.core.errors import BadFileError
from leetcode_coach.core.text import unix_lines

LARGEST = 1024 * 1024
PIPED = "Standard input"
"""The name that messages use for standard input."""

Errors = Literal["strict", "replace"]
"""What to do with bytes that do not decode: refuse the file, or put U+FFFD in their place.

Use "replace" only where nothing but ASCII matters, as in code to judge or a list of problems.
"""

_OTHER_FORMATS = {
    b"{\\rtf": "is rich text (RTF). Save it as plain text",
    b"%PDF-": "is a PDF. Copy its text into a plain text file",
    b"PK\x03\x04": "is a spreadsheet, a Word document or a zip. Save it as CSV or plain text, or unpack it",
    b"\x1f\x8b": "is compressed with gzip. Unpack it first",
    b"PAR1\x15": "is a Parquet file. Export it as JSON Lines",
}


def path_of(typed: str) -> Path:
    """Expands `~`. `Path.expanduser` would raise on a name such as `~notes.txt`."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111


def read_text(path: Path, errors: Errors = "strict", largest: int = LARGEST) -> str:
    """Returns the text with Unix line ends. The path may be a pipe."""
    with _opened(path) as file:
        return _decoded(file.read(largest + 1), str(path), errors, largest)


def read_optional(path: Path) -> str:
    """Returns "" if there is no such file. A broken link, or a file with nearly the right name, is still an error."""
    return read_text(path) if os.path.lexists(path) or _misnamed(path) else ""


def read_piped(what: str = "text", errors: Errors = "strict") -> str:
    if sys.stdin is None:  # closed, as by `<&-`
        return ""
    if sys.stdin.isatty():
        print(f"Type the {what}, then press Ctrl-D.", file=sys.stderr)
    return _decoded(sys.stdin.buffer.read(LARGEST + 1), PIPED, errors, LARGEST)


def read_lines(path: Path, longest: int) -> Iterator[str]:
    """Yields each line, stripped, of a file that may be too large for memory. The path may be a pipe."""
    with _opened(path) as file:
        _refuse_other_formats(file.peek(), str(path))
        text = io.TextIOWrapper(file, json.detect_encoding(file.peek()))
        try:
            for number, line in enumerate(iter(lambda: text.readline(longest), ""), 1):
                if len(line) == longest:
                    limit = f"{longest >> 20} MiB"
                    raise BadFileError(f"Line {number} of {path} is over {limit}. Check that it is the right file.")
                _refuse_binary(line, str(path))
                yield line.strip()
        except UnicodeError:
            raise _not_utf8(str(path)) from None


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[io.BufferedReader]:
    if "\0" in str(path):
        raise BadFileError(f"{str(path)!r} cannot be a file's name. Check the path and try again.")
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        other = isinstance(error, FileNotFoundError) and _misnamed(path)
        advice = f"If you mean {other}, rename it {path.name}" if other else "Check the path and try again"
        raise BadFileError(f"Cannot read {path}: {error.strerror}. {advice}.") from error


def _misnamed(path: Path) -> str | None:
    """Finds a file in the same folder whose name differs only by letter case, or by the `.txt` that Notepad adds."""
    wanted = (path.name.lower(), f"{path.name.lower()}.txt")
    try:
        return next((each.name for each in path.parent.iterdir() if each.name.lower() in wanted and each != path), None)
    except OSError:
        return None


def _decoded(data: bytes, name: str, errors: Errors, largest: int) -> str:
    if len(data) > largest:
        raise BadFileError(f"{name} is over {largest >> 20} MiB. Check that it is the right file, or split it.")
    _refuse_other_formats(data, name)
    try:
        text = data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError:
        raise _not_utf8(name) from None
    _refuse_binary(text, name)
    return unix_lines(text)


def _refuse_other_formats(start: bytes, name: str) -> None:
    for signature, advice in _OTHER_FORMATS.items():
        if start.startswith(signature):
            raise BadFileError(f"{name} {advice}.")


def _refuse_binary(text: str, name: str) -> None:
    if "\0" in text:
        raise BadFileError(f"{name} is not text. Check that it is the right file.")


def _not_utf8(name: str) -> BadFileError:
    return BadFileError(f"{name} is not UTF-8 text. Save it as UTF-8 and try again.")
