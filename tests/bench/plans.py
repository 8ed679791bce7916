"""How the rules grade interview plans, each made by joining two of the tuning answers to one problem.

.venv/bin/python tests/bench/plans.py
"""

import sys
from collections import defaultdict
from itertools import cycle
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from leetcode_coach.core.grading.answers import unlabelled
from leetcode_coach.core.grading.interview import grade_plan
from support.answers import problem_of, rows
from support.pack import BOX

PLANS = {
    "a right explanation alone (step 5)": ((5, True),),
    "right properties and a right rule": ((2, True), (1, True)),
    "a wrong explanation alone": ((5, False),),
    "wrong properties and a right rule": ((2, False), (1, True)),
}

answers = defaultdict(lambda: defaultdict(list))
for row in rows("tuning-*"):
    answers[row["slug"]][row["step"], row["label"] == "right"].append(unlabelled(row["text"]))
for name, (first, *rest) in PLANS.items():
    marks = [
        grade_plan(". ".join(parts), problem_of(slug), BOX).passed
        for slug, own in answers.items()
        for parts in zip(own[first], *(cycle(own[each]) for each in rest), strict=False)
    ]
    print(f"{name:38}{sum(marks):5} of {len(marks):4} pass ({sum(marks) / len(marks):.0%})")
