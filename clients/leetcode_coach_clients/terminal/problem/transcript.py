"""Printing what is new in a problem session, so that each thing is shown once."""

from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.terminal.follower import Follower
from leetcode_coach_clients.terminal.loop import Loop
from leetcode_coach_clients.terminal.problem.screen import ProblemScreen
from leetcode_coach_clients.terminal.problem.toolbox import Toolbox

_RECAP_MESSAGES = 5


class Transcript:
    def __init__(self, loop: Loop, follower: Follower, screen: ProblemScreen, toolbox: Toolbox) -> None:
        self._loop = loop
        self._follower = follower
        self._screen = screen
        self._toolbox = toolbox
        self._messages: list[Json] = []
        """The chat, as far as it has been shown."""
        self._oracle_stage: object = None

    def show_opening(self) -> None:
        """The statement, the last few messages if the session is being resumed, and the open step."""
        self._fetch_new_messages()
        self.show_statement()
        shown_elsewhere = ("statement", "check") if self._follower.view["check"] else ("statement",)
        if rest := [each for each in self._messages if each["kind"] not in shown_elsewhere]:
            self._screen.note(f"\nResuming. {'The last few messages:' if len(rest) > _RECAP_MESSAGES else 'So far:'}")
        for message in rest[-_RECAP_MESSAGES:]:
            self._screen.chat_message(message)
        for session in self._loop.daemon.get("/coach/sessions")["sessions"]:
            for warning in session["warnings"][:3] if session["id"] == self._follower.id else ():
                self._screen.warning(warning)
        self._show_oracle()
        self.show_step()

    def show_statement(self) -> None:
        for message in self._messages:
            if message["kind"] == "statement":
                self._screen.chat_message(message)
        session = self._follower.view["session"]
        self._screen.copyable("\n" + "  ".join(filter(None, (session["difficulty"], session["url"]))), "dim")

    def show_step(self) -> None:
        view = self._follower.view
        if view["prompt"]:
            entries = self._toolbox.search("") if view["step"] == 3 else []
            checks = [each["text"] for each in self._messages if each["kind"] == "check" and view["check"]]
            self._screen.open_step(view, entries, "".join(checks[-1:]), interactive=self._loop.interactive)
        elif view["revealed"]:
            self._screen.note("\nThe session has ended. Retype the solution from memory and run it, or /quit.")

    def show_changes(self, reply_key: str | None = None) -> None:
        """`reply_key` names the reply to an entry that is on the screen already, and so is not printed again."""
        before, shown = self._follower.refresh(), len(self._messages)
        view, new = self._follower.view, self._fetch_new_messages()
        up_to_reply = new[: max(0, int(reply_key[1:]) - shown)] if reply_key else []
        typed = next((each for each in reversed(up_to_reply) if each["role"] == "learner"), None)
        for message in new:
            if message is not typed:
                self._screen.chat_message(message)
        self._show_oracle()
        if (before["step"], before["session"]["ended"]) != (view["step"], view["session"]["ended"]):
            self.show_step()
        if view["thinking"] and not before["thinking"]:
            self._screen.thinking("coach")

    def _show_oracle(self) -> None:
        if oracle := self._follower.view.get("oracle"):
            stage = oracle["done"] if oracle["state"] == "working" else oracle["stage"]
            if stage != self._oracle_stage:
                self._screen.oracle(oracle)
            self._oracle_stage = stage

    def _fetch_new_messages(self) -> list[Json]:
        """Stops at the last message that the view knows of, so that the two agree."""
        shown = len(self._messages)
        chat = self._loop.daemon.get(f"/coach/chat?session={self._follower.id}&after=m{shown}")
        new = list(chat.values())[: self._follower.view["chat_count"] - shown]
        self._messages += new
        return new
