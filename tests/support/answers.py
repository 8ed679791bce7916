"""The model-labelled learner answers in tests/data/answers, and how the rules grade them."""

import json
from pathlib import Path

from leetcode_coach.core.grading import grade_answer
from leetcode_coach.problems.catalog import Catalog
from leetcode_coach.toolbox import load_safe

FOLDER = Path(__file__).parents[1] / "data" / "answers"


def graded(pattern, slugs=()):
    """Each answer in the files that match, with the grade that it gets at the first try."""
    catalog, box = Catalog(), load_safe()
    for file in sorted(FOLDER.glob(f"{pattern}.jsonl")):
        for row in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
            if not slugs or row["slug"] in slugs:
                problem = catalog.problems[row["slug"]].problem
                yield row, grade_answer(row["step"], row["text"], problem, box)


def pass_rate(results, *, right):
    marks = [grade.passed for row, grade in results if (row["label"] == "right") == right]
    return sum(marks), len(marks)
