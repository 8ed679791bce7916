"""`leetcode skill`: the skills that let a coding agent coach. Each folder of `skills/` with a SKILL.md is one."""

import contextlib
import hashlib
import json
import os
import shlex
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import App, Parameter

from leetcode_coach.core.errors import CoachError
from leetcode_coach.core.text import is_yes
from leetcode_coach.files.textfile import path_of, read_text
from leetcode_coach_clients import plain_output
from leetcode_coach_clients.commands.common.parameters import AsJson, FileName
from leetcode_coach_clients.commands.skill import agent_settings

SKILLS = Path(__file__).parents[2] / "skills"
_RECORD = ".installed.json"
"""The digest of each file as we wrote it, so that one that the user has changed is never lost."""
_OFFER = """\
A Stop hook can check each coaching reply, and have the agent rewrite one that leaks.
It runs after every reply, does nothing in other conversations, and sends nothing anywhere.
Add it to {path}? (y/n) [n]: """


def shipped() -> list[str]:
    return sorted(page.parent.name for page in SKILLS.glob("*/SKILL.md"))


app = App(name="skill")


@app.default
def skill(
    action: Literal["install", "uninstall", "show"] = "show",
    /,
    *given: Annotated[str, Parameter(name="NAME", completer=lambda _: shipped())],
    folder: Annotated[FileName | None, Parameter(name="--dir", metavar="DIR")] = None,
    hook: Annotated[bool | None, Parameter(negative="--no-hook")] = None,
    force: bool = False,
    as_json: AsJson = False,
) -> None:
    """
    Args:
        action: The default is `show`.
        given: The default is every skill. `show NAME` prints that skill's text.
        folder: The agent's folder. The default is $CLAUDE_CONFIG_DIR, or ~/.claude.
        hook: Whether to add the Stop hook. The default is to ask.
        force: Replace or remove files that you have changed.
    """
    root = path_of(str(folder or "") or os.environ.get("CLAUDE_CONFIG_DIR") or "~/.claude").absolute()
    names = [name.lower() for name in given] or shipped()
    if unknown := set(names) - set(shipped()):
        raise CoachError(f"There is no skill {min(unknown)!r}. Choose from: {', '.join(shipped())}.")
    try:
        if action == "install":
            _install(root, names, hook=hook, force=force)
        elif action == "uninstall":
            _uninstall(root, names, force=force)
        _show(root, names, as_json=as_json, whole=action == "show" and bool(given))
    except OSError as error:
        raise CoachError(f"Cannot use {error.filename}: {error.strerror}. Put that right, then try again.") from error


def _install(root: Path, names: Sequence[str], *, hook: bool | None, force: bool) -> None:
    _refuse_to_lose(root, names, force=force)
    page, shim = root / "settings.json", root / "skills" / agent_settings.SHIM
    if shim.parent.name not in names:
        hook = False
    elif hook is None:  # consent that was given once holds, and the command is brought up to date
        hook = agent_settings.has_hook(page) or _agrees(_OFFER.format(path=page))
    document = agent_settings.read(page) if hook else {}
    for name in names:
        folder, files = root / "skills" / name, _files(name)
        for gone in _record(folder).keys() - files.keys():
            (folder / gone).unlink(missing_ok=True)
        for file, data in files.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_bytes(data)
            (folder / file).chmod(0o755 if data.startswith(b"#!") else 0o644)
        (folder / _RECORD).write_text(json.dumps({file: _digest(data) for file, data in files.items()}), "utf-8")
    if hook:
        agent_settings.write(page, agent_settings.with_hook(document, shlex.join([str(shim), sys.executable])))


def _uninstall(root: Path, names: Sequence[str], *, force: bool) -> None:
    ours = [name for name in names if _record(root / "skills" / name)]
    _refuse_to_lose(root, ours, force=force)
    page = root / "settings.json"
    if agent_settings.SHIM.parent.name in names and agent_settings.has_hook(page):
        agent_settings.write(page, agent_settings.without_hook(agent_settings.read(page)))
    for folder in (root / "skills" / name for name in ours):
        for file in (*_record(folder), _RECORD):
            (folder / file).unlink(missing_ok=True)
        for each in (*sorted(folder.rglob("*"), reverse=True), folder):
            with contextlib.suppress(OSError):  # it holds something of the user's
                each.rmdir()


def _show(root: Path, names: Sequence[str], *, as_json: bool, whole: bool) -> None:
    page = root / "settings.json"
    rows = [{"name": name, "status": _status(root, name), "path": str(root / "skills" / name)} for name in names]
    if as_json:
        skills = [row | {"text": _files(row["name"])["SKILL.md"].decode()} for row in rows] if whole else rows
        print(json.dumps({"skills": skills, "hook": agent_settings.has_hook(page)}, indent=2))
    elif whole:
        print(*(_files(name)["SKILL.md"].decode() for name in names), sep="\n", end="")
    else:
        hook = ["Stop hook", "installed" if agent_settings.has_hook(page) else "not installed", str(page)]
        plain_output.table([*(list(row.values()) for row in rows), hook])
        if any(row["status"] == "installed" for row in rows):
            print(f"\nIn a new conversation, type /{names[0]} and what you want to work on.")
        else:
            print("\n`leetcode skill install` installs or updates them.")


def _files(name: str) -> dict[str, bytes]:
    paths = (path for path in sorted((SKILLS / name).rglob("*")) if path.is_file())
    files = {str(path.relative_to(SKILLS / name)): path.read_bytes() for path in paths}
    program, found = Path(sys.executable).with_name("leetcode"), shutil.which("leetcode")
    if not (found and Path(found).resolve() == program.resolve()):
        command = [str(program)] if program.exists() else [sys.executable, "-P", "-m", "leetcode_coach_clients"]
        files["SKILL.md"] += f"\nOn this computer, write `{shlex.join(command)}` in place of `leetcode`.\n".encode()
    return files


def _status(root: Path, name: str) -> str:
    folder = root / "skills" / name
    if _changed(folder, name):
        return "changed"
    there = [(folder / file).is_file() and (folder / file).read_bytes() == data for file, data in _files(name).items()]
    return "installed" if all(there) else "out of date" if _record(folder) else "not installed"


def _changed(folder: Path, name: str) -> list[Path]:
    record, files = _record(folder), _files(name)
    return [
        folder / file
        for file in sorted({*record, *files})
        if (folder / file).exists()
        if (data := (folder / file).read_bytes()) != files.get(file) and _digest(data) != record.get(file)
    ]


def _refuse_to_lose(root: Path, names: Sequence[str], *, force: bool) -> None:
    changed = [file for name in names for file in _changed(root / "skills" / name, name)]
    if changed and not force:
        raise CoachError(f"{changed[0]} is not as I wrote it, so nothing was changed. Move it away, or add --force.")


def _record(folder: Path) -> dict[str, str]:
    with contextlib.suppress(CoachError, ValueError, AttributeError):
        listed = json.loads(read_text(folder / _RECORD)).items()
        return {file: digest for file, digest in listed if folder.resolve() in (folder / file).resolve().parents}
    return {}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _agrees(question: str) -> bool:
    print(question, end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    if not sys.stdin.isatty():
        print(file=sys.stderr)
    return is_yes(answer)
