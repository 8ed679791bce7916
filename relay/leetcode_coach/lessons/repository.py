"""The learner's own repository. Nothing here commits or deletes."""

import contextlib
import hashlib
import json
import os
import re
import shutil
import stat
import subprocess
import tempfile
from pathlib import Path

from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.lesson.step_faults import stays_inside
from leetcode_coach.core.limits import CODE_LIMIT
from leetcode_coach.core.text import unix_lines
from leetcode_coach.files import lines

ABSENT = "absent"
_TRUNKS = ("main", "master", "trunk")


def bad_source(why: str) -> Refusal:
    return Refusal("bad_source", why)


def git(folder: Path, *arguments: str) -> bytes:
    """Raises a Refusal with git's own words. The repository's hooks and monitor are not run."""
    quiet = ("--no-optional-locks", "-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false")
    environ = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    try:
        done = subprocess.run(
            ["git", *quiet, *arguments], cwd=folder, env=environ, input=b"", capture_output=True, timeout=30
        )
    except (OSError, ValueError, subprocess.TimeoutExpired) as error:
        raise bad_source(
            f"Cannot run git in {folder} ({error}). Check the folder, and that git is installed."
        ) from None
    if done.returncode:
        raise bad_source(f"git says: {done.stderr.decode(errors='replace').strip().partition(chr(10))[0][:300]}")
    return done.stdout


def root_of(folder: Path) -> Path:
    try:
        return Path(os.fsdecode(git(folder, "rev-parse", "--show-toplevel").rstrip(b"\n"))).resolve()
    except Refusal as refusal:
        raise bad_source(f"{folder} is not in a git repository. Start from inside one. ({refusal.error})") from None


def offered_branch(root: Path, title: str, lesson_id: str) -> str:
    """Suggests a name for a new branch if the repository is on its main one, and otherwise returns ""."""
    with contextlib.suppress(Refusal):
        if git(root, "branch", "--show-current").decode(errors="replace").strip() in _TRUNKS:
            return "-".join(["lesson", *re.findall("[a-z0-9]+", title.lower())[:4], lesson_id[1:5]])
    return ""


def inside(root: Path, name: str) -> Path:
    """Resolves the name, following links. Raises a Refusal if it leads outside the repository."""
    try:
        path = (root / name).resolve()
    except (OSError, RuntimeError, ValueError) as error:
        raise bad_source(f"Cannot use {name!r}: {error}. Choose another file.") from None
    if not (path.is_relative_to(root) and stays_inside(str(path.relative_to(root)))):
        raise bad_source(f"{name} is outside {root}, or in its .git. A lesson writes only inside the repository.")
    return path


def decoded(data: bytes) -> str | None:
    """Returns None for a file that a lesson cannot edit: one that is too large, binary, or not UTF-8."""
    encoding = json.detect_encoding(data)
    with contextlib.suppress(UnicodeDecodeError):
        if len(data) <= CODE_LIMIT and b"\0" not in data and encoding.startswith("utf-8"):
            return unix_lines(data.decode(encoding))
    return None


def _bytes(path: Path) -> bytes | None:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise bad_source(f"{path} is not a file. Name one.")
        with path.open("rb") as file:
            return file.read(CODE_LIMIT + 1)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise bad_source(f"Cannot read {path}: {error.strerror}. Put that right first.") from None


def _digest(data: bytes | None) -> str:
    return ABSENT if data is None else hashlib.sha256(data).hexdigest()[:32]


def read(root: Path, name: str) -> tuple[str | None, str]:
    """Returns the file's text (None if it does not exist yet) and its digest."""
    if (data := _bytes(inside(root, name))) is None:
        return None, ABSENT
    if len(data) > CODE_LIMIT:
        raise bad_source(f"{name} is over 64 KiB, the most that a lesson edits. Choose a smaller file.")
    if (text := decoded(data)) is None:
        raise bad_source(f"{name} is not UTF-8 text, so saving could spoil it. Save it as UTF-8 first.")
    return text, _digest(data)


def _line_end(data: bytes) -> str:
    """Returns the line end that the file uses most."""
    both = data.count(b"\r\n")
    counts = {"\n": data.count(b"\n") - both, "\r\n": both, "\r": data.count(b"\r") - both}
    return max(counts, key=counts.__getitem__)


def save(root: Path, name: str, code: str, digest: str | None) -> str:
    """Saves if the file still has that digest, and returns the new one. Mode, byte-order mark and line ends stay."""
    path = inside(root, name)
    old = _bytes(path)
    text = unix_lines(code).removeprefix("\ufeff")
    if old is not None and decoded(old) == text:  # the learner's own editor has saved it, or this is a resend
        return _digest(old)
    if _digest(old) != digest:
        advice = "Nothing was saved, and your text is kept. Copy what you need of it, then load the file again."
        raise Refusal("file_changed", f"{name} has been changed since the lesson read it for this edit. {advice}")
    # Code is read leniently, so this character may stand where the learner's copy had a letter in another encoding.
    if text.count("\ufffd") > (old or b"").count("\ufffd".encode()):
        raise bad_source(
            f"Nothing was saved to {name}, because the code has characters that could not be read (\ufffd). "
            "Save it as UTF-8 and try again."
        )
    data = text.replace("\n", _line_end(old or b"")).encode(json.detect_encoding(old or b""))
    with lines.as_advice(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".lesson-", dir=path.parent) as folder:
            draft = Path(folder, path.name)
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if old is not None:
                shutil.copymode(path, draft)
            draft.replace(path)
        lines.sync_folder(path.parent)
    return _digest(data)
