"""Finds faults in a problem's multiple-choice checks. Whatever can be computed is proved by running code."""

from collections.abc import Iterator

from leetcode_coach.core.check import Check, Wrong
from leetcode_coach.core.code import is_code
from leetcode_coach.core.key import Key
from leetcode_coach.core.names import named_entries
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.judge.cases import PackCases
from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.languages.python import PYTHON
from leetcode_coach.judge.suite import Suite
from leetcode_coach.judge.task import Case
from leetcode_coach.judge.tasks.functions.program import program_task
from leetcode_coach.problems.packs.catalog import PackProblem
from leetcode_coach.problems.packs.spec import Example
from leetcode_coach.problems.packs.statement import show_value

FOR_AN_APPROACH = 4
"""The fewest checks for an approach: two for the solve, and two new ones for its re-test."""
EARLY = 2


def check_faults(problem: PackProblem, box: Toolbox, judge: Judge) -> Iterator[str]:
    key = problem.problem.key
    if not (key and key.checks):
        return
    yield from _too_few(key)
    yield from _guessable(key.checks)
    for number, check in enumerate(key.checks, 1):
        for fault in (*_spoilers(check, box), *_unproved(check, problem, judge)):
            yield f"check {number}: {fault}"


def _too_few(key: Key) -> Iterator[str]:
    for approach in key.best:
        if len(key.checks_for(approach)) < FOR_AN_APPROACH:
            yield f"fewer than {FOR_AN_APPROACH} checks suit this approach: {approach.summary}"
    if sum(check.early for check in key.checks) < EARLY:
        yield f"fewer than {EARLY} checks are `early`"


def _guessable(checks: tuple[Check, ...]) -> Iterator[str]:
    for word, pick in (("longest", max), ("shortest", min)):
        # Of options that are equally long, `pick` takes the first, which here is a wrong one.
        told = [n for n, check in enumerate(checks, 1) if pick(reversed(check.options), key=len) == check.right]
        if len(told) > len(checks) / 3:
            yield f"the right option is the {word} in over a third of the checks: {', '.join(map(str, told))}"


def _spoilers(check: Check, box: Toolbox) -> Iterator[str]:
    for text in (check.question, *check.options, *(each.why for each in check.wrong)) if check.early else ():
        if names := named_entries(text, box):
            yield f"it is `early`, and names {', '.join(names)}: {text}"
        if is_code(text.partition("```")[0]):
            yield f"it is `early`, and holds code: {text}"


def _unproved(check: Check, problem: PackProblem, judge: Judge) -> Iterator[str]:
    for wrong in check.wrong:
        if wrong.input or wrong.fails or check.breaks:
            yield from _input_faults(wrong, wrong.fails or check.breaks, problem, judge, fails=not check.breaks)
    if check.breaks:
        yield from _input_faults(check, check.breaks, problem, judge, fails=True)
    if check.proof:
        suite = Suite(program_task([("", "")]), None, judge.sandbox)
        with judge.sandbox.worker(suite.task.job(check.proof, PYTHON.name)) as worker:
            reply = worker.loaded if worker.loaded.error else next(suite.tried(worker, suite.task.examples)).reply
        if reply.error or _squeezed(str(reply.value)) != _squeezed(check.right):
            yield f"its proof gives {reply.detail if reply.error else reply.value!r}, and not the right option"


def _squeezed(text: str) -> str:
    return "".join(text.replace("`", "").replace("'", '"').split())


def _input_faults(
    option: Check | Wrong, name: str, problem: PackProblem, judge: Judge, *, fails: bool
) -> Iterator[str]:
    """Tests an option's input and output. The wrong solution `name`, if given, must fail on it just if `fails`."""
    if not (option.input and option.output):
        yield f"with `fails` or `breaks`, each option needs `input` and `output`: {name}"
        return
    suite, (given, claimed) = judge.suite(problem), Example(input=option.input, output=option.output).decoded()
    if not PackCases(problem).valid(given):
        yield f"out of bounds: {option.input}"
        return
    (answer,) = suite.answers(problem.source("solution"), problem.lang, [suite.encoded(given)])
    if not suite.check(Case(given, answer), claimed).ok:
        yield f"the answer to {option.input} is {show_value(answer)}, and not {option.output}"
    if name:
        with judge.sandbox.worker(suite.task.job(problem.source(f"wrong/{name}"), problem.lang)) as worker:
            (tried,) = suite.tried(worker, [Case(given, answer)])
        if tried.failed != fails:
            yield f"wrong/{name} {'fails' if tried.failed else 'does not fail'} on {option.input}"
