"""A JSON object, as results and views carry it."""

from typing import Any

from msgspec import Struct, to_builtins

Data = dict[str, Any]


def as_data(value: Struct) -> Data:
    data: Data = to_builtins(value)
    return data
