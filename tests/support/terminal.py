"""The real REPL on a pseudo-terminal, and what a person would see of it."""

import contextlib
import os
import time

import pexpect
import pyte

from support.daemon import CLI


class Terminal:
    def __init__(self, *args, columns=100):
        self.raw = ""
        self._screen = pyte.Screen(columns, 600)
        self._stream = pyte.Stream(self._screen)
        env = os.environ | {"TERM": "xterm-256color"}
        self.child = pexpect.spawn(CLI[0], [*CLI[1:], *args], dimensions=(600, columns), env=env, encoding="utf-8")
        self._screen.write_process_input = self.child.send  # answers "where is the cursor?", as a terminal does

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def lines(self):
        return "\n".join(line.rstrip() for line in self._screen.display).rstrip().split("\n")

    @property
    def text(self):
        """Everything on the screen, unwrapped."""
        return " ".join(" ".join(self.lines).split())

    def cells(self, row):
        """Each has its character as `data`, and its colour as `fg`."""
        return [self._screen.buffer[row][column] for column in range(self._screen.columns)]

    def _until(self, condition, what):
        deadline = time.monotonic() + 60
        while not condition():
            hopeless = time.monotonic() > deadline or (self.child.flag_eof and what != "exit")
            assert not hopeless, f"no {what!r} in:\n" + "\n".join(self.lines)
            with contextlib.suppress(pexpect.TIMEOUT, pexpect.EOF):
                while True:
                    data = self.child.read_nonblocking(65536, 0.05)
                    self.raw += data
                    self._stream.feed(data)

    def sees(self, text):
        self._until(lambda: text in self.text, text)

    def at(self, prompt):
        """Waits for a fresh prompt on the last line."""
        self._until(lambda: self.lines[-1] == prompt, prompt)

    def keys(self, keys):
        self.child.send(keys)

    def enter(self, text):
        self.keys(f"{text}\r")

    def paste(self, text):
        self.keys("\x1b[200~" + text.replace("\n", "\r") + "\x1b[201~")

    def exit_status(self):
        self._until(lambda: self.child.flag_eof and not self.child.isalive(), "exit")
        return self.child.exitstatus
