"""`leetcode run`: the judge with no session and no daemon."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path

import msgspec

from leetcode_coach.core.decide import language_of
from leetcode_coach.core.turn import Refusal
from leetcode_coach.errors import CoachError
from leetcode_coach.judge.judge import Judge
from leetcode_coach.problems.catalog import Catalog
from leetcode_coach_clients.source import read_code


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        "leetcode run",
        description="Judge a solution. Exits with 0 on a pass, 1 otherwise, and 2 on bad input.",
    )
    parser.add_argument("problem", help="a slug, URL, number or title")
    parser.add_argument("file", type=Path)
    parser.add_argument("--lang", help="default: detected")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args(argv)
    return run_file(args.problem, args.file, args.lang, as_json=args.json)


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
