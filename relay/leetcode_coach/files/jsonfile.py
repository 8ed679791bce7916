"""Reading JSON that a person or an agent wrote, with an error that names the place and the cause."""

import json
from collections import Counter
from typing import Any

from leetcode_coach.core.errors import BadFileError


def loads(text: str, name: str) -> Any:
    """`name` is what a message calls the text."""
    if not text.strip():
        raise BadFileError(f"{name} is empty. It must hold one JSON object.")
    try:
        return json.loads(text, object_pairs_hook=lambda pairs: _unique(pairs, name))
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise BadFileError(f"{name} is not JSON, at {where}: {_cause(error)}.") from None
    except RecursionError:
        raise BadFileError(f"{name} is nested too deeply. Flatten it.") from None
    except ValueError:
        raise BadFileError(f"{name} holds too large a number. Write it as a string.") from None


def _unique(pairs: list[tuple[str, object]], name: str) -> dict[str, object]:
    """The second would silently take the place of the first."""
    if len(found := dict(pairs)) < len(pairs):
        twice = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise BadFileError(f"In {name}, the key {twice[:60]!a} is given twice in one object. Give it once.")
    return found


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
