"""Reading data files into typed values, with errors that name the file and the cause."""

import contextlib
from pathlib import Path
from typing import TypeVar

import msgspec

from leetcode_coach.core.errors import BadFileError
from leetcode_coach.files import tomlfile
from leetcode_coach.files.textfile import read_text

T = TypeVar("T")


def read_part(path: Path) -> str:
    """Reads one of a problem's files. The relay reads these on its own, so it must never wait on a pipe."""
    with contextlib.suppress(OSError):  # reading it then says why
        if path.is_fifo():
            raise BadFileError(f"{path} is a pipe. Put a file in its place.")
    if not (text := read_text(path)).strip():
        raise BadFileError(f"{path} is empty. Fill it in and try again.")
    return text


def read_toml(path: Path, into: type[T]) -> T:
    try:
        return msgspec.convert(tomlfile.loads(read_part(path), path), into, str_keys=True)
    except msgspec.ValidationError as error:
        raise BadFileError(f"{path}: {error}. Correct that and try again.") from error
