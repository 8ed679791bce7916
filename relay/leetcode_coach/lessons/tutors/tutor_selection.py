"""Choosing the tutor: the model, if there is one and its reply passes the leak check, and otherwise the script."""

from collections.abc import Callable

from msgspec.structs import replace

from leetcode_coach.core.data import Data
from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.lesson.events import Acted
from leetcode_coach.core.lesson.patch import Json
from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.integrations.models.chain import Chain
from leetcode_coach.lessons.step_runner import Runner
from leetcode_coach.lessons.tutors import follow_up, scripted
from leetcode_coach.lessons.tutors.model import ModelTutor, NoAnswerError

TRIES = 3
_ONWARD = ("intake", "next", "skip")
Offer = Callable[[Json, str], None]
"""Commits a patch and a notice for the learner, or raises a Refusal."""


class Tutors:
    def __init__(self, chain: Chain, box: Toolbox, runner: Runner, *, has_model: bool) -> None:
        self._chain, self._box, self._runner, self._has_model = chain, box, runner, has_model
        self.closed = False

    def close(self) -> None:
        self.closed = True
        self._chain.close()

    def answer(self, lesson: Lesson, brief: Callable[[], Data], offer: Offer) -> None:
        """Answers the first item of the inbox. Exactly one of its offers is taken."""
        _, act = lesson.inbox[0]
        trouble = ""
        if act.action == "explain" and follow_up.is_question(lesson, act.text, self._box):
            act = replace(act, action="ask")
        if self._is_for_model(lesson, act) and not (trouble := self._by_model(lesson, act, brief(), offer)):
            return
        if trouble and not _script_can(lesson, act):
            again = "Go on to try again, or End." if act.action in _ONWARD else "Send it again, or skip on."
            offer({}, f"{trouble} Nothing was changed. {again}")
            return
        refused = ""
        for changes in scripted.answers(lesson, act, self._box):
            try:
                offer(changes, trouble and f"{trouble} The rules took over.")
            except Refusal as refusal:
                refused = refused or refusal.error
            else:
                return
        offer({}, refused)

    def _is_for_model(self, lesson: Lesson, act: Acted) -> bool:
        """A written lesson keeps its steps and its grading, and a model answers only its questions."""
        if lesson.start.teacher == "model":
            return act.action != "explain" or follow_up.needs_judging(lesson, act.text)
        return act.action == "ask" and (self._has_model or lesson.start.local)

    def _by_model(self, lesson: Lesson, act: Acted, brief: Data, offer: Offer) -> str:
        """Returns why the model could not answer, or an empty text if it did."""
        refused = ""
        for _ in range(TRIES):
            teacher = ModelTutor(self._chain, self._runner, lesson, brief, refused)
            try:
                offer(teacher.answer(act), teacher.notice)
            except NoAnswerError as error:
                return str(error)
            except Refusal as refusal:
                refused = refusal.error.removesuffix(" Nothing was changed.")
            else:
                return ""
        return f"The model's reply was refused {TRIES} times: {refused.partition('. ')[0].rstrip('.')}."


def _script_can(lesson: Lesson, act: Acted) -> bool:
    document, material = lesson.document, lesson.start.material
    if act.action in _ONWARD:
        return bool(material.steps or material.hunks) or 0 < document.progress.total <= len(document.steps)
    is_judged = bool(act.results and act.results.verdict != "unjudged")
    return act.action in ("submit", "review") and (is_judged or document.mode in ("diff", "drill"))
