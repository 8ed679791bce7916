"""Writes a figure as a code fence. The info string holds its data as JSON, and the body draws it as text."""

import json
from typing import Any

from leetcode_coach.core.code import fenced
from leetcode_coach.judge import text_figures

MOST_NODES = 64
MOST_ROWS = 30
MOST_CELLS = 600
_LONGEST_CELL = 48
_LONGEST_TEXT = 300


def figure(kind: str, value: Any, label: str = "", **more: Any) -> str:
    """Gives Markdown. A long table is cut short. Any other value that is too large or malformed is shown as text."""
    if not _drawable(kind, value) or len(more.get("columns", ())) > MOST_ROWS:
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        text = text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]} ... ({len(text):,} characters in all)"
        return fenced(f"{label}\n{text}".lstrip("\n"))
    data = {"kind": kind, "label": label, "value": value} | {k: v for k, v in more.items() if v is not None}
    if kind == "table":
        data = _fewer_rows(data)
        data["columns"] = _clipped(list(data["columns"]))
    data["value"] = _clipped(data["value"])
    body = "\n".join(line.rstrip() for line in [data["label"], *_drawn(data)]).lstrip("\n")
    return fenced(body, "figure " + json.dumps(data, separators=(",", ":")).replace("`", "\\u0060"))


def _drawn(data: dict[str, Any]) -> list[str]:
    value = data["value"]
    match data["kind"]:
        case "list":
            return text_figures.chain(value, data.get("cycle"))
        case "tree":
            return text_figures.tree(value)
        case "grid":
            return text_figures.grid(value, {tuple(mark) for mark in data.get("marks", ())})
        case "table":
            return text_figures.table(data["columns"], value, set(data.get("marks", ())))
        case _:
            return text_figures.plot(value, data["rule"], data["unit"], data["rule_name"])


def _drawable(kind: str, value: Any) -> bool:
    """The value may be whatever the learner's code returned."""
    if not isinstance(value, list | tuple):
        return False
    if kind in ("list", "tree"):
        flat = not any(isinstance(item, list | dict) for item in value)
        return flat and sum(item is not None for item in value) <= MOST_NODES and len(value) <= 3 * MOST_NODES
    if not all(isinstance(row, list | tuple) for row in value):
        return False
    if kind == "grid":
        return 0 < sum(map(len, value)) <= MOST_CELLS and max(len(value), *map(len, value)) <= MOST_ROWS
    return all(len(row) <= MOST_ROWS for row in value)


def _fewer_rows(data: dict[str, Any]) -> dict[str, Any]:
    """Marked rows are the ones to see, so they are kept first."""
    rows, marks = data["value"], set(data.get("marks", ()))
    if len(rows) <= MOST_ROWS:
        return data
    kept = sorted(sorted(range(len(rows)), key=lambda n: n not in marks)[:MOST_ROWS])
    return data | {
        "label": f"{data['label']} ({MOST_ROWS} of {len(rows):,} rows)".lstrip(),
        "value": [rows[n] for n in kept],
        "marks": [place for place, n in enumerate(kept) if n in marks],
    }


def _clipped(value: Any, depth: int = 2) -> Any:
    if depth and isinstance(value, list | tuple):
        return [_clipped(item, depth - 1) for item in value]
    text = value if isinstance(value, str) else json.dumps(value)
    return value if len(text) <= _LONGEST_CELL else f"{text[: _LONGEST_CELL - 1]}…"
