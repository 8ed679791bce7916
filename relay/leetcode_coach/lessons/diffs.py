"""Cutting a change into the hunks that a diff lesson works through. The repository is only read."""

import contextlib
import difflib
import os
import re
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from leetcode_coach.core.errors import BadFileError, Refusal
from leetcode_coach.core.lesson.code_similarity import same_code
from leetcode_coach.core.lesson.document import MOST_STEPS, Step
from leetcode_coach.core.lesson.events import Hunk, Material
from leetcode_coach.core.lesson.step_faults import stays_inside
from leetcode_coach.files.textfile import path_of, read_text
from leetcode_coach.lessons import patch_file, repository
from leetcode_coach.lessons.repository import bad_source, git

Versions = Iterator[tuple[str, str, str]]
"""A file's name, and its text before and after."""

_GENERATED = re.compile(r"(?:\.lock|-lock\.\w+|\.min\.\w+|\.map|\.snap|\.svg|go\.sum)$|(?:^|/)\.env\b")
USUAL_GOAL = "Make this change myself: "
_TRAILER = re.compile(r"(?m)^[A-Z]\w*(?:-\w+)+: .*$")
_LONGEST_MESSAGE = 1000
_LONG_HUNK = 15
_MOST_FILES = 200


def material_of(folder: Path, change: str) -> tuple[Material, str]:
    """Returns the hunks and a title. `change` is a patch file, a commit, a range, or empty for uncommitted work."""
    title, message, commits = "", "", ""
    if change and os.path.isfile(path := folder / path_of(change)):  # noqa: PTH113 (this one takes any text)
        try:
            text = read_text(path)
        except BadFileError as error:
            raise bad_source(str(error)) from None
        with contextlib.suppress(Refusal):
            folder = repository.root_of(folder)
        title, versions = patch_file.subject(text) or path.name, patch_file.versions(text, folder.resolve())
        message = patch_file.message(text)
    elif change.startswith("/") or change.lower().endswith((".patch", ".diff")):
        raise bad_source(f"There is no file at {change}. Check the path; a patch in a pipe must be saved first.")
    else:
        root = repository.root_of(folder)
        old, new = _ends(root, change)
        title = git(root, "log", "-1", "--format=%s", new).decode(errors="replace").strip() if new else ""
        versions, commits = _versions(root, old, new), f"{old}..{new}" * bool(new)
    before: dict[str, str] = {}
    hunks: list[Hunk] = []
    for name, was, now in versions:
        is_wanted = stays_inside(name) and len(name) <= 300 and not _GENERATED.search(name)
        if is_wanted and (found := [*_hunks(name, was, now)]):
            before[name] = was
            hunks += found
        if len(hunks) > MOST_STEPS:
            raise bad_source(f"That change has more than {MOST_STEPS} hunks. Choose a smaller one, such as one commit.")
    if not hunks:
        what = change or "Your uncommitted work"
        left_out = "spacing, comments, and files that are deleted, generated, not UTF-8 or over 64 KiB are left out"
        raise bad_source(f"{what} has no change to learn from ({left_out}). Name a commit, a range or a patch file.")
    hunks = [replace(each, message=_brief(_message(root, commits, each) if commits else message)) for each in hunks]
    return Material(before=before, hunks=tuple(hunks)), title[:200] or "Your uncommitted work"


def _message(root: Path, commits: str, hunk: Hunk) -> str:
    """Returns the message of the last commit that wrote the hunk's longest line, or else that touched its file."""
    line = max(hunk.lines, key=len, default="").strip()[:200]
    for search in [*[[f"-S{line}"]] * bool(line), []]:
        with contextlib.suppress(Refusal):
            if found := git(root, "log", "-1", "--format=%B", *search, commits, "--", f":(literal){hunk.file}").strip():
                return found.decode(errors="replace")
    return ""


def _brief(message: str) -> str:
    text = _TRAILER.sub("", message).strip()
    return text if len(text) <= _LONGEST_MESSAGE else f"{text[:_LONGEST_MESSAGE]}…"


def _ends(root: Path, change: str) -> tuple[str, str]:
    """Returns the commits before and after the change. The second is empty for the working tree."""

    def commit(name: str) -> str:
        try:
            return (
                git(root, "rev-parse", "--verify", "--end-of-options", f"{name or 'HEAD'}^{{commit}}").decode().strip()
            )
        except Refusal:
            raise bad_source(
                f"{change!r} is not a commit, range or patch file in {root}. Check it with git log."
            ) from None

    def or_nothing(name: str) -> str:
        with contextlib.suppress(Refusal):
            return commit(name)
        return git(root, "hash-object", "-t", "tree", "--stdin").decode().strip()

    if not change:
        return or_nothing("HEAD"), ""
    first, dots, last = (*re.split(r"(\.{2,3})", change, maxsplit=1), "", "")[:3]
    if not dots:
        return or_nothing(f"{commit(first)}^"), commit(first)
    old, new = commit(first), commit(last)
    return git(root, "merge-base", old, new).decode().strip() if dots == "..." else old, new


def _versions(root: Path, old: str, new: str) -> Versions:
    listed = git(root, "diff", "--name-status", "-z", "-M", "--ignore-submodules", old, *filter(None, [new]), "--")
    words, pairs = iter(map(os.fsdecode, listed.split(b"\0")[:-1])), []
    for status in words:
        source = next(words)
        name = next(words) if status[0] in "RC" else source
        pairs += [("" if status == "A" else source, name)] * (status != "D")
    if not new:
        untracked = git(root, "ls-files", "-z", "--others", "--exclude-standard").split(b"\0")[:-1]
        pairs += [("", os.fsdecode(name)) for name in untracked]
    if len(pairs) > _MOST_FILES:
        raise bad_source(
            f"That change touches more than {_MOST_FILES} files. Choose a smaller one, such as one commit."
        )
    for source, name in pairs:
        with contextlib.suppress(Refusal):
            was = _committed(root, old, source) if source else ""
            now = _committed(root, new, name) if new else repository.read(root, name)[0]
            if was is not None and now is not None:
                yield name, was, now


def _committed(root: Path, commit: str, name: str) -> str | None:
    return repository.decoded(git(root, "cat-file", "blob", f"{commit}:{name}"))


def _hunks(name: str, was: str, now: str) -> Iterator[Hunk]:
    old, new, lang = was.split("\n"), now.split("\n"), Step(file=name).language
    for group in difflib.SequenceMatcher(None, old, new).get_grouped_opcodes(1):
        edits = [each for each in group if each[0] != "equal"]
        start, end, lines = edits[0][1], edits[-1][2], new[edits[0][3] : edits[-1][4]]
        after = "\n".join(old[:start] + lines + old[end:])
        if after.split("\n") != old and not (
            same_code(was, after, lang) if lang != "text" else was.split() == after.split()
        ):
            parts = [lines] if any(old[start:end]) else _parts(lines)
            yield from (Hunk(name, end if n else start, end, tuple(part)) for n, part in enumerate(parts))


def _parts(lines: list[str]) -> list[list[str]]:
    """A long addition is cut where a new top-level block begins."""
    parts: list[list[str]] = [[]]
    for n, line in enumerate(lines):
        begins = n and line[:1].strip() and not lines[n - 1].strip() and not re.match(r"[#/)}\]]", line)
        if begins and len(lines) > _LONG_HUNK and sum(map(bool, parts[-1])) > 2:
            parts.append([])
        parts[-1].append(line)
    return parts


def file_at(material: Material, name: str, done: int) -> str:
    """Returns the file's text after the first `done` hunks are applied."""
    lines = material.before[name].split("\n")
    for hunk in reversed(material.hunks[:done]):
        if hunk.file == name:
            lines[hunk.start : hunk.end] = hunk.lines
    return "\n".join(lines)


def bare_step(material: Material, n: int) -> Step:
    """Returns the step for hunk `n`, counted from 0, with its code but none of its text."""
    hunk = material.hunks[n]
    earlier = (each for each in material.hunks[:n] if each.file == hunk.file)
    line = hunk.start + sum(len(each.lines) - (each.end - each.start) for each in earlier) + 1
    starter, solution = (file_at(material, hunk.file, done) for done in (n, n + 1))
    return Step(file=hunk.file, line=line, starter_code=starter, solution=solution)
