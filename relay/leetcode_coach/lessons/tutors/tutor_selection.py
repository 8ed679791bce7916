"""Who answers: the model where there is one and the gate takes its reply, and otherwise the script."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.data import Data
from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.lesson.events import Acted
from leetcode_coach.core.lesson.patch import Json
from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.lessons.step_runner import Runner
from leetcode_coach.lessons.tutors import follow_up, scripted

if TYPE_CHECKING:
    from leetcode_coach.integrations.models import function_backend
    from leetcode_coach.integrations.models.chain import Chain

TRIES = 3
_ONWARD = ("intake", "next", "skip")
Offer = Callable[[Json, str], None]
"""Commits a patch and a notice for the learner, or raises a Refusal."""


class Staff:
    def __init__(
        self,
        settings: Settings,
        box: Toolbox,
        runner: Runner,
        ask: "function_backend.Ask | None",
        chat: "function_backend.Chat | None",
    ) -> None:
        self._settings, self._box, self._runner, self._plugged = settings, box, runner, (ask, chat)
        self.has_model = bool(settings.models or ask or chat)
        self.closed = False

    @cached_property
    def _chain(self) -> "Chain":
        from leetcode_coach.integrations.models.chain import Chain

        return Chain(self._settings, *self._plugged)

    def close(self) -> None:
        self.closed = True
        if "_chain" in vars(self):
            self._chain.close()

    def answer(self, lesson: Lesson, act: Acted, brief: Callable[[], Data], offer: Offer) -> None:
        """Makes exactly one offer that is taken."""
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
        return act.action == "ask" and (self.has_model or lesson.start.local)

    def _by_model(self, lesson: Lesson, act: Acted, brief: Data, offer: Offer) -> str:
        """Returns why it could not."""
        from leetcode_coach.lessons.tutors.model import ModelTeacher, NoAnswerError

        refused = ""
        for _ in range(TRIES):
            teacher = ModelTeacher(self._chain, self._runner, lesson, brief, refused)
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
