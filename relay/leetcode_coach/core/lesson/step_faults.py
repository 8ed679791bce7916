"""What makes a well-typed step unusable: no words, a file that cannot be saved, or cases that cannot run."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

import msgspec

from leetcode_coach.core.lesson.document import Step

RUNS_CASES = ("python3", "javascript", "bash")
_LARGEST_CASES = 64 << 10
_LONGEST_NAME = 255


def fault_among(steps: Sequence[Step], stored: Sequence[Step]) -> str | None:
    """Returns a sentence on the first fault, or None.

    Steps that are already stored are not checked, since a fault in one would block every later patch.
    """
    for n, step in enumerate(steps):
        if step not in stored and (why := _fault(step)):
            return f"In `steps.{n}`, {why}."
    paths = {PurePosixPath(name) for step in steps for name in step.file_names}
    both = paths & {folder for path in paths for folder in path.parents}
    return f"{str(min(both))!r} is the name of both a file and a folder. Rename one." if both else None


def _fault(step: Step) -> str | None:
    if not (step.heading.strip() or step.task_md.strip()):
        return "the step has neither a `heading` nor a `task_md`"
    if why := fault_in_files(step):
        return why
    if not (step.tests and step.cases):
        return None
    if step.language not in RUNS_CASES:
        return f"cases run in python, javascript and bash, and not in {step.language}"
    if step.language != "bash" and not re.fullmatch(r"[A-Za-z_$][\w$]*", step.tests.entry):
        return "`tests.entry` must be the name of the function that the cases call"
    return "the cases are over 64 KiB" if len(msgspec.json.encode(step.cases)) > _LARGEST_CASES else None


def fault_in_files(step: Step) -> str | None:
    for name in step.file_names:
        if not stays_inside(name):
            return f"the file {name!r} must be a relative path inside the lesson's folder, and not in .git"
        if any(len(part.encode()) > _LONGEST_NAME for part in name.split("/")):
            return f"the name {name[:40]!r}... is over {_LONGEST_NAME} bytes, which is too long for a file name"
    return None


def stays_inside(name: str) -> bool:
    path = PurePosixPath(name)
    parts = {part.lower() for part in path.parts}
    return bool(parts) and name.isprintable() and not (path.is_absolute() or parts & {"..", ".git"} or name[0] == "~")
