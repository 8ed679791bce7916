"""Printing Markdown, lines and tables to a terminal of any width, or to a pipe."""

import sys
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

_MAX_WIDTH = 100


class _Heading(markdown.Heading):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield Text(self.text.plain, "bold underline")


class _Code(markdown.CodeBlock):
    """Code has no background, so that it suits light and dark terminals and copies cleanly."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        code = str(self.text).rstrip()
        lexer = self.lexer_name.replace("mysql", "sql")
        text = Text(code) if lexer in ("text", "figure") else Syntax("", lexer, theme="ansi_dark").highlight(code)
        text.rstrip()
        text.no_wrap, text.overflow = False, "fold"
        yield Padding(text, (0, 0, 0, 2), expand=False)


class _Markdown(markdown.Markdown):
    elements: ClassVar = {**markdown.Markdown.elements, "heading_open": _Heading, "fence": _Code}


class Terminal:
    def __init__(self) -> None:
        theme = Theme({"markdown.code": "cyan"})
        self.console = Console(file=raw(sys.stdout), highlight=False, markup=False, emoji=False, theme=theme)

    @property
    def width(self) -> int:
        return min(self.console.width, _MAX_WIDTH)

    def show(self, what: RenderableType) -> None:
        """Leaves no padding at the ends of lines, which would wrap when the window is narrowed."""
        for segments in self.console.render_lines(what, self.console.options.update_width(self.width), pad=False):
            line = Text.assemble(*((inert(segment.text), segment.style or "") for segment in segments))
            line.rstrip()
            self.console.print(line)

    def markdown(self, text: str, style: str = "none") -> None:
        self.show(_Markdown(inert(text), style=style, hyperlinks=False))

    def line(self, text: str | Text = "", style: str = "none") -> None:
        self.show(Text.assemble((inert(text), style)) if isinstance(text, str) else text)

    def copyable(self, text: str, style: str = "none") -> None:
        """A line with a command or a link in it. The terminal wraps it, so that it is copied with no line break."""
        if self.console.is_terminal:
            self.console.print(Text(inert(text), style), soft_wrap=True)
        else:
            self.line(text, style)

    def table(self, rows: list[tuple[str, str]]) -> None:
        table = Table.grid(padding=(0, 2))
        table.add_column(style="cyan", no_wrap=True)
        table.add_column()
        for row in rows:
            table.add_row(*map(Text, row))
        self.line()
        self.show(table)

    def rule(self) -> None:
        self.line()
        self.line("─" * self.width, "dim")

    def note(self, text: str) -> None:
        self.line(text, "dim")

    def warning(self, text: str) -> None:
        self.line(text, "yellow")

    def thinking(self, who: str) -> None:
        self.note(f"The {who} is thinking ...")

    def message(self, role: str, text: str, style: str = "none") -> None:
        """One message of a chat. What the learner wrote is not read as Markdown."""
        self.line()
        if role == "learner":
            self.line(f"you: {text}", "bold")
        else:
            self.markdown(text, style)
