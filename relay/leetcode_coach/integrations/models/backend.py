"""One interface to every model."""

import threading
import time
from dataclasses import dataclass
from typing import Any, Literal, Protocol

Trouble = Literal["down", "busy", "limit", "timeout", "overflow", "malformed"]
"""`busy` is worth another try soon, `limit` is not, and `down` needs the learner to fix something."""

THINKING_ROOM = 2000
"""Added to `max_tokens`, since a reasoning model spends its thoughts from the same allowance as the reply."""


@dataclass(frozen=True)
class Message:
    role: Literal["user", "assistant"]
    content: str


@dataclass(frozen=True)
class Prompt:
    system: str
    """Our standing instructions. Statements and learners' text go in the messages alone, inside tags.

    What changes from call to call goes last: a server reuses its work on a prompt only as far as the first change.
    """
    messages: tuple[Message, ...]
    schema: dict[str, Any] | None = None
    """With a schema, the reply is JSON text."""
    job: Literal["grade", "coach"] = "coach"
    max_tokens: int = 600

    @property
    def chat(self) -> list[dict[str, str]]:
        turns = [{"role": message.role, "content": message.content} for message in self.messages]
        return [{"role": "system", "content": self.system}, *turns]

    @property
    def transcript(self) -> str:
        """The messages as one text, for a backend that takes no history."""
        return "\n\n".join(
            message.content if message.role == "user" else f"<coach>\n{message.content}\n</coach>"
            for message in self.messages
        )


class BackendError(Exception):
    """`detail` completes a sentence that begins with the backend's name."""

    def __init__(self, trouble: Trouble, detail: str, retry_after: float | None = None) -> None:
        super().__init__(detail)
        self.trouble = trouble
        self.detail = detail
        self.retry_after = retry_after


class Deadline:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._end = time.monotonic() + seconds
        self._given_up = threading.Event()

    def left(self) -> float:
        """The seconds that are left. Raises BackendError once the time is up."""
        left = self._end - time.monotonic()
        if left <= 0 or self._given_up.is_set():
            raise self.missed()
        return left

    def missed(self) -> BackendError:
        return BackendError("timeout", f"gave no answer in {self._seconds:g} seconds")

    def give_up(self) -> None:
        self._given_up.set()


class Backend(Protocol):
    @property
    def name(self) -> str:
        """The name by which the `models` setting chooses it."""

    def complete(self, prompt: Prompt, deadline: Deadline) -> str:
        """The whole reply. Raises BackendError."""


def cut_short() -> BackendError:
    return BackendError("malformed", "gave a reply that was cut short")


def unreadable() -> BackendError:
    return BackendError("malformed", "gave a reply that I cannot read")
