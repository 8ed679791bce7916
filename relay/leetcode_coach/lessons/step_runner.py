"""Running a step's code in the sandbox, and checking it against the step's cases."""

import contextlib
import json
import re
import shlex
from collections.abc import Generator, Mapping
from dataclasses import replace
from typing import Any

from leetcode_coach.core.code import tidy
from leetcode_coach.core.lesson.document import PROSE, Case, Step
from leetcode_coach.core.run import Results, Tick
from leetcode_coach.judge.languages.registry import LANGUAGES, names_for
from leetcode_coach.judge.sandbox.interface import Limits, Reply, Sandbox, UnconfinedError
from leetcode_coach.judge.tasks.functions.program import ProgramTask

_SHOWN = 500
_PRINTED = 2000
_BY_HAND = "Run it yourself, and paste what you saw when you submit."
_CANNOT_IMPORT = re.compile(r"ModuleNotFoundError|ImportError|PermissionError|require|import")


class Runner:
    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox

    def run(self, step: Step, code: str, beside: Mapping[str, str], *, in_project: bool = False) -> Results:
        """`beside` has the files that a bash script finds. A file `in_project` may need others that are not here."""
        lang, code = step.language, tidy(code)
        if lang == PROSE or (in_project and not step.cases):
            return Results("unjudged", ran=False)
        if lang not in names_for("functions", "scripts"):
            return Results("unjudged", ran=False, note=f"{lang} does not run here. {_BY_HAND}")
        try:
            replies = list(self._replies(step, code, "", beside, self._sandbox.limits))
        except UnconfinedError as lack:
            return Results("unjudged", ran=False, note=f"Code cannot be confined here ({lack}). {_BY_HAND}")
        first = replies[0]
        if first.error == "unsupported" or (in_project and first.error and _CANNOT_IMPORT.match(first.detail)):
            return Results("unjudged", ran=False, note=f"{_described(first)} {_BY_HAND}")
        printed = "".join(each.printed for each in replies)[:_PRINTED]
        if not step.cases:
            printed = (printed + (first.value if isinstance(first.value, str) else ""))[:_PRINTED]
            return Results("error" if first.error else "unjudged", note=_described(first), printed=printed)
        if first.error and all(each is first for each in replies) and len(replies) == len(step.cases) + 1:
            ticks = tuple(_tick(step, n, None) for n in range(len(step.cases)))
            return Results("error", cases=ticks, note=_described(first), printed=first.printed)
        answers = [*replies[1:], *[None] * len(step.cases)]
        ticks = tuple(_tick(step, n, answers[n]) for n in range(len(step.cases)))
        return Results("pass" if all(each.ok for each in ticks) else "fail", cases=ticks, printed=printed)

    def passes(self, step: Step, code: str, entry: str = "") -> bool:
        """Whether the code passes every case, within the leak check's short time limits. Raises UnconfinedError."""
        limits = replace(self._sandbox.limits, case_seconds=0.5, run_seconds=10)
        with contextlib.closing(self._replies(step, code, entry, step.files, limits)) as replies:
            if next(replies).error:
                return False
            return all((reply := next(replies, None)) and _is_right(step, case, reply) for case in step.cases)

    def _replies(
        self, step: Step, code: str, entry: str, beside: Mapping[str, str], limits: Limits
    ) -> Generator[Reply]:
        """Yields a reply for loading and one for each case, until a limit is hit. With no cases, yields one run."""
        if command := LANGUAGES[step.language].command:
            yield from [Reply()] * bool(step.cases)
            for case in step.cases or [Case()]:
                line = command(code, [*map(_word, case.args)])
                yield (reply := self._sandbox.run_command(line, beside, limits.case_seconds * 2))
                if reply.fatal:
                    return
            return
        job = _job(step, code, entry) if step.cases else ProgramTask(()).job(code, step.language)
        with self._sandbox.worker(job, limits) as worker:
            if not step.cases:
                yield from worker.ask([b'{"stdin": ""}'])
                return
            yield worker.loaded
            for case in step.cases:
                (reply,) = worker.ask([json.dumps(dict(enumerate(case.args))).encode()])
                yield reply
                if reply.fatal and not worker.loaded.error:
                    return


def _job(step: Step, code: str, entry: str) -> dict[str, Any]:
    assert step.tests
    signature = {"name": entry or step.tests.entry, "params": {}, "returns": "", "in_place": "", "methods": {}}
    plan = {"driver": "function", "signature": signature, "node": None, "nodes": False}
    return LANGUAGES[step.language].job(code, **plan)


def _word(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _output(value: Any) -> str:
    """Spaces at the ends of lines do not count: `wc` and `uniq -c` pad as they please."""
    lines = map(_word, value) if isinstance(value, list) else _word("" if value is None else value).split("\n")
    return "\n".join(line.strip() for line in lines).strip()


def _same(got: Any, expected: Any) -> bool:
    """Stricter than the judge, in that true is not 1."""
    if isinstance(expected, list):
        return isinstance(got, list) and len(got) == len(expected) and all(map(_same, got, expected))
    if isinstance(expected, dict):
        return isinstance(got, dict) and got.keys() == expected.keys() and all(_same(got[k], expected[k]) for k in got)
    if isinstance(got, bool) != isinstance(expected, bool):
        return False
    if {type(got), type(expected)} in ({float}, {int, float}) and max(abs(got), abs(expected)) < 1e300:
        return bool(abs(got - expected) <= 1e-9 * max(1, abs(expected)))
    return bool(got == expected)


def _is_right(step: Step, case: Case, reply: Reply) -> bool:
    if step.language == "bash":  # grep that finds nothing exits with 1, and may be right
        return not reply.fatal and _output(reply.value) == _output(case.expected)
    return not reply.error and _same(reply.value, case.expected)


def _described(reply: Reply) -> str:
    return f"Line {reply.line}: {reply.detail}" if reply.line else reply.detail


def _shown(step: Step, value: Any) -> str:
    lang = step.language
    text = _output(value) if lang == "bash" else repr(value) if lang == "python3" else json.dumps(value)
    return text if len(text) <= _SHOWN else f"{text[:_SHOWN]}…"


def _tick(step: Step, n: int, reply: Reply | None) -> Tick:
    case, entry = step.cases[n], step.tests.entry if step.tests else ""
    if step.language == "bash":
        call = shlex.join(["bash", step.file or "script.sh", *map(_word, case.args)])
    else:
        call = f"{entry}({', '.join(_shown(step, each) for each in case.args)})"
    ok = bool(reply and _is_right(step, case, reply))
    got = _shown(step, reply.value) if reply and (reply.value is not None or not reply.error) else None
    error = "" if ok else _described(reply) if reply else "Not run."
    return Tick(case.name or f"case {n + 1}", ok, call[: _SHOWN * 2], _shown(step, case.expected), got, error)
