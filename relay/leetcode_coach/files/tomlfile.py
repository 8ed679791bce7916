"""Reading TOML as people type it, with an error that names the place and the cause."""

import re
import tomllib
from pathlib import Path
from typing import Any

from leetcode_coach.core.errors import BadFileError

_ADVICE = (
    ("[“”‘’]", "It has curly quotes, and TOML needs straight ones"),
    ("^```", "That is a Markdown fence. Keep only what is inside it"),
    (r'"[^"]*\\[^"\\bfnrt]', "A backslash in double quotes must be doubled. Or use single quotes"),
    (r"^[\w\s-]+:", "Write a setting as name = value"),
    (r"""=\s*(?:True|False|TRUE|FALSE)\b""", "Write true and false in lower case"),
    (r"""^[^=]+=\s*\[?\s*[^\s"'\[{]""", "Put text in quotes"),
)
"""For a line that does not parse. The line itself is never quoted, since it may hold a key."""


def loads(text: str, path: Path) -> dict[str, Any]:
    return _parsed(text, path)[1]


def mended(text: str, path: Path) -> str:
    """The text that `loads` reads, for a library that edits it."""
    return _parsed(text, path)[0]


def folded(table: dict[str, Any]) -> dict[str, Any]:
    """With `Relay-Port` as `relay_port`. Raises ValueError if two names become one."""
    found: dict[str, Any] = {}
    for name, value in table.items():
        if fold(name) in found:
            raise ValueError(f"`{fold(name)}` is given twice")
        found[fold(name)] = value
    return found


def fold(name: str) -> str:
    return name.lower().replace("-", "_")


def _parsed(text: str, path: Path) -> tuple[str, dict[str, Any]]:
    """A file that is valid as it stands is never changed: its odd spaces and quotes are data."""
    try:
        try:
            return text, tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            text = _straightened(text)
            return text, tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadFileError(f"{path} is not valid TOML: {error}. {_advice(text, str(error))}.") from None
    except (RecursionError, ValueError):
        raise BadFileError(f"{path} is nested too deeply, or holds too long a number. Mend that.") from None


def _straightened(text: str) -> str:
    """With no straight quote left in a file, an editor has curled them all."""
    text = text.replace("\u00a0", " ").replace("\u200b", "")
    return text if '"' in text else re.sub("[“”„]", '"', text)


def _advice(text: str, error: str) -> str:
    place = re.search(r"at line (\d+), column \d+\)$", error)
    line = text.split("\n")[int(place[1]) - 1 if place else -1][:500]
    usual = "Mend that and try again"
    if error.startswith("Cannot"):  # given twice: the line is well formed
        return usual
    return next((advice for sign, advice in _ADVICE if re.search(sign, line)), usual)
