"""Where settings come from. `leetcode due` needs two folders, and gets them here without the cost of `settings`."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from leetcode_coach.core.errors import BadFileError, CoachError

ENV_PREFIX = "LEETCODE_COACH_"
_APP = "leetcode-coach"
_FOLDERS = {"sessions_dir": "sessions", "relay_dir": "relay", "data_dir": ""}


def _xdg(variable: str, usual: str) -> Path:
    """platformdirs would say the same, and takes longer to import than all else that `leetcode due` needs."""
    given = Path(os.environ.get(variable, "").strip())
    if sys.platform == "darwin":
        usual = "Library/Application Support"
    return (given if given.is_absolute() else Path.home() / usual) / _APP


def config_file() -> Path:
    return _xdg("XDG_CONFIG_HOME", ".config") / "config.toml"


def default_folder(name: str) -> Path:
    return _xdg("XDG_DATA_HOME", ".local/share") / _FOLDERS[name]


def folders(*names: str, environ: Mapping[str, str] = os.environ) -> list[Path]:
    """The settings with these names, as `settings.load` gives them."""
    table = read()
    for name in table.keys() - _FOLDERS.keys():
        if "dir" in name.split("_"):  # a slip here would silently show the wrong logs
            raise unknown(name, _FOLDERS)
    found = []
    for name in names:
        if given := environ.get(variable := ENV_PREFIX + name.upper(), "").strip():
            found.append(as_path(given, variable))
        elif name in table:
            found.append(as_path(table[name], f"`{name}` in {config_file()}", config_file().parent))
        else:
            found.append(default_folder(name))
    return found


def as_path(value: object, where: str, base: Path = Path()) -> Path:
    """A relative path starts at `base`, so that a setting in the file means the same from every folder."""
    if not (isinstance(value, str) and value.strip()):
        raise CoachError(f"{where} must be some text in quotes.")
    text = os.path.expanduser(os.path.expandvars(value.strip()))  # noqa: PTH111 (this one never raises)
    if text[0] in "~$%" or text[1:3] in (":\\", ":/") or "\0" in text:
        raise CoachError(f"{where} is no path on this system: {value!r}. Write it in full, or start it with ~/.")
    return (base / text).absolute()


def unknown(name: str, known: Mapping[str, object]) -> BadFileError:
    return BadFileError(f"{config_file()} has a setting `{name}` that I do not know. Use one of: {', '.join(known)}.")


def read() -> dict[str, Any]:
    """What the file sets."""
    path = config_file()
    if not os.path.lexists(path.parent):
        return {}
    from leetcode_coach.files import textfile, tomlfile

    try:
        table = tomlfile.folded(tomlfile.loads(textfile.read_optional(path), path))
    except ValueError as error:
        raise BadFileError(f"In {path}, {error}. Keep one of them.") from None
    for name, value in table.items():
        if isinstance(value, dict):
            raise BadFileError(f"{path} has a section [{name}], and settings go under none. Take that heading out.")
    return {name: value for name, value in table.items() if value != ""}
