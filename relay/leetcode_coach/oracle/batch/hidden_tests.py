"""Hidden tests, and grading against them. Only `leetcode grade` imports this, and nothing here can reach a model."""

import base64
import logging
import os
import pickletools
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from leetcode_coach.core.code import tidy
from leetcode_coach.core.errors import BadFileError
from leetcode_coach.files.textfile import read_text
from leetcode_coach.judge.sandbox.interface import Limits, Sandbox
from leetcode_coach.judge.task import Case
from leetcode_coach.judge.tasks.functions.task import CallTask
from leetcode_coach.oracle.batch.task_file import Named, PublicRow, Test, cases_of, tests_in
from leetcode_coach.oracle.code_runner import CodeRunner

LIMITS = Limits(case_seconds=6, run_seconds=900)
LARGEST = 256 << 20
_FRAMING = {"PROTO", "FRAME", "MEMOIZE", "PUT", "BINPUT", "LONG_BINPUT", "STOP"}
_TEXT = {"UNICODE", "BINUNICODE", "SHORT_BINUNICODE", "BINUNICODE8"}
_NOT_TESTS = "`private_test_cases` is neither JSON nor base64 of zlib of one pickled string"


class FullRow(PublicRow):
    private_test_cases: str | list[Test] | None = None


@dataclass(frozen=True)
class Grade:
    """It never holds a hidden input or answer: whoever reads it may be a model."""

    question_id: str
    passed: bool
    status: Literal["passed", "wrong_answer", "timeout", "error", "no_solution"]
    tests_passed: int
    """The number that passed before the first failure, at which grading stops."""
    tests: int


def unpacked(text: str) -> str:
    """The pickle is read as a list of opcodes and is never loaded, so it has no way to run code."""
    try:
        inflater = zlib.decompressobj()
        data = inflater.decompress(base64.b64decode(text), LARGEST + 1)
        opcodes = pickletools.genops(data if len(data) <= LARGEST else b".")
        held = ((code.name, value) for code, value, _ in opcodes if code.name not in _FRAMING)
        (name, value), more = next(held, ("", None)), next(held, None)
    except (ValueError, zlib.error, OverflowError):
        raise ValueError(_NOT_TESTS) from None
    if len(data) > LARGEST:
        raise ValueError(f"`private_test_cases` unpacks to over {LARGEST >> 20} MiB")
    if more or name not in _TEXT or not inflater.eof:
        raise ValueError(_NOT_TESTS)
    return str(value)


def hidden_cases(named: Named, row: FullRow) -> list[Case]:
    """Raises ValueError."""
    given, task = row.private_test_cases, named.public.task
    if given is None:
        raise ValueError("it has no `private_test_cases`")
    if isinstance(given, str) and given.lstrip()[:1] not in ("", "["):
        given = unpacked(given)
    tests = tests_in("private_test_cases", given)
    return cases_of(tests, task.shape.signature if isinstance(task, CallTask) else None)


def grade(named: Named, hidden: list[Case], solution: Path, sandbox: Sandbox) -> Grade:
    cases = [*named.public.task.examples, *hidden]
    try:
        code = tidy(read_text(solution))
    except BadFileError as unreadable:
        if is_there := os.path.lexists(solution):
            logging.getLogger(__name__).warning("%s", unreadable)
        return Grade(named.id, False, "error" if is_there else "no_solution", 0, len(cases))
    for count, result in enumerate(CodeRunner(named.public, sandbox).results(code, cases)):
        if error := result.reply.error:
            return Grade(named.id, False, "timeout" if error == "timeout" else "error", count, len(cases))
        if not result.check.ok:
            return Grade(named.id, False, "wrong_answer", count, len(cases))
    return Grade(named.id, True, "passed", len(cases), len(cases))
