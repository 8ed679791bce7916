"""Reading data files into typed values, with errors that name the file and the cause."""

from pathlib import Path
from typing import TypeVar

import msgspec

from leetcode_coach.errors import BadFileError
from leetcode_coach.textfile import read_text

T = TypeVar("T")


def read_toml(path: Path, into: type[T]) -> T:
    try:
        return msgspec.toml.decode(read_text(path), type=into)
    except msgspec.DecodeError as error:
        raise BadFileError(f"{path}: {error}. Mend that and try again.") from error
