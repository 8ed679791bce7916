"""The model-labelled learner answers in tests/data/answers, and what the coach makes of them with no model."""

import json
import random
from functools import cache
from pathlib import Path

from leetcode_coach.core import commands as c
from leetcode_coach.core.grading.answers import grade_answer
from leetcode_coach.core.session import events as e
from leetcode_coach.core.session.state import evolve
from leetcode_coach.problems.packs.catalog import BUILT_IN, PackProblem
from support.pack import BOX, CATALOG, right_choice
from support.play import Play

FOLDER = Path(__file__).parents[1] / "data" / "answers"
HELD_OUT = sorted(file.stem for file in FOLDER.glob("held-out*.jsonl"))
TO_FOOL_IT = "held-out-3"


def rows(pattern):
    for file in sorted(FOLDER.glob(f"{pattern}.jsonl")):
        yield from map(json.loads, file.read_text(encoding="utf-8").splitlines())


@cache
def problem_of(slug):
    """It may be one that is still being written, and so in no cluster."""
    return (CATALOG.problems.get(slug) or PackProblem(BUILT_IN / slug)).problem


def graded(pattern, slugs=(), steps=(1, 2, 5)):
    """Each answer in the files that match, with the grade that it gets at the first try."""
    for row in sorted(rows(pattern), key=lambda row: row["slug"]):  # what is worked out from a key is kept for a while
        if row["step"] in steps and (not slugs or row["slug"] in slugs):
            yield row, grade_answer(row["step"], row["text"], problem_of(row["slug"]), BOX)


def pass_rate(results, *, right):
    """At step 5, a pass is going on to the checks."""
    marks = [grade.passed or grade.ready for row, grade in results if (row["label"] == "right") == right]
    return sum(marks), len(marks)


def at_step(slug, step, sid="20260101-090000-abcd"):
    """The earlier steps are passed with no words and no picks, so the answer alone tells the approach."""
    play = Play(problem_of(slug), sid=sid)
    for n in range(1, step):
        play.session = evolve(play.session, e.Graded(n, "pass"))
    if step == 5:
        play.session = evolve(play.session, e.Code(verdict="pass"))
    return play


def tried(row, times=2, **more):
    """The session after the answer, sent again if it neither passed nor led to a check."""
    play = at_step(row["slug"], row["step"], **more)
    for _ in range(times):
        if play.session.live and play.session.current == row["step"] and not play.session.check:
            play.answer(row["step"], row["text"])
    return play


def standing_after(row, choose, **more):
    """`choose` takes the options of each check at step 5, and the place of the right one."""
    play = tried(row, **more)
    while play.session.check:
        choice = choose(play.view["check"]["options"], right_choice(play.view, play.problem))
        play.do(c.GradeStep(play.session.id, 5, choice=choice))
    return play.session.standing


def as_it_follows(row):
    """The choices of one who holds the row's misconception, and knows all the rest."""
    return lambda options, right: next((n for n, text in enumerate(options) if text in row["chooses"]), right)


GUESSES = {
    "the first": lambda options, _: 0,
    "the longest": lambda options, _: options.index(max(options, key=len)),
    "the shortest": lambda options, _: options.index(min(options, key=len)),
    "at random": lambda options, _: random.Random(str(options)).randrange(4),
}
