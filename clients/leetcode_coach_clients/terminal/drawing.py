"""How Markdown, lines and tables look. Only `terminal` imports this, and only once it has something to show."""

import sys
from collections.abc import Iterable
from typing import ClassVar

from rich import markdown
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.padding import Padding
from rich.syntax import Syntax
from rich.table import Table
from rich.text import Text
from rich.theme import Theme

from leetcode_coach.core.text import inert
from leetcode_coach.files.streams import raw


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


class Markdown(markdown.Markdown):
    elements: ClassVar = {**markdown.Markdown.elements, "heading_open": _Heading, "fence": _Code}


def console() -> Console:
    theme = Theme({"markdown.code": "cyan"})
    return Console(file=raw(sys.stdout), highlight=False, markup=False, emoji=False, theme=theme)


def styled(parts: Iterable[tuple[str, str]]) -> Text:
    return Text.assemble(*parts)


def pairs(rows: Iterable[tuple[str, str]]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="cyan", no_wrap=True)
    table.add_column()
    for row in rows:
        table.add_row(*map(Text, row))
    return table


def draw(what: RenderableType, on: Console, width: int) -> None:
    """With no padding at the ends of lines, which would wrap when the window is narrowed."""
    for segments in on.render_lines(what, on.options.update_width(width), pad=False):
        line = Text.assemble(*((inert(segment.text), segment.style or "") for segment in segments))
        line.rstrip()
        on.print(line)
