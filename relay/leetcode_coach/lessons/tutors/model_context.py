"""What a model is told of a lesson, all of it as tagged data."""

import difflib
import json
from collections.abc import Callable

from leetcode_coach.core.data import Data
from leetcode_coach.core.lesson import outcomes
from leetcode_coach.core.lesson.document import Step, as_json
from leetcode_coach.core.lesson.events import Acted
from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.integrations.models.session_context import data

Part = Callable[[int], str]
"""Takes the number of characters that there is room for."""


def lesson(lesson: Lesson, brief: Data, act: Acted | None, room: int) -> str:
    """The step's solution is left out: what a model has not seen, it cannot copy."""
    document, step = lesson.document, lesson.step
    lines = [f"Goal: {document.goal}", f"Level: {document.level}", f"Guidance: {document.guidance}"]
    lines += [f"Languages used before: {', '.join(brief['languages'])}", f"Weak topics: {', '.join(brief['due_gaps'])}"]
    for n, each in enumerate(document.steps, 1):
        work = lesson.work_on(n)
        how = "solved" if work.solved else "not solved"
        how += " and still shaky" * (outcomes.of_step(lesson, each, work) == "shaky")
        lines.append(
            f"Step {n} ({each.language}): {each.heading}. {how}, with {work.hints} hints and {work.retries} retries."
        )
    parts = [data("state", "\n".join(lines), room // 2)]
    if step:
        asked = [step.body_md, step.task_md, *(f"Hint shown: {hint}" for hint in step.hints[: lesson.work.hints])]
        asked += [f"Question asked: {step.why}"] * bool(act and act.action == "explain")
        parts.append(data("statement", "\n\n".join(asked), room // 2))
        said = [f"{each.role}: {each.text}" for each in lesson.chat if each.step == lesson.current][-6:]
        parts += [data("note", "\n".join(said), room // 3)] * bool(said)
        code = act.code if act and act.code is not None else lesson.work.code
        parts += [data("learner", _near(code, step.line), room)] if code else []
        results = (act and act.results) or lesson.work.results
        ran = json.dumps(as_json(results)) if results and results.ran else "No code has been run."
        parts.append(data("run", ran, room // 3))
        if act and act.action in ("submit", "review") and document.mode == "diff":
            parts.append(change(step)(room))
    return "\n\n".join(parts + ([data("learner", act.text, room)] if act and act.text else []))


def _near(code: str, line: int) -> str:
    return "\n".join(code.split("\n")[max(0, line - 30) : line + 70]) if line else code


def change(step: Step, message: str = "") -> Part:
    """A diff's step cannot be taught or checked without its answer."""
    diff = difflib.unified_diff(
        step.starter_code.split("\n"), step.solution.split("\n"), step.file, step.file, lineterm="", n=12
    )
    text = f"Its commit says: {message}\n\n" * bool(message) + "\n".join(diff)
    return lambda room: data("key", text, room)


def file(name: str, source: str) -> Part:
    return lambda room: data("statement", f"The learner's own file, {name}:\n{source}", room)


def topic(name: str) -> Part:
    return lambda room: data("state", f"This step drills one weak topic, from a new angle: {name}", room)
