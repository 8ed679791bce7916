"""Inputs and answers as Markdown, with lists, trees and grids drawn."""

from typing import Any

from leetcode_coach.core.code import fenced
from leetcode_coach.core.value_bounds import cut
from leetcode_coach.judge.figures import figure
from leetcode_coach.judge.task import Case, input_text
from leetcode_coach.judge.tasks.functions.shape import fits
from leetcode_coach.problems.packs.spec import Input, Signature, item_type
from leetcode_coach.problems.packs.statement import show_value

_MOST_NODES, _MOST_SIDE, _MOST_CALLS = 31, 12, 20
_GRIDS = ("grid", "matrix", "mat", "board", "image", "img", "maze", "heights", "land", "box", "dungeon", "forest")


def _is_grid(value: Any) -> bool:
    if not (isinstance(value, list) and value and all(isinstance(row, list) for row in value)):
        return False
    even = all(len(row) == len(value[0]) and not any(isinstance(cell, list) for cell in row) for row in value)
    return even and 0 < len(value[0]) <= _MOST_SIDE and len(value) <= _MOST_SIDE


def _named_as_grid(name: str) -> bool:
    """The name decides, because lists of pairs and of edges have the same type as a grid."""
    return name.lower().rstrip("0123456789").endswith(_GRIDS)


def _drawn(value: Any, kind: str, label: str, **more: Any) -> list[str]:
    if not (isinstance(value, list) and value and fits(value, kind)):
        return []
    if kind in ("ListNode", "TreeNode", "NextTreeNode"):
        small = sum(item is not None for item in value) <= _MOST_NODES
        return [figure("list" if kind == "ListNode" else "tree", value, label, **more)] if small else []
    if (inner := item_type(kind)) in ("ListNode", "TreeNode") and len(value) <= 4:
        return [each for n, item in enumerate(value) for each in _drawn(item, inner or "", f"{label}[{n}]")]
    return []


def given(values: Input, signature: Signature) -> str:
    parts = [fenced(f"Input:    {cut(input_text(values))}")]
    cycle = next((values[name] for name, kind in signature.params.items() if kind == "CyclePosition"), -1)
    for name, kind in () if signature.methods else signature.params.items():
        parts += _drawn(values[name], kind, name, **({"cycle": cycle} if cycle >= 0 else {}))
        if _named_as_grid(name) and _is_grid(values[name]):
            parts.append(figure("grid", values[name], name))
    return "\n\n".join(parts)


def answers(got: Any, case: Case, signature: Signature, *, answered: bool) -> str:
    sides = ({"Yours": got} if answered else {}) | ({"Expected": case.expected} if case.known else {})
    if not sides:
        return ""
    parts = [fenced("\n".join(f"{label + ':':<10}{cut(show_value(value))}" for label, value in sides.items()))]
    if signature.methods:
        parts += _calls(case.given, sides)
    elif signature.answer_type != "NextTreeNode":
        parts += [each for label, value in sides.items() for each in _drawn(value, signature.answer_type, label)]
        parts += _grids(case.given, sides)
    return "\n\n".join(parts)


def _grids(values: Input, sides: dict[str, Any]) -> list[str]:
    """Draws the answers as grids if they have the dimensions of a grid in the input, transposed or not."""
    outlines = [sorted((len(v), len(v[0]))) for name, v in values.items() if _named_as_grid(name) and _is_grid(v)]
    if not all(_is_grid(value) and sorted((len(value), len(value[0]))) in outlines for value in sides.values()):
        return []
    grids = list(sides.values())
    marks = [
        [r, c]
        for r, rows in enumerate(zip(grids[0], grids[-1], strict=False))
        for c, (a, b) in enumerate(zip(*rows, strict=False))
        if a != b
    ]
    return [figure("grid", value, label, marks=marks) for label, value in sides.items()]


def _calls(values: Input, sides: dict[str, Any]) -> list[str]:
    calls, arguments = values.values()
    if not all(isinstance(side, list) and len(side) == len(calls) for side in sides.values()):
        return []
    rows = [
        [f"{name}({show_value(passed or [])[1:-1][:60]})", *(show_value(value)[:60] for value in results)]
        for name, passed, *results in zip(calls, arguments, *sides.values(), strict=True)
    ]
    marks = [index for index, results in enumerate(zip(*sides.values(), strict=True)) if results[0] != results[-1]]
    return [figure("table", rows, "Calls", columns=["Call", *sides], marks=marks)] if len(rows) <= _MOST_CALLS else []
