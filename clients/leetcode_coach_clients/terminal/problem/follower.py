"""Keeping the screen level with the session, whichever client changed it."""

from collections.abc import Callable
from functools import cached_property

from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.terminal.link import Link
from leetcode_coach_clients.terminal.problem.screen import Screen

_RECAP = 5


class Follower:
    def __init__(self, sid: str, link: Link, screen: Screen, *, interactive: bool) -> None:
        self._sid = sid
        self._link = link
        self._screen = screen
        self._interactive = interactive
        self._shown = 0
        self._oracle: object = None
        self.view = self._fetch_view()

    @cached_property
    def toolbox(self) -> Json:
        return self._link.get("/coach/toolbox")

    @property
    def entries(self) -> list[Json]:
        """Those for this kind of problem, in an order that hints at nothing."""
        suited = [each for each in self.toolbox["entries"] if each["kind"] == self.view["session"]["kind"]]
        return sorted(suited, key=lambda each: each["name"].lower())

    @property
    def open(self) -> bool:
        """After a reveal the learner can still ask and run."""
        return self.view["session"]["ended"] is None or bool(self.view["revealed"])

    def opening(self) -> Callable[[], None]:
        """What shows the statement, and on resuming the last few messages. They count as shown from now on."""
        messages, oracle = self._fetch_chat(0), self._oracle_news()
        self._shown = len(messages)

        def show() -> None:
            self.show_statement(messages)
            rest = [message for message in messages if message["kind"] != "statement"]
            if self.view["check"]:  # the open step shows it
                rest = [message for message in rest if message["kind"] != "check"]
            if rest:
                self._screen.note(f"\nResuming. {'The last few messages:' if len(rest) > _RECAP else 'So far:'}")
            for message in rest[-_RECAP:]:
                self._screen.message(message)
            for session in self._link.get("/coach/sessions")["sessions"]:
                for warning in session["warnings"][:3] if session["id"] == self._sid else ():
                    self._screen.trouble(warning)
            if oracle:
                self._screen.oracle(oracle)
            self.show_step()

        return show

    def show_statement(self, messages: list[Json] | None = None) -> None:
        for message in self._fetch_chat(0) if messages is None else messages:
            if message["kind"] == "statement":
                self._screen.message(message)
        session = self.view["session"]
        self._screen.note("\n" + "  ".join(filter(None, (session["difficulty"], session["url"]))))

    def show_step(self) -> None:
        if self.view["prompt"]:
            entries = self.entries if self.view["step"] == 3 else []
            asked = (
                [each["text"] for each in self._fetch_chat(0) if each["kind"] == "check"]
                if self.view["check"]
                else [""]
            )
            self._screen.open_step(self.view, entries, asked[-1], interactive=self._interactive)
        elif self.view["revealed"]:
            self._screen.note("\nThe session has ended. Retype the solution from memory and run it, or /quit.")

    def catch_up(self, reply: str | None = None) -> bool:
        """Shows what is new. `reply` is the key of the reply to what was just typed, which is not shown twice."""
        before, self.view = self.view, self._fetch_view()
        new = self._fetch_chat(self._shown)[: self.view["chat_count"] - self._shown]
        asked = new[: max(0, int(reply[1:]) - self._shown)] if reply else []
        typed = next((message for message in reversed(asked) if message["role"] == "learner"), None)
        for message in new:
            if message is not typed:
                self._screen.message(message)
        self._shown += len(new)
        if oracle := self._oracle_news():
            self._screen.oracle(oracle)
        if (before["step"], before["session"]["ended"]) != (self.view["step"], self.view["session"]["ended"]):
            self.show_step()
        if self.view["thinking"] and not before["thinking"]:
            self._screen.thinking()
        return self.open

    def _oracle_news(self) -> Json | None:
        """How the oracle stands, once a stage."""
        if not (oracle := self.view.get("oracle")):
            return None
        before, self._oracle = self._oracle, oracle["done"] if oracle["state"] == "working" else oracle["stage"]
        return dict(oracle) if self._oracle != before else None

    def _fetch_view(self) -> Json:
        return self._link.get(f"/coach/state?session={self._sid}")

    def _fetch_chat(self, after: int) -> list[Json]:
        return list(self._link.get(f"/coach/chat?session={self._sid}&after=m{after}").values())
