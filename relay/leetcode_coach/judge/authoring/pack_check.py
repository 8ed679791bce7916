"""Finds the faults in a pack problem's key, checks, cases and solutions."""

from collections.abc import Iterator
from dataclasses import dataclass
from traceback import extract_tb

from leetcode_coach.core.code import is_code
from leetcode_coach.core.errors import CoachError
from leetcode_coach.core.grading import rules
from leetcode_coach.core.grading.key_faults import unusable
from leetcode_coach.core.grading.reasons import GENERIC
from leetcode_coach.core.grading.shape import grade_shape
from leetcode_coach.core.key import Key
from leetcode_coach.core.names import named_entries
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.files.textfile import read_text
from leetcode_coach.judge.authoring import mutation
from leetcode_coach.judge.authoring.check_faults import check_faults
from leetcode_coach.judge.cases import PackCases
from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.languages.javascript import JAVASCRIPT
from leetcode_coach.judge.languages.python import PYTHON
from leetcode_coach.judge.task import Case
from leetcode_coach.problems.packs.catalog import PackProblem


@dataclass(frozen=True)
class Result:
    slug: str
    faults: list[str]
    mutants: mutation.Score | None = None


def check(problem: PackProblem, box: Toolbox, judge: Judge, *, mutants: bool = False) -> Result:
    faults: list[str] = []
    score = None
    try:
        faults += (f"key.toml: {fault}" for fault in key_faults(problem.problem, box))
        faults += (f"checks.toml: {fault}" for fault in check_faults(problem, box, judge))
        faults += code_faults(problem, judge)
        score = mutation.score(problem, judge.suite(problem)) if mutants and not faults else None
    except CoachError as error:
        faults.append(str(error))
    except Exception as error:  # cases.py is the author's code, and may raise anything
        frames = [frame for frame in extract_tb(error.__traceback__) if frame.filename.endswith("/cases.py")]
        if not frames:
            raise
        own = [frame for frame in frames if frame.filename == str(problem.folder / "cases.py")]
        faults.append(f"cases.py{f', line {own[-1].lineno}' if own else ''}: {type(error).__name__}: {error}")
    if score and not score.is_enough:
        faults.append(f"cases.py: the cases catch under {mutation.GOAL:.0%} of the mutants. Add to EDGES.")
    return Result(problem.slug, faults, score)


def key_faults(problem: Problem, box: Toolbox) -> Iterator[str]:
    key = problem.key
    assert key
    unknown = list(unusable(key, box))
    yield from unknown
    if unknown:
        return
    for text in _shown_early(key):
        if names := named_entries(text, box):
            yield f"names {', '.join(names)}: {text}"
        if is_code(text):
            yield f"holds code: {text}"
    for approach in key.approaches:
        if all(need.property in GENERIC for need in approach.needs):
            yield f"this approach has only generic needs, so none tells it from the others: {approach.summary}"
    yield from _model_answer_faults(problem, key, box)


def _shown_early(key: Key) -> list[str]:
    """All that a learner may read before they have picked anything."""
    prompts = [key.prompts.constraint, key.prompts.requirements, key.prompts.postmortem]
    subjects = [point.about for point in key.postmortem.points]
    return [*key.hints.idea, *key.hints.code, *prompts, *(point.ask for point in key.points), *subjects]


def _model_answer_faults(problem: Problem, key: Key, box: Toolbox) -> Iterator[str]:
    """The key's own words must pass its own grader, and the problem's words must not."""
    if not rules.grade_constraint(key.rule.text, key, box).passed:
        yield "rule.text does not pass step 1"
    if not rules.grade_postmortem(key.explanation, key, box).ready:
        yield "the explanation does not pass step 5"
    if problem.kind == "sql":
        if not (key.shape and grade_shape(key.shape.text, problem, box).passed):
            yield "shape.text does not pass step 2"
        return
    if rules.match_requirements(key.prompts.requirements, key, box).passed:
        yield "prompts.requirements passes step 2, so it gives the answer away"
    for approach in key.best:
        names = [need.property for need in approach.needs]
        for text in (", ".join(names), " ".join(box.properties[name] for name in names)):
            if not rules.grade_requirements(text, key, box).passed:
                yield f"an approach's own needs do not pass step 2: {text}"


def code_faults(problem: PackProblem, judge: Judge, seeds: range = range(3)) -> Iterator[str]:
    suite, cases = judge.suite(problem), PackCases(problem)
    inputs = [case.given for case in suite.task.examples] + [given for seed in seeds for given in cases.small(seed)]
    for given in inputs + cases.large():
        if not cases.valid(given):
            yield f"out of bounds: {str(given)[:200]}"
    if cases.small() != cases.small():
        yield "the generator gives other cases for the same seed"

    if problem.lang == PYTHON.name and not any(map(cases.sized, (4, 8, 16))):
        yield "neither worst nor generate gives a valid input of size 4, 8 or 16"

    encoded = list(map(suite.encoded, inputs))
    efficient, brute = (suite.answers(problem.source(name), problem.lang, encoded) for name in ("solution", "brute"))
    for given, fast, slow in zip(inputs, efficient, brute, strict=True):
        if not suite.check(Case(given, slow), fast).ok:
            yield f"solution gives {fast} and brute gives {slow} for {given}"
            break

    yield from _verdict_faults(problem, judge)


def _verdict_faults(problem: PackProblem, judge: Judge) -> Iterator[str]:
    right = {name: (problem.source(name), problem.lang) for name in ["solution", *problem.names_in("right")]}
    scripts = problem.folder.glob("right/[!.]*.[jJ][sS]")  # macOS leaves a `._NAME` beside each file that it copies
    right |= {f"right/{file.name}": (read_text(file), JAVASCRIPT.name) for file in scripts}
    for name, (code, lang) in right.items():
        if (run := judge.run(problem, code, lang)).verdict != "pass":
            yield f"{name} does not pass: {run.report}"
    wrong = problem.names_in("wrong")
    if len(wrong) < 2:
        yield "wrong/ needs at least two typical wrong solutions"
    for name in wrong:
        if judge.run(problem, problem.source(name), problem.lang).counterexample is None:
            yield f"no case catches {name}"
