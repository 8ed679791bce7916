"""`leetcode run`: the judge with no session and no daemon."""

import json
import sys
from pathlib import Path

import msgspec

from leetcode_coach.core.decide import language_of
from leetcode_coach.core.turn import Refusal
from leetcode_coach.errors import CoachError
from leetcode_coach.judge.judge import Judge
from leetcode_coach.problems.catalog import Catalog
from leetcode_coach_clients.source import read_code


def run_file(reference: str, file: Path, lang: str | None, *, as_json: bool) -> int:
    problem, code = Catalog().find(reference), read_code(file)
    try:
        lang = language_of(code, lang, "", problem.problem)
    except Refusal as refusal:
        raise CoachError(refusal.error) from None
    # The user chose this file themselves, so it may run where confinement is not to be had.
    run = Judge(must_confine=False).run(problem, code, lang)
    if run.warning:
        print(f"Warning: {run.warning}", file=sys.stderr)
    if as_json:
        print(json.dumps(msgspec.to_builtins(run), indent=2))
    else:
        from leetcode_coach_clients.terminal import Terminal

        Terminal().markdown(run.report)
    return int(run.verdict != "pass")
