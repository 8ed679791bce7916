"""The model-labelled learner answers in tests/data/answers, and how the rules grade them."""

import json
from functools import cache
from pathlib import Path

from leetcode_coach.core.grading import grade_answer
from leetcode_coach.problems.catalog import BUILT_IN, PackProblem
from support.pack import BOX, CATALOG

FOLDER = Path(__file__).parents[1] / "data" / "answers"
HELD_OUT = sorted(file.stem for file in FOLDER.glob("held-out*.jsonl"))


def rows(pattern):
    for file in sorted(FOLDER.glob(f"{pattern}.jsonl")):
        yield from map(json.loads, file.read_text(encoding="utf-8").splitlines())


@cache
def problem_of(slug):
    """It may be one that is still being written, and so in no cluster."""
    return (CATALOG.problems.get(slug) or PackProblem(BUILT_IN / slug)).problem


def graded(pattern, slugs=()):
    """Each answer in the files that match, with the grade that it gets at the first try."""
    for row in rows(pattern):
        if not slugs or row["slug"] in slugs:
            yield row, grade_answer(row["step"], row["text"], problem_of(row["slug"]), BOX)


def pass_rate(results, *, right):
    marks = [grade.passed for row, grade in results if (row["label"] == "right") == right]
    return sum(marks), len(marks)
