"""Lists, trees, grids, tables and plots as lines of text that fit a narrow terminal."""

import json
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import Any

from leetcode_coach.judge.trees import Node, grown

WIDTH = 56
_PLOT_ROWS, _PLOT_COLUMNS = 8, 40
Rows = Sequence[Sequence[Any]]


def _text(value: Any, null: str = "null") -> str:
    if value is None:
        return null
    if isinstance(value, str) and value.isprintable() and value == value.strip() != "":
        return value
    return json.dumps(value, ensure_ascii=not str(value).isprintable(), separators=(",", ":"))


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def _gap(text: str, width: int) -> str:
    return " " * (width - _width(text))


def chain(values: Sequence[Any], cycle: int | None) -> list[str]:
    if not values:
        return ["(empty)"]
    words = [_text(value) for value in values]
    if cycle is not None and 0 <= cycle < len(values):
        words.append(f"back to {words[cycle]} (index {cycle})")
    lines = [words[0]]
    for word in words[1:]:
        if _width(f"{lines[-1]} → {word}") > WIDTH:
            lines.append("")
        lines[-1] += f" → {word}"
    return lines


def tree(level_order: Sequence[Any]) -> list[str]:
    """From the top down if that fits, else as an outline."""
    if not (root := grown(level_order)):
        return ["(empty)"]
    lines, _ = _top_down(root)
    return lines if _width(lines[0]) <= WIDTH else list(_outline(root, "", ""))


def _top_down(node: Node | None) -> tuple[list[str], int]:
    """Lines of one width, and the column of the root's middle."""
    if not node:
        return [], 0
    (left, left_at), (right, right_at), label = _top_down(node.left), _top_down(node.right), _text(node.value)
    left_width, right_width = (_width(side[0]) if side else 0 for side in (left, right))
    before = f"{' ' * left_at}┌{'─' * (left_width - left_at - 1)} " if left else ""
    after = f" {'─' * right_at}┐{' ' * (right_width - right_at - 1)}" if right else ""
    between = " " * (_width(label) + bool(left) + bool(right))
    below = [(a or " " * left_width) + between + (b or " " * right_width) for a, b in zip_longest(left, right)]
    return [before + label + after, *below], _width(before) + _width(label) // 2


def _outline(node: Node, lead: str, indent: str) -> Iterator[str]:
    yield f"{lead}{_text(node.value)}"
    children = [(side, child) for side, child in (("L", node.left), ("R", node.right)) if child]
    for side, child in children:
        if len(children) == 1 and len(indent) > WIDTH // 2:  # a long limb goes straight down
            yield from _outline(child, f"{indent}↓{side} ", indent)
        elif side == children[-1][0]:
            yield from _outline(child, f"{indent}└{side} ", f"{indent}  ")
        else:
            yield from _outline(child, f"{indent}├{side} ", f"{indent}│ ")


def _blocks(widths: Sequence[int], room: int) -> Iterator[range]:
    """Runs of columns that each fit. Too wide a figure is shown as several, one under another."""
    start = 0
    for end in range(1, len(widths) + 1):
        if end == len(widths) or sum(widths[start : end + 1]) > room:
            yield range(start, end)
            start = end


def grid(rows: Rows, marks: Collection[tuple[int, ...]]) -> list[str]:
    cells = [[_text(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip_longest(*cells, fillvalue="")]

    def cell(r: int, c: int) -> str:
        text = _gap(cells[r][c], widths[c]) + cells[r][c]
        return f"[{text}]" if (r, c) in marks else f" {text} "

    lines = []
    for block in _blocks([width + 2 for width in widths], WIDTH):
        if len(block) < len(widths):
            lines.append(f"columns {block[0]} to {block[-1]}:")
        lines += ["".join(cell(r, c) for c in block if c < len(row)) or " (empty)" for r, row in enumerate(cells)]
    return lines


def table(columns: Sequence[str], rows: Rows, marks: Collection[int]) -> list[str]:
    cells = [[_text(name) for name in columns], *([_text(cell, "NULL") for cell in row] for row in rows)]
    by_column = list(zip_longest(*cells, fillvalue=""))
    widths = [max(map(_width, column)) for column in by_column]
    margin = "  " if marks else ""
    lines: list[str] = []
    for block in _blocks([width + 3 for width in widths], WIDTH + 3 - len(margin)):
        padded = ([text + _gap(text, widths[c]) for text in by_column[c]] for c in block)
        head, *body = map(" | ".join, zip(*padded, strict=True))
        lines += ["", "(more columns)"] if lines else []
        lines += [margin + head, margin + "-+-".join("-" * widths[c] for c in block)]
        lines += [("> " if n in marks else margin) + line for n, line in enumerate(body)]
    return lines if rows else [*lines, "(no rows)"]


def plot(points: Rows, rule: Rows, unit: str, rule_name: str) -> list[str]:
    """On plain axes from zero, where a square looks like one."""
    right, top = (max(1, *(point[axis] for point in (*points, *rule))) for axis in (0, 1))
    canvas = [[" "] * _PLOT_COLUMNS for _ in range(_PLOT_ROWS)]
    for line, mark in ((rule, "·"), (points, "*")):
        for column in range(_PLOT_COLUMNS):
            if (amount := _between(line, right * (column + 1) / _PLOT_COLUMNS)) is not None:
                canvas[_PLOT_ROWS - 1 - round(amount / top * (_PLOT_ROWS - 1))][column] = mark
    label = f"{round(top):,}"
    margin = " " * len(label)
    return [
        *(f"{label} ┤{''.join(row)}" if row is canvas[0] else f"{margin} │{''.join(row)}" for row in canvas),
        f"{'0':>{len(label)}} └{'─' * _PLOT_COLUMNS}",
        f"{margin}  {f'n = {right:,}':>{_PLOT_COLUMNS}}",
        f"{margin}  * your {unit}   · {'constant' if rule_name == '1' else f'growing like {rule_name}'}",
    ]


def _between(points: Rows, x: float) -> float | None:
    """The amount at x, on straight lines through the points."""
    for (x0, y0), (x1, y1) in pairwise(points):
        if x0 <= x <= x1 and x0 < x1:
            return float(y0 + (y1 - y0) * (x - x0) / (x1 - x0))
    return None
