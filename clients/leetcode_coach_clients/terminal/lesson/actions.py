"""Acting on a lesson's open step: how code gets from the keyboard, an editor or the real file to the relay."""

import re
from pathlib import Path, PurePosixPath

from leetcode_coach.core import languages
from leetcode_coach.core.errors import CoachError
from leetcode_coach.files.textfile import read_text
from leetcode_coach_clients.connection.api import Json, data_of
from leetcode_coach_clients.terminal.draft import Draft
from leetcode_coach_clients.terminal.follower import Follower
from leetcode_coach_clients.terminal.input.reader import Prompt
from leetcode_coach_clients.terminal.lesson.intent import lines_lost
from leetcode_coach_clients.terminal.lesson.screen import in_words, is_by_hand
from leetcode_coach_clients.terminal.lesson.transcript import Transcript
from leetcode_coach_clients.terminal.loop import Loop

_DEFINES = re.compile(r"\b(?:def|function|lambda|class)\b|=>")


def _last_code(step: Json) -> str:
    """The step's code as the lesson last saw it."""
    return str(step["starter_code"] if step["code"] is None else step["code"])


class Actions:
    def __init__(self, loop: Loop, follower: Follower, transcript: Transcript) -> None:
        self._loop = loop
        self._follower = follower
        self._transcript = transcript
        self._draft: Draft | None = None

    @property
    def _view(self) -> Json:
        return self._follower.view

    @property
    def _step(self) -> Json:
        if not self._view["step"]:
            raise CoachError("The tutor has not written a step yet. Wait a moment.")
        return dict(self._view["step"])

    @property
    def step_number(self) -> int | None:
        return self._view["step"]["n"] if self._view["step"] else None

    @property
    def draft(self) -> Draft:
        """The open step's draft. A lesson's starter may be run, because that shows what each case calls."""
        step = self._step
        if not self._draft or self._draft.id != step["draft_id"]:
            suffix = PurePosixPath(step["file"]).suffix
            suffix = suffix if re.fullmatch(r"\.\w{1,20}", suffix) else languages.suffix_for(step["lang"])
            self._draft = Draft(self._loop, step["draft_id"], suffix, _last_code(step), may_run_starter=True)
        self._draft.set_starter(_last_code(step))
        return self._draft

    def act(self, action: str, **body: object) -> None:
        """Sends the action, shows what came of it, and waits for the tutor. Raises CoachError if it is refused."""
        if "code" in body:
            body["reading"] = self._step["reading"]
            self._transcript.sent_code = str(body["code"])
        result = self._loop.send("lesson_act", lesson=self._follower.id, action=action, step=self.step_number, **body)
        typed = str(body["text"]) if body.get("text") else None
        self._transcript.show_changes(typed=typed, ran=result["ok"] and action == "run")
        if result.get("code") == "file_changed":
            raise CoachError(f"{result['error']}\nYour text is in {self.draft.path}\n/reload loads the file again.")
        data_of(result)
        self._transcript.await_tutor()

    def take_code(self, code: str) -> None:
        step = self._step
        if self._view["mode"] in ("repo", "diff") and (lost := lines_lost(step["starter_code"], code)):
            warning = f"That would replace the whole of {step['file'] or 'the file'}, and drop {lost} of its lines."
            if not (self._loop.interactive and self._loop.confirm(f"{warning} Go ahead?")):
                advice = "Nothing was changed. /edit changes a part, and /run FILE takes a whole file."
                raise CoachError(advice if self._loop.interactive else f"{warning} {advice}")
        self.draft.save(code)
        self.act("run", code=code)
        if step["cases"] and _DEFINES.search(step["starter_code"]) and not _DEFINES.search(code):
            self._loop.terminal.warning(
                "What you type replaces the whole file, so include the function's first line too."
            )

    def edit(self) -> None:
        self._reload_if_changed()
        self.act("submit" if in_words(self._step) else "run", code=self.draft.edit(self._step["line"]))

    def run(self, file: str) -> None:
        if in_words(self._step):
            raise CoachError("This step is answered in words, so there is nothing to run. Type your answer.")
        if not file:
            self._reload_if_changed()
        self.act("run", code=self.draft.code(file))

    def hand_in(self, action: str, text: str) -> None:
        """`text` is the answer to a step in words, or else the output of code that the learner ran by hand."""
        n = self.step_number
        if in_words(self._step):
            if not (answer := text or self._step["code"]):
                raise CoachError("Type your answer first.")
            self.act(action, code=answer)
            return
        self._reload_if_changed()
        if (code := self.draft.code()) != self._step["code"] or not self._step["results"]:
            self.act("run", code=code)
        if action == "submit" and not text and is_by_hand(self._step["results"]):
            text = self._ask_for_output()
        if self.step_number != n:
            raise CoachError(f"Step {n} ended while you were typing, so that was not sent.")
        self.act(action, code=code, text=text or None)

    def _ask_for_output(self) -> str:
        how = "then press Enter" if self._loop.interactive else "in a Markdown fence if it has several lines"
        self._loop.terminal.note(f"Paste what you saw when you ran it, {how}.")
        output = self._loop.read(Prompt(lambda: "output> ", expects_prose=True)).strip()
        if self._loop.is_command(output):
            raise CoachError("Nothing was handed in. /submit asks again.")
        return re.sub(r"(?s)^```\w*\n(.*)```$", r"\1", output)

    def leave(self, action: str) -> None:
        """Leaves the step or the lesson. If there are edits that were never run, it first offers to save them."""
        step, n = self._view["step"], self.step_number
        draft = self.draft if step and (action != "next" or self._view["can_go_on"]) else None
        if draft and draft.has_edits() and step["reading"] and self._loop.interactive:
            if self._loop.confirm(f"Your latest edits are not in {step['file']}. Save them there first?"):
                self.act("run", code=draft.code())
            if self.step_number != n:
                raise CoachError(f"Step {n} has ended already. Your edits are kept in {draft.path}")
            draft = self.draft
        if draft and draft.has_edits():
            self._loop.terminal.note(f"Your edits that were not run are kept in {draft.path}")
        self.act(action)

    def reload(self) -> None:
        draft = self.draft
        self.act("reload")
        kept = f" What you had typed is in {draft.path}" * draft.has_edits()
        self._loop.terminal.note(f"Read {self._step['file'] or 'the file'} again.{kept}")

    def _reload_if_changed(self) -> None:
        """The learner may work on the real file in an editor of their own."""
        step, path = self._step, self._view["path"]
        is_real = self._view["mode"] == "repo" and step["file"] and Path(path).is_file()
        if is_real and not self.draft.has_edits() and read_text(Path(path)) != _last_code(step):
            self._loop.terminal.note(
                f"{step['file']} has been changed outside the lesson. The lesson now uses that version."
            )
            self.act("reload")
