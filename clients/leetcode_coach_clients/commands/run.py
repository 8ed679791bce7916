"""`leetcode run`: the judge with no session and no daemon."""

import argparse
import contextlib
import json
import sys
from collections.abc import Sequence
from pathlib import Path

import msgspec

from leetcode_coach.config import settings
from leetcode_coach.core.errors import CoachError, Refusal
from leetcode_coach.core.run import Run
from leetcode_coach.core.session.aim import aim_of_key
from leetcode_coach.core.session.decide import language_of
from leetcode_coach.integrations.leetcode.client import Site
from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from leetcode_coach.problems import toolbox_file
from leetcode_coach.problems.lookup import Problems
from leetcode_coach.problems.packs.catalog import Catalog
from leetcode_coach_clients.terminal.input_files import language_by_suffix, read_code, read_input


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        "leetcode run",
        description="Judge a solution. Exits with 0 on a pass, 1 otherwise, and 2 on bad input.",
    )
    parser.add_argument("problem", help="a slug, URL, number or title")
    parser.add_argument("file", help="or - for standard input")
    parser.add_argument("--lang", help="default: by the file's suffix, else detected")
    parser.add_argument(
        "--input", metavar="TEXT", help="run one input of your own, such as 'nums = [3,0,1]'; @FILE or - reads it"
    )
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args(argv)
    if args.file == args.input == "-":
        parser.error("standard input can give the solution or the input, not both")
    run = run_file(args.problem, args.file, args.lang, None if args.input is None else read_input(args.input))
    if run.warning:
        print(f"Warning: {run.warning}", file=sys.stderr)
    if args.json:
        print(json.dumps(msgspec.to_builtins(run), indent=2))
    else:
        from leetcode_coach_clients.terminal.output import Terminal

        Terminal().markdown(run.report)
    merely_ran = run.own_input and run.verdict == "unjudged" and not run.error
    return int(run.verdict != "pass" and not merely_ran)


def run_file(reference: str, file: Path | str, lang: str | None, own_input: str | None) -> Run:
    code, chosen = read_code(file), settings.load()
    problem, judged = Problems(Catalog(), toolbox_file.load_safe(), chosen.data_dir, Site(chosen.leetcode_url)).find(
        reference
    )
    try:
        lang = language_of(code, lang or language_by_suffix(Path(file)), "", problem)
    except Refusal as refusal:
        raise CoachError(refusal.error) from None
    # The user chose this file themselves, so it may run where confinement is not to be had.
    with contextlib.closing(Judge(NativeSandbox(must_confine=False))) as judge:
        if own_input is None:
            return judge.run(judged, code, lang, aim_of_key(problem))
        return judge.try_input(judged, code, lang, own_input)
