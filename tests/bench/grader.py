"""What the coach makes of learners' answers with no model.

    .venv/bin/python tests/bench/grader.py             the figures
    .venv/bin/python tests/bench/grader.py SLUG ...    the tuning answers to these that are misgraded

Held-out answers are never printed: reading them would spoil them.
"""

import random
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from leetcode_coach.core.grading.answers import grade_answer
from support.answers import GUESSES, HELD_OUT, TO_FOOL_IT, as_it_follows, graded, pass_rate, rows, standing_after, tried
from support.pack import BOX, CATALOG


def rate(passed, total):
    return f"{passed:4}/{total:<4} {passed / total:6.1%}" if total else ""


def share(marks):
    marks = list(marks)
    return rate(sum(marks), len(marks))


def table(name, results):
    print(f"{name:22} {'right answers':18} the others, that pass at once or at step 5 go on to the checks")
    for n in (1, 2, 5):
        for kind in ("both", "algorithm", "sql"):
            group = [r for r in results if r[0]["step"] == n and kind in ("both", kind_of(r[0]["slug"]))]
            right, wrong = (rate(*pass_rate(group, right=each)) for each in (True, False))
            print(f"  step {n}, {kind:12} {right:18} {wrong}")


def kind_of(slug):
    return "sql" if slug in CATALOG.problems and CATALOG.problems[slug].spec.tables else "algorithm"


def crossed(each=10):
    """Whether each problem's step 2 passes a sample of the right tuning answers to problems in other clusters."""
    rng, problems = random.Random(0), CATALOG.problems
    right = [row for row in rows("tuning*") if row["label"] == "right" and row["step"] == 2]
    for pack in problems.values():
        others = [row for row in right if problems[row["slug"]].cluster != pack.cluster]
        yield from (grade_answer(2, row["text"], pack.problem, BOX).passed for row in rng.sample(others, each))


def sessions():
    answers = [row for row in rows(TO_FOOL_IT) if row["step"] != 1]
    right = [row for row in answers if row["label"] == "right"]
    false = [row for row in answers if "chooses" in row]
    print(f"sessions with the answers of {TO_FOOL_IT}")
    for times in (1, 2):
        plays = ((row, tried(row, times).session) for row in right)
        print(
            f"  right, passed or at a check after {times}  ",
            share(s.current > r["step"] or bool(s.check) for r, s in plays),
        )
    print("  misconceptions past step 5 on words  ", share(not tried(row, 3).session.live for row in false))
    print(
        "  misconceptions that end solid        ", share(standing_after(r, as_it_follows(r)) == "solid" for r in false)
    )
    print("  of those, that no check bears on     ", share(not row["chooses"] for row in false))
    for name, guess in GUESSES.items():
        plays = [(row, f"session-{n}") for row in answers if row["step"] == 5 for n in range(4)]
        print(f"  guessing {name:28}", share(standing_after(row, guess, sid=sid) == "solid" for row, sid in plays))


if __name__ == "__main__":
    tuning = list(graded("tuning*", sys.argv[1:]))
    for row, grade in tuning if sys.argv[1:] else ():
        goes_on = grade.passed or grade.ready
        if goes_on != (row["label"] == "right") and not (goes_on and row["step"] == 5):
            print(f"{row['slug']} step {row['step']} {row['label']}: {row['text']}\n    -> {grade.feedback}")
    table("tuning", tuning)
    if not sys.argv[1:]:
        for name in HELD_OUT:
            table(name, list(graded(name)))
        print("other clusters' right answers pass step 2", share(crossed()))
        sessions()
