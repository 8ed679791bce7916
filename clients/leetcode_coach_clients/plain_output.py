"""Plain lines and tables, which look the same at a terminal and in a pipe."""

import sys
from collections.abc import Sequence


def inert(text: str) -> str:
    """The text as one printable line, so that a file's name or a server's reply cannot pass for lines of ours."""
    return "".join(char if char.isprintable() else "\ufffd" for char in text)


def note(text: str) -> None:
    """Prints one line to standard error."""
    print(inert(text), file=sys.stderr)


def table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    print("\n".join(inert("  ".join(map(str.ljust, row, widths)).rstrip()) for row in rows))
