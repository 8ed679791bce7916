"""Each file of a unified diff, as it was before and after. Several commits in one patch count as one change."""

import codecs
import contextlib
import email.policy
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.limits import CODE_LIMIT
from leetcode_coach.lessons import repository
from leetcode_coach.lessons.repository import bad_source

_HUNK = re.compile(r"@@ -(\d{1,9})(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_SUBJECT = re.compile(r"(?m)^Subject: (.{0,500}(?:\n[ \t].{0,500}){0,5})")
_MORE_OF_A_HUNK = re.compile(r"\+(?!\+\+ )|-(?!-- |- ?$|--+$)")
"""Not the next file's header, nor the line above a mail's signature."""
_MOST_HUNKS = 400


class _Side(NamedTuple):
    start: int
    """From 0."""
    lines: list[str]


class _Block(NamedTuple):
    old: _Side
    new: _Side


class _Result(NamedTuple):
    text: str
    drift: int
    """How many lines the hunks stood from where they said."""


_Edit = list[_Block]
"""The hunks under one header."""


def subject(text: str) -> str:
    """As `git format-patch` writes it: folded, and encoded unless it is ASCII."""
    found = _SUBJECT.search(text)
    said = str(email.policy.default.header_factory("subject", " ".join(found[1].split()))) if found else ""
    return re.sub(r"^\[[^\]]*\] ", "", said).encode(errors="replace").decode()


def message(text: str) -> str:
    """The subject and body of each commit that the patch holds."""
    messages = []
    for mail in re.split(r"(?m)^From [0-9a-f]{40,64} .*\n", text):
        if said := subject(mail):
            head = re.split(r"(?m)^(?:---|diff )", mail, maxsplit=1)[0]
            messages += [said, head.partition("\n\n")[2].strip().encode(errors="replace").decode()]
    return "\n\n".join(filter(None, messages))


def versions(text: str, folder: Path) -> Iterator[tuple[str, str, str]]:
    """The whole files where the folder has them, patched or not. Otherwise as much as the patch shows."""
    for named, edits in _files(_COLOUR.sub("", text).split("\n")).items():
        name, real = _on_disk(named, folder)
        before, after = _whole(real, edits) or _shown(name, edits)
        if max(len(before), len(after)) <= CODE_LIMIT:
            yield name, before, after


def _on_disk(named: str, folder: Path) -> tuple[str, str | None]:
    """The first folder in a name is mostly a prefix: git's `b/` or `w/`, or one side of `diff -r`."""
    usual = re.sub(r"^(?:b/|/+)", "", named)
    for name in dict.fromkeys(filter(None, (usual, named, usual.partition("/")[2] * (usual == named)))):
        with contextlib.suppress(Refusal):
            if (real := repository.read(folder, name)[0]) is not None:
                return name, real
    return usual, None


def _whole(real: str | None, edits: list[_Edit]) -> tuple[str, str] | None:
    if real is None:
        return None
    undoing = [[_Block(block.new, block.old) for block in edit] for edit in reversed(edits)]
    fits = []
    if undone := _applied(real, undoing):
        fits.append((_misfit(undone, undoing), (undone.text, real)))
    if done := _applied(real, edits):
        fits.append((_misfit(done, edits), (real, done.text)))
    return min(fits, key=lambda fit: fit[0])[1] if fits else None


def _misfit(result: _Result, edits: list[_Edit]) -> tuple[int, int]:
    """A patch may fit both ways, as the lines round an addition are still there once it is made."""
    matched = sum(len(block.old.lines) for block in edits[0])
    has_context = all(block.old.lines and block.new.lines for block in edits[0])
    return (-matched, result.drift) if has_context else (result.drift, -matched)


def _shown(name: str, edits: list[_Edit]) -> tuple[str, str]:
    first, *later = edits
    if not (result := _applied(_joined(block.new for block in first), later)):
        raise bad_source(
            f"The patch changes {name} more than once, and this folder has no copy that fits. "
            "Start from its repository, or choose one commit."
        )
    return _joined(block.old for block in first), result.text


def _joined(sides: Iterable[_Side]) -> str:
    return "\n".join("".join(f"{line}\n" for line in side.lines) for side in sides)


def _applied(text: str, edits: list[_Edit]) -> _Result | None:
    """Spaces at a line's end do not count, and no-break spaces are spaces: editors and web pages change both."""
    lines, drift = text.split("\n"), 0
    for old, new in (block for edit in edits for block in reversed(edit)):
        have, wanted = list(map(_bare, lines)), list(map(_bare, old.lines))
        places = sorted(range(len(lines) - len(wanted) + 1), key=lambda n: abs(n - old.start))
        fitting = (n for n in places if not wanted or (have[n] == wanted[0] and have[n : n + len(wanted)] == wanted))
        if (at := next(fitting, None)) is None:
            return None
        kept = dict(zip(old.lines, lines[at:], strict=False))
        lines[at : at + len(wanted)] = [kept.get(line, line) for line in new.lines]
        drift += abs(at - old.start)
    return _Result("\n".join(lines), drift)


def _bare(line: str) -> str:
    return line.replace("\u00a0", " ").rstrip()


def _files(lines: list[str]) -> dict[str, list[_Edit]]:
    files: dict[str, list[_Edit]] = {}
    name, edit, at, count = "", _Edit(), 0, 0
    while at < len(lines):
        line, at = lines[at].replace("\u00a0", " "), at + 1
        if line.startswith("+++ "):
            name, edit = _name(line[4:]), []
        elif line.startswith("@@") and name:
            if (count := count + 1) > _MOST_HUNKS:
                raise bad_source(f"That patch has more than {_MOST_HUNKS} hunks. Choose a smaller one.")
            block, at = _block(line, lines, at)
            if not edit and name != "/dev/null":
                files.setdefault(name, []).append(edit)
            edit.append(block)
    if not (count or any(line.startswith("diff --git ") for line in lines)):
        raise bad_source("That file holds no unified diff. Make one with `git diff > FILE` or `diff -u`.")
    return files


def _name(header: str) -> str:
    """Git quotes a name that is not ASCII, and writes its bytes in octal. `diff` adds a tab and the time."""
    name = header.split("\t")[0].strip()
    if name.startswith('"'):
        with contextlib.suppress(ValueError):
            return codecs.decode(name.strip('"').encode(), "unicode_escape").encode("latin-1").decode()
    return name


def _block(header: str, lines: list[str], start: int) -> tuple[_Block, int]:
    """With the place of the line after it."""

    def fault(what: str) -> Refusal:
        return bad_source(f"The patch's hunk at line {start} {what}. Make the patch again, with `git diff`.")

    if not (head := _HUNK.match(header)):
        raise fault("is of a merge" if header.startswith("@@@") else "has no line numbers")
    sizes = int(head[2] or 1), int(head[4] or 1)
    # A side with no lines is numbered by the line before it.
    old, new = (_Side(int(first) - bool(size), []) for first, size in zip((head[1], head[3]), sizes, strict=True))
    at = start
    while len(old.lines) < sizes[0] or len(new.lines) < sizes[1]:
        line = lines[at].replace("\u00a0", " ") if at < len(lines) else "?"
        mark, at = line[:1] or " ", at + 1  # an editor may have trimmed a blank line's space
        if mark not in " -+\\":
            raise fault("is cut short")
        for side, marks in ((old, " -"), (new, " +")):
            side.lines.extend([line[1:].removeprefix("\ufeff")] * (mark in marks))
    if (len(old.lines), len(new.lines)) != sizes or (at < len(lines) and _MORE_OF_A_HUNK.match(lines[at])):
        raise fault("has more lines than its header counts")
    return _Block(old, new), at
