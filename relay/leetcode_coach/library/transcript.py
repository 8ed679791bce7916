"""Reads a coding agent's transcript for the Stop hook. Many of its `user` entries are not the learner's words."""

import contextlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

SKILL = "leetcode-coach"
_NAMED = rf"/?(?:[\w-]+:)?{SKILL}"
_INVOKED = re.compile(
    rf"\s*(?:(?:<command-message>[^<]*</command-message>\s*)?<command-name>{_NAMED}</command-name>"
    rf"|Base directory for this skill: [^\n]*/{SKILL}/?(?:\n|$)|/{SKILL}(?:\s|$))"
)
_FEEDBACK = re.compile(r"\s*(?:<system-reminder>\s*)?Stop hook (?:feedback|blocking error)")
_NOT_TYPED = re.compile(
    r"<((?:system-reminder|command-(?:name|message)|local-command-\w+|bash-std\w+|task-notification|ide_\w+))>"
    r".*?(?:</\1>|\Z)|</?command-args>|\A\s*Base directory for this skill:.*",
    re.DOTALL,
)
_OUR_COMMAND = re.compile(r"leetcode\S*\s+session\s+(\w+)")
_SESSION = re.compile(r"\b[0-9]{8}-[0-9]{6}-[0-9a-f]{4}\b")


@dataclass
class Conversation:
    coaching: bool = False
    """Our skill was invoked. A mention of its name is not that."""
    typed: list[str] = field(default_factory=list)
    revealed: bool = False
    """The learner said `reveal`, and no problem was started since."""
    session: str | None = None
    """The last one that a `leetcode session` command spoke of."""
    reply: str = ""
    rewrites: int = 0
    """How often a hook has sent the agent back since the learner last spoke."""
    _our_calls: set[str] = field(default_factory=set)

    def from_agent(self, block: dict[str, Any]) -> None:
        given = block.get("input")
        if block.get("type") == "text":
            self.reply = _text(block)
        elif block.get("type") == "tool_use" and isinstance(given, dict):
            if block.get("name") == "Skill":
                self.coaching |= bool(re.fullmatch(_NAMED, str(given.get("skill") or given.get("command"))))
            elif action := _OUR_COMMAND.search(str(given.get("command"))):
                self._our_calls.add(str(block.get("id")))
                self.revealed &= action[1] != "start"

    def from_user(self, block: dict[str, Any], *, injected: bool) -> None:
        if block.get("type") == "tool_result" and str(block.get("tool_use_id")) in self._our_calls:
            found = _SESSION.search(str(block.get("content")))
            self.session = found[0] if found else self.session
        text = _text(block)
        if _FEEDBACK.match(text):
            self.rewrites += 1
            return
        if _INVOKED.match(text):
            self.coaching, self.revealed = True, False
        if not injected and (typed := _NOT_TYPED.sub(" ", text).strip()):
            self.typed.append(typed)
            self.revealed |= typed.lower().removeprefix("/") == "reveal"
            self.reply, self.rewrites = "", 0


def read(raw: str) -> Conversation:
    """Lines that are torn, or of a shape that we do not know, are passed over."""
    seen = Conversation()
    for entry in _entries(raw):
        message = entry.get("message")
        content = message.get("content") if isinstance(message, dict) else None
        blocks = content if isinstance(content, list) else [{"type": "text", "text": content}]
        for block in (block for block in blocks if isinstance(block, dict)):
            if entry.get("type") == "assistant":
                seen.from_agent(block)
            elif entry.get("type") == "user":
                seen.from_user(block, injected=bool(entry.get("isMeta") or entry.get("isCompactSummary")))
    return seen


def _entries(raw: str) -> Iterator[dict[str, Any]]:
    for line in raw.split("\n"):  # not `splitlines`: U+2028 may stand inside a string
        with contextlib.suppress(ValueError, RecursionError):
            entry = json.loads(line)
            if isinstance(entry, dict) and not entry.get("isSidechain"):
                yield entry


def _text(block: dict[str, Any]) -> str:
    text = block.get("text")
    return text.encode(errors="replace").decode() if block.get("type") == "text" and isinstance(text, str) else ""
