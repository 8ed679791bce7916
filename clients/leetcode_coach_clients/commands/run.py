"""`leetcode run`: the judge with no session and no daemon."""

import contextlib
import json
import sys
from pathlib import Path
from typing import Annotated

import msgspec
from cyclopts import App, Parameter

from leetcode_coach.config import settings
from leetcode_coach.core.errors import BadInputError, CoachError, Refusal
from leetcode_coach.core.languages import by_suffix
from leetcode_coach.core.run import Run
from leetcode_coach.core.session.cost_target import key_target
from leetcode_coach.core.session.decide import language_of
from leetcode_coach.integrations.leetcode.client import Site
from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from leetcode_coach.problems import toolbox_file
from leetcode_coach.problems.lookup import Problems
from leetcode_coach.problems.packs.catalog import Catalog
from leetcode_coach_clients.commands.common.parameters import AsJson, FileName, FreeText, Language, ProblemName
from leetcode_coach_clients.terminal.input_files import read_code, read_input
from leetcode_coach_clients.terminal.output import Terminal

app = App(name="run", help_epilogue="It exits with 0 on a pass, 1 otherwise, and 2 on bad input.")


@app.default
def judge_file(
    problem: ProblemName,
    file: FileName,
    /,
    *,
    lang: Language = None,
    own_input: Annotated[FreeText | None, Parameter(name="--input")] = None,
    as_json: AsJson = False,
) -> int:
    """
    Args:
        file: Your solution, or - for standard input.
        lang: The default comes from the file's suffix, or else from the code.
        own_input: Run one input of your own, such as 'nums = [3,0,1]'. @FILE reads it from a file, and - from a pipe.
    """
    if file == own_input == "-":
        raise BadInputError("Standard input can give the solution or the input, not both.")
    run = run_file(problem, file, lang, None if own_input is None else read_input(own_input))
    if run.warning:
        print(f"Warning: {run.warning}", file=sys.stderr)
    if as_json:
        print(json.dumps(msgspec.to_builtins(run), indent=2))
    else:
        Terminal().markdown(run.report)
    merely_ran = run.own_input and run.verdict == "unjudged" and not run.error
    return int(run.verdict != "pass" and not merely_ran)


def run_file(reference: str, file: Path | str, lang: str | None, own_input: str | None) -> Run:
    code, chosen = read_code(file), settings.load()
    problems = Problems(Catalog(), toolbox_file.load_safe(), chosen.data_dir, Site(chosen.leetcode_url))
    problem, judged = problems.find(reference)
    try:
        lang = language_of(code, lang or by_suffix(Path(file).suffix), "", problem)
    except Refusal as refusal:
        raise CoachError(refusal.error) from None
    # The user chose this file themselves, so it may run where confinement is not to be had.
    with contextlib.closing(Judge(NativeSandbox(must_confine=False))) as judge:
        if own_input is None:
            return judge.run(judged, code, lang, key_target(problem))
        return judge.try_input(judged, code, lang, own_input)
