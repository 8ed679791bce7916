"""How a lesson's question is graded with no model, on the answers in tests/data/lesson_answers.toml."""

import sys
import tomllib
from collections import Counter
from dataclasses import replace
from pathlib import Path

from leetcode_coach.core.check import shuffled
from leetcode_coach.lessons import ideas, state
from leetcode_coach.lessons.document import Document
from leetcode_coach.lessons.events import Acted, Started
from leetcode_coach.lessons.teachers import bundled, why

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.pack import BOX


def fate(step, text):
    lesson = state.begin("l00000000", Started(Document(steps=(step,), phase="learning"), "script"))
    lesson = replace(lesson, works={1: state.Work(passed=True)})
    if why.is_question(lesson, text, BOX):
        return "cost no try"
    reply = why.answer(lesson, Acted("explain", 1, text=text), BOX)
    if "step_patch" in reply:
        return "judged on words alone"
    if reply["dialogue"].options:
        return "led to the check" + ", as a plea" * (not reply["dialogue"].tries)
    return "was asked for more" if reply["dialogue"].tries else "cost no try"


def main():
    answers = tomllib.loads((Path(__file__).parents[1] / "data" / "lesson_answers.toml").read_text())
    steps = [step for lesson in bundled.lessons().values() for step in lesson.steps if step.why]
    for kind in ("right", "later", "wrong", "pleas"):
        fates = [(fate(step, text), text) for step in steps for text in answers.get(kind) or answers[step.why][kind]]
        print(f"{len(fates)} {kind}: {dict(Counter(each for each, _ in fates))}")
        if "-v" in sys.argv:
            print(*sorted(set(fates)), sep="\n")
    shown = [
        (idea.check.right, shuffled(idea.check, f"l{n:08x}")) for idea in ideas.written().values() for n in range(200)
    ]
    for name, pick in {
        "first": lambda o: o[0],
        "longest": lambda o: max(o, key=len),
        "shortest": lambda o: min(o, key=len),
    }.items():
        print(
            f"The {name} option is right in {sum(pick(options) == right for right, options in shown) / len(shown):.0%}"
        )


if __name__ == "__main__":
    main()
