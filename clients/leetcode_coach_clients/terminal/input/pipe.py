"""Input from a pipe or a file: a line is an entry, except that code is gathered into one."""

import contextlib
import io
import json
import queue
import re
import threading
from collections import deque
from collections.abc import Callable

from leetcode_coach_clients.terminal.input.code_detection import is_unfinished, opening
from leetcode_coach_clients.terminal.input.reader import Prompt, Suggest

_PAUSE_SECONDS = 0.5
"""A writer that stays silent this long has finished its code."""
_MORE_PYTHON = re.compile(r"[\w.]+ = |if __name__|[\w.]+\(.*\)$|[)\]}]")
_MORE_JAVASCRIPT = re.compile(r"/[*/]| \*|(?:var|let|const) [\w$]+ ?=|(?:function|class) .*\{|[\w$]+\.prototype\.")
_MORE_SQL = re.compile(
    r"[(),;#]|--|(?:select|from|where|set|(?:group|order) by|having|limit|offset|union|on|using|and|or|as|window"
    r"|(?:\w+ ){0,2}join)\b",
    re.IGNORECASE,
)
_WANTS_MORE = re.compile(r"(?:[,(]|\b(?:select|distinct|from|where|by|having|join|on|and|or))\s*$", re.IGNORECASE)
_LONGEST_CLAUSE = 14
"""In words. A longer line with no operator is a sentence, such as a post-mortem that starts "GROUP BY makes"."""


class PipeReader:
    is_typing = False

    def __init__(self) -> None:
        self._arrivals: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        """Lines with their ends, "" for the end of input, and None for each call of `notify`."""
        self._ahead: deque[str] = deque()
        threading.Thread(target=self._read_lines, daemon=True).start()

    def _read_lines(self) -> None:
        # Python aborts at exit if a thread is still reading through sys.stdin's buffer, so this has its own.
        with contextlib.suppress(OSError):
            stream = io.BufferedReader(io.FileIO(0, closefd=False))
            for line in io.TextIOWrapper(stream, json.detect_encoding(stream.peek()), "replace"):
                self._arrivals.put(line)
        self._arrivals.put("")

    def notify(self) -> None:
        self._arrivals.put(None)

    def read(self, prompt: Prompt, suggest: Suggest, on_change: Callable[[], bool]) -> str:
        while not self._ahead:
            if (line := self._arrivals.get()) is not None:
                self._ahead.append(line)
            elif not on_change():
                return ""
        text = self._take()
        while self._continues(text, expects_prose=prompt.expects_prose):
            text += f"\n{self._take()}"
        return text

    def ask(self, question: str) -> str:
        print(question, flush=True)
        self._peek(None)
        return self._take()

    def _take(self) -> str:
        if not self._ahead[0]:
            raise EOFError
        return self._ahead.popleft().removesuffix("\n")

    def _peek(self, timeout: float | None) -> str:
        """The next line, or "" if none comes. It may drop a notification, since each request refreshes the view."""
        while not self._ahead:
            try:
                line = self._arrivals.get(timeout=timeout)
            except queue.Empty:
                return ""
            if line is not None:
                self._ahead.append(line)
        return self._ahead[0]

    def _continues(self, text: str, *, expects_prose: bool) -> bool:
        """Whether the next line belongs to this entry. A blank line cannot decide, since code from a file has them."""
        kind = opening(text)
        if kind == "fence":
            return is_unfinished(text) and bool(self._peek(None))
        if kind == "braces" and not is_unfinished(text.rstrip()):
            line = self._peek(_PAUSE_SECONDS)
            next_attempt = line.rstrip().endswith("{") and line in text
            return line.isspace() or (bool(_MORE_JAVASCRIPT.match(line)) and not next_attempt)
        if not is_unfinished(text.rstrip(), expects_prose=expects_prose) or not (line := self._peek(_PAUSE_SECONDS)):
            return False
        if kind in ("braces", "comment") or line[0].isspace():
            return not re.match("/[a-z]", line)
        if kind == "sql":
            sentence = len(line.split()) > _LONGEST_CLAUSE and not re.search("[=<>]|\\w\\.\\w", line)
            return bool(_WANTS_MORE.search(text) or (_MORE_SQL.match(line) and not sentence))
        next_attempt = line.startswith("class Solution") and "class Solution" in text
        return not next_attempt and bool(opening(line) or _MORE_PYTHON.match(line))
