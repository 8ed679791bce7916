# The classes that LeetCode defines for a solution, as mypy sees them in the pack.

class ListNode:
    val: int
    next: ListNode | None
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None: ...

class TreeNode:
    val: int
    left: TreeNode | None
    right: TreeNode | None
    def __init__(self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None: ...

class Node:
    val: int
    neighbors: list[Node]
    def __init__(self, val: int = 0, neighbors: list[Node] | None = None) -> None: ...
