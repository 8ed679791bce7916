"""Reading a learner's solution from a file."""

from pathlib import Path

from leetcode_coach.core.commands import CODE_LIMIT
from leetcode_coach.errors import BadFileError
from leetcode_coach.textfile import read_text


def read_code(file: Path) -> str:
    code = read_text(file)
    if not code.strip():
        raise BadFileError(f"{file} is empty. Save your solution in it first.")
    if len(code.encode()) > CODE_LIMIT:
        raise BadFileError(f"{file} is over the limit of {CODE_LIMIT // 1024} KiB. Keep only the solution in it.")
    return code
