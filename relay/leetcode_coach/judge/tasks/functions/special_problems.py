"""The well-known problems whose inputs are not simply their function's arguments, and that no starter explains."""

import re
from typing import Any

from leetcode_coach.judge.tasks.functions.shape import Shape
from leetcode_coach.problems.packs.spec import Method, Signature


def _shape(name: str, params: str, returns: str, driver: str = "function") -> Shape:
    typed = dict(each.split(":") for each in params.split())
    return Shape(Signature(name=name, params=typed, returns=returns), driver)


def _codec(param: str, kind: str, encode: str, decode: str) -> Shape:
    return Shape.of(Signature(name="Codec", params={param: kind}, codec=(encode, decode)))


_ANCESTOR = _shape("lowestCommonAncestor", "root:TreeNode p:TreeNodeRef q:TreeNodeRef", "TreeNodeRef")
_CONNECT = _shape("connect", "root:NextTreeNode", "NextTreeNode")
_TREE_CODEC = _codec("root", "TreeNode", "serialize", "deserialize")
_MOST_DIGITS = 20
_MEETING = "intersectVal:integer listA:ListNode listB:ListNode skipA:integer skipB:integer"
_PEEKING = {"next": Method(returns="integer"), "peek": Method(returns="integer"), "hasNext": Method(returns="boolean")}

SPECIAL_SHAPES = {
    "linked-list-cycle": _shape("hasCycle", "head:ListNode pos:CyclePosition", "boolean"),
    "linked-list-cycle-ii": _shape("detectCycle", "head:ListNode pos:CyclePosition", "ListNodeIndex"),
    "intersection-of-two-linked-lists": _shape("getIntersectionNode", _MEETING, "TreeNodeRef", "intersection"),
    "delete-node-in-a-linked-list": _shape("deleteNode", "head:ListNode node:integer", "ListNode", "delete_node"),
    "lowest-common-ancestor-of-a-binary-tree": _ANCESTOR,
    "lowest-common-ancestor-of-a-binary-tree-ii": _ANCESTOR,
    "lowest-common-ancestor-of-a-binary-search-tree": _ANCESTOR,
    "inorder-successor-in-bst": _shape("inorderSuccessor", "root:TreeNode p:TreeNodeRef", "TreeNodeRef"),
    "find-a-corresponding-node-of-a-binary-tree-in-a-clone-of-that-tree": _shape(
        "getTargetCopy", "tree:TreeNode target:TreeNodeRef", "TreeNodeRef", "cloned_tree"
    ),
    "clone-graph": _shape("cloneGraph", "adjList:GraphNode", "GraphNode"),
    "copy-list-with-random-pointer": _shape("copyRandomList", "head:RandomListNode", "RandomListNode"),
    "populating-next-right-pointers-in-each-node": _CONNECT,
    "populating-next-right-pointers-in-each-node-ii": _CONNECT,
    "flatten-a-multilevel-doubly-linked-list": _shape("flatten", "head:MultilevelNode", "MultilevelNode"),
    "construct-quad-tree": _shape("construct", "grid:integer[][]", "QuadNode"),
    "employee-importance": _shape("getImportance", "employees:Employee[] id:integer", "integer"),
    "serialize-and-deserialize-binary-tree": _TREE_CODEC,
    "serialize-and-deserialize-bst": _TREE_CODEC,
    "serialize-and-deserialize-n-ary-tree": _codec("root", "NaryNode", "serialize", "deserialize"),
    "encode-and-decode-strings": _codec("strs", "string[]", "encode", "decode"),
    "encode-and-decode-tinyurl": _codec("url", "string", "encode", "decode"),
    "mini-parser": _shape("deserialize", "s:string", "NestedInteger"),
    "nested-list-weight-sum": _shape("depthSum", "nestedList:NestedInteger[]", "integer"),
    "nested-list-weight-sum-ii": _shape("depthSumInverse", "nestedList:NestedInteger[]", "integer"),
    "flatten-nested-list-iterator": _shape(
        "NestedIterator", "nestedList:NestedInteger[]", "integer[]", "nested_iterator"
    ),
    "peeking-iterator": Shape.of(Signature(name="PeekingIterator", params={"nums": "Iterator"}, methods=_PEEKING)),
    "reverse-bits": _shape("reverseBits", "n:integer", "integer"),
    "number-of-1-bits": _shape("hammingWeight", "n:integer", "integer"),
    "first-bad-version": _shape("firstBadVersion", "n:integer bad:integer", "integer", "first_bad"),
    "guess-number-higher-or-lower": _shape("guessNumber", "n:integer pick:integer", "integer", "guess"),
    "find-the-celebrity": _shape("findCelebrity", "graph:integer[][]", "integer", "knows"),
    "read-n-characters-given-read4": _shape("read", "file:string n:integer", "integer", "read4"),
    "find-in-mountain-array": _shape(
        "findInMountainArray", "mountainArr:integer[] target:integer", "integer", "mountain"
    ),
    "guess-the-word": _shape(
        "findSecretWord", "secret:string words:string[] allowedGuesses:integer", "string", "master"
    ),
    "find-positive-integer-solution-for-a-given-equation": _shape(
        "findSolution", "function_id:integer z:integer", "integer[][]", "custom_function"
    ),
    "search-in-a-sorted-array-of-unknown-size": _shape(
        "search", "secret:integer[] target:integer", "integer", "array_reader"
    ),
    "leftmost-column-with-at-least-a-one": _shape(
        "leftMostColumnWithOne", "mat:integer[][]", "integer", "binary_matrix"
    ),
    "implement-rand10-using-rand7": _shape("rand10", "n:integer", "integer[]", "rand10"),
}


def bits_as_numbers(text: str) -> str:
    """Older statements of the two bit problems write a number as 32 binary digits."""
    return re.sub(r'"?\b([01]{32})\b"?', lambda found: str(int(found[1], 2)), text)


def output_in_words(shape: Shape, text: str) -> tuple[Any] | None:
    """The expected answer, where the statement gives a sentence for it."""
    line = text.strip().split("\n")[0]
    if (number := re.search(r"-?\d+", line)) and len(number[0]) > _MOST_DIGITS:
        return None
    if shape.signature.returns == "ListNodeIndex":
        return (int(number[0]) if number else -1,)
    if shape.driver == "intersection":
        return (int(number[0]) if number else None,)
    return ("You guessed the secret word correctly.",) if shape.driver == "master" else None
