"""Reading a text file as people really save one: UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends."""

import contextlib
import io
import json
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from leetcode_coach.core.errors import BadFileError
from leetcode_coach.core.text import unix_lines

LARGEST = 1024 * 1024
PIPED = "Standard input"
"""What a message calls it."""

_OTHER_FORMATS = {
    b"{\\rtf": "is rich text (RTF). Save it as plain text",
    b"%PDF-": "is a PDF. Copy its text into a plain text file",
    b"PK\x03\x04": "is a spreadsheet, a Word document or a zip. Save it as CSV or plain text, or unpack it",
    b"\x1f\x8b": "is compressed with gzip. Unpack it first",
    b"PAR1\x15": "is a Parquet file. Export it as JSON Lines",
}
_END_OF_FILE = "\x1a"
"""Ctrl-Z, which Windows' `copy` adds."""
_UNDECODED = re.compile("[\udc80-\udcff]")
_PUNCTUATION = re.escape("‘’“”–—…«»•·\u00a0".encode("cp1252"))
_HIGH_BYTES = re.compile(rb"[^\0-\x7f%b]{4,}" % _PUNCTUATION)


def path_of(typed: str) -> Path:
    """With `~` expanded. `Path.expanduser` would raise on a name such as `~notes.txt`."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111


def read_text(path: Path) -> str:
    """The text, with Unix line ends and no byte-order mark. A pipe will do."""
    with _opened(path) as file:
        return _decoded(file.read(LARGEST + 1), str(path))


def read_optional(path: Path) -> str:
    """Empty if there is no such file. A broken link, or one with nearly the right name, is still an error."""
    return read_text(path) if os.path.lexists(path) or _misnamed(path) else ""


def read_piped(what: str = "text") -> str:
    if sys.stdin is None:  # closed, as by `<&-`
        return ""
    if sys.stdin.isatty():
        print(f"Type the {what}, then press Ctrl-D.", file=sys.stderr)
    return _decoded(sys.stdin.buffer.read(LARGEST + 1), PIPED)


def read_lines(path: Path, longest: int) -> Iterator[str]:
    """Every line, stripped, of a file that may be too large to hold. It is read once, so a pipe will do."""
    with _opened(path) as file:
        text = io.TextIOWrapper(file, _encoding(file.peek(), str(path)), "surrogateescape")
        try:
            for number, line in enumerate(iter(lambda: text.readline(longest), ""), 1):
                if len(line) == longest:
                    limit = f"{longest >> 20} MiB"
                    raise BadFileError(f"Line {number} of {path} is over {limit}. Check that it is the right file.")
                if not line.isascii() and _UNDECODED.search(line):
                    line = _western(line.encode(errors="surrogateescape"), str(path), "replace")
                yield line.strip(f"\ufeff \t\n\u00a0{_END_OF_FILE}")
        except UnicodeError:
            raise _not_text(str(path)) from None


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
    """A neighbour whose name differs only by letter case, or by the `.txt` that Notepad adds."""
    wanted = (path.name.lower(), f"{path.name.lower()}.txt")
    try:
        return next((each.name for each in path.parent.iterdir() if each.name.lower() in wanted and each != path), None)
    except OSError:
        return None


def _encoding(start: bytes, name: str) -> str:
    """By the byte-order mark, or else by where the zero bytes stand."""
    for signature, advice in _OTHER_FORMATS.items():
        if start.startswith(signature):
            raise BadFileError(f"{name} {advice}.")
    encoding = json.detect_encoding(start)
    if "\0" in start.decode(encoding, "ignore"):
        raise _not_text(name)
    return encoding


def _decoded(data: bytes, name: str) -> str:
    if len(data) > LARGEST:
        raise BadFileError(f"{name} is over 1 MiB. Check that it is the right file.")
    encoding = _encoding(data, name)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise _not_text(name) from None
        text = _western(data, name)
    return unix_lines(text).lstrip("\ufeff").removesuffix(_END_OF_FILE)


def _western(data: bytes, name: str, errors: str = "strict") -> str:
    """As Windows-1252, which takes nearly any bytes and so would garble GBK, Shift JIS or Windows-1251 in silence.

    Their words are runs of high bytes. Western text has no such runs, but for punctuation and ruled lines.
    """
    if not any(len(set(run)) > 2 for run in _HIGH_BYTES.findall(data)):
        with contextlib.suppress(UnicodeDecodeError):
            return data.decode("cp1252", errors)
    raise _not_text(name)


def _not_text(name: str) -> BadFileError:
    return BadFileError(f"{name} is not text in an encoding that I know. Save it as UTF-8.")
