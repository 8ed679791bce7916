"""A JSON object, as results and views carry it."""

from typing import Any

Data = dict[str, Any]
