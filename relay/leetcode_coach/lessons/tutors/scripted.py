"""The tutor that needs no model: its steps are written beforehand or come from a diff, and the cases do the grading."""

import difflib
import re
from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from leetcode_coach.core.check import letter_choice
from leetcode_coach.core.lesson import comparison
from leetcode_coach.core.lesson.code_similarity import python_tree, same_code
from leetcode_coach.core.lesson.document import GUIDANCES, PROSE, Step, as_json
from leetcode_coach.core.lesson.equivalence import equivalent
from leetcode_coach.core.lesson.events import Acted
from leetcode_coach.core.lesson.patch import Json
from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.core.pleas import is_plea
from leetcode_coach.core.text import plain
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.lessons.tutors import follow_up
from leetcode_coach.lessons.tutors.hunk_steps import hunk_step

HINTS = {"minimal": 1, "balanced": 2, "guided": 4}
_FEWEST_WORDS = 4
Verdict = tuple[Literal["pass", "unchecked", "retry", "compare"], str]


def say(status: str, text: str) -> Json:
    return {"feedback": {"status": status, "md": text}}


def appended(lesson: Lesson, step: Step, total: int) -> Json:
    n = len(lesson.document.steps) + 1
    step = replace(step, hints=step.hints[: HINTS[lesson.document.guidance]])
    return {"steps_append": as_json(step), "progress": {"step": n, "total": max(n, total)}}


def answers(lesson: Lesson, act: Acted, box: Toolbox) -> Iterator[Json]:
    """Yields the answer, and then versions that say less, in case the leak check refuses it."""
    if act.action in ("intake", "next", "skip"):
        yield from _next_step(lesson)
    elif act.action == "ask" or not lesson.step:
        yield say("comment", _no_model(lesson))
    elif act.action == "explain":
        yield _self_judged(act.text) if lesson.work.comparing else follow_up.answer(lesson, act, box)
    else:
        yield _reviewed(lesson.step, act)


def _no_model(lesson: Lesson) -> str:
    if lesson.asking or lesson.work.comparing:
        meanwhile = "That did not count as a try. Answer as best you can, or say that you do not know."
    elif lesson.work.passed:
        meanwhile = "The step's text may cover it. You have passed this step, and can go on."
    else:
        meanwhile = "The step's text may cover it. Or run your code and read the first red case, or take a hint."
    return f"With no model I cannot answer questions. {meanwhile} `leetcode setup` adds a model."


def _next_step(lesson: Lesson) -> Iterator[Json]:
    material, n = lesson.start.material, len(lesson.document.steps)
    wanted = GUIDANCES.index(lesson.document.guidance)
    steps = [step for step in material.steps if GUIDANCES.index(step.least_guidance) <= wanted]
    if n >= (total := len(steps) or len(material.hunks)):
        yield {"phase": "done"}
        return
    for step in [steps[n]] if steps else (hunk_step(lesson, n, quotes=each) for each in (True, False)):
        yield appended(lesson, step, total)
        yield appended(lesson, replace(step, hints=()), total)  # a hunk may be so small that its parts write it


def _reviewed(step: Step, act: Acted) -> Json:
    """Only a submit shows the original change, since that gives the step away."""
    outcome, text = _verdict(step, act)
    if act.action == "review":
        return say(
            "comment", {"retry": text, "compare": f"{text} Submit it to compare."}.get(outcome, f"{text} Submit it.")
        )
    if outcome == "compare":
        return say("comment", f"{text} Here are both, for you to judge.") | {"compares": True}
    return say("retry" if outcome == "retry" else "pass", text) | {"unchecked": outcome == "unchecked"}


def _verdict(step: Step, act: Acted) -> Verdict:
    """It points at the first thing that is wrong, and says only what a run or a comparison showed."""
    code, results = act.code or "", act.results
    if step.language == PROSE and not step.file:
        return _in_words(step, code)
    if results and results.verdict == "pass":
        return "pass", "Every case is green."
    if results and results.verdict == "error":
        return "retry", "It stopped before it gave an answer. Read the error: what was that line meant to do?"
    if results and (red := next((each for each in results.cases if not each.ok), None)):
        green = sum(each.ok for each in results.cases)
        how = (
            "Read its error: what does it tell you?"
            if red.error
            else "Work it by hand: where does your code do something else?"
        )
        return "retry", f'{green} of {len(results.cases)} so far. Start with "{red.name}". {how}'
    if step.solution and not step.cases:
        return _against_solution(step, code)
    return _by_hand(step, act.text)


def _in_words(step: Step, text: str) -> Verdict:
    if not step.solution:
        if is_plea(text):
            return "retry", "That is fine. Take a hint, and say whatever you do recall, or skip it."
        if len(text.split()) < _FEWEST_WORDS:
            return "retry", "Say more: a sentence at least."
        return "unchecked", "Noted. With no model I cannot check it."
    said = _words(text)
    named = [each for each in (step.solution, *step.decoys) if _words(each) in said]
    named = [each for each in named if not any(each != other and _words(each) in _words(other) for other in named)]
    named = named or difflib.get_close_matches(said.strip(), (step.solution, *step.decoys), 1, 0.8)
    if len(named) != 1:
        return "retry", "Type just one of the choices."
    return ("pass", "That is the one.") if named == [step.solution] else ("retry", "Not that one. Read the task again.")


def _words(text: str) -> str:
    return f" {' '.join(re.findall(r'[a-z0-9]+', plain(text).lower()))} "


def _against_solution(step: Step, code: str) -> Verdict:
    if same_code(code, step.solution, step.language):
        return "pass", "That is the change."
    if same_code(code, step.starter_code, step.language):
        return "retry", "The change is not there yet: this is the code as it was."
    if equivalent(code, step.solution, step.language):
        return "pass", "That does the same as the change, in another spelling."
    if step.language == "python3" and python_tree(step.solution) and not python_tree(code):
        return "retry", "Python cannot read that. Check its brackets, colons and indentation."
    if equivalent(code, step.starter_code, step.language):
        return "retry", "The change is not there yet: this does what the code did before."
    return "compare", "Yours differs from the original change, and with no model I cannot tell whether that matters."


def _by_hand(step: Step, seen: str) -> Verdict:
    if not seen.strip():
        return "retry", "I could not run this. Run it yourself, and paste what you saw when you submit."
    for case in step.cases if step.language == "bash" else ():
        if _words(str(case.expected)) not in _words(seen):
            return "retry", f'What you pasted lacks the output for "{case.name}". Compare the two.'
    return "unchecked", "Taken on your word, since nothing was run here."


def _self_judged(text: str) -> Json:
    choice = {"yes": 0, "same": 0, "no": 1, "different": 1}.get(_words(text).strip())
    if choice is None:
        choice = letter_choice(text, comparison.OPTIONS)
    if choice == comparison.SAME:
        return say("pass", "Taken on your word, and recorded as unchecked.") | {"unchecked": True}
    if choice is not None and choice < len(comparison.OPTIONS):
        return say("retry", "Find an input on which the two differ, then correct yours and submit it again.")
    return say("comment", "Choose A if yours does the same job, or B if it does not.")
