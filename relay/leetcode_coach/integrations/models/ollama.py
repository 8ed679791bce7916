"""Ollama, through its own chat route: only there can the context be set."""

from typing import Any, TypeVar
from urllib.parse import urlsplit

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

T = TypeVar("T")
_CONTEXT = 8192
_USUAL_MODEL = "llama3.2"


class _Message(msgspec.Struct):
    content: str | None = None


class _Line(msgspec.Struct):
    message: _Message | None = None
    done: bool = True
    done_reason: str | None = None
    error: str | None = None


class _Model(msgspec.Struct):
    name: str
    remote_host: str | None = None


class _Details(msgspec.Struct):
    capabilities: list[str] | None = None


class _Tags(msgspec.Struct):
    models: list[_Model] | None = None


def address(host: str) -> str:
    """OLLAMA_HOST may lack the scheme, the host or the port, and may say where the server listens."""
    try:
        parts = urlsplit(host if "://" in host else f"//{host}")
        port = parts.port or {"http": 80, "https": 443}.get(parts.scheme, 11434)
    except ValueError:
        raise BackendError("down", "has an address that I cannot use: check `ollama_host`") from None
    name = "127.0.0.1" if parts.hostname in (None, "0.0.0.0", "::") else str(parts.hostname)
    return f"{parts.scheme or 'http'}://{f'[{name}]' if ':' in name else name}:{port}{parts.path.rstrip('/')}"


class Ollama:
    name = "ollama"

    def __init__(self, host: str, model: str) -> None:
        self._host = host
        self._model = model

    def installed(self, deadline: Deadline) -> list[str]:
        """The models that run on that server itself, the newest first."""
        return [each.name for each in self._get("tags", None, _Tags, deadline).models or () if not each.remote_host]

    def can_chat(self, model: str, deadline: Deadline) -> bool:
        try:
            capabilities = self._get("show", {"model": model}, _Details, deadline).capabilities
        except BackendError:
            capabilities = None
        # An old Ollama, or a proxy, lists no capabilities.
        return "completion" in capabilities if capabilities else "embed" not in model

    def default_model(self, deadline: Deadline) -> str | None:
        return next((model for model in self.installed(deadline) if self.can_chat(model, deadline)), None)

    def complete(self, prompt: Prompt, deadline: Deadline) -> str:
        model = self._model or self._any_model(deadline)
        body = {
            "model": model,
            "messages": prompt.chat,
            "stream": False,
            "think": "low" if "gpt-oss" in model.lower() else False,  # it ignores False, and others refuse a level
            "truncate": False,  # else a long prompt is cut silently
            "options": {"num_ctx": _CONTEXT, "num_predict": prompt.max_tokens + THINKING_ROOM}
            | ({"temperature": 0} if prompt.job == "grade" else {}),
        }
        shape = {"format": prompt.schema} if prompt.schema else {}
        return _reply(http_api.call(f"{address(self._host)}/api/chat", body | shape, deadline))

    def _any_model(self, deadline: Deadline) -> str:
        try:
            return self.default_model(deadline) or _USUAL_MODEL
        except BackendError:  # a proxy may pass on the chat route alone
            return _USUAL_MODEL

    def _get(self, route: str, body: dict[str, Any] | None, into: type[T], deadline: Deadline) -> T:
        try:
            return msgspec.json.decode(http_api.call(f"{address(self._host)}/api/{route}", body, deadline), type=into)
        except (msgspec.DecodeError, ValueError):
            raise unreadable() from None


def _reply(data: bytes) -> str:
    """Reads one object, or a line for each part if a proxy has turned the reply into a stream."""
    try:
        lines = msgspec.json.Decoder(_Line).decode_lines(data)
    except (msgspec.DecodeError, ValueError):
        raise unreadable() from None
    for line in lines:
        if line.error:
            raise http_api.failure(500, line.error)
    if not lines or not lines[-1].done or lines[-1].done_reason == "length":
        raise cut_short()
    return "".join(line.message.content or "" for line in lines if line.message)
