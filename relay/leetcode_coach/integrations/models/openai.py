"""Any endpoint in OpenAI's style: LiteLLM, llama.cpp, OpenRouter and others."""

from typing import Any

import msgspec

from leetcode_coach.integrations.models import http_api
from leetcode_coach.integrations.models.backend import (
    THINKING_ROOM,
    BackendError,
    Deadline,
    Prompt,
    cut_short,
    unreadable,
)

_LIMITS = ("max_tokens", "max_completion_tokens")
"""OpenAI's reasoning models refuse the first. It is tried first because some servers ignore the second in silence."""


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
        self._accepted_limit = _LIMITS[0]

    def complete(self, prompt: Prompt, deadline: Deadline) -> str:
        if not self.url:
            raise BackendError("down", "has no address: set `openai_url`")
        plain: dict[str, Any] = {"messages": prompt.chat} | ({"model": self._model} if self._model else {})
        for options in self._options(prompt):
            try:
                reply = self._post(plain | options, deadline)
            except http_api.RefusedError as error:
                if error.status not in (400, 422):
                    raise
            else:
                self._accepted_limit = next((name for name in _LIMITS if name in options), self._accepted_limit)
                return reply
        return self._post(plain, deadline)

    def _options(self, prompt: Prompt) -> list[dict[str, Any]]:
        """Servers differ in the options that they know, so these are tried in turn. The schema is given up last."""
        names = dict.fromkeys([self._accepted_limit, *_LIMITS])
        limits: list[dict[str, Any]] = [{name: prompt.max_tokens + THINKING_ROOM} for name in names]
        if not prompt.schema:
            return limits
        schema = {"name": "reply", "strict": True, "schema": prompt.schema}
        shape = {"response_format": {"type": "json_schema", "json_schema": schema}}
        return [*(limit | shape for limit in limits), shape, *limits]

    def _post(self, body: dict[str, Any], deadline: Deadline) -> str:
        data = http_api.call(f"{self.url}/chat/completions", body, deadline, self._key)
        try:
            completion = msgspec.json.decode(data, type=_Completion)
        except (msgspec.DecodeError, ValueError):
            raise unreadable() from None
        if completion.error:
            raise http_api.failure(500, str(completion.error))
        if not completion.choices:
            raise unreadable()
        if completion.choices[0].finish_reason in ("length", "content_filter", "error"):
            raise cut_short()
        return completion.choices[0].message.content or ""
