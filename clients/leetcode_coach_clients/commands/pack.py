"""`leetcode pack check`: every check on a problem, for whoever writes one."""

import glob
import json
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from cyclopts import App, Parameter
from cyclopts.completion import CompletionContext

from leetcode_coach.config import settings
from leetcode_coach.core.errors import BadInputError
from leetcode_coach.files.textfile import path_of
from leetcode_coach.judge.authoring import pack_check
from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.interface import Limits
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from leetcode_coach.problems import toolbox_file
from leetcode_coach.problems.packs import own_pack
from leetcode_coach.problems.packs.catalog import BUILT_IN, Catalog, PackProblem
from leetcode_coach.problems.packs.statement import show_value
from leetcode_coach_clients.commands.common import completers
from leetcode_coach_clients.commands.common.parameters import AsJson

_AT_ONCE = 3
"""This is fewer than the test suites that the judge caches, so that none is built twice."""


app = App(name="pack", help_epilogue="docs/pack.md gives the format of a problem.")


def _slugs_and_folders(context: CompletionContext) -> list[str]:
    return [*completers.problems(), *glob.glob(f"{glob.escape(context.incomplete)}*/")]  # noqa: PTH207 (as typed)


@app.command
def check(
    *names: Annotated[str, Parameter(name="FOLDER|SLUG", completer=_slugs_and_folders)],
    mutants: bool = False,
    as_json: AsJson = False,
) -> int:
    """Run every check on pack problems.

    Args:
        names: The default is every problem, your own included.
        mutants: Also plant faults in the solution, and see that the cases catch them.
    """
    catalog, data_dir = Catalog(), settings.load().data_dir
    problems = [each for name in names for each in _named(name, catalog, data_dir)]
    problems = problems or [*catalog.problems.values(), *map(PackProblem, own_pack.folders(data_dir))]
    judge, results = Judge(NativeSandbox(Limits(shrink_seconds=0), must_confine=False)), []
    box, pool = toolbox_file.load_safe(), ThreadPoolExecutor(min(_AT_ONCE, os.cpu_count() or 1))
    try:
        for result in pool.map(lambda each: pack_check.check(each, box, judge, mutants=mutants), problems):
            results.append(result)
            if not as_json:
                print(_lines(result), flush=True)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        judge.close()
    if as_json:
        print(json.dumps([asdict(result) | {"ok": not result.faults} for result in results]))
    elif len(results) > 1:
        print(_total(results))
    return int(any(result.faults for result in results))


def _named(name: str, catalog: Catalog, data_dir: Path) -> list[PackProblem]:
    """The problems that a name stands for. It may be a problem's folder, a folder of such folders, or a slug."""
    places = (path_of(name), data_dir / "pack" / name, BUILT_IN / name)
    folder = next((path.resolve() for path in places if os.path.isdir(path)), None)  # noqa: PTH112 (any text)
    if folder is None:
        if "/" in name and "://" not in name:
            raise BadInputError(f"{name} is no folder. Give a problem's folder, or its slug.")
        return [catalog.find(name)]
    inside = sorted(path.parent for path in folder.glob("*/problem.toml"))
    return [PackProblem(each) for each in inside or [folder]]


def _lines(result: pack_check.Result) -> str:
    head, notes = f"{'FAIL' if result.faults else 'ok  '} {result.slug}", list(result.faults)
    if score := result.mutants:
        head += f": {score.caught} of {score.caught + len(score.missed)} mutants caught"
        head += f", and {len(score.harmless)} more change nothing"
        notes += [f"missed {each.change}; this shows it: {show_value(each.input)[:300]}" for each in score.missed]
    return "\n".join([head, *("     - " + note.replace("\n", "\n       ") for note in notes)])


def _total(results: Sequence[pack_check.Result]) -> str:
    text = f"{sum(not result.faults for result in results)} of {len(results)} problems pass."
    scores = [result.mutants for result in results if result.mutants]
    if harmful := sum(score.caught + len(score.missed) for score in scores):
        caught = sum(score.caught for score in scores)
        text += f" The cases catch {caught} of {harmful} mutants that change behaviour ({caught / harmful:.1%})."
    return text
