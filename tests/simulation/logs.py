"""The session logs as DOCS-relay.md describes them, read with none of the relay's code."""

import json
import os
from dataclasses import dataclass, field
from typing import NamedTuple


class Commit(NamedTuple):
    rid: str
    sid: str
    result: dict
    said: list
    """The learner's messages."""
    check: str | None
    """The id of the last check that was asked before it."""
    offer: str | None
    """The last text that the coach had offered to grade."""


@dataclass
class Session:
    file: str
    slug: str
    rev: int = 0
    chat: dict = field(default_factory=dict)
    end_reason: str | None = None
    finished: int = 0
    """The highest step that was passed or forced."""
    hints: set = field(default_factory=set)
    revealed_by: str | None = None
    asked: list = field(default_factory=list)
    """The ids of its checks."""
    chosen: set = field(default_factory=set)
    """Pairs of a check's id and the words of the option."""
    refutations: list = field(default_factory=list)
    """The feedback on the learner's own words, which may state a wrong option's belief unasked."""
    offer: str | None = None

    def take(self, line):
        self.rev = line.get("rev", self.rev)
        match line["event"]:
            case "chat":
                self.chat[f"m{len(self.chat) + 1:04d}"] = {name: line[name] for name in ("role", "kind", "text", "at")}
                self.asked += filter(None, [line.get("check")])
                self.offer = line.get("offer", self.offer)
            case "grade" if line.get("forced") or line["grade"] == "pass":
                self.finished = max(self.finished, line["step"])
            case "rung":
                self.hints.add(f"{'idea' if self.finished < 3 else 'code'} hint {line['rung']}")
            case "reveal":
                self.revealed_by = line["rid"]
            case "session_end":
                self.end_reason = line["reason"]


class Logs:
    def __init__(self, folder):
        self.folder = folder
        self.sessions = {}
        self.commits = {}
        """By `rid`, a list that should hold one."""
        self._read = {}

    def read_all(self):
        for entry in os.scandir(self.folder):
            if entry.stat().st_size != self._read.get(entry.name):
                self.read(entry.name)
        return self

    def read(self, name):
        """Takes in the commits that are new in one file."""
        offset = self._read.get(name, 0)
        with (self.folder / name).open("rb") as file:
            file.seek(offset)
            unread = file.read()  # all at once: going by lines, one that is being written would come in two halves
        batch = []
        for text in unread.splitlines(keepends=True):
            offset += len(text)
            try:
                line = json.loads(text)
            except ValueError:  # torn by a kill, or not yet whole
                continue
            n, total = line["part"]
            batch = [*batch[: n - 1], line]
            if n == total:
                self._commit(name, batch)
                self._read[name] = offset

    def _commit(self, name, lines):
        last = lines[-1]
        session = self.sessions.setdefault(last["sid"], Session(name, lines[0].get("slug")))
        check, offer = (session.asked or [None])[-1], session.offer
        for line in lines:
            session.take(line)
        said = [line["text"] for line in lines if line.get("role") == "learner"]
        if any("right" in line for line in lines):
            session.chosen.add((check, said[0][len("A. ") :]))
        elif said:
            session.refutations += [
                line["feedback"] for line in lines if line.get("via") in ("rules", "shape") and "feedback" in line
            ]
        commit = Commit(last["rid"], last["sid"], last["result"], said, check, offer)
        self.commits.setdefault(last["rid"], []).append(commit)
