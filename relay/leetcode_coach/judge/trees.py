"""Binary trees to and from level order with nulls, as LeetCode writes them."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(eq=False, slots=True)
class Node:
    value: Any
    left: "Node | None" = None
    right: "Node | None" = None


def grown(level_order: Sequence[Any]) -> Node | None:
    nodes = deque(None if value is None else Node(value) for value in level_order)
    root = nodes.popleft() if nodes else None
    parents = deque([root] if root else [])
    while parents and nodes:
        parent = parents.popleft()
        parent.left, parent.right = nodes.popleft(), nodes.popleft() if nodes else None
        parents.extend(filter(None, (parent.left, parent.right)))
    return root


def places(root: Node | None) -> list[Node | None]:
    """Every node and every missing child, in level order."""
    found = [root]
    for node in found:
        if node:
            found += [node.left, node.right]
    return found


def flattened(root: Node | None, swap: tuple[Node, Node | None] | None = None) -> list[Any]:
    """With `swap`, as if the second node stood where the first does."""
    found, values = [root], []
    for node in found:
        shown = swap[1] if swap and node is swap[0] else node
        values.append(shown.value if shown else None)
        if shown:
            found += [shown.left, shown.right]
    while values and values[-1] is None:
        values.pop()
    return values
