"""A model that a program hands over as a function."""

from collections.abc import Callable
from dataclasses import dataclass

from leetcode_coach.integrations.models.backend import BackendError, Deadline, Prompt

Ask = Callable[[str], str | None]
"""From a whole prompt to the reply, or None for no answer."""
Chat = Callable[[list[dict[str, str]]], str | None]
"""The same, from messages with `role` and `content`."""


@dataclass(frozen=True)
class FunctionBackend:
    name: str
    call: Callable[[Prompt], str | None]

    def complete(self, prompt: Prompt, deadline: Deadline) -> str:
        try:
            reply = self.call(prompt)
        except Exception as error:
            raise BackendError("down", f"failed ({type(error).__name__})") from error
        if not isinstance(reply, str):
            raise BackendError("down", "gave no answer")
        return reply


def from_ask(ask: Ask) -> FunctionBackend:
    return FunctionBackend("model", lambda prompt: ask(f"{prompt.system}\n\n{prompt.transcript}"))


def from_chat(chat: Chat) -> FunctionBackend:
    """It takes Ollama's place."""
    return FunctionBackend("ollama", lambda prompt: chat(prompt.chat))
