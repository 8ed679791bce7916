"""A draft pack problem from a verified oracle.

A pack's cases.py runs unconfined, so the draft's holds only data. The model's functions go in a text file beside it.
"""

import json
import re
from pathlib import Path
from pprint import pformat

import msgspec
import tomlkit

from leetcode_coach.core.errors import CoachError
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.files.lines import as_advice
from leetcode_coach.judge.tasks.functions.task import CallTask
from leetcode_coach.oracle.disputes import OracleResult
from leetcode_coach.oracle.public_problem import PublicProblem
from leetcode_coach.problems.packs import own_pack
from leetcode_coach.problems.packs.catalog import PackProblem
from leetcode_coach.problems.packs.spec import Example, Spec

_CASES = '''\
"""A draft: it knows only the inputs listed here. Read model_cases.txt, and move in what is right."""

EDGES = {edges}


def valid(**given):
    return given in EDGES


def generate(rng, size):
    return rng.choice(EDGES)
'''
_TO_DO = """\
This is a draft. {vouching}

Sessions use `pack/SLUG` in place of the oracle. Until its `cases.py` is filled in, it knows only the inputs that
are listed there, and one answer to each. Delete the folder to go back.

- Read `model_cases.txt`, then move its functions into `cases.py`. That file runs unconfined, with your rights.
- Check `statement.md`, and the bounds in `problem.toml`.
- Add two or more wrong solutions under `wrong/`.
- {key}
"""


def export(problem: Problem, public: PublicProblem, oracle: OracleResult, pack: Path, box: Toolbox) -> Path:
    """Returns the folder, and never overwrites. Raises a CoachError."""
    record = oracle.record
    if not oracle.solution:
        raise CoachError("There is no verified solution, so there is nothing to export.")
    prose, *_ = re.split(r"(?im)^\W*example\b", problem.statement)
    edges = [case.given for case in public.task.examples] + [each.given for each in oracle.cases]
    files = {
        "problem.toml": _toml(_spec(problem, public)),
        "statement.md": (prose.strip() or problem.statement) + "\n",
        "solution.py": oracle.solution,
        "brute.py": record.reference,
        "cases.py": _CASES.format(edges=pformat(edges, width=110)),
        "model_cases.txt": "\n\n".join(filter(None, (record.bounds, record.generator, record.checker))),
        "TODO.md": _TO_DO.format(
            vouching=oracle.vouching,
            key="Check `key.toml`, and give it cues." if record.key else "Write `key.toml`: the model gave no key.",
        ),
    } | ({"key.toml": _toml(record.key)} if record.key else {})
    folder, aside = pack / problem.slug, pack / f"_{problem.slug}"
    for each in filter(Path.exists, (folder, aside)):
        raise CoachError(f"{each} exists already. Move it away first.")
    with as_advice(folder):
        folder.mkdir(parents=True)
        for name, text in files.items():
            (folder / name).write_text(text, "utf-8")
        if not (fault := own_pack.fault(PackProblem(folder), box)):
            return folder
        # Under its own name, a draft that does not load would stop sessions on the problem.
        with (folder / "TODO.md").open("a", encoding="utf-8") as page:
            page.write(f"- It does not load yet, so it is set aside. Rename it `{problem.slug}` after this: {fault}\n")
        return folder.rename(aside)


def _spec(problem: Problem, public: PublicProblem) -> Spec:
    task = public.task
    if not (isinstance(task, CallTask) and task.shape.signature.name):
        raise CoachError("A pack problem needs a starter, and this problem has none.")
    order = task.tolerance.order
    _, *rest = re.split(r"(?im)^\W*constraints\b.*", problem.statement, maxsplit=1)
    try:
        return Spec(
            number=problem.number or 0,
            title=problem.title,
            difficulty="Easy" if problem.difficulty == "Easy" else "Hard" if problem.difficulty == "Hard" else "Medium",
            tags=problem.tags,
            examples=tuple(Example(input=json.dumps(c.given), output=json.dumps(c.expected)) for c in task.examples),
            bounds=tuple(each.replace("`", "") for each in re.findall(r"(?m)^[-*] +(.+)", "".join(rest))),
            compare="exact" if order == "unstated" else "any_order" if order == "collection" else order,
            signature=task.shape.signature,
        )
    except ValueError as error:
        raise CoachError(f"A pack cannot hold this problem: {error}.") from None


def _toml(value: object) -> str:
    """TOML has no null."""
    plain = json.loads(msgspec.json.encode(value), object_hook=lambda d: {k: v for k, v in d.items() if v is not None})
    return tomlkit.dumps(plain)
