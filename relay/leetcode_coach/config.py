"""Where settings come from. `leetcode due` needs two folders, and gets them here without the cost of `settings`."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from leetcode_coach.errors import BadFileError, CoachError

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
    values = {name: environ.get(ENV_PREFIX + name.upper(), "").strip() or table.get(name) for name in names}
    return [
        default_folder(name) if value is None else as_path(value, f"`{name}` in {config_file()}")
        for name, value in values.items()
    ]


def as_path(value: object, where: str) -> Path:
    if not (isinstance(value, str) and value.strip()):
        raise CoachError(f"{where} must be some text in quotes.")
    return Path(value.strip()).expanduser().absolute()


def unknown(name: str, known: Mapping[str, object]) -> BadFileError:
    return BadFileError(f"{config_file()} has a setting `{name}` that I do not know. Use one of: {', '.join(known)}.")


def read() -> dict[str, Any]:
    """What the file sets."""
    path = config_file()
    if not path.exists():
        return {}
    import tomllib

    from leetcode_coach.textfile import read_text

    text = read_text(path).replace("\u00a0", " ")
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        curly = " It has curly quotes, and TOML needs straight ones." if set(text) & set("“”‘’") else ""
        raise BadFileError(f"{path} is not valid TOML: {error}.{curly} Mend that and try again.") from error
    return {name.lower().replace("-", "_"): value for name, value in table.items() if value != ""}
