"""The site's node classes, and building them from the way that inputs are written."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

Make = Callable[..., Any]


def _spelled_out(top: Any, kind: type, links: tuple[str, ...]) -> str:
    """A node with all that hangs from it, as the site prints it: solutions compare trees by `str`."""
    parts: list[str] = []
    above: set[int] = set()
    waiting: list[tuple[str, Any]] = [("", top)]
    while waiting:
        text, node = waiting.pop()
        parts.append(text)
        if text == "}":
            above.remove(id(node))
        elif not isinstance(node, kind):
            parts.append(repr(node))
        elif id(node) in above:
            return f"Error - Found cycle in the {kind.__name__}"
        else:
            above.add(id(node))
            fields = vars(node)
            parts.append(f"{kind.__name__}{{val: {fields.get('val')}")
            waiting += [("}", node), *((f", {link}: ", fields.get(link)) for link in reversed(links))]
    return "".join(parts)


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val, self.next = val, next

    def __repr__(self) -> str:
        return _spelled_out(self, ListNode, ("next",))


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val, self.left, self.right = val, left, right

    def __repr__(self) -> str:
        return _spelled_out(self, TreeNode, ("left", "right"))


class NextTreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None, next: Any = None) -> None:
        self.val, self.left, self.right, self.next = val, left, right, next


class GraphNode:
    def __init__(self, val: Any = 0, neighbors: Any = None) -> None:
        self.val, self.neighbors = val, [] if neighbors is None else neighbors


class NaryNode:
    def __init__(self, val: Any = None, children: Any = None) -> None:
        self.val, self.children = val, [] if children is None else children


class RandomListNode:
    def __init__(self, x: Any = 0, next: Any = None, random: Any = None, *, val: Any = None) -> None:
        self.val, self.next, self.random = x if val is None else val, next, random


class MultilevelNode:
    def __init__(self, val: Any = 0, prev: Any = None, next: Any = None, child: Any = None) -> None:
        self.val, self.prev, self.next, self.child = val, prev, next, child


class QuadNode:
    def __init__(
        self,
        val: Any = False,
        isLeaf: Any = False,
        topLeft: Any = None,
        topRight: Any = None,
        bottomLeft: Any = None,
        bottomRight: Any = None,
    ) -> None:
        self.val, self.isLeaf = val, isLeaf
        self.topLeft, self.topRight, self.bottomLeft, self.bottomRight = topLeft, topRight, bottomLeft, bottomRight


class Employee:
    def __init__(self, id: int = 0, importance: int = 0, subordinates: Any = None) -> None:
        self.id, self.importance, self.subordinates = id, importance, subordinates


class NestedInteger:
    def __init__(self, value: Any = None) -> None:
        self.val = [] if value is None else value

    def isInteger(self) -> bool:
        return not isinstance(self.val, list)

    def getInteger(self) -> Any:
        return self.val if self.isInteger() else None

    def setInteger(self, value: int) -> None:
        self.val = value

    def getList(self) -> Any:
        return None if self.isInteger() else self.val

    def add(self, elem: Any) -> None:
        if self.isInteger():
            self.val = []
        self.val.append(elem)


CALLED_NODE = (NextTreeNode, GraphNode, NaryNode, RandomListNode, MultilevelNode, QuadNode)
"""The site calls each of these `Node`."""
CLASSES: dict[str, type] = {each.__name__: each for each in (ListNode, TreeNode, Employee, NestedInteger, *CALLED_NODE)}
QUARTERS = ("topLeft", "topRight", "bottomLeft", "bottomRight")


def chain(values: list[Any], make: Make) -> list[Any]:
    """A linked list's nodes, in order."""
    nodes = [make(value) for value in values]
    for node, after in pairwise(nodes):
        node.next = after
    return nodes


def tree_nodes(root: Any) -> Iterator[Any]:
    waiting = [root]
    while waiting:
        if (node := waiting.pop()) is not None:
            yield node
            waiting += [node.right, node.left]


def _by_level(values: list[Any], make: Make, links: tuple[str, ...]) -> Any:
    nodes = [None if value is None else make(value) for value in values]
    children = iter(nodes[1:])
    for node in nodes:
        if node is not None:
            for link in links:
                setattr(node, link, next(children, None))
    return nodes[0]


def _nary(values: list[Any], make: Make) -> Any:
    """Level order, in which a null ends each node's children."""
    root = parent = make(values[0])
    root.children = []
    waiting = deque([root])
    for value in values[1:]:
        if value is None:
            parent = waiting.popleft() if waiting else parent
        else:
            waiting.append(child := make(value))
            child.children = []
            parent.children.append(child)
    return root


def _graph(neighbours: list[list[int]], make: Make) -> Any:
    nodes = [make(number) for number in range(1, len(neighbours) + 1)]
    for node, numbers in zip(nodes, neighbours, strict=True):
        node.neighbors = [nodes[number - 1] for number in numbers]
    return nodes[0]


def _random_list(pairs: list[list[Any]], make: Make) -> Any:
    nodes = chain([value for value, _ in pairs], make)
    for node, (_, index) in zip(nodes, pairs, strict=True):
        node.random = None if index is None else nodes[index]
    return nodes[0]


def _multilevel(values: list[Any], make: Make) -> Any:
    """A null ends a level, and each further null moves the next level's parent one node along."""
    levels: list[list[Any]] = [[]]
    nulls = 0
    for value in values:
        if value is None:
            nulls += 1
            continue
        node = make(value)
        if nulls:
            levels[-1][nulls - 1].child = node
            levels.append([])
        elif levels[-1]:
            node.prev, levels[-1][-1].next = levels[-1][-1], node
        levels[-1].append(node)
        nulls = 0
    return levels[0][0]


def _nested(value: Any, make: Make) -> Any:
    return make([_nested(item, make) for item in value] if isinstance(value, list) else value)


_BUILDERS: dict[str, Callable[[Any, Make], Any]] = {
    "ListNode": lambda values, make: chain(values, make)[0],
    "TreeNode": lambda values, make: _by_level(values, make, ("left", "right")),
    "NextTreeNode": lambda values, make: _by_level(values, make, ("left", "right")),
    "QuadNode": lambda pairs, make: _by_level(pairs, lambda pair: make(bool(pair[1]), bool(pair[0])), QUARTERS),
    "NaryNode": _nary,
    "GraphNode": _graph,
    "RandomListNode": _random_list,
    "MultilevelNode": _multilevel,
    "Employee": lambda fields, make: make(*fields),
}


def build(value: Any, kind: str, class_of: Callable[[str], Make]) -> Any:
    """The argument that a value of this type stands for."""
    if kind == "NestedInteger":
        return _nested(value, NestedInteger)
    if kind in _BUILDERS:
        return _BUILDERS[kind](value, class_of(kind)) if value else None
    if any(name in kind for name in CLASSES):
        return [build(item, item_type(kind), class_of) for item in value]
    return value


def item_type(kind: str) -> str:
    return kind[:-2] if kind.endswith("[]") else kind[5:-1] if kind.startswith("list<") else ""
