"""Refuses an input that has the right types, but from which no nodes could be built or no calls made."""

from typing import Any

from leetcode_coach.judge.tasks.functions.shape import Shape, fits
from leetcode_coach.problems.packs.spec import Input, Method


def check_structure(given: Input, shape: Shape) -> None:
    """Raises ValueError, so that the learner's code is not blamed for the input."""
    signature, values = shape.signature, list(given.values())
    if signature.methods:
        _check_arguments(shape, *values)
        return
    for (name, kind), value in zip(signature.params.items(), values, strict=True):
        if fault := _fault(value, kind, values[0]):
            raise ValueError(f"{name} {fault}")
    if shape.driver == "delete_node" and values[1] not in values[0][:-1]:
        raise ValueError("node must be a value in the list, and not the last")
    if shape.driver == "intersection":
        value, first, second, skip_a, skip_b = values
        if value and not (
            min(skip_a, skip_b) >= 0 and first[skip_a:] == second[skip_b:] and value in first[skip_a:][:1]
        ):
            raise ValueError(
                "After skipA and skipB nodes, the rest of both lists must be equal, and start with intersectVal"
            )
    if shape.driver == "custom_function" and values[0] not in (1, 2):
        raise ValueError("Only the functions 1 and 2 are known here")


def _fault(value: Any, kind: str, first: Any) -> str | None:
    if kind == "CyclePosition" and not -1 <= value < len(first):
        return "must be -1 or an index in the list"
    if kind == "TreeNodeRef" and value not in first:
        return "must be a value in the tree"
    if kind.endswith("Node") and value[:1] == [None]:
        return "cannot start with null; an empty one is []"
    if kind in ("TreeNode", "NextTreeNode") and _has_orphan(value):
        return "has a value with no parent"
    if kind == "GraphNode" and any(not 1 <= number <= len(value) for numbers in value for number in numbers):
        return f"must number its nodes from 1 to {len(value)}"
    if kind == "RandomListNode" and any(len(p) != 2 or p[1] not in (None, *range(len(value))) for p in value):
        return "must hold pairs of a value and an index or null"
    if kind == "QuadNode" and any(pair is not None and len(pair) != 2 for pair in value):
        return "must hold pairs of isLeaf and val"
    if kind == "Employee[]" and not all(isinstance(each, list) and len(each) == 3 for each in value):
        return "must hold an id, an importance and a list of ids for each"
    return None


def _has_orphan(values: list[Any]) -> bool:
    places = 1
    for index, value in enumerate(values):
        if value is not None:
            if index >= places:
                return True
            places += 2
    return False


def _check_arguments(shape: Shape, calls: list[str], arguments: list[Any]) -> None:
    signature = shape.signature
    if calls[0] != signature.name:
        raise ValueError(f"The first call must be {signature.name}")
    typed = any(method.returns for method in signature.methods.values())
    constructor = Method(params=signature.params)
    for name, values in zip(calls, arguments, strict=True):
        method = signature.methods.get(name, constructor)
        kinds, values = list(method.params.values()), values or []
        if typed and not (len(values) == len(kinds) and all(map(fits, values, kinds))):
            raise ValueError(f"{name} takes [{', '.join(kinds)}]")
