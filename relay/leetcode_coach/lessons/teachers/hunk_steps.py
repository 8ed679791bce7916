"""Words for a diff's step where no model writes them: where the change is, what it is made of, and its outline."""

import re

from msgspec.structs import replace

from leetcode_coach.core.code import fenced
from leetcode_coach.core.gate.fragments import KEYWORDS, TOKEN
from leetcode_coach.lessons import diffs
from leetcode_coach.lessons.document import Step
from leetcode_coach.lessons.likeness import added_lines, spaced
from leetcode_coach.lessons.state import Lesson

_BLOCK = re.compile(r"\s*(?:(?:export|async|pub|public|private|static) )*(?:def|class|function|func|fn) +([\w$]+)")
_ROOM = 3000


def hunk_step(lesson: Lesson, n: int) -> Step:
    step = diffs.bare_step(lesson.start.material, n)
    added, gone = added_lines(step.starter_code, step.solution), added_lines(step.solution, step.starter_code)
    above = step.starter_code.split("\n")[: step.line]
    block = next((found[1] for line in reversed(above) if (found := _BLOCK.match(line))), "")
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
        body_md="Making a change yourself, from the code as it was, shows whether you know why each line is there.",
        task_md=f"At line {step.line}{within}, the change {does}. Make it.",
        hints=tuple(hints),
        why="What would go wrong without this change?" if n % 2 == 0 else "",
    )


def _is_own(token: str) -> bool:
    return token not in KEYWORDS and bool(re.search(r"\w", token))
