"""Printing for the commands that must start fast, with no terminal library."""

import io
import os
import sys
from collections.abc import Callable, Sequence

from leetcode_coach.core.errors import CoachError
from leetcode_coach.files.streams import inert_streams


def inert(text: str) -> str:
    """A file's name or another program's log must not be able to drive the terminal."""
    return text if text.isprintable() else "".join(char if char.isprintable() else "\ufffd" for char in text)


def table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    print("\n".join(inert("  ".join(map(str.ljust, row, widths)).rstrip()) for row in rows))


def run(command: Callable[[], int]) -> int:
    """The exit status, with advice in place of a traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        with inert_streams():
            status = command()
        sys.stdout.flush()
    except CoachError as error:
        with inert_streams():
            print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status
