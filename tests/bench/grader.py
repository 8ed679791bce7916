"""How often the rules grader passes right answers, and wrong ones.

    .venv/bin/python tests/bench/grader.py             every set, by step and by style, and crossed answers
    .venv/bin/python tests/bench/grader.py SLUG ...    the tuning answers to these that are misgraded

Held-out answers are never printed: reading them would spoil them.
"""

import random
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from leetcode_coach.core.grading import grade_answer
from support.answers import HELD_OUT, graded, pass_rate, rows
from support.pack import BOX, CATALOG


def rate(results, right):
    passed, total = pass_rate(results, right=right)
    return f"{passed:4}/{total:<4} {passed / total:6.1%}" if total else ""


def table(name, results):
    print(f"{name:14} {'right answers pass':20} wrong and filler pass")
    groups = {"all": results}
    groups |= {f"step {n}": [r for r in results if r[0]["step"] == n] for n in (1, 2, 5)}
    styles = sorted({row["style"] for row, _ in results if row["label"] == "right"})
    groups |= {style: [r for r in results if r[0]["style"] == style] for style in styles}
    for label, group in groups.items():
        print(f"  {label:12} {rate(group, True):20} {rate(group, False)}")


def crossed(step, each=50):
    """Whether each problem passes a sample of the right tuning answers to problems in other clusters."""
    rng, problems = random.Random(0), CATALOG.problems
    right = [row for row in rows("tuning*") if row["label"] == "right" and row["step"] == step]
    right = [row for row in right if row["slug"] in problems]
    for pack in problems.values():
        others = [row for row in right if problems[row["slug"]].cluster != pack.cluster]
        yield from (grade_answer(step, row["text"], pack.problem, BOX).passed for row in rng.sample(others, each))


if __name__ == "__main__":
    tuning = list(graded("tuning*", sys.argv[1:]))
    if sys.argv[1:]:
        for row, grade in tuning:
            if grade.passed != (row["label"] == "right"):
                print(f"{row['slug']} step {row['step']} {row['label']}: {row['text']}\n    -> {grade.feedback}")
    table("tuning", tuning)
    if not sys.argv[1:]:
        for name in HELD_OUT:
            table(name, list(graded(name)))
        print("other clusters' right answers pass")
        for step in (2, 5):
            marks = list(crossed(step))
            print(f"  step {step:<7} {sum(marks):4}/{len(marks):<4} {sum(marks) / len(marks):6.1%}")
