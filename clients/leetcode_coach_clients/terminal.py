"""Printing Markdown to a terminal of any width, or to a pipe."""

import re
from typing import ClassVar

from rich import markdown
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.padding import Padding
from rich.syntax import Syntax
from rich.text import Text
from rich.theme import Theme

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_WIDEST = 100


class _Heading(markdown.Heading):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield Text(self.text.plain, "bold underline")


class _Code(markdown.CodeBlock):
    """With no background, so that it suits light and dark terminals and copies cleanly."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        code = str(self.text).rstrip()
        lexer = self.lexer_name.replace("mysql", "sql")
        text = Text(code) if lexer in ("text", "figure") else Syntax("", lexer, theme="ansi_dark").highlight(code)
        text.rstrip()
        text.no_wrap, text.overflow = False, "fold"
        yield Padding(text, (0, 0, 0, 2), expand=False)


class _Markdown(markdown.Markdown):
    elements: ClassVar = {**markdown.Markdown.elements, "heading_open": _Heading, "fence": _Code}


def inert(text: str) -> str:
    """Text from a program's output or another device must not be able to drive the terminal."""
    return _CONTROL.sub("\ufffd", text)


class Terminal:
    def __init__(self) -> None:
        self.console = Console(highlight=False, markup=False, emoji=False, theme=Theme({"markdown.code": "cyan"}))

    @property
    def width(self) -> int:
        return min(self.console.width, _WIDEST)

    def markdown(self, text: str, style: str = "none") -> None:
        self.show(_Markdown(inert(text), style=style, hyperlinks=False))

    def line(self, text: str | Text = "", style: str = "none") -> None:
        self.show(Text(inert(text), style) if isinstance(text, str) else text)

    def show(self, what: RenderableType) -> None:
        """With no padding at the ends of lines, which would wrap when the window is narrowed."""
        for segments in self.console.render_lines(what, self.console.options.update_width(self.width), pad=False):
            line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
            line.rstrip()
            self.console.print(line)
