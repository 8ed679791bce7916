"""Input from a pipe or a file: a line is an entry, except that code is gathered into one."""

import io
import queue
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable

from leetcode_coach_clients.repl.reader import is_unfinished, opens_python
from leetcode_coach_clients.wire import Json

_PAUSE = 0.5
"""A writer that stays silent this long has finished its code."""


class Piped:
    interactive = False

    def __init__(self) -> None:
        self.completions: Callable[[str], Iterable[tuple[str, str, int]]] = lambda _: ()
        self._arrivals: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        """Lines with their ends, "" for the end of input, and None for a poke."""
        self._ahead: deque[str] = deque()
        threading.Thread(target=self._pump, daemon=True).start()

    def _pump(self) -> None:
        # Unbuffered: Python aborts at exit if a thread is still reading through sys.stdin's buffer.
        raw = io.FileIO(sys.stdin.fileno(), closefd=False)
        for line in io.TextIOWrapper(raw, "utf-8-sig", "replace"):
            self._arrivals.put(line)
        self._arrivals.put("")

    def poke(self) -> None:
        self._arrivals.put(None)

    def read(self, prompt: Callable[[], str], catch_up: Callable[[], bool]) -> str:
        while not self._ahead:
            if (line := self._arrivals.get()) is not None:
                self._ahead.append(line)
            elif not catch_up():
                return ""
        text = self._take()
        while self._goes_on(text):
            text += f"\n{self._take()}"
        return text

    def ask(self, question: str) -> str:
        print(question, flush=True)
        self._peek(None)
        return self._take()

    def pick(self, entries: list[Json], meanings: Json) -> list[str]:
        return []

    def _take(self) -> str:
        if not self._ahead[0]:
            raise EOFError
        return self._ahead.popleft().removesuffix("\n")

    def _peek(self, patience: float | None) -> str:
        """The next line, or "" if none comes. A poke may be dropped: every entry is followed by catching up."""
        while not self._ahead:
            try:
                line = self._arrivals.get(timeout=patience)
            except queue.Empty:
                return ""
            if line is not None:
                self._ahead.append(line)
        return self._ahead[0]

    def _goes_on(self, text: str) -> bool:
        if text.startswith("```"):
            return is_unfinished(text) and bool(self._peek(None))
        if opens_python(text.partition("\n")[0]):  # blank lines are common inside it, so the indent decides
            line = self._peek(_PAUSE)
            if line.startswith("class Solution") and "class Solution" in text:
                return False  # the next attempt
            return line[:1].isspace() or line.startswith("#") or opens_python(line)
        return is_unfinished(text) and self._peek(_PAUSE)[:1] not in ("", "/")
