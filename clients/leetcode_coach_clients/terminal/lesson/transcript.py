"""Printing what is new in a lesson, so that each thing is shown once."""

import time

from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.terminal.follower import Follower
from leetcode_coach_clients.terminal.lesson.advice import advice
from leetcode_coach_clients.terminal.lesson.screen import LessonScreen, in_words, is_by_hand

_RECAP_MESSAGES = 4
_TUTOR_TIMEOUT_SECONDS = 600
_THINKING_SECONDS = 0.7
"""A tutor that takes longer than this is said to be thinking."""
_STEP_FIELDS = ("n", "heading", "body_md", "task_md", "file", "files", "cases", "starter_code")


class Transcript:
    def __init__(self, follower: Follower, screen: LessonScreen, *, interactive: bool) -> None:
        self._follower = follower
        self._screen = screen
        self._interactive = interactive
        self._messages: list[Json] = []
        """The messages that have been shown."""
        self._advice = ""
        self.sent_code: str | None = None
        """The code last sent from here, until its results are shown. They come late if the learner stops waiting."""

    def show_step(self) -> None:
        """The open step as it stands, with the last few messages."""
        view = self._follower.view
        self._messages, self._advice = view["chat"][:-_RECAP_MESSAGES], ""
        self._show(view | {"step": None}, recap=True)

    def show_changes(self, *, typed: str | None = None, ran: bool = False) -> None:
        """`typed` is on the screen already. After a run from here, its results are shown even if they are the same."""
        before = self._follower.refresh()
        if typed and self._interactive:
            chat = self._follower.view["chat"]
            self._messages += [each for each in chat if (each["role"], each["text"]) == ("learner", typed)]
        if ran:
            self._advice = ""
        self._show(before, ran=ran)

    def await_tutor(self) -> None:
        """Waits only for the relay's own tutors, because an agent may take any time to answer."""
        start, told = time.monotonic(), False
        while (view := self._follower.view)["phase"] != "done" and view["waiting"] and view["teacher"] != "agent":
            if (waited := time.monotonic() - start) > _TUTOR_TIMEOUT_SECONDS:
                return
            if waited >= _THINKING_SECONDS and not told:
                self._screen.thinking("tutor")
                told = True
            self._follower.wait(_THINKING_SECONDS)
            self.show_changes()

    def _show(self, before: Json, *, ran: bool = False, recap: bool = False) -> None:
        view, screen = self._follower.view, self._screen
        step, old = view["step"], before["step"]
        new = [each for each in view["chat"] if each not in self._messages]
        self._messages = view["chat"]
        if view["phase"] == "done":  # the chat of a finished lesson covers all its steps
            since = max((each["at"] for each in before["chat"]), default=0)
            new = [each for each in new if each["at"] >= since][-_RECAP_MESSAGES:]
        is_new_step = bool(step) and not (old and old["n"] == step["n"])
        for message in [each for each in new if is_new_step and not recap and 0 < each["about"] < step["n"]]:
            screen.chat_message(message)
            new.remove(message)
        if step:
            self._show_work({} if is_new_step else old, ran=ran)
        for message in new:
            screen.chat_message(message)
        if step:
            self._show_questions({} if is_new_step else old)
        if view["paused"] and not before["paused"]:
            screen.note("Paused. Anything that you do resumes it.")
        if view["tutor_status"] not in (before["tutor_status"], "idle", "thinking", ""):
            screen.note(f"Tutor: {view['tutor_status']}")
        if (text := advice(view, interactive=self._interactive)) and (text != self._advice or is_new_step or new):
            screen.note(f"\n{text}")
        self._advice = text

    def _show_work(self, old: Json, *, ran: bool) -> None:
        step = self._follower.view["step"]
        if any(step[name] != old.get(name) for name in _STEP_FIELDS):
            self._screen.step(self._follower.view)
        changed = any(step[name] != old.get(name) for name in ("code", "results"))
        if step["results"] and (ran or changed) and not in_words(step):
            if ran or step["code"] == self.sent_code:
                self.sent_code = None
            elif old:
                self._screen.note("\nRun from another device:")
            self._screen.results(step["results"])
            if is_by_hand(step["results"]) and self._follower.view["path"]:
                self._screen.note(f"It is saved as {self._follower.view['path']}")

    def _show_questions(self, old: Json) -> None:
        step = self._follower.view["step"]
        for n, hint in enumerate(step["hints"], 1):
            if hint not in old.get("hints", ()):
                self._screen.hint(hint, n, len(step["hints"]) + step["hints_left"])
        if step["why"] and step["why"] != old.get("why"):
            self._screen.why(step)
