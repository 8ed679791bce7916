"""Printing to a terminal of any width, or to a pipe. rich is slow to load, so that waits for the first line."""

from functools import cached_property
from typing import TYPE_CHECKING

from leetcode_coach.core.text import inert as inert

if TYPE_CHECKING:
    from rich.console import Console, RenderableType
    from rich.text import Text

_WIDEST = 100


class Terminal:
    @cached_property
    def console(self) -> "Console":
        from leetcode_coach_clients.terminal import drawing

        return drawing.console()

    @property
    def width(self) -> int:
        return min(self.console.width, _WIDEST)

    def markdown(self, text: str, style: str = "none") -> None:
        from leetcode_coach_clients.terminal import drawing

        self.show(drawing.Markdown(inert(text), style=style, hyperlinks=False))

    def line(self, text: "str | Text" = "", style: str = "none") -> None:
        if isinstance(text, str):
            self.parts((text, style))
        else:
            self.show(text)

    def parts(self, *parts: tuple[str, str]) -> None:
        """One line, of texts that each have a style."""
        from leetcode_coach_clients.terminal import drawing

        self.show(drawing.styled((inert(text), style) for text, style in parts))

    def table(self, rows: list[tuple[str, str]]) -> None:
        from leetcode_coach_clients.terminal import drawing

        self.line()
        self.show(drawing.pairs(rows))

    def show(self, what: "RenderableType") -> None:
        from leetcode_coach_clients.terminal import drawing

        drawing.draw(what, self.console, self.width)
