"""Working on a lesson's open step: how code gets from the keyboard, an editor or the real file to the relay."""

import re
from collections.abc import Callable
from pathlib import Path

from leetcode_coach.core.errors import CoachError
from leetcode_coach.files.textfile import path_of, read_text
from leetcode_coach_clients.connection.api import Json, data_of
from leetcode_coach_clients.terminal.lesson.draft import StepDraft, last_known
from leetcode_coach_clients.terminal.lesson.follower import Follower
from leetcode_coach_clients.terminal.lesson.intent import lines_lost
from leetcode_coach_clients.terminal.lesson.screen import LessonScreen, in_words, is_by_hand
from leetcode_coach_clients.terminal.link import Link
from leetcode_coach_clients.terminal.reader import Reader, confirmed

_DEFINES = re.compile(r"\b(?:def|function|lambda|class)\b|=>")


class Bench:
    def __init__(self, follower: Follower, link: Link, screen: LessonScreen, reader: Reader, folder: Path) -> None:
        self._follower, self._link, self._screen, self._reader, self._folder = follower, link, screen, reader, folder
        self._held: StepDraft | None = None

    @property
    def _view(self) -> Json:
        return self._follower.view

    @property
    def _step(self) -> Json:
        if not self._view["step"]:
            raise CoachError("The tutor has not written a step yet. Wait a moment.")
        return dict(self._view["step"])

    @property
    def draft(self) -> StepDraft:
        if not self._held or self._held.id != self._step["draft_id"]:
            self._held = StepDraft(self._folder, self._step, self._link, self._screen)
        self._held.follow(self._step)
        return self._held

    def act(self, action: str, **body: object) -> None:
        """Sends it, shows what came of it, and waits for the tutor. Raises RefusedError."""
        if "code" in body:
            body["reading"] = self._step["reading"]
        result = self._link.send("lesson_act", lesson=self._view["id"], action=action, step=self._follower.n, **body)
        typed = str(body["text"]) if body.get("text") else None
        self._follower.catch_up(typed=typed, ran=result["ok"] and action == "run")
        data_of(result)
        self._follower.await_tutor()

    def take_code(self, code: str) -> None:
        step = self._step
        if self._view["mode"] in ("repo", "diff") and (lost := lines_lost(step["starter_code"], code)):
            warning = f"That would stand for the whole of {step['file'] or 'the file'}, and drop {lost} of its lines."
            if not (self._reader.interactive and confirmed(self._reader, f"{warning} Go ahead?")):
                advice = "Nothing was changed. /edit changes a part, and /run FILE takes a whole file."
                raise CoachError(advice if self._reader.interactive else f"{warning} {advice}")
        self.draft.take(code)
        self.act("run", code=code)
        if step["cases"] and _DEFINES.search(step["starter_code"]) and not _DEFINES.search(code):
            self._screen.trouble("What you type stands for the whole file, so give the function's first line too.")

    def edit(self) -> None:
        self._follow_real_file()
        self.act("submit" if in_words(self._step) else "run", code=self.draft.edited(self._step["line"]))

    def run(self, file: str) -> None:
        if in_words(self._step):
            raise CoachError("This step is answered in words, so there is nothing to run. Type your answer.")
        if not file:
            self._follow_real_file()
        self.act("run", code=self.draft.code(path_of(file.strip("'\"")) if file else None))

    def hand_in(self, action: str, seen: str, ask_output: Callable[[], str]) -> None:
        """`seen` is the answer to a step in words, or else what a run by hand printed."""
        n = self._follower.n
        if in_words(self._step):
            if not (answer := seen or self._step["code"]):
                raise CoachError("Type your answer first.")
            self.act(action, code=answer)
            return
        self._follow_real_file()
        if (code := self.draft.code()) != self._step["code"] or not self._step["results"]:
            self.act("run", code=code)
        if action == "submit" and not seen and is_by_hand(self._step["results"]):
            seen = ask_output()
        if self._follower.n != n:
            raise CoachError(f"Step {n} was left meanwhile, so that was not sent.")
        self.act(action, code=code, text=seen or None)

    def leave(self, action: str) -> None:
        """Goes on, or ends the lesson. Edits that were never run are first offered to the real file, and are kept."""
        step, n = self._view["step"], self._follower.n
        draft = self.draft if step and (action != "next" or self._view["can_go_on"]) else None
        if draft and draft.is_unsent() and step["reading"] and self._reader.interactive:
            if confirmed(self._reader, f"Your latest edits are not in {step['file']}. Save them there first?"):
                self.act("run", code=draft.code())
            if self._follower.n != n:
                raise CoachError(f"Step {n} was left meanwhile. Your edits are kept in {draft.path}")
            draft = self.draft
        if draft and draft.is_unsent():
            self._screen.note(f"Your edits that were not run are kept in {draft.path}")
        self.act(action)

    def reload(self) -> None:
        draft = self.draft
        self.act("reload")
        kept = f" What you had typed is in {draft.path}" * draft.is_unsent()
        self._screen.note(f"Read {self._step['file'] or 'the file'} again.{kept}")

    def _follow_real_file(self) -> None:
        """The learner may work on the real file in an editor of their own."""
        step, path = self._step, self._view["path"]
        is_real = self._view["mode"] == "repo" and step["file"] and Path(path).is_file()
        if is_real and not self.draft.is_unsent() and read_text(Path(path)) != last_known(step):
            self._screen.note(f"{step['file']} has been changed outside the lesson. Going on from that.")
            self.act("reload")
