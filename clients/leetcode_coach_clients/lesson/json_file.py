"""Reading a lesson's document, or a patch, as people and agents save one."""

import json
import sys
from collections import Counter
from pathlib import Path

from leetcode_coach import textfile
from leetcode_coach.errors import BadFileError
from leetcode_coach_clients.wire import Json

LARGEST = 250 << 10
"""Leaves room in the relay's largest request."""
_KINDS = {list: "a list", str: "a string", bool: "true or false", type(None): "null"}


def read(argument: str) -> Json:
    """`-` is standard input."""
    name = "Standard input" if argument == "-" else argument
    text = _piped(name) if argument == "-" else textfile.read_text(Path(argument).expanduser())
    if not text.strip():
        raise BadFileError(f"{name} is empty. It must hold one JSON object.")
    try:
        value = json.loads(text, object_pairs_hook=_unique)
        size = len(json.dumps(value, ensure_ascii=False, allow_nan=False).encode())
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise BadFileError(f"{name} is not JSON, at {where}: {_cause(error)}.") from None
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


def _piped(name: str) -> str:
    if sys.stdin is None:
        return ""
    if sys.stdin.isatty():
        print("Type the JSON, then press Ctrl-D.", file=sys.stderr)
    return textfile.decoded(sys.stdin.buffer.read(textfile.LARGEST + 1), name)


def _unique(pairs: list[tuple[str, object]]) -> Json:
    """A second `steps_append` would silently take the place of the first."""
    if twice := [key for key, count in Counter(key for key, _ in pairs).items() if count > 1]:
        raise BadFileError(f"The key {twice[0][:60]!a} is given twice in one object. Give it once.")
    return dict(pairs)


def _cause(error: json.JSONDecodeError) -> str:
    before, at = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if at.startswith(tuple("“”„‘’")):
        return 'that is a curly quote. Use straight ones (")'
    if at.startswith("```"):
        return "that is a Markdown fence. Keep only what is inside it"
    if at.startswith(("//", "/*", "#")):
        return "JSON has no comments. Take it out"
    if at.startswith(("\u00a0", "\u200b", "\ufeff")):
        return "that is an invisible or non-breaking space. Take it out"
    if (before.endswith(",") and at.startswith(("}", "]"))) or "trailing comma" in error.msg:
        return "there is a comma after the last item. Take it out"
    if error.msg.startswith("Invalid control"):
        curled = any(mark in before.rpartition("\n")[2] for mark in "“”")
        return "a string does not end on its line. " + (
            "Close it with a straight quote, not a curly one" if curled else "Write a line end as \\n, and a tab as \\t"
        )
    return error.msg.lower().removesuffix(" at").removesuffix(" starting")
