"""Bounds on values from outside: what a worker can be sent, a log can hold and a learner can read."""

import json
from typing import Any

DEEPEST = 60
LONGEST = 1200
_SHOWN = 100
"""How many characters of an overlong value are shown. Nobody traces such an input by hand."""
_TOO_DEEP = f"It is nested more than {DEEPEST} deep."
_DECODER = json.JSONDecoder(strict=False)


def json_at(text: str, at: int = 0) -> tuple[Any, int]:
    """The value that starts here, and where it ends. Raises json.JSONDecodeError, or a ValueError with a sentence.

    Python's own reader also takes NaN, 1e999 and half of a surrogate pair, and fails in other ways on a number of
    5,000 digits or on deep nesting.
    """
    try:
        value, end = _DECODER.raw_decode(text, at)
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    except json.JSONDecodeError:
        raise
    except UnicodeEncodeError:
        raise ValueError("A text there holds half of a character, such as \\ud83d alone.") from None
    except ValueError:
        raise ValueError("A value there is too large, or is not a number.") from None
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    if is_deeper(value, DEEPEST):
        raise ValueError(_TOO_DEEP)
    return value, end


def is_deeper(value: Any, most: int) -> bool:
    """Whether the value nests lists and objects `most` levels deep. It does not recurse."""
    level = [value]
    for _ in range(most):
        held = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        if not (level := [item for each in held for item in each]):
            return False
    return True


def cut(text: str, longest: int = LONGEST) -> str:
    return text if len(text) <= longest else f"{text[:_SHOWN]} ... ({len(text):,} characters in all)"
