"""Values on their way to and from JavaScript, as JSON. `js/bridge.js` is the other side.

A node keeps one number on both sides, and travels apart from what refers to it, in a table with a column for each
field. So neither depth nor a cycle matters, and a long list costs little.
"""

import json
import math
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from leetcode_coach.judge.drivers import interactive
from leetcode_coach.judge.drivers.nodes import QUARTERS

_LINKS = frozenset(("next", "prev", "child", "random", "left", "right", *QUARTERS))


class Wire:
    """Numbers the nodes and callbacks of one input."""

    def __init__(self) -> None:
        self.callbacks: list[Callable[..., Any]] = []
        self._nodes: dict[Any, Any] = {0: None, "?": "no node"}
        self._numbers: dict[int, int] = {id(None): 0}
        self._unsent: list[Any] = []

    def callback(self, function: Callable[..., Any]) -> dict[str, int]:
        self.callbacks.append(function)
        return {"$callback": len(self.callbacks) - 1}

    def encode(self, value: Any) -> str:
        """Two JSON values with a comma between: this one, and the tables of the nodes that are new."""
        text = json.dumps(value, default=self._reference)
        tables: dict[str, dict[str, list[Any]]] = {}
        for node in self._unsent:  # it grows as links are followed
            if (columns := tables.get(kind := type(node).__name__)) is None:
                columns = tables[kind] = {name: [] for name in ("$node", *vars(node))}
            columns["$node"].append(self._numbers[id(node)])
            for name, field in vars(node).items():
                if name in _LINKS:
                    field = self._number(field)
                elif isinstance(field, list):
                    field = [self._reference(item) if hasattr(item, "val") else item for item in field]
                columns[name].append(field)
        self._unsent = []
        return f"{text},{json.dumps(tables)}"

    def decode(self, text: str) -> Any:
        value, tables = json.loads(text, object_hook=self._revived)
        for numbers, columns in tables:
            fields = [vars(self._node(number)) for number in numbers]
            for name, column in columns.items():
                for each, field in zip(fields, map(self._node, column) if name in _LINKS else column, strict=True):
                    each[name] = field
        return value

    def _number(self, node: Any) -> int:
        if (number := self._numbers.get(id(node))) is None:
            number = self._numbers[id(node)] = len(self._numbers)
            self._nodes[number] = node
            self._unsent.append(node)
        return number

    def _node(self, number: Any) -> Any:
        if number not in self._nodes:  # the other side numbers its own below zero
            self._nodes[number] = SimpleNamespace()
        return self._nodes[number]

    def _reference(self, value: Any) -> Any:
        if isinstance(value, interactive.Api):
            public = [name for name in vars(type(value)) if name[0] != "_"]
            return {"$methods": {name: self.callback(getattr(value, name)) for name in public}}
        return {"$node": self._number(value)}

    def _revived(self, value: dict[str, Any]) -> Any:
        if "$node" in value:
            return self._node(value["$node"])
        if "$big" in value:
            return int(value["$big"]) if len(value["$big"]) < 1200 else "a huge number"
        if "$float" in value:
            return {"Infinity": math.inf, "-Infinity": -math.inf}.get(value["$float"], math.nan)
        return value
