"""Settings: one TOML file in the user's config folder, overridden by the environment."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

import platformdirs

from leetcode_coach.core.errors import BadFileError, CoachError
from leetcode_coach.files import textfile, tomlfile

ENV_PREFIX = "LEETCODE_COACH_"
_APP = "leetcode-coach"
_REMOVED = ("legacy_clients",)
"""Settings of earlier versions. A file that still has one must open, so they are ignored."""
_OTHER_VARIABLES = {
    "rtdb_url": "LEETCODE_COACH_RELAY_RTDB_URL",
    "claude_bin": "LEETCODE_CLAUDE_BIN",
    "ollama_host": "OLLAMA_HOST",
}
_CHOICES = {"accepted_via": ("client", "guard"), "models": ("claude", "ollama", "openai")}
_HOST = re.compile(r"[a-z0-9.-]+(:[0-9]+)?")
_BOOLEANS = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}


@dataclass(frozen=True)
class Settings:
    sessions_dir: Path = field(default_factory=lambda: platformdirs.user_data_path(_APP) / "sessions")
    relay_dir: Path = field(default_factory=lambda: platformdirs.user_data_path(_APP) / "relay")
    data_dir: Path = field(default_factory=lambda: platformdirs.user_data_path(_APP))
    relay_port: int = 8777
    cluster: str = ""
    learner_role: str = "learner"
    hide_difficulty: bool = False
    allowed_hosts: tuple[str, ...] = ()
    rtdb_url: str = ""
    rtdb_root: str = "coach"
    firebase_key: Path | None = None
    firebase_api_key: str = ""
    app_url: str = ""
    auth_emulator_url: str = ""
    leetcode_url: str = "https://leetcode.com/graphql"
    username: str = ""
    accepted_via: str = "client"
    local_pass: bool = False
    remind_at: str = "09:00"
    quiet_hours: str = "22:00-07:00"
    desktop_reminders: bool = True
    ntfy_url: str = ""
    ntfy_token: str = ""
    push_contact: str = ""
    anki_url: str = "http://127.0.0.1:8765"
    anki_key: str = ""
    cards_dry_run: bool = False
    models: tuple[str, ...] = ()
    model_seconds: float = 90
    oracle_calls: int = 24
    claude_bin: str = ""
    claude_grader: str = "haiku"
    claude_coach: str = "sonnet"
    ollama_host: str = "127.0.0.1:11434"
    ollama_model: str = ""
    openai_url: str = ""
    openai_model: str = ""
    openai_key: str = ""
    hosting_url: str = ""


def config_file() -> Path:
    return platformdirs.user_config_path(_APP) / "config.toml"


def load(environ: Mapping[str, str] = os.environ) -> Settings:
    path = config_file()
    written = _without_guessed_app_url(_read(path))
    given = {name: (value, f"`{name}` in {path}", path.parent) for name, value in written.items()}
    kinds = {each.name: each.type for each in fields(Settings)}
    for name in given.keys() - kinds.keys():
        raise BadFileError(f"{path} has a setting `{name}` that I do not know. Use one of: {', '.join(kinds)}.")
    for name, variable in [*_OTHER_VARIABLES.items(), *((name, ENV_PREFIX + name.upper()) for name in kinds)]:
        if environ.get(variable, "").strip():
            given[name] = (environ[variable], variable, Path())
    return Settings(**{name: _typed(name, kinds[name], *given[name]) for name in given})


def is_hosting_url(url: str) -> bool:
    return bool(re.fullmatch(r"https://[\w-]+\.web\.app/?", url))


def _read(path: Path) -> dict[str, Any]:
    try:
        table = tomlfile.normalize_keys(tomlfile.loads(textfile.read_optional(path), path))
    except ValueError as error:
        raise BadFileError(f"In {path}, {error}. Keep one of them.") from None
    for name, value in table.items():
        if isinstance(value, dict):
            raise BadFileError(f"{path} has a section [{name}], but settings have no sections. Take that heading out.")
    return {name: value for name, value in table.items() if value != "" and name not in _REMOVED}


def _without_guessed_app_url(written: dict[str, Any]) -> dict[str, Any]:
    """0.1.0 wrote PROJECT.web.app as `app_url` unchecked, and that name may be a stranger's.

    So a Firebase project's address of that form counts only when it is the one that a deploy reported.
    """
    url = str(written.get("app_url")).rstrip("/")
    is_guess = "firebase_key" in written and is_hosting_url(url) and url != written.get("hosting_url")
    return {name: value for name, value in written.items() if not (is_guess and name == "app_url")}


def _typed(name: str, kind: object, value: object, where: str, base: Path) -> Any:
    text = str(value).strip()
    if kind is bool:
        if text.lower() not in _BOOLEANS:
            raise CoachError(f"{where} must be true or false, not {text!r}.")
        return _BOOLEANS[text.lower()]
    if kind is int:
        if not (text.isdecimal() and len(text) < 10 and int(text) < 65536):
            what = "port" if name == "relay_port" else "whole"
            raise CoachError(f"{where} must be a {what} number from 0 to 65535, not {text!r}.")
        return int(text)
    if kind is float:
        if not (re.fullmatch(r"[0-9]{0,6}\.?[0-9]{1,6}", text) and float(text) > 0):
            raise CoachError(f"{where} must be a number of seconds above 0, not {text!r}.")
        return float(text)
    if name in ("remind_at", "quiet_hours"):  # reminders read these, and a slip in one must not stop the daemon
        return text
    if name == "allowed_hosts":
        return _hosts(map(str, value) if isinstance(value, list) else text.split(","), where)
    if name == "models":
        given = map(str, value) if isinstance(value, list) else re.split(r"[,\s]", text)
        names = (each.strip().lower() for each in given)
        return tuple(dict.fromkeys(_chosen(name, each, where) for each in names if each not in ("", "none")))
    if name in _CHOICES:
        return _chosen(name, text.lower(), where)
    if not (isinstance(value, str) and text):
        raise CoachError(f"{where} must be some text in quotes.")
    if name == "learner_role" and text in ("coach", "system"):
        raise CoachError(f"{where} cannot be {text!r}, which is another role's word. Choose another.")
    return _path(text, where, base) if kind in (Path, Path | None) else text


def _path(value: str, where: str, base: Path) -> Path:
    """A relative path starts at `base`, so that a setting in the file means the same from every folder."""
    text = os.path.expanduser(os.path.expandvars(value))  # noqa: PTH111 (this one never raises)
    if not text or text[0] in "~$%" or text[1:3] in (":\\", ":/") or "\0" in text:
        raise CoachError(f"{where} is no path on this system: {value!r}. Write it in full, or start it with ~/.")
    return (base / text).absolute()


def _chosen(name: str, text: str, where: str) -> str:
    if text not in _CHOICES[name]:
        raise CoachError(f"{where} cannot be {text!r}. Choose from: {', '.join(_CHOICES[name])}.")
    return text


def _hosts(names: Iterable[str], where: str) -> tuple[str, ...]:
    hosts = tuple(name.strip().lower().removeprefix("https://").rstrip("/") for name in names if name.strip())
    for host in hosts:
        if not _HOST.fullmatch(host):
            raise CoachError(f"{where} must list exact host names, such as coach.example.org, not {host!r}.")
    return hosts
