"""The page that sums up a lesson, in Markdown."""

import re
from collections.abc import Mapping

from leetcode_coach.core.code import fenced
from leetcode_coach.core.lesson import outcomes
from leetcode_coach.core.lesson.code_similarity import added_lines
from leetcode_coach.core.lesson.document import PROSE, Step
from leetcode_coach.core.lesson.state import Lesson, Work

_LONGEST_LISTING = 60


def last_page(lesson: Lesson, ideas: Mapping[str, str]) -> str:
    """`ideas` holds the written answer to each step's `why`, by that question."""
    document = lesson.document
    reached = [(step, lesson.work_on(n)) for n, step in enumerate(document.steps[: lesson.current], 1)]
    solved = [(step, work) for step, work in reached if work.solved]
    left = [step for step, work in reached if not work.solved]
    gaps = [topic for _, topic, outcome in outcomes.of_topics(lesson) if outcome in ("shaky", "noticed")]
    onward = [
        *(f"Have another go at: {step.heading}." for step in left if step.heading),
        lesson.start.material.onward or "Tomorrow, redo the hardest step from an empty file.",
    ]
    learned = _learned(lesson, solved, left, gaps)
    parts = [
        f"# {document.name}",
        _encouragement([work for _, work in solved]),
        document.summary_md,
        learned and "## What you learned\n\n" + _bullets(learned),
        gaps and "## To firm up\n\nA later drill will give you more practice on these.\n\n" + _bullets(gaps),
        solved and "## Your work\n\n" + "\n\n".join(_listing(step, work, ideas.get(step.why)) for step, work in solved),
        "## Try next\n\n" + _bullets(onward),
    ]
    return "\n\n".join(part for part in parts if part and isinstance(part, str)) + "\n"


def _encouragement(solved: list[Work]) -> str:
    if not solved:
        return "Every start counts. Come back to this whenever you like."
    unaided = sum(not work.hints for work in solved)
    tally = f"You finished {len(solved)} step{'s' * (len(solved) != 1)}, and typed every line yourself."
    return f"Well done! {tally}" + f" {unaided} of them took no hint." * (unaided > 0 and len(solved) > 1)


def _learned(lesson: Lesson, solved: list[tuple[Step, Work]], left: list[Step], gaps: list[str]) -> list[str]:
    """Returns the tutor's list, or else the solved steps' topics, without any that names a gap or an unsolved step."""
    if lesson.start.teacher == "model" and not solved:  # a model is asked for a list whatever happened
        return []
    checked = [(step, work) for step, work in solved if not work.unchecked]
    firm = [step.topic for step, work in checked if outcomes.of_step(lesson, step, work) != "shaky"]
    weak = [*gaps, *(step.topic for step in left if step.topic and step.topic not in firm)]
    names = [re.compile(rf"(?<!\w){re.escape(topic)}(?!\w)", re.IGNORECASE) for topic in weak]
    claimed = lesson.document.lessons_learned or filter(None, firm)
    return [each for each in claimed if not any(name.search(each) for name in names)]


def _bullets(items: list[str]) -> str:
    return "\n".join("- " + " ".join(item.split()) for item in dict.fromkeys(items))


def _listing(step: Step, work: Work, idea: str | None) -> str:
    code = work.accepted or work.green or work.code or ""
    if code.count("\n") > _LONGEST_LISTING:  # of a real file, only what they wrote
        code = "\n".join(added_lines(work.opened or step.starter_code, code))
    lang = PROSE if not re.fullmatch(r"\w+", step.language) else step.language.removesuffix("3")
    parts = [
        f"### {step.heading or 'A step'}",
        work.unchecked and "Unchecked: there was no way to test this step automatically.",
        code.strip() and fenced(code, lang),
        idea and f"{step.why} {idea}",
    ]
    return "\n\n".join(part for part in parts if part and isinstance(part, str))
