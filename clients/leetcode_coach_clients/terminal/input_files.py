"""Reading what a learner names on the command line: a solution, a statement or an input. `-` is standard input."""

from pathlib import Path

from leetcode_coach.core.errors import BadFileError, BadInputError
from leetcode_coach.core.limits import CODE_LIMIT
from leetcode_coach.files import textfile

_INPUT_LIMIT = 64 << 10


def read_named(file: Path | str, what: str, errors: textfile.Errors = "strict") -> tuple[str, str]:
    """What a message should call the file, and its text. A Path is always a file; a string is as it was typed."""
    if file == "-":
        return textfile.PIPED, textfile.read_piped(what, errors)
    path = textfile.path_of(str(file))
    return str(path), textfile.read_text(path, errors)


def read_input(argument: str) -> str:
    """The text itself, or that of `@FILE` or `-`."""
    text = read_named(argument.removeprefix("@"), "input")[1] if argument == "-" or argument[:1] == "@" else argument
    if len(text.encode(errors="replace")) > _INPUT_LIMIT:
        raise BadInputError(f"That input is over the limit of {_INPUT_LIMIT >> 10} KiB. Give a smaller one.")
    return text


def read_code(file: Path | str) -> str:
    return _read_whole(file, "solution", "replace")


def read_statement(file: Path | str) -> str:
    return _read_whole(file, "statement", "strict")


def _read_whole(file: Path | str, what: str, errors: textfile.Errors) -> str:
    name, text = read_named(file, what, errors)
    if not text.strip():
        raise BadFileError(f"{name} is empty. Save your {what} in it first.")
    if len(text.encode()) > CODE_LIMIT:
        raise BadFileError(f"{name} is over the limit of {CODE_LIMIT // 1024} KiB. Keep only the {what} in it.")
    return text
