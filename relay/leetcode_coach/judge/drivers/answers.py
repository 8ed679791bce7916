"""Writing an answer the way that statements do. Nodes are known by their fields, so a learner's own class will do."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from leetcode_coach.judge.drivers.nodes import QUARTERS, item_type

_MOST_NODES = 1_000_000


class InvalidAnswerError(Exception):
    """The answer is wrong in a way that JSON could not show. The learner sees the message in its place."""


def along(head: Any) -> list[Any]:
    nodes: dict[int, Any] = {}
    while head is not None:
        if id(head) in nodes:
            raise InvalidAnswerError(
                f"a list that never ends: node {len(nodes) - 1} points back to the one with {head.val}"
            )
        nodes[id(head)] = head
        head = head.next
    return list(nodes.values())


def graph_nodes(start: Any) -> list[Any]:
    nodes, seen = [start], {id(start)}
    for node in nodes:
        for other in node.neighbors:
            if id(other) not in seen:
                seen.add(id(other))
                nodes.append(other)
    return nodes


def _levels(root: Any, children: Callable[[Any], Iterable[Any]]) -> Iterator[list[Any]]:
    """Subtrees may be shared, so a cycle shows only as more levels than there are nodes."""
    level, seen, depth, count = [root], set[int](), 0, 0
    while nodes := [node for node in level if node is not None]:
        seen.update(map(id, nodes))
        depth, count = depth + 1, count + len(nodes)
        if depth > len(seen) or count > _MOST_NODES:
            raise InvalidAnswerError("a tree that never ends: a node is its own descendant")
        yield level
        level = [child for node in nodes for child in children(node)]


def _by_level(root: Any, children: Callable[[Any], Iterable[Any]], value: Callable[[Any], Any]) -> list[Any]:
    values = [None if node is None else value(node) for level in _levels(root, children) for node in level]
    while values and values[-1] is None:
        values.pop()
    return values


def _two(node: Any) -> tuple[Any, Any]:
    return node.left, node.right


def _value(node: Any) -> Any:
    return written(node.val)


def _nary(root: Any) -> list[Any]:
    return _by_level(root, lambda node: [None, *(node.children or ())], _value)


def _quad(root: Any) -> list[Any]:
    def pair(node: Any) -> list[int]:
        return [1, int(bool(node.val))] if node.isLeaf else [0, 1]  # an inner node may hold either value

    return _by_level(root, lambda node: [getattr(node, name, None) for name in QUARTERS], pair)


def _by_next(root: Any) -> list[Any]:
    firsts = (next(node for node in level if node is not None) for level in _levels(root, _two))
    return [value for first in firsts for value in (*map(_value, along(first)), "#")]


def _graph(start: Any) -> list[Any]:
    nodes = sorted(graph_nodes(start), key=_value)
    if [node.val for node in nodes] != list(range(1, len(nodes) + 1)):
        raise InvalidAnswerError(f"a graph whose nodes hold {[node.val for node in nodes]}")
    return [sorted(map(_value, node.neighbors)) for node in nodes]


def _random_list(head: Any) -> list[Any]:
    nodes = along(head)
    places = {id(None): None} | {id(node): index for index, node in enumerate(nodes)}
    if any(id(node.random) not in places for node in nodes):
        raise InvalidAnswerError("a list in which a random pointer leads out of the list")
    return [[_value(node), places[id(node.random)]] for node in nodes]


def _flattened(head: Any) -> list[Any]:
    nodes = along(head)
    for before, node in zip([None, *nodes], nodes, strict=False):
        if node.prev is not before or node.child is not None:
            raise InvalidAnswerError(f"a list in which the node with {node.val} has a wrong prev, or still has a child")
    return list(map(_value, nodes))


_WRITERS: dict[str, tuple[str, Callable[[Any], Any]]] = {
    "QuadNode": ("isLeaf", _quad),
    "GraphNode": ("neighbors", _graph),
    "NaryNode": ("children", _nary),
    "RandomListNode": ("random", _random_list),
    "MultilevelNode": ("child", _flattened),
    "TreeNode": ("left", lambda root: _by_level(root, _two, _value)),
    "ListNode": ("next", lambda head: list(map(_value, along(head)))),
    "NextTreeNode": ("next", _by_next),
    "TreeNodeRef": ("val", _value),
    "NestedInteger": ("val", _value),
}
"""For each type, the field that marks it. Where no type is declared, the first that fits is taken."""


def written(value: Any, kind: str = "") -> Any:
    """The answer as JSON can carry it."""
    if value is None:
        return [] if kind.endswith("Node") or kind == "NodeOrList" else None
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if isinstance(value, int):
        return value if value.bit_length() <= 4096 else "a huge number"
    if isinstance(value, str):
        return value
    if hasattr(value, "val"):
        return _node(value, kind)
    if kind in _WRITERS:
        raise InvalidAnswerError(f"a {type(value).__name__}, where a node is wanted")
    if isinstance(value, dict) and not item_type(kind):
        return {str(key): written(item) for key, item in value.items()}
    if isinstance(value, Iterable):
        inner = item_type(kind)
        return [written(item, inner) for item in value]
    return written(float(value)) if hasattr(value, "__float__") else repr(value)


def _node(node: Any, kind: str) -> Any:
    if kind not in _WRITERS:
        if kind not in ("", "NodeOrList"):
            raise InvalidAnswerError(f"a node, where the answer's type is {kind}")
        kind = next(name for name, (field, _) in _WRITERS.items() if hasattr(node, field))
    try:
        return _WRITERS[kind][1](node)
    except (AttributeError, TypeError):
        raise InvalidAnswerError("nodes that link to something other than a node of their type") from None
