"""How a lesson's question is graded with no model: on held-out answers, and when the checks are guessed."""

import sys
import tomllib
from collections import Counter
from dataclasses import replace
from math import prod
from pathlib import Path
from statistics import mean

from leetcode_coach.core.check import shuffled
from leetcode_coach.core.lesson import state
from leetcode_coach.core.lesson.document import Document
from leetcode_coach.core.lesson.events import Acted, Started
from leetcode_coach.lessons import follow_up_answers
from leetcode_coach.lessons.tutors import bundled, drills, follow_up

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.pack import BOX

GUESSES = {
    "first": lambda options: options[0],
    "longest": lambda options: max(options, key=len),
    "shortest": lambda options: min(options, key=len),
    "second longest": lambda options: sorted(options, key=len)[2],
    "second shortest": lambda options: sorted(options, key=len)[1],
}


def fate(step, text):
    lesson = state.begin("l00000000", Started(Document(steps=(step,), phase="learning"), "script"))
    lesson = replace(lesson, works={1: state.Work(passed=True)})
    if follow_up.is_question(lesson, text, BOX):
        return "cost no try"
    reply = follow_up.answer(lesson, Acted("explain", 1, text=text), BOX)
    if "step_patch" in reply:
        return "judged on words alone"
    if reply["dialogue"].options:
        return "led to the check" + ", as a plea" * (not reply["dialogue"].tries)
    return "was asked for more" if reply["dialogue"].tries else "cost no try"


def main():
    answers = tomllib.loads((Path(__file__).parents[1] / "data" / "lesson_answers_held_out.toml").read_text())
    steps = [step for lesson in bundled.lessons().values() for step in lesson.steps if step.why]
    for kind in ("right", "wrong", "pleas"):
        fates = [(fate(step, text), text) for step in steps for text in answers.get(kind) or answers[step.why][kind]]
        print(f"{len(fates)} {kind}: {dict(Counter(each for each, _ in fates))}")
        if "-v" in sys.argv:
            print(*sorted(set(fates)), sep="\n")
    drilled = [
        follow_up_answers.of_step(drills.property_step(name, n, BOX), BOX) for name in BOX.properties for n in range(3)
    ]
    for kind, asked in (("written", follow_up_answers.written().values()), ("generated", drilled)):
        chance = mean(prod(1 / len(check.options) for check in idea.checks) for idea in asked)
        print(f"{len(asked)} {kind} pairs of checks. Random options are both right in {chance:.1%}")
        for name, pick in GUESSES.items():
            hits = [
                [pick(shuffled(check, f"l{n:08x}")) == check.right for check in idea.checks]
                for idea in asked
                for n in range(200)
            ]
            each = " and ".join(f"{mean(column):.0%}" for column in zip(*hits, strict=True))
            print(f"  The {name} option is right in {each}, and both times in {mean(map(all, hits)):.1%}")


if __name__ == "__main__":
    main()
