"""Our instructions to a model. Each package that asks one keeps them as Markdown, in `prompts/` beside its code."""

from collections.abc import Mapping
from pathlib import Path
from string import Template


def filled(beside: str, name: str, values: Mapping[str, object]) -> str:
    """`beside` is the asking module's `__file__`."""
    path = Path(beside).with_name("prompts") / f"{name}.md"
    return Template(path.read_text("utf-8").strip()).substitute(values)
