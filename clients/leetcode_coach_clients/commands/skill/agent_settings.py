"""Adds and removes our Stop hook in the agent's settings.json, and leaves the rest of that file alone."""

import json
import shutil
import tempfile
from pathlib import Path
from typing import Any

from leetcode_coach.core.errors import BadFileError
from leetcode_coach.files.textfile import read_text

SHIM = Path("leetcode-coach", "stop-gate")
"""The hook's script, relative to the agent's folder of skills."""
_SECONDS = 30

Document = dict[str, Any]


def read(path: Path) -> Document:
    try:
        document = json.loads((read_text(path).strip() if path.exists() else "") or "{}")
    except (ValueError, RecursionError) as error:
        raise BadFileError(f"{path} is not valid JSON ({error}), so nothing was changed. Mend it first.") from None
    hooks = document.get("hooks", {}) if isinstance(document, dict) else None
    if not (isinstance(hooks, dict) and isinstance(hooks.get("Stop", []), list)):
        raise BadFileError(f"{path} is not laid out as settings are, so nothing was changed. Check its `hooks`.")
    return dict(document)


def write(path: Path, document: Document) -> None:
    """Writes the file atomically. A symbolic link, such as one into a folder of dot files, stays a link."""
    if document == read(path):
        return
    path = path.resolve()
    text = json.dumps(document, indent=2, ensure_ascii=False) + "\n"
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.write_text(text, "utf-8", "backslashreplace")
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)


def has_hook(path: Path) -> bool:
    """A file that cannot be read has no hook, since the agent would not run one from it."""
    try:
        return any(_is_ours(hook) for group in read(path).get("hooks", {}).get("Stop", []) for hook in _hooks(group))
    except BadFileError:
        return False


def with_hook(document: Document, command: str) -> Document:
    hooks = without_hook(document).get("hooks", {})
    ours = {"hooks": [{"type": "command", "command": command, "timeout": _SECONDS}]}
    return document | {"hooks": hooks | {"Stop": [*hooks.get("Stop", []), ours]}}


def without_hook(document: Document) -> Document:
    groups = []
    for group in document.get("hooks", {}).get("Stop", []):
        others = [hook for hook in _hooks(group) if not _is_ours(hook)]
        if others == _hooks(group):
            groups.append(group)
        elif others:
            groups.append(group | {"hooks": others})
    return _set(document, "hooks", _set(document.get("hooks", {}), "Stop", groups))


def _set(table: Document, name: str, value: object) -> Document:
    """A copy of the table with this value, or without the name if the value is empty."""
    return table | {name: value} if value else {key: each for key, each in table.items() if key != name}


def _hooks(group: object) -> list[Any]:
    hooks = group.get("hooks") if isinstance(group, dict) else None
    return hooks if isinstance(hooks, list) else []


def _is_ours(hook: object) -> bool:
    return isinstance(hook, dict) and str(SHIM) in str(hook.get("command"))
