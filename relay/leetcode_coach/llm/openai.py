"""Any endpoint in OpenAI's style: LiteLLM, llama.cpp, OpenRouter and others."""

from typing import Any

import msgspec

from leetcode_coach.llm import wire
from leetcode_coach.llm.backend import BackendError, Deadline, Prompt, cut_short, unreadable

_THINKING_ROOM = 2000
"""Reasoning models spend their thoughts from the same allowance as the reply."""


class _Message(msgspec.Struct):
    content: str | None = None


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(msgspec.Struct):
    choices: list[_Choice] = []
    error: Any = None


class OpenAI:
    name = "openai"

    def __init__(self, url: str, model: str, key: str) -> None:
        self.url = url.rstrip("/").removesuffix("/chat/completions")
        self._model = model
        self._key = key

    def complete(self, prompt: Prompt, deadline: Deadline) -> str:
        if not self.url:
            raise BackendError("down", "has no address: set `openai_url`")
        plain: dict[str, Any] = {"messages": prompt.chat} | ({"model": self._model} if self._model else {})
        options: dict[str, Any] = {"max_tokens": prompt.max_tokens + _THINKING_ROOM}
        if prompt.schema:
            schema = {"name": "reply", "strict": True, "schema": prompt.schema}
            options["response_format"] = {"type": "json_schema", "json_schema": schema}
        try:
            return self._post(plain | options, deadline)
        except wire.RefusedError as error:
            if error.status not in (400, 422):
                raise
        return self._post(plain, deadline)  # servers differ in the options that they know, and the reply is checked

    def _post(self, body: dict[str, Any], deadline: Deadline) -> str:
        data = wire.call(f"{self.url}/chat/completions", body, deadline, self._key)
        try:
            completion = msgspec.json.decode(data, type=_Completion)
        except (msgspec.DecodeError, ValueError):
            raise unreadable() from None
        if completion.error:
            raise wire.failure(500, str(completion.error))
        if not completion.choices:
            raise unreadable()
        if completion.choices[0].finish_reason in ("length", "content_filter", "error"):
            raise cut_short()
        return completion.choices[0].message.content or ""
