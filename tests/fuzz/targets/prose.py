"""The readers of free text, up to their limits: the graders, the gate on replies, and what tells code, a plea or a
letter from an answer."""

from dataclasses import replace
from functools import cache

from fuzz import mutate
from fuzz.harness import Target
from leetcode_coach.core import code
from leetcode_coach.core.check import letter_choice
from leetcode_coach.core.grading import formulas
from leetcode_coach.core.grading.answers import grade_answer
from leetcode_coach.core.limits import CODE_LIMIT, TEXT_LIMIT
from leetcode_coach.core.pleas import is_plea
from leetcode_coach.core.session.leaks import leaks
from support import answers, gate
from support.pack import BOX, CATALOG

_COSTS = (
    "o(m * n * alpha(n))",
    "amount times the number of coins",
    "the product of the two lengths",
    "(v + e) log v",
    "max(m, n)^2 + len(words) * k",
    "n times its logarithm",
    "((a + b) * (c + d))^3",
)
_PLEAS = ("no idea where to start", "um, can you explain that hint?", "ok so i really just don't get it", "help", "?")
_LETTERS = ("b", "(C)", "I think the answer is D, maybe", "2", "a) because it is sorted", "option A please")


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


def _make_formula(rng):
    rules = [each.problem.key.rule.formulas for each in CATALOG.problems.values()]
    rule = rng.choice([each for each in rules if each.time])
    text = rng.choice((*_COSTS, *rule.time))
    if rng.random() < 0.9:
        text = mutate.text(rng, text, rng.choice((60, TEXT_LIMIT)), _COSTS, pumping=0.5)
    return text.lower(), rule.time[0], dict(rule.sizes)


def _check_formula(given):
    """Any text is a formula or none. A formula has a degree, and can be held against a rule's."""
    text, allowed, sizes = given
    if (said := formulas.parse(text, sizes)) is None:
        return "no formula"
    assert formulas.degree(said)[0] >= 0
    return "the rule's" if formulas.same(said, formulas.parse(allowed, sizes)) else "another"


def _make_plea(rng):
    text = rng.choice((rng.choice(_PLEAS), rng.choice(_answers())["text"]))
    return mutate.text(rng, text, TEXT_LIMIT, _PLEAS, pumping=0.6)


def _check_plea(text):
    """Any text is a plea or is not, whatever space stands around it."""
    verdict = is_plea(text)
    assert is_plea(f" {text}\n") is verdict
    return "a plea" if verdict else "no plea"


def _make_letter(rng):
    options = rng.choice(rng.choice(list(CATALOG.problems.values())).problem.key.checks).options
    text = rng.choice((*_LETTERS, *options))
    return mutate.text(rng, text, TEXT_LIMIT, _LETTERS, pumping=0.6) if rng.random() < 0.8 else text, options


def _check_letter(given):
    """Any text means one of the four options, or none."""
    choice = letter_choice(*given)
    assert choice in (None, 0, 1, 2, 3)
    return "no choice" if choice is None else "a choice"


GRADER = Target(_make_answer, _check_answer, quick=80)
GATE = Target(_make_reply, _check_reply, quick=30)
CODE_OR_PROSE = Target(_make_code, _check_code, quick=100)
FORMULAS = Target(_make_formula, _check_formula, quick=300)
PLEAS = Target(_make_plea, _check_plea, quick=200)
LETTERS = Target(_make_letter, _check_letter, quick=200)
