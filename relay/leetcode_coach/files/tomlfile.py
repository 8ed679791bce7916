"""Parsing TOML that a person wrote, with errors that name the file and the place."""

import tomllib
from pathlib import Path
from typing import Any

from leetcode_coach.core.errors import BadFileError


def loads(text: str, path: Path) -> dict[str, Any]:
    """An error never quotes the line, which may hold a secret key."""
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        advice = 'Correct it there. A line looks like name = "text", with straight quotes, or name = true'
        raise BadFileError(f"{path} is not valid TOML: {error}. {advice}.") from None
    except (RecursionError, ValueError):
        raise BadFileError(f"{path} is nested too deeply, or holds too long a number. Correct that.") from None


def normalize_keys(table: dict[str, Any]) -> dict[str, Any]:
    """Turns a key such as `Relay-Port` into `relay_port`. Raises ValueError if two keys become the same."""
    found: dict[str, Any] = {}
    for name, value in table.items():
        if (key := normalize_key(name)) in found:
            raise ValueError(f"`{key}` is given twice")
        found[key] = value
    return found


def normalize_key(name: str) -> str:
    return name.lower().replace("-", "_")
