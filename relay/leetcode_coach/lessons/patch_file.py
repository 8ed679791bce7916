"""Each file of a unified diff, as it was before and after."""

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path

from leetcode_coach.core.turn import Refusal
from leetcode_coach.lessons import repository

_HUNK = re.compile(r"@@ -(\d{1,9})(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@")
Block = tuple[int, list[str], list[str]]
"""The line at which a hunk starts, from 0, and its lines before and after."""


def versions(text: str, folder: Path) -> Iterator[tuple[str, str, str]]:
    """The whole files where the folder has them, patched or not. Otherwise as much as the patch shows."""
    for name, blocks in _files(text).items():
        real = None
        with contextlib.suppress(Refusal):
            real = repository.read(folder, name)[0]
        backwards = [(at, new, old) for at, old, new in blocks]
        # Backwards first: the lines round a pure addition are still there once it is made.
        if real is not None and any(new for _, _, new in blocks) and (before := _applied(real, backwards)) is not None:
            yield name, before, real
        elif real is not None and (after := _applied(real, blocks)) is not None:
            yield name, real, after
        else:
            yield name, _joined([old for _, old, _ in blocks]), _joined([new for _, _, new in blocks])


def _joined(parts: list[list[str]]) -> str:
    return "\n".join("".join(f"{line}\n" for line in lines) for lines in parts)


def _applied(text: str, blocks: list[Block]) -> str | None:
    lines = text.split("\n")
    for near, old, new in reversed(blocks):
        places = [n for n in range(len(lines) - len(old) + 1) if lines[n : n + len(old)] == old]
        if not places:
            return None
        at = min(places, key=lambda n: abs(n - near))
        lines[at : at + len(old)] = new
    return "\n".join(lines)


def _files(text: str) -> dict[str, list[Block]]:
    files: dict[str, list[Block]] = {}
    name, lines = "", enumerate(text.split("\n"), 1)
    for number, line in lines:
        if line.startswith("+++ "):
            name = re.sub(r"^(?:b/|/+)", "", line[4:].split("\t")[0].strip().strip('"'))
        elif (head := _HUNK.match(line)) and name:
            block = _block(head, lines, number)
            if name != "dev/null":
                files.setdefault(name, []).append(block)
    return files


def _block(head: re.Match[str], lines: Iterator[tuple[int, str]], number: int) -> Block:
    old: list[str] = []
    new: list[str] = []
    while len(old) < int(head[2] or 1) or len(new) < int(head[4] or 1):
        _, line = next(lines, (0, "?"))
        if line[:1] not in ("", " ", "-", "+", "\\"):  # an editor may have trimmed a blank line's space
            raise repository.bad_source(f"The patch's hunk at line {number} is cut short. Make the patch again.")
        old += [line[1:]] * (line[:1] in ("", " ", "-"))
        new += [line[1:]] * (line[:1] in ("", " ", "+"))
    return int(head[1]) - 1, old, new
