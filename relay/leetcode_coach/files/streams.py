"""Keeps escape sequences in a file's name, a log or a server's reply from reaching the terminal."""

import contextlib
import re
import sys
from collections.abc import Iterable, Iterator
from typing import Any, TextIO, cast

from leetcode_coach.core.text import inert


class _InertStream:
    """Passes text on to a stream, with its control characters replaced."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        # Colour codes are dropped and not replaced, because libraries put them in their help.
        return self.stream.write(inert(re.sub(r"\x1b\[[0-9;]*m|\r(?=\n)", "", text)))

    def writelines(self, lines: Iterable[str]) -> None:
        self.write("".join(lines))

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


@contextlib.contextmanager
def inert_streams() -> Iterator[None]:
    """Filters standard output and standard error, so that no print, error or log line has to do it itself."""
    out, err = (stream and cast(TextIO, _InertStream(raw(stream))) for stream in (sys.stdout, sys.stderr))
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        yield


def raw(stream: TextIO) -> TextIO:
    """The stream without the filter. Code that draws with its own escape sequences must filter its text itself."""
    wrapper: object = stream
    return wrapper.stream if isinstance(wrapper, _InertStream) else stream
