"""Each file of a unified diff, as it was before and after. Several commits in one patch count as one change."""

import codecs
import contextlib
import email.policy
import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile
from operator import length_hint
from pathlib import Path
from typing import NamedTuple

from unidiff.errors import UnidiffParseError
from unidiff.patch import Hunk, Line, PatchedFile, PatchSet

from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.limits import CODE_LIMIT
from leetcode_coach.lessons import repository
from leetcode_coach.lessons.repository import bad_source

_GIT_HEADER = re.compile(r"^(?:diff --git|(?:new|deleted) file mode|GIT binary patch|Binary files?)")
"""These lines are hidden from unidiff, which misreads them where a name has a space. `+++` gives the name anyway."""
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_SUBJECT = re.compile(r"(?m)^Subject: (.{0,500}(?:\n[ \t].{0,500}){0,5})")
_MORE_OF_A_HUNK = re.compile(r"\+(?!\+\+ )|-(?!-- |- ?$|--+$)")
"""An added or removed line, as opposed to the next file's header or the line above a mail's signature."""
_MOST_HUNKS = 400


class _Side(NamedTuple):
    start: int
    """The index of its first line, counted from 0."""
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
    """Reads the subject that `git format-patch` writes, which is folded, and encoded unless it is ASCII."""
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
    """Yields each file's name and its text before and after.

    The text is whole if the folder has the file, patched or not. Otherwise it is as much as the patch shows.
    """
    for named, edits in _files(_COLOUR.sub("", text).replace("\u00a0", " ")).items():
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


def _files(text: str) -> dict[str, list[_Edit]]:
    patched = _parsed(text.split("\n"))
    if not (patched or re.search("(?m)^diff --git ", text)):
        raise bad_source("That file holds no unified diff. Make one with `git diff > FILE` or `diff -u`.")
    if sum(map(len, patched)) > _MOST_HUNKS:
        raise bad_source(f"That patch has more than {_MOST_HUNKS} hunks. Choose a smaller one.")
    files: dict[str, list[_Edit]] = {}
    for file in patched:
        if (name := _name(file.target_file)) not in ("", "/dev/null"):
            files.setdefault(name, []).append([_block(hunk) for hunk in file])
    return files


def _parsed(lines: list[str]) -> list[PatchedFile]:
    """Returns the files that have hunks. unidiff skips what it takes for a comment, which must not be part of one."""
    unread = iter([f"{_GIT_HEADER.sub('#', line)}\n" for line in lines])
    try:
        files = [file for file in PatchSet(unread) if file]
    except (UnidiffParseError, ValueError) as error:
        raise _damaged(len(lines) - length_hint(unread), str(error).partition(":")[0].lower()) from None
    read = {line.diff_line_no for file in files for hunk in file for line in hunk}
    for number, line in dropwhile(lambda each: not each[1].startswith("+++ "), enumerate(lines, 1)):
        if line.startswith("@@") and number + 1 not in read:
            raise _damaged(number, "hunk is of a merge" if line.startswith("@@@") else "hunk has no line numbers")
        if number - 1 in read and number not in read and _MORE_OF_A_HUNK.match(line):
            raise _damaged(number, "hunk is longer than expected")
    return files


def _damaged(line: int, cause: str) -> Refusal:
    return bad_source(f"The patch is cut short or damaged at line {line} ({cause}). Make it again with `git diff`.")


def _name(header: str) -> str:
    """Git quotes a name that is not ASCII, and writes its bytes in octal."""
    name = header.strip()
    if name.startswith('"'):
        with contextlib.suppress(ValueError):
            return codecs.decode(name.strip('"').encode(), "unicode_escape").encode("latin-1").decode()
    return name


def _block(hunk: Hunk) -> _Block:
    return _Block(_side(hunk.source_start, hunk.source_lines()), _side(hunk.target_start, hunk.target_lines()))


def _side(first: int, lines: Iterable[Line]) -> _Side:
    # Git shows a file's byte-order mark as part of its first line, and the file is read without it.
    texts = [line.value.removesuffix("\n").removeprefix("\ufeff") for line in lines]
    return _Side(first - bool(texts), texts)  # a side with no lines is numbered by the line before it
