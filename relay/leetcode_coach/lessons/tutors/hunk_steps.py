"""Writing a diff step's text without a model: what the change is for, where it is, and its outline."""

import re

from msgspec.structs import replace

from leetcode_coach.core.code import fenced
from leetcode_coach.core.leak_gate.fragments import KEYWORDS, TOKEN
from leetcode_coach.core.lesson.code_similarity import added_lines, spaced
from leetcode_coach.core.lesson.document import Step
from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.lessons import diffs
from leetcode_coach.lessons.tutors.hunk_purpose import BLOCK, aim, quotation, remarks

_ROOM = 3000
_WHY_REDO = "Making a change yourself, from the code as it was, shows whether you know why each line is there."


def hunk_step(lesson: Lesson, n: int, *, quotes: bool = True) -> Step:
    """Without `quotes` it leaves out the author's words, which may hold the very code."""
    step = diffs.bare_step(lesson.start.material, n)
    added, gone = added_lines(step.starter_code, step.solution), added_lines(step.solution, step.starter_code)
    above = step.starter_code.split("\n")[: step.line]
    block = next((found[1] for line in reversed(above) if (found := BLOCK.match(line))), "")
    within = f", near `{block}`" if block else ""
    counts = [
        f"{verb} {len(lines)} line{'s' * (len(lines) != 1)}"
        for verb, lines in (("takes out", gone), ("writes", added))
        if lines
    ]
    does = " and ".join(counts) or "moves or indents some lines"
    hints = [f"This goes. What does it fail to do?\n\n{fenced(chr(10).join(gone)[:_ROOM])}"] * bool(gone)
    if words := sorted({token for line in added for token in TOKEN.findall(spaced(line)) if _is_own(token)}):
        listed = fenced(", ".join(words)[:_ROOM])
        hints.append(f"The new code has these names and values, sorted here. Say what each is for.\n\n{listed}")
        outline = "\n".join(TOKEN.sub(lambda token: "___" if _is_own(token[0]) else token[0], line) for line in added)
        hints.append(f"This is its outline. Fill in one blank at a time.\n\n{fenced(outline[:_ROOM])}")
    return replace(
        step,
        heading=f"{step.file}, line {step.line}"[-300:],
        body_md=(_reasons(lesson, n, step) if quotes else "") or _WHY_REDO,
        task_md=f"At line {step.line}{within}, the change {does}. It is there to {aim(step)}. Make it.",
        hints=tuple(hints),
        why="What would go wrong without this change?" if n % 2 == 0 else "",
    )


def _reasons(lesson: Lesson, n: int, step: Step) -> str:
    goal = lesson.document.goal
    reasons = {
        "What it is for, from its commit:": lesson.start.material.hunks[n].message,
        "Its author's comment:": remarks(step),
        "Your goal:": "" if goal.startswith(diffs.USUAL_GOAL) else goal[:600],
    }
    # The gate cannot read code through a quotation's escapes.
    written = [line for line in map(spaced, added_lines(step.starter_code, step.solution)) if line.count(" ") > 1]
    safe = {
        label: text
        for label, text in reasons.items()
        if text.strip() and not any(line in " ".join(map(spaced, text.split("\n"))) for line in written)
    }
    return "\n\n".join(f"{label}\n\n{quotation(text)}" for label, text in safe.items())


def _is_own(token: str) -> bool:
    return token not in KEYWORDS and bool(re.search(r"\w", token))
