"""Bounds on values from outside: what a worker can be sent, a log can hold and a learner can read."""

import json
from typing import Any

DEEPEST = 60
LONGEST = 1200
_SHOWN = 100
"""Of a value longer than that. Nobody traces such an input by hand."""
_DECODER = json.JSONDecoder(strict=False)


def json_at(text: str, at: int = 0) -> tuple[Any, int]:
    """The value that starts here, and where it ends. Raises json.JSONDecodeError.

    Python's own reader also takes NaN, 1e999 and half of a surrogate pair, and fails in other ways on a number of
    5,000 digits or on deep nesting.
    """
    try:
        value, end = _DECODER.raw_decode(text, at)
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    except json.JSONDecodeError:
        raise
    except (ValueError, RecursionError):
        raise json.JSONDecodeError("A value is out of range", text, at) from None
    if is_deeper(value, DEEPEST):
        raise json.JSONDecodeError("It is nested too deeply", text, at)
    return value, end


def is_deeper(value: Any, most: int) -> bool:
    """Whether anything lies within so many lists and objects. It does not recurse."""
    level = [value]
    for _ in range(most):
        held = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        if not (level := [item for each in held for item in each]):
            return False
    return True


def cut(text: str, longest: int = LONGEST) -> str:
    return text if len(text) <= longest else f"{text[:_SHOWN]} ... ({len(text):,} characters in all)"
