"""Reading a lesson's document, or a patch, and refusing what no request could carry."""

import json

from leetcode_coach.core.errors import BadFileError
from leetcode_coach.files import jsonfile
from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.terminal.input_files import read_named

LARGEST = 250 << 10
"""This is a little under the largest request that the relay takes, to leave room for the other fields."""
_KINDS = {list: "a list", str: "a string", bool: "true or false", type(None): "null"}


def read(argument: str) -> Json:
    """Reads one JSON object from a file, or from standard input for `-`."""
    name, text = read_named(argument, "JSON")
    value = jsonfile.loads(text, name)
    try:
        size = len(json.dumps(value, ensure_ascii=False, allow_nan=False).encode())
    except UnicodeEncodeError as error:
        half = f"\\u{ord(error.object[error.start]):04x}"
        raise BadFileError(f"{name} holds {half}, half of a surrogate pair. Write the whole character.") from None
    except RecursionError:
        raise BadFileError(f"{name} is nested too deeply. Flatten it.") from None
    except ValueError:
        raise BadFileError(f"{name} holds NaN, Infinity or too large a number. Write it as a string.") from None
    if not isinstance(value, dict):
        raise BadFileError(f"{name} holds {_KINDS.get(type(value), 'a number')}. It must be one JSON object, in {{ }}.")
    if size > LARGEST:
        raise BadFileError(f"{name} is over the limit of {LARGEST >> 10} KiB. Send one step at a time.")
    return value
