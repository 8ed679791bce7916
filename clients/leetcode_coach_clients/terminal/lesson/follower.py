"""Keeping the screen level with a lesson, whoever changed it: this terminal, another device or the tutor."""

import threading
import time
from collections.abc import Callable

from leetcode_coach.core.check import LETTERS
from leetcode_coach_clients.connection.api import Json, lesson_route
from leetcode_coach_clients.terminal.lesson.screen import LessonScreen, in_words, is_by_hand
from leetcode_coach_clients.terminal.link import Link

_RECAP = 4
_PATIENCE = 600
_A_MOMENT = 0.7
_TEXT = ("n", "heading", "body_md", "task_md", "file", "files", "cases", "starter_code")


class Follower:
    def __init__(self, lesson: str, link: Link, screen: LessonScreen, *, interactive: bool) -> None:
        self._route = lesson_route(lesson)
        self._link = link
        self._screen = screen
        self._interactive = interactive
        self._news = threading.Event()
        self._heard: list[Json] = []
        self._advice = ""
        self.view = link.get(self._route)

    @property
    def live(self) -> bool:
        return bool(self.view["phase"] != "done")

    @property
    def n(self) -> int | None:
        """The open step's number."""
        return self.view["step"]["n"] if self.view["step"] else None

    def listen(self, poke: Callable[[], None]) -> None:
        def heard() -> None:
            self._news.set()
            poke()

        self._link.watch(self.view["id"], heard)

    def show_all(self) -> None:
        """The open step as it stands."""
        self._heard, self._advice = self.view["chat"][:-_RECAP], ""
        self._show(self.view | {"step": None}, recap=True)

    def catch_up(self, *, typed: str | None = None, ran: bool = False) -> None:
        """`typed` is on the screen already. After a run from here, its results are shown even if they are the same."""
        before, self.view = self.view, self._link.get(self._route)
        if typed and self._interactive:
            self._heard += [each for each in self.view["chat"] if (each["role"], each["text"]) == ("learner", typed)]
        if ran:
            self._advice = ""
        self._show(before, ran=ran)

    def await_tutor(self) -> None:
        """An agent answers when it will, so only the relay's own tutors are waited for."""
        start, told = time.monotonic(), False
        while self.live and self.view["waiting"] and self.view["teacher"] != "agent":
            if (waited := time.monotonic() - start) > _PATIENCE:
                return
            if waited >= _A_MOMENT and not told:
                self._screen.note("The tutor is thinking ...")
                told = True
            self._news.wait(_A_MOMENT)
            self._news.clear()
            self.catch_up()

    def _show(self, before: Json, *, ran: bool = False, recap: bool = False) -> None:
        view, screen = self.view, self._screen
        step, old = view["step"], before["step"]
        new = [each for each in view["chat"] if each not in self._heard]
        self._heard = view["chat"]
        if not self.live:  # its chat is then the whole lesson's
            new = [each for each in new if each["at"] >= max((m["at"] for m in before["chat"]), default=0)][-_RECAP:]
        is_other = bool(step) and not (old and old["n"] == step["n"])
        for message in [each for each in new if is_other and not recap and 0 < each["about"] < step["n"]]:
            screen.said(message)
            new.remove(message)
        if step:
            self._show_work({} if is_other else old, ran=ran)
        for message in new:
            screen.said(message)
        if step:
            self._show_questions({} if is_other else old)
        if view["paused"] and not before["paused"]:
            screen.note("Paused. Anything that you do resumes it.")
        if view["tutor_status"] not in (before["tutor_status"], "idle", "thinking", ""):
            screen.note(f"Tutor: {view['tutor_status']}")
        if (advice := self.advice()) and (advice != self._advice or is_other or new):
            screen.note(f"\n{advice}")
        self._advice = advice

    def _show_work(self, old: Json, *, ran: bool) -> None:
        step = self.view["step"]
        if any(step[name] != old.get(name) for name in _TEXT):
            self._screen.step(self.view)
        changed = any(step[name] != old.get(name) for name in ("code", "results"))
        if step["results"] and (ran or changed) and not in_words(step):
            if old and not ran:
                self._screen.note("\nRun from another device:")
            self._screen.results(step["results"])
            if is_by_hand(step["results"]) and self.view["path"]:
                self._screen.note(f"It is saved as {self.view['path']}")

    def _show_questions(self, old: Json) -> None:
        step = self.view["step"]
        for n, hint in enumerate(step["hints"], 1):
            if hint not in old.get("hints", ()):
                self._screen.hint(hint, n, len(step["hints"]) + step["hints_left"])
        if step["why"] and step["why"] != old.get("why"):
            self._screen.why(step)

    def obvious(self) -> str | None:
        """The command that Enter alone stands for."""
        view, step = self.view, self.view["step"]
        if view["waiting"] or not step or step["why"]:
            return None
        if view["can_go_on"]:
            return "next"
        return "submit" if step["results"] and step["results"]["verdict"] == "pass" else None

    def advice(self) -> str:
        """What to do now."""
        view, step = self.view, self.view["step"]
        if view["phase"] != "learning":
            return ""
        if view["waiting"]:
            return "Waiting for your tutor, whose answer will show here." if view["teacher"] == "agent" else ""
        if not step:
            return "There is no step yet. /next asks the tutor for one, and /end ends the lesson."
        if check := step["check"]:
            letters = [LETTERS[n] for n in range(len(check["options"])) if n not in check["ruled_out"]]
            other = "/next goes on without it" if step["passed"] else "/edit changes your code"
            return f"Type {', '.join(letters[:-1])} or {letters[-1]}. {other}."
        if step["why"]:
            return "Type your answer. /next goes on without it."
        if command := self.obvious():
            how = f"Press Enter, or /{command}," if self._interactive else f"Use /{command}"
            return f"{how} to go on." if command == "next" else f"Green. {how} to hand it in."
        stuck = "Stuck? /hint." if step["hints_left"] else "Stuck? /ask, or /skip."
        if in_words(step):
            return f"Type your answer. {stuck}"
        in_file = view["mode"] in ("repo", "diff")
        is_starter = (step["code"] or "").strip() == step["starter_code"].strip()
        if step["results"] and not (is_starter and step["results"]["verdict"] == "fail"):
            done = "/submit hands it in" if step["results"]["verdict"] == "unjudged" else "/review asks the tutor"
            again = "Up brings your code back" if self._interactive else "Send it again"
            change = "/edit changes it" if in_file else f"{again}, or /edit"
            return f"{change}. {done}. {stuck}"
        if in_file:
            return f"/edit opens the file, then runs it. {stuck} All commands: /help."
        return f"Type or paste your code, or /edit. {stuck} All commands: /help."
