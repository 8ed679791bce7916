"""Printing for the commands that must start fast, with no terminal library."""

import contextlib
import io
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TextIO, cast

from leetcode_coach.core.errors import CoachError


def inert(text: str) -> str:
    """A file's name or another program's log must not be able to drive the terminal."""
    return text if text.isprintable() else "".join(char if char.isprintable() else "\ufffd" for char in text)


class _InertStream:
    """Passes text on without what could drive a terminal."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        if not text.replace("\n", "").isprintable():
            # Colours go without a trace, since Python 3.14 gives them to its own help.
            safe = re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", re.sub(r"\x1b\[[0-9;]*m|\r(?=\n)", "", text))
            return self.stream.write(safe)
        return self.stream.write(text)

    def writelines(self, lines: Iterable[str]) -> None:
        self.write("".join(lines))

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


@contextlib.contextmanager
def inert_streams() -> Iterator[None]:
    """So that no print, error or log line has to remember `inert`."""
    out, err = (stream and cast(TextIO, _InertStream(raw(stream))) for stream in (sys.stdout, sys.stderr))
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        yield


def raw(stream: TextIO) -> TextIO:
    """For what draws with escapes of its own, and so must make its text inert itself."""
    wrapper: object = stream
    return wrapper.stream if isinstance(wrapper, _InertStream) else stream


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
