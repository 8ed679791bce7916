"""`leetcode oracle`: build one problem's oracle, show its ledger, and export it as a draft pack problem."""

import contextlib
import json
import logging
import sys
import time
from pathlib import Path
from typing import Annotated, Any

from cyclopts import App, Parameter

from leetcode_coach.config import settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.core.problem import Problem
from leetcode_coach.integrations.leetcode.client import Site
from leetcode_coach.oracle import ledger_view
from leetcode_coach.oracle.disputes import OracleResult
from leetcode_coach.oracle.export import export
from leetcode_coach.oracle.pipeline import Pipeline
from leetcode_coach.oracle.public_problem import PublicProblem, from_question
from leetcode_coach.oracle.record import FOLDER, Folder, Record
from leetcode_coach.oracle.stages import key
from leetcode_coach.problems import toolbox_file
from leetcode_coach.problems.lookup import Problems
from leetcode_coach.problems.packs.catalog import Catalog, PackProblem
from leetcode_coach_clients import plain_output
from leetcode_coach_clients.commands.common.parameters import AsJson, ProblemName


def settings_with_model(*, local: bool = False) -> settings.Settings:
    chosen = settings.load()
    if not (chosen.models or local):
        raise CoachError("This needs a model, and none is chosen. Run `leetcode setup models`.")
    if not chosen.oracle_calls:
        raise CoachError("`oracle_calls` is 0, so no model may be asked. Raise it in the settings.")
    # The oracle's own notes say what came of each failed call, so the warnings would only repeat them.
    logging.getLogger("leetcode_coach.integrations.models").setLevel(logging.ERROR)
    return chosen


app = App(
    name="oracle",
    help_epilogue="A model writes the tests, and they are run. It exits with 1 if no solution was verified.",
)


@app.default
def oracle(
    *words: Annotated[ProblemName, Parameter(name="PROBLEM", required=True)],
    as_draft: Annotated[bool, Parameter(name="--export")] = False,
    spoil: bool = False,
    fresh: bool = False,
    local: bool = False,
    as_json: AsJson = False,
) -> int:
    """
    Args:
        as_draft: Write a draft problem to your own pack folder.
        spoil: Also show the solution, and every reason.
        fresh: Forget what is known, disputes too, and start again.
        local: Ask no model but Ollama.
    """
    chosen, box = settings.load(), toolbox_file.load_safe()
    problem, judged = Problems(Catalog(), box, chosen.data_dir, Site(chosen.leetcode_url)).find(" ".join(words))
    if isinstance(judged, PackProblem):
        raise CoachError(f"{problem.slug} has its own tests and key, in {judged.folder}. It needs no oracle.")
    brief = from_question(problem, judged)
    folder = Folder.of(chosen.data_dir / FOLDER, problem.statement, brief.starter)
    known = folder.read()
    can_go_on = (chosen.models or local) and chosen.oracle_calls
    if fresh or not known or (can_go_on and not known.is_final(chosen.oracle_calls)):
        _build(problem, brief, folder, fresh=fresh, local=local)
    findings = OracleResult(folder.read() or Record(), folder.disputes())
    told = ledger_view.of(findings, problem, box, spoil=spoil)
    if as_draft:
        told["exported"] = str(export(problem, brief, findings, chosen.data_dir / "pack", box))
    if as_json:
        print(json.dumps(told, indent=2))
    else:
        _show(told)
    return int(not findings.solution)


def _build(problem: Problem, brief: PublicProblem, folder: Folder, *, fresh: bool, local: bool) -> None:
    def progress(record: Record) -> None:
        if record.state == "working":
            print(f"[{record.done + 1}/{record.total}] {record.stage} ...", file=sys.stderr)

    box, waited = toolbox_file.load_safe(), False
    with contextlib.closing(Pipeline.of(settings_with_model(local=local))) as pipeline:
        while True:
            with folder.lock() as held:
                if held:
                    if fresh:
                        folder.clear()
                    pipeline.build(
                        brief,
                        folder,
                        key=lambda model: key.obtain(model, problem, box),
                        told=progress,
                        ready=lambda: local,
                    )
                    return
            if not waited:
                print("The relay, or another command, is building it. Waiting ...", file=sys.stderr)
            waited = True
            time.sleep(0.25)


def _show(told: dict[str, Any]) -> None:
    lines = [f"{told['slug']}: {told['stage']}. Model calls: {told['calls']}."]
    for number, each in enumerate(told["ledger"], 1):
        outcome = {
            "confirmed": f"confirmed: {each['outcome']}",
            "corrected": f"corrected: it said {each['claimed']}, and the slow solution gives {each['outcome']}",
        }.get(each["fate"], f"{each['fate']}: {each['outcome'] or 'not yet checked'}")
        lines += ["", f"{number:>2}. {each['input']}", f"    {each['confidence']}. {each['why']}", f"    {outcome}"]
    lines += ["", f"Random cases within the bounds: {told['generated']}."]
    for number, each in enumerate(told["attempts"], 1):
        fate = "kept" if each["kept"] else "put aside"
        lines.append(f"Attempt {number}: {each['passed']} of {each['total']} cases, {fate}. {each.get('cause', '')}")
    lines += [*told["notes"], "", told["vouching"]]
    if told.get("solution"):
        lines += ["", *told["solution"].expandtabs(4).splitlines()]
    if "exported" in told:
        lines += ["", f"A draft is in {told['exported']}. {Path(told['exported']) / 'TODO.md'} says what it lacks."]
    print("\n".join(plain_output.inert(line).rstrip() for line in lines))
