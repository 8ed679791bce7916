"""`leetcode setup phone`: from a new Firebase project to one that a phone can pair with. See docs/phone.md."""

import json
import os
import re
import shlex
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

from leetcode_coach import bundle
from leetcode_coach import settings as settings_file
from leetcode_coach.cloud import site
from leetcode_coach.cloud.project import Address, read_key
from leetcode_coach.core.text import is_yes
from leetcode_coach.errors import CoachError
from leetcode_coach.settings import Settings
from leetcode_coach.textfile import path_of
from leetcode_coach_clients.daemon import Daemon
from leetcode_coach_clients.set_up_file import answer, save

_WELCOME = """\
The phone is graded by this computer, so it gets answers only while this one
is on. What you write meanwhile waits, and is graded when it wakes.

In https://console.firebase.google.com make a project for this alone, then:
  1. Realtime Database > Create database, in locked mode
  2. Authentication > Get started (turn on no provider)
  3. Project settings > General > Add app > Web, which shows an apiKey
  4. Project settings > Service accounts > Generate new private key
"""


def _answer(given: str | None, question: str, default: object = "") -> str:
    if text := answer(given, question, default):
        return text
    raise CoachError(f"{question}: no answer, so nothing was changed. Run `leetcode setup` again when you have it.")


def set_up_phone(key_file: str | None, url: str | None, api_key: str | None, deploy: bool | None) -> int:
    old = settings_file.load()
    print(_WELCOME)
    bundle.folder()
    key = read_key(path_of(_answer(key_file, "The key file from 4", old.firebase_key)))
    project = key["project_id"]
    url = _answer(url, "The database's URL", old.rtdb_url or f"https://{project}-default-rtdb.firebaseio.com")
    address = Address.of(replace(old, rtdb_url=url))
    found = re.search(r"[\w-]{20,}", _answer(api_key, "The apiKey from 3", old.firebase_api_key), re.ASCII)
    if not found:
        raise CoachError("That is no web API key: one has 39 characters and starts with AIza. Nothing was changed.")

    folder = old.relay_dir / "firebase"
    try:
        site.write(folder, address)
        _save(key, rtdb_url=address.url, firebase_api_key=found[0], app_url=old.app_url or f"https://{project}.web.app")
    except OSError as error:
        raise CoachError(f"Cannot write {error.filename}: {error.strerror}. Put that right first.") from error
    print(f"Saved in {settings_file.config_file()}, with a private copy of the key.")
    return _restart(settings_file.load()) if _publish(folder, project, deploy) else 0


def _save(key: dict[str, object], **values: str) -> None:
    path = settings_file.config_file()
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    copy = path.with_name("firebase-key.json")
    with os.fdopen(os.open(copy, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        json.dump(key, file)
    save(values | {"firebase_key": str(copy)})


def _publish(folder: Path, project: str, deploy: bool | None) -> bool:
    tool = ["firebase"] if shutil.which("firebase") else ["npx", "--yes", "firebase-tools"]
    commands = [[*tool, "login"], [*tool, "deploy", "--only", "database,hosting", "--project", project]]
    by_hand = "\n  ".join([f"cd {shlex.quote(str(folder))}", *map(shlex.join, commands)])
    print(f"\nNext: publish the rules and the app. That replaces those of {project}.\n  {by_hand}\n")
    if deploy is None:
        deploy = is_yes(_answer(None, "Run those now? (y/n)", "n"))
    if not deploy:
        print("When you have run them: `leetcode relay --stop`, then `leetcode pair`.")
        return False
    for command in commands:
        if not shutil.which(command[0]) or subprocess.call(command, cwd=folder):
            raise CoachError(f"`{shlex.join(command)}` failed. Your settings are saved: run `leetcode setup` again.")
    return True


def _restart(settings: Settings) -> int:
    daemon = Daemon(settings)
    daemon.stop()
    daemon.ensure()
    phone = daemon.phone()
    if phone["state"] != "online":
        raise CoachError(phone["detail"])
    print("The relay is connected. Now run `leetcode pair`.")
    return 0
