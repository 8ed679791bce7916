"""The readers of free text, up to their limits: the graders, the gate on replies, and telling code from prose."""

from dataclasses import replace
from functools import cache

from fuzz import mutate
from fuzz.harness import Target
from leetcode_coach.core import code
from leetcode_coach.core.gate import leaks
from leetcode_coach.core.grading import grade_answer
from leetcode_coach.core.limits import CODE_LIMIT, TEXT_LIMIT
from support import answers, gate
from support.pack import BOX, CATALOG


@cache
def _answers():
    return list(answers.rows("tuning-*"))


@cache
def _replies():
    return [text for name in gate.TUNING for pairs in gate.samples(name).values() for text, _ in pairs]


@cache
def _code():
    solutions = [each.source("solution") for each in CATALOG.problems.values()]
    return [*solutions, *map(code.fenced, solutions)]


def _problem(slug, statement):
    """With a statement, it is as one that was pasted."""
    problem = CATALOG.problems[slug].problem
    return problem if statement is None else replace(problem, key=None, solution=None, statement=statement)


def _statement(rng, slug):
    if rng.random() < 0.6:
        return None
    return mutate.text(rng, CATALOG.problems[slug].problem.statement, CODE_LIMIT, pumping=0.3)


def _make_answer(rng):
    row = rng.choice(_answers())
    others = [rng.choice(_answers())["text"] for _ in range(3)]
    text = mutate.text(rng, row["text"], TEXT_LIMIT, others, pumping=0.6)
    return row["slug"], row["step"], text, _statement(rng, row["slug"])


def _check_answer(given):
    """Any answer to any statement gets a grade, with feedback that is short enough to read."""
    slug, step, text, statement = given
    grade = grade_answer(step, text, _problem(slug, statement), BOX)
    assert 0 < len(grade.feedback.encode()) < TEXT_LIMIT
    return "passed" if grade.passed else "not passed"


def _make_reply(rng):
    slug = rng.choice(list(CATALOG.problems))
    reply = mutate.text(rng, rng.choice(_replies()), TEXT_LIMIT, _replies(), pumping=0.6)
    return slug, reply, mutate.text(rng, rng.choice(_code()), CODE_LIMIT, pumping=0.15), _statement(rng, slug)


def _check_reply(given):
    """Any reply gets a verdict, whatever the learner has typed or pasted."""
    slug, reply, typed, statement = given
    found = leaks(reply, gate.fresh(typed), _problem(slug, statement), BOX)
    assert all(leak.what for leak in found)
    return "held back" if found else "passed"


def _make_code(rng):
    return mutate.text(rng, rng.choice(rng.choice((_code(), _replies()))), CODE_LIMIT, _code(), pumping=0.6)


def _check_code(text):
    """Any text gets a verdict, tidying never lengthens it, and nothing in it breaks out of its fence."""
    assert len(code.tidy(text)) <= len(text)
    fence, *inside, _ = code.fenced(text, "").split("\n")
    assert fence not in "\n".join(inside)
    return {True: "code", False: "prose", None: "unsure"}[code.regex_verdict(text)]


GRADER = Target(_make_answer, _check_answer, quick=80)
GATE = Target(_make_reply, _check_reply, quick=30)
CODE_OR_PROSE = Target(_make_code, _check_code, quick=100)
