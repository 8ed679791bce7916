"""A pack problem's statement as Markdown: its prose, tables, examples and bounds."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from leetcode_coach.problems.packs.spec import Example, Input, Spec


def render(prose: str, spec: Spec) -> str:
    parts = [prose.strip()]
    for table, columns in spec.tables.items():
        parts.append(f"Table `{table}`: " + ", ".join(f"`{name}` {kind}" for name, kind in columns.items()))
    for number, example in enumerate(spec.examples, 1):
        parts += [f"**Example {number}**", show_example(example, spec), example.note]
    if spec.bounds:
        parts += ["**Bounds**", "\n".join(f"- `{bound}`" for bound in spec.bounds)]
    if spec.follow_up:
        parts.append(f"**Follow-up:** {spec.follow_up}")
    return "\n\n".join(filter(None, parts))


def show_example(example: Example, spec: Spec) -> str:
    return f"```text\n{_example(example, spec)}\n```"


def _example(example: Example, spec: Spec) -> str:
    given, output = example.decoded()
    if spec.tables:
        return f"{show_input(given, spec)}\n\nResult\n{table(spec.columns, output)}"
    if spec.signature and spec.signature.methods:
        calls, arguments = (show_value(given[name]) for name in spec.inputs)
        return f"Input:  {calls}\n        {arguments}\nOutput: {show_value(output)}"
    if spec.signature and spec.signature.in_place and spec.signature.returns == "integer":
        kept = f"{spec.signature.in_place} = {show_value(output)[:-1]}{',' * bool(output)}...]"
        return f"Input:  {show_input(given, spec)}\nOutput: {len(output)}, {kept}"
    return f"Input:  {show_input(given, spec)}\nOutput: {show_value(output)}"


def show_value(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def show_input(given: Input, spec: Spec) -> str:
    if spec.tables:
        return "\n\n".join(f"{name}\n{table(list(spec.tables[name]), given[name])}" for name in spec.tables)
    return ", ".join(f"{name} = {show_value(value)}" for name, value in given.items())


def table(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> str:
    lines = [list(columns), *(["NULL" if cell is None else str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    head, *body = (" | ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
    return "\n".join([head, "-+-".join("-" * width for width in widths), *(body or ["(no rows)"])])
