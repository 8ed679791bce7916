"""`leetcode setup phone`: from a new Firebase project to one that a phone can pair with. See docs/phone.md."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from leetcode_coach.config import bundle
from leetcode_coach.config import settings as settings_file
from leetcode_coach.config.settings import Settings, is_hosting_url
from leetcode_coach.core.errors import CoachError
from leetcode_coach.core.text import is_yes
from leetcode_coach.files.lines import as_advice, replace_file
from leetcode_coach.files.textfile import path_of
from leetcode_coach.integrations.firebase import deploy_folder
from leetcode_coach.integrations.firebase.project import Address, read_key
from leetcode_coach_clients.commands.setup.config_file import answer, save
from leetcode_coach_clients.connection.daemon import Daemon

_WELCOME = """\
The phone is graded by this computer, so it gets answers only while this one
is on. What you write meanwhile waits, and is graded when it wakes.

In https://console.firebase.google.com make a project for this alone, then:
  1. Realtime Database > Create database, in locked mode
  2. Authentication > Get started (turn on no provider)
  3. Project settings > General > Add app > Web, which shows an apiKey
  4. Project settings > Service accounts > Generate new private key
"""
_REPORT = re.compile(r"Hosting URL:\S*\s+(https://[\w.-]+)", re.ASCII)
"""A colour code may follow the colon."""
_GIVE_ADDRESS = "`leetcode setup --app-url URL`, with the Hosting URL that the deploy prints"


def _answer(given: str | None, question: str, default: object = "") -> str:
    if text := answer(given, question, default):
        return text
    raise CoachError(f"{question}: no answer, so nothing was changed. Run `leetcode setup` again when you have it.")


def set_up_phone(key_file: str | None, url: str | None, api_key: str | None, deploy: bool | None) -> None:
    old = settings_file.load()
    print(_WELCOME)
    bundle.web_app()
    key = read_key(path_of(_answer(key_file, "The key file from 4", old.firebase_key)))
    project = key["project_id"]
    url = _answer(url, "The database's URL", old.rtdb_url or f"https://{project}-default-rtdb.firebaseio.com")
    address = Address.of(replace(old, rtdb_url=url))
    found = re.search(r"[\w-]{20,}", _answer(api_key, "The apiKey from 3", old.firebase_api_key), re.ASCII)
    if not found:
        raise CoachError("That is no web API key: one has 39 characters and starts with AIza. Nothing was changed.")

    folder = old.relay_dir / "firebase"
    # The site of another database may be another project's.
    moved = {"hosting_url": ""} if old.hosting_url and old.rtdb_url not in ("", address.url) else {}
    with as_advice(folder):
        deploy_folder.write(folder, address)
    key_copy = settings_file.config_file().with_name("firebase-key.json")
    replace_file(key_copy, json.dumps(key).encode())
    save({"rtdb_url": address.url, "firebase_api_key": found[0], **moved, "firebase_key": str(key_copy)})
    print(f"Saved in {settings_file.config_file()}, with a private copy of the key.")
    if not (reported := _publish(folder, project, deploy)):
        return
    has_own_domain = old.app_url and not is_hosting_url(old.app_url)
    save({"hosting_url": reported} | ({} if has_own_domain else {"app_url": reported}))
    print(f"\nThe app is at {settings_file.load().app_url}.")
    _restart(settings_file.load())


def _publish(folder: Path, project: str, deploy: bool | None) -> str | None:
    """Deploys, and returns the address that the deploy prints. It differs from the project's if that was taken."""
    tool = ["firebase"] if shutil.which("firebase") else ["npx", "--yes", "firebase-tools"]
    commands = [[*tool, "login"], [*tool, "deploy", "--only", "database,hosting", "--project", project]]
    by_hand = "\n  ".join([f"cd {shlex.quote(str(folder))}", *map(shlex.join, commands)])
    print(f"\nNext: publish the rules and the app. That replaces those of {project}.\n  {by_hand}\n")
    if deploy is None:
        deploy = is_yes(_answer(None, "Run those now? (y/n)", "n"))
    if not deploy:
        first = "`leetcode relay --stop`" if settings_file.load().app_url else _GIVE_ADDRESS
        print(f"When you have run them: {first}. Then `leetcode pair`.")
        return None
    log_in, publish = commands
    if not shutil.which(tool[0]) or subprocess.call(log_in, cwd=folder):
        raise _failed(log_in)
    if not (found := _REPORT.search(_shown_output(publish, folder))):
        raise CoachError(f"The deploy ended, but I found no address in what it printed. Run {_GIVE_ADDRESS}.")
    return found[1]


def _shown_output(command: list[str], folder: Path) -> str:
    """Runs the command and returns its output. It shows each chunk at once, since the command may ask a question."""
    output = b""
    sys.stdout.flush()
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, bufsize=0) as process:
        while process.stdout and (chunk := process.stdout.read(4096)):
            sys.stdout.buffer.write(chunk)
            sys.stdout.buffer.flush()
            output += chunk
    if process.returncode:
        raise _failed(command)
    return output.decode(errors="replace")


def _failed(command: list[str]) -> CoachError:
    return CoachError(f"`{shlex.join(command)}` failed. Your settings are saved: run `leetcode setup phone` again.")


def _restart(settings: Settings) -> None:
    daemon = Daemon(settings)
    daemon.stop()
    daemon.ensure()
    phone = daemon.phone()
    if phone["state"] != "online":
        raise CoachError(phone["detail"])
    print("The relay is connected. Now run `leetcode pair`.")
