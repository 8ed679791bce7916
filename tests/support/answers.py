"""The model-labelled learner answers in tests/data/answers, and how the rules grade them."""

import json
from pathlib import Path

from leetcode_coach.core.grading import grade_answer
from support.pack import BOX, CATALOG

FOLDER = Path(__file__).parents[1] / "data" / "answers"


def rows(pattern):
    for file in sorted(FOLDER.glob(f"{pattern}.jsonl")):
        yield from map(json.loads, file.read_text(encoding="utf-8").splitlines())


def graded(pattern, slugs=()):
    """Each answer in the files that match, with the grade that it gets at the first try."""
    for row in rows(pattern):
        if not slugs or row["slug"] in slugs:
            yield row, grade_answer(row["step"], row["text"], CATALOG.problems[row["slug"]].problem, BOX)


def pass_rate(results, *, right):
    marks = [grade.passed for row, grade in results if (row["label"] == "right") == right]
    return sum(marks), len(marks)
