"""Checking which backends are available, without sending any model a prompt."""

import contextlib
from urllib.parse import urlsplit

import msgspec

from leetcode_coach.config.settings import Settings
from leetcode_coach.integrations.http import LOOPBACK
from leetcode_coach.integrations.models import claude, http_api
from leetcode_coach.integrations.models.backend import BackendError, Deadline
from leetcode_coach.integrations.models.ollama import Ollama, address
from leetcode_coach.integrations.models.openai import OpenAI

BACKENDS = ("claude", "ollama", "openai")
_SECONDS = 3


def check(settings: Settings) -> list[tuple[str, bool, str]]:
    """For each chosen backend: its name, whether it is available, and what was found or how to fix it."""
    return [(name, *look(name, settings)) for name in settings.models]


def look(name: str, settings: Settings) -> tuple[bool, str]:
    try:
        return {"claude": _claude, "ollama": _ollama, "openai": _openai}[name](settings)
    except BackendError as error:
        advice = "Start it, or set `ollama_host`" if name == "ollama" else "Check `openai_url` and `openai_key`"
        return False, f"It {error.detail}. {advice}."


def destination(name: str, settings: Settings) -> str:
    """Where a session's text goes when that backend is used."""
    if name == "claude":
        return "Anthropic, on your Claude Code login"
    try:
        host = urlsplit(address(settings.ollama_host) if name == "ollama" else settings.openai_url).hostname
    except (BackendError, ValueError):
        host = None
    here = host in LOOPBACK
    if name == "openai":
        return f"{'this computer' if here else host or 'the address that you give'}, and wherever that server sends it"
    if settings.ollama_model.endswith("cloud"):
        return "Ollama's cloud, where that model runs"
    return "this computer alone" if here else f"the Ollama at {host or settings.ollama_host}"


def _claude(settings: Settings) -> tuple[bool, str]:
    if program := claude.find(settings.claude_bin):
        return True, f"{program}; {settings.claude_grader} grades and {settings.claude_coach} coaches."
    return False, "There is no such program. Install Claude Code, or set `claude_bin`."


def _ollama(settings: Settings) -> tuple[bool, str]:
    server, deadline = Ollama(settings.ollama_host, ""), Deadline(_SECONDS)
    installed = server.installed(deadline)
    model = settings.ollama_model or server.default_model(deadline)
    if not model or not {model, f"{model}:latest"} & {*installed}:
        return False, f"It lacks {model or 'a chat model'}. Run `ollama pull {model or 'MODEL'}`."
    if settings.ollama_model and not server.can_chat(model, deadline):
        return False, f"Its {model} cannot chat. Set `ollama_model` to a chat model."
    return True, f"It serves {model}."


def _openai(settings: Settings) -> tuple[bool, str]:
    url = OpenAI(settings.openai_url, "", "").url
    if not url:
        return False, "It has no address. Set `openai_url`, which ends in /v1, and `openai_model`."
    listing = http_api.call(f"{url}/models", None, Deadline(_SECONDS), settings.openai_key)
    with contextlib.suppress(msgspec.DecodeError, ValueError, LookupError, TypeError):
        served = [str(model["id"]) for model in msgspec.json.decode(listing)["data"]]
        if len(served) > 1 and settings.openai_model not in served:
            return False, f"Set `openai_model` to one that it serves, such as {served[0]!r}."
    return True, f"{url} answers."
