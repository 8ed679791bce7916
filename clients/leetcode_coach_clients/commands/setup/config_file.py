"""What the parts of `leetcode setup` share: asking, and writing the settings file."""

from collections.abc import Mapping

import tomlkit

from leetcode_coach.config.settings import config_file
from leetcode_coach.core.errors import CoachError
from leetcode_coach.files import tomlfile
from leetcode_coach.files.textfile import read_optional


def answer(given: str | None, question: str, default: object = "") -> str:
    """The flag's value, or else the user's answer, without the quotes and escapes of a dragged file or copied line."""
    try:
        text = input(f"{question}{f' [{default}]' if default else ''}: ") if given is None else given
    except EOFError:
        text = ""
    return text.strip(" \t\r\u00a0\ufeff\"',“”‘’").replace("\\ ", " ") or str(default or "")


def save(values: Mapping[str, object]) -> None:
    """Writes these settings to the file, and keeps its other settings and its comments."""
    path = config_file()
    text = read_optional(path)
    tomlfile.loads(text, path)  # raises if the file is not valid
    document = tomlkit.parse(text)
    spelt = {tomlfile.normalize_key(name): name for name in document}
    document.update({spelt.get(name, name): value for name, value in values.items()})
    try:
        data = document.as_string().encode()
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(0o600)  # it may come to hold keys
        path.write_bytes(data)
    except UnicodeEncodeError:
        raise CoachError("An answer is not valid text, so nothing was changed. Type it again.") from None
    except OSError as error:
        raise CoachError(f"Cannot write {error.filename}: {error.strerror}. Put that right first.") from error
