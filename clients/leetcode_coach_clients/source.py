"""Reading a learner's solution, or an input for it, from a file."""

import sys
from pathlib import Path

from leetcode_coach.core.commands import CODE_LIMIT
from leetcode_coach.core.text import unix_lines
from leetcode_coach.errors import BadFileError, BadInputError
from leetcode_coach.textfile import read_text

_LANGUAGES = {".py": "python3", ".js": "javascript", ".mjs": "javascript", ".cjs": "javascript", ".ts": "typescript"}
_INPUT_LIMIT = 64 << 10


def language_by_suffix(file: Path) -> str | None:
    return _LANGUAGES.get(file.suffix.lower())


def read_input(argument: str) -> str:
    """The text itself, or that of `@FILE`, or for `-` that of standard input."""
    if argument == "-":
        text = unix_lines(sys.stdin.buffer.read(_INPUT_LIMIT + 4).decode("utf-8-sig", "replace"))
    else:
        text = read_text(Path(argument[1:]).expanduser()) if argument.startswith("@") else argument
    if len(text.encode(errors="replace")) > _INPUT_LIMIT:
        raise BadInputError(f"That input is over the limit of {_INPUT_LIMIT >> 10} KiB. Give a smaller one.")
    return text


def read_code(file: Path) -> str:
    code = read_text(file)
    if not code.strip():
        raise BadFileError(f"{file} is empty. Save your solution in it first.")
    if len(code.encode()) > CODE_LIMIT:
        raise BadFileError(f"{file} is over the limit of {CODE_LIMIT // 1024} KiB. Keep only the solution in it.")
    return code
