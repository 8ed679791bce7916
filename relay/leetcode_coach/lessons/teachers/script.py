"""The tutor that needs no model: its steps are written beforehand or come from a diff, and the cases do the grading."""

import difflib
import re

from msgspec.structs import replace

from leetcode_coach.core.grading.cues import Answer
from leetcode_coach.core.text import plain
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.lessons.document import GUIDANCES, PROSE, Step, as_json
from leetcode_coach.lessons.events import Acted
from leetcode_coach.lessons.likeness import added_lines, same_code
from leetcode_coach.lessons.patch import Json
from leetcode_coach.lessons.state import Lesson
from leetcode_coach.lessons.teachers.hunk_steps import hunk_step

HINTS = {"minimal": 1, "balanced": 2, "guided": 4}
_FEWEST_WORDS = 4
_NO_MODEL = (
    "With no model I cannot answer questions. Run your code and read the first red case, or take a hint. "
    "`leetcode setup` adds a model."
)


def say(status: str, text: str) -> Json:
    return {"feedback": {"status": status, "md": text}}


def appended(lesson: Lesson, step: Step, total: int) -> Json:
    n = len(lesson.document.steps) + 1
    step = replace(step, hints=step.hints[: HINTS[lesson.document.guidance]])
    return {"steps_append": as_json(step), "progress": {"step": n, "total": max(n, total)}}


def without_hints(changes: Json) -> Json:
    """For a hunk so small that naming its parts would write it."""
    return changes | {"steps_append": changes["steps_append"] | {"hints": []}} if "steps_append" in changes else changes


def answer(lesson: Lesson, act: Acted, box: Toolbox) -> Json:
    if act.action in ("intake", "next", "skip"):
        return _onward(lesson)
    if act.action == "ask" or not lesson.step:
        return say("comment", _NO_MODEL)
    if act.action == "explain":
        return _explained(lesson.step, act.text, box)
    passed, text = verdict(lesson.step, act)
    if act.action == "review":
        return say("comment", f"{text} Submit it." if passed else text)
    return say("pass" if passed else "retry", text)


def _onward(lesson: Lesson) -> Json:
    material, n = lesson.start.material, len(lesson.document.steps)
    wanted = GUIDANCES.index(lesson.document.guidance)
    steps = [step for step in material.steps if GUIDANCES.index(step.least_guidance) <= wanted]
    if n >= (total := len(steps) or len(material.hunks)):
        return {"phase": "done"}
    return appended(lesson, steps[n] if steps else hunk_step(lesson, n), total)


def verdict(step: Step, act: Acted) -> tuple[bool, str]:
    """It points at the first thing that is wrong, and says only what a run or a comparison showed."""
    code, results = act.code or "", act.results
    if step.language == PROSE and not step.file:
        return _in_words(step, code)
    if results and results.verdict == "pass":
        return True, "Every case is green."
    if results and results.verdict == "error":
        return False, "It stopped before it gave an answer. Read the error: what was that line meant to do?"
    if results and (red := next((each for each in results.cases if not each.ok), None)):
        green = sum(each.ok for each in results.cases)
        how = (
            "Read its error: what does it tell you?"
            if red.error
            else "Work it by hand: where does your code part from that?"
        )
        return False, f'{green} of {len(results.cases)} so far. Start with "{red.name}". {how}'
    if step.solution and not step.cases:
        return _against_solution(step, code)
    return _by_hand(step, act.text)


def _in_words(step: Step, text: str) -> tuple[bool, str]:
    if not step.solution:
        enough = len(text.split()) >= _FEWEST_WORDS
        return enough, "Noted. With no model I cannot check it." if enough else "Say more: a sentence at least."
    said = _words(text)
    named = [each for each in (step.solution, *step.decoys) if _words(each) in said]
    named = [each for each in named if not any(each != other and _words(each) in _words(other) for other in named)]
    named = named or difflib.get_close_matches(said.strip(), (step.solution, *step.decoys), 1, 0.8)
    if len(named) != 1:
        return False, "Type just one of the choices."
    return (True, "That is the one.") if named == [step.solution] else (False, "Not that one. Read the task again.")


def _words(text: str) -> str:
    return f" {' '.join(re.findall(r'[a-z0-9]+', plain(text).lower()))} "


def _against_solution(step: Step, code: str) -> tuple[bool, str]:
    if same_code(code, step.solution, step.language):
        return True, "That is the change."
    lacking, strays = len(added_lines(code, step.solution)), added_lines(f"{step.solution}\n{step.starter_code}", code)
    counts = f"{lacking} of the change's lines {'is' if lacking == 1 else 'are'} not there yet. " * (lacking > 0)
    if strays:
        where = f"Your line {code.split(chr(10)).index(strays[0]) + 1} is not as the change has it."
    else:
        where = "" if lacking else "The new lines are there. Check their order and indentation, and what must go."
    return False, f"{counts}{where} With no model I can only compare; if yours does the same job, skip on.".replace(
        "  ", " "
    )


def _by_hand(step: Step, seen: str) -> tuple[bool, str]:
    if not seen.strip():
        return False, "I could not run this. Run it yourself, and paste what you saw when you submit."
    for case in step.cases if step.language == "bash" else ():
        if _words(str(case.expected)) not in _words(seen):
            return False, f'What you pasted lacks the output for "{case.name}". Compare the two.'
    return True, "Taken on your word, since nothing was run here."


def _explained(step: Step, text: str, box: Toolbox) -> Json:
    understood = len(text.split()) >= _FEWEST_WORDS and (not step.cues or Answer(text, box, step.cues).says(step.cues))
    heard = "That is the idea." if step.cues else "Noted. With no model I cannot check it."
    missed = "I did not hear the idea in that, though I go by key words alone. It will come back in a drill."
    return say("comment", heard if understood else missed) | {"step_patch": {"explained": understood}}
