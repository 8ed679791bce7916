"""Our instructions to a model. Each package that asks one keeps them as Markdown, in `prompts/` beside its code."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import Template


def filled(beside: str, name: str, values: Mapping[str, str]) -> str:
    """`beside` is the asking module's `__file__`."""
    return _template(beside, name).substitute(values)


@cache
def _template(beside: str, name: str) -> Template:
    return Template((Path(beside).parent / "prompts" / f"{name}.md").read_text("utf-8").strip())
