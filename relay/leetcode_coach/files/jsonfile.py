"""Parsing JSON that a person or an agent wrote, with errors that name the file and the place."""

import json
from collections import Counter
from typing import Any

from leetcode_coach.core.errors import BadFileError

_ADVICE = "Correct it there. JSON has straight double quotes, no comments, and no comma after the last item."


def loads(text: str, name: str) -> Any:
    """`name` is the name that error messages use for the text."""
    if not text.strip():
        raise BadFileError(f"{name} is empty. It must hold one JSON object.")
    try:
        return json.loads(text, object_pairs_hook=lambda pairs: _unique(pairs, name))
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise BadFileError(f"{name} is not JSON, at {where}: {error.msg.removesuffix(' at')}. {_ADVICE}") from None
    except RecursionError:
        raise BadFileError(f"{name} is nested too deeply. Flatten it.") from None
    except ValueError:
        raise BadFileError(f"{name} holds too large a number. Write it as a string.") from None


def _unique(pairs: list[tuple[str, object]], name: str) -> dict[str, object]:
    """Refuses a repeated key, since the second value would silently replace the first."""
    if len(found := dict(pairs)) < len(pairs):
        twice = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise BadFileError(f"In {name}, the key {twice[:60]!a} is given twice in one object. Give it once.")
    return found
