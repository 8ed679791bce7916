"""Reading a text file as people really save one."""

import codecs
from pathlib import Path

from leetcode_coach.core.text import unix_lines
from leetcode_coach.errors import BadFileError

# UTF-32 comes first: its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
LARGEST = 1024 * 1024


def read_text(path: Path) -> str:
    """The file's text with Unix line ends. It may be UTF-8, marked UTF-16 or UTF-32, or Windows-1252."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except OSError as error:
        raise BadFileError(f"Cannot read {path}: {error.strerror}. Check the path and try again.") from error
    return decoded(data, str(path))


def decoded(data: bytes, name: str) -> str:
    """As `read_text`, for bytes from elsewhere. `name` is what a message calls them."""
    if len(data) > LARGEST:
        raise BadFileError(f"{name} is over 1 MiB. Check that it is the right file.")
    for encoding in [each for mark, each in _MARKS if data.startswith(mark)][:1] or ["utf-8-sig", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return unix_lines(text)
    raise BadFileError(f"{name} is not text in an encoding that I know. Save it as UTF-8.")
