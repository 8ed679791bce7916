"""How a problem's code is called, and whether a value is of a type."""

from dataclasses import dataclass
from typing import Any

from leetcode_coach.judge.languages.registry import names_for
from leetcode_coach.problems.packs.spec import Signature, item_type

CALLED_NODE = ("GraphNode", "RandomListNode", "NaryNode", "NextTreeNode", "MultilevelNode", "QuadNode")
"""The site calls each of these `Node`."""

# How each type is written. A `?` allows null.
_WRITTEN_AS = {
    "ListNode": "integer[]",
    "TreeNode": "integer?[]",
    "NextTreeNode": "integer?[]",
    "NaryNode": "integer?[]",
    "MultilevelNode": "integer?[]",
    "GraphNode": "integer[][]",
    "RandomListNode": "integer?[][]",
    "QuadNode": "integer[]?[]",
    "Iterator": "integer[]",
    **dict.fromkeys(("TreeNodeRef", "CyclePosition", "ListNodeIndex", "long"), "integer"),
}
_SCALARS: dict[str, tuple[type, ...]] = {
    "integer": (int,),
    "double": (int, float),
    "boolean": (bool,),
    "string": (str,),
    "character": (str,),
}


@dataclass(frozen=True)
class Shape:
    signature: Signature
    """Its parameters are those of an input as the statement writes it. An empty type or name is unknown."""
    driver: str = "function"
    """A method of the worker's `Driver`, or a name in its `interactive.DRIVERS`."""
    languages: tuple[str, ...] = names_for("functions")

    @classmethod
    def of(cls, signature: Signature) -> "Shape":
        return cls(signature, "design" if signature.methods else "codec" if signature.codec else "function")

    @property
    def node(self) -> str | None:
        """The type that the site's name `Node` stands for in this problem."""
        return next((kind for kind in CALLED_NODE if kind in self.signature.types), None)


def fits(value: Any, kind: str) -> bool:
    """A type that is not known fits anything."""
    if kind.endswith("?"):
        return value is None or fits(value, kind[:-1])
    kind = _WRITTEN_AS.get(kind, kind)
    if (inner := item_type(kind)) is not None:
        return isinstance(value, list) and all(fits(item, inner) for item in value)
    if kind == "character":
        return isinstance(value, str) and len(value) == 1
    return kind not in _SCALARS or type(value) in _SCALARS[kind]


def as_type(value: Any, kind: str) -> Any:
    """Normalises a value of that type: a statement may write the double 2.0 as `2`, and end a tree with nulls."""
    if isinstance(value, list) and kind == "TreeNode":
        return value[: max((index for index, item in enumerate(value, 1) if item is not None), default=0)]
    if isinstance(value, list) and ("double" in kind or "TreeNode" in kind):
        return [as_type(item, item_type(kind) or "") for item in value]
    return float(value) if kind == "double" and type(value) is int and abs(value) < 1e300 else value
