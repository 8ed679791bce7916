"""`leetcode setup`: models, the LeetCode username and the phone. Each can be had without the others."""

import json
import re
import sys
from dataclasses import replace
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from cyclopts import App, Parameter

from leetcode_coach.config import settings as settings_file
from leetcode_coach.config.settings import Settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.integrations.models import health
from leetcode_coach_clients.commands.common.parameters import AsJson, FileName
from leetcode_coach_clients.commands.setup.config_file import answer, save
from leetcode_coach_clients.commands.setup.phone import set_up_phone
from leetcode_coach_clients.connection.daemon import Daemon
from leetcode_coach_clients.plain_output import inert

_MODELS = """\
A model chats, grades and words the hints. With none, the rules and the written hints do it.
None is used until you choose it. It is sent the statement, the answer key, and your answers, chat and code.
"""
_USERNAME = """\
With your LeetCode username, step 4 passes when the site accepts your solution; with none, when the judge here does.
Only the name goes to LeetCode, to read your public list of recent Accepteds. No password is needed.
"""
_APP = re.compile(r"(?:Hosting URL:\s*)?(?:https://)?([\w-]+(?:\.[\w-]+)+(?::\d+)?)/?", re.IGNORECASE | re.ASCII)
_PROFILE = re.compile(r"(?:(?:https?://)?(?:www\.)?leetcode\.com/(?:u/)?|@)?([\w.-]{1,60})/?(?:\?.*)?", re.IGNORECASE)


app = App(name="setup", help_epilogue="With no flags it asks about each part. A flag sets only its own part.")

Name = Annotated[str | None, Parameter(metavar="NAME")]
Url = Annotated[str | None, Parameter(metavar="URL")]


@app.default
def setup(
    part: Literal["models", "username", "phone"] | None = None,
    /,
    *,
    models: Annotated[str | None, Parameter(metavar="LIST")] = None,
    ollama_model: Name = None,
    openai_url: Url = None,
    openai_model: Name = None,
    username: Name = None,
    key: FileName | None = None,
    database_url: Url = None,
    api_key: Annotated[str | None, Parameter(metavar="KEY")] = None,
    deploy: Annotated[bool | None, Parameter(negative="--no-deploy")] = None,
    app_url: Url = None,
    as_json: Annotated[AsJson, Parameter(help="List the models that are found, and change nothing.")] = False,
) -> None:
    """
    Args:
        part: Ask only about this part.
        models: The backends in order, from claude, ollama and openai; or none.
        ollama_model: The model that Ollama runs.
        openai_url: The address of any OpenAI-style endpoint. It ends in /v1.
        openai_model: The model at that endpoint.
        username: Your name on LeetCode, or none.
        key: Firebase's service-account key.
        database_url: The address of the Realtime Database.
        api_key: Firebase's web API key.
        deploy: Whether to publish the rules and the app. The default is to ask.
        app_url: The Hosting URL that a deploy by hand printed, or your own domain.
    """
    old = settings_file.load()
    model_flags = {"ollama_model": ollama_model, "openai_url": openai_url, "openai_model": openai_model}
    given = {
        "models": (models, *model_flags.values()),
        "username": (username,),
        "phone": (key, database_url, api_key, deploy),
    }
    parts = {name for name, flags in given.items() if any(flag is not None for flag in flags)}
    address = {} if app_url is None else _app_address(app_url)
    if as_json:
        if parts or address:
            raise CoachError("--json only lists the models. Leave it out to change a setting.")
        print(json.dumps([_offer(name, old) for name in health.BACKENDS], indent=2))
        return
    parts |= {part} if part else set()
    tour = not (parts or address) and sys.stdin.isatty()
    if not (parts or address or tour):  # piped input holds the answers for the phone
        _list_models(old)
        print("To choose: `leetcode setup --models NAME`, and `leetcode setup --username NAME`.\n")
        parts = {"phone"}

    values = _models(models, model_flags, old) if tour or "models" in parts else {}
    if tour or "username" in parts:
        values["username"] = _username(username, old)
    if values:
        _apply(values, old)
    if "phone" in parts or (tour and answer(None, "\nConnect a phone, through Firebase? (y/n)", "n")[0] in "yY"):
        set_up_phone(None if key is None else str(key), database_url, api_key, deploy)
    if address:
        _apply(address, settings_file.load())


def _offer(name: str, settings: Settings) -> dict[str, Any]:
    found, detail = health.look(name, settings)
    sends = health.destination(name, settings)
    return {"name": name, "found": found, "chosen": name in settings.models, "detail": detail, "sends_to": sends}


def _list_models(settings: Settings) -> None:
    print(_MODELS)
    for each in (_offer(name, settings) for name in health.BACKENDS):
        print(inert(f"  {each['name']:<8}{'Found' if each['found'] else 'Not found'}. {each['detail']}"))
        print(inert(f"  {'':<8}Sends to {each['sends_to']}."))
    print()


def _models(models: str | None, flags: dict[str, str | None], old: Settings) -> dict[str, Any]:
    values: dict[str, Any] = {name: answer(text, "") for name, text in flags.items() if text is not None}
    asks = models is None and (not values or not old.models)
    if asks:
        _list_models(replace(old, **values))
    given = models if asks or models is not None else ""
    text = answer(given, "Which, in the order to try them? (names, or none)", ", ".join(old.models) or "none")
    names = [name for name in dict.fromkeys(re.split(r"[,\s]+", text.lower())) if name not in ("", "none", "and")]
    if unknown := [name for name in names if name not in health.BACKENDS]:
        choices = ", ".join(health.BACKENDS)
        raise CoachError(f"{unknown[0]!r} is no backend, so nothing was changed. Choose from {choices}, or none.")
    if "openai" in names and not (values.get("openai_url") or old.openai_url):
        values["openai_url"] = answer(None if asks else "", "Its address, which ends in /v1")
        values["openai_model"] = values.get("openai_model") or answer(None if asks else "", "The model's name")
    if "openai_url" in values and not _is_address(values["openai_url"]):
        raise CoachError("Give --openai-url an address such as http://127.0.0.1:4000/v1. Nothing was changed.")
    return values | {"models": names}


def _is_address(url: str) -> bool:
    try:
        return urlsplit(url).scheme in ("http", "https") and bool(urlsplit(url).hostname)
    except ValueError:
        return False


def _app_address(given: str) -> dict[str, Any]:
    if not (found := _APP.fullmatch(answer(given, ""))):
        raise CoachError(
            "Give --app-url the Hosting URL that `firebase deploy` prints, such as https://SITE.web.app. "
            "Nothing was changed."
        )
    url = f"https://{found[1].lower()}"
    return {"app_url": url} | ({"hosting_url": url} if settings_file.is_hosting_url(url) else {})


def _username(given: str | None, old: Settings) -> str:
    if given is None:
        print(f"\n{_USERNAME}")
    found = _PROFILE.fullmatch(answer(given, "Your username, or none", old.username or "none"))
    if not found:
        raise CoachError("That is no username: give the NAME of leetcode.com/u/NAME. Nothing was changed.")
    return "" if found[1].lower() == "none" else found[1]


def _apply(values: dict[str, Any], old: Settings) -> None:
    save(values)
    new = settings_file.load()
    print(f"\nSaved in {settings_file.config_file()}.")
    for name, value in values.items():
        if getattr(new, name) != (tuple(value) if name == "models" else value):
            print(f"LEETCODE_COACH_{name.upper()} is set, and overrides it. Unset that for this choice to hold.")
    if "models" in values:
        for each in (_offer(name, new) for name in new.models):
            trouble = "" if each["found"] else f" It cannot be used yet. {each['detail']}"
            print(inert(f"{each['name']} sends to {each['sends_to']}.{trouble}"))
    if new != old and (daemon := Daemon(new)).is_up():
        daemon.stop()
        daemon.ensure()
        print("The relay has restarted, to use it.")
