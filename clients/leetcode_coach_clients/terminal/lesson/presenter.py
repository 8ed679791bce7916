"""A lesson in the terminal: the read, send, show loop, and its slash commands."""

import contextlib
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from leetcode_coach.config import settings
from leetcode_coach.core.code import tidy
from leetcode_coach.core.errors import CoachError
from leetcode_coach_clients.connection.api import Json, RefusedError, data_of
from leetcode_coach_clients.connection.daemon import Daemon
from leetcode_coach_clients.terminal import slash
from leetcode_coach_clients.terminal.lesson import intake
from leetcode_coach_clients.terminal.lesson.bench import Bench
from leetcode_coach_clients.terminal.lesson.follower import Follower
from leetcode_coach_clients.terminal.lesson.intent import intent
from leetcode_coach_clients.terminal.lesson.screen import LessonScreen
from leetcode_coach_clients.terminal.link import Link
from leetcode_coach_clients.terminal.problem.start import reader_for
from leetcode_coach_clients.terminal.reader import Reader, confirmed
from leetcode_coach_clients.terminal.slash import Command

_KEYS = (
    "Code that you type or paste is run, and a question goes to the tutor. Tab indents, Alt-Enter starts a new line, "
    "and a blank line ends typed Python. Up brings back what you typed before."
)


def study(lesson: str, level: str | None, guidance: str | None) -> None:
    loaded, screen = settings.load(), LessonScreen()
    folder = loaded.relay_dir / "repl"
    Sitting(lesson, Link(Daemon(loaded), screen), screen, reader_for(folder), folder).run(level, guidance)


class Sitting:
    def __init__(self, lesson: str, link: Link, screen: LessonScreen, reader: Reader, folder: Path) -> None:
        self._id, self._link, self._screen, self._reader = lesson, link, screen, reader
        self._follower = Follower(lesson, link, screen, interactive=reader.interactive)
        self._bench = bench = Bench(self._follower, link, screen, reader, folder)
        self._typed_at: int | None = None
        """The step that was open when the entry was begun, if the lesson has changed since."""
        self._commands = {
            "edit": Command(lambda _: bench.edit(), "write the code in $EDITOR, then run it"),
            "run": Command(bench.run, "run a file, or your code again", "[FILE]"),
            "submit": Command(partial(self._hand_in, "submit"), "hand it in, red or green"),
            "review": Command(partial(self._hand_in, "review"), "the tutor's word on your attempt so far"),
            "hint": Command(lambda _: bench.act("hint"), "the next hint"),
            "ask": Command(lambda text: bench.act("ask", text=text), "ask the tutor", "TEXT"),
            "next": Command(lambda _: bench.leave("next"), "go on, after a pass"),
            "skip": Command(lambda _: bench.leave("skip"), "go on without one"),
            "show": Command(lambda _: self._follower.show_all(), "the step again"),
            "pause": Command(self._pause, "tell the tutor that you are away, and leave"),
            "end": Command(self._end, "end the lesson, and see what you did"),
            "help": Command(self._help, "this list"),
            "quit": Command(self._quit, "leave; the lesson waits for you"),
        }
        if self._view["mode"] == "repo":
            self._commands["reload"] = Command(lambda _: bench.reload(), "start again from the file as it is now")
            self._commands["branch"] = Command(self._branch, "switch to a new branch, if you are on the main one")
        if not self._view["shared"]:
            self._commands["share"] = Command(self._share, "let this lesson's code go to Firebase, for your phone")
        reader.completions = partial(slash.completions, self._commands)

    @property
    def _view(self) -> Json:
        return self._follower.view

    def run(self, level: str | None, guidance: str | None) -> None:
        ask = partial(self._intake, {"level": level, "guidance": guidance})
        with contextlib.suppress(EOFError):
            if self._follower.live:
                self._follower.listen(self._reader.poke)
                self._guarded(self._begin)
            while self._follower.live:
                self._guarded(ask if self._view["phase"] == "intake" else self._turn)
        self._farewell()

    def _guarded(self, part: Callable[[], None]) -> None:
        try:
            part()
        except KeyboardInterrupt:
            if not self._reader.interactive:
                raise EOFError from None
            self._screen.note("Nothing is lost: Up brings it back. Ctrl-C again leaves.")
        except RefusedError as error:
            self._screen.trouble(str(error))
            if error.code == "file_changed":
                self._screen.note(f"Your text is in {self._bench.draft.path}\n/reload loads the file again.")
        except CoachError as error:
            self._screen.trouble(str(error))
        except OSError as error:
            self._screen.trouble(f"Cannot use {error.filename or 'the draft'}: {error.strerror}. Put that right first.")

    def _begin(self) -> None:
        self._screen.title(self._view)
        if name := self._view["branch"]:
            if not self._reader.interactive:
                self._screen.note(f"You are on the main branch. /branch switches to a new one, {name}.")
            elif confirmed(self._reader, f"You are on the main branch. Switch to a new one, {name}?"):
                self._guarded(lambda: self._branch(""))
        self._follower.show_all()
        if self._view["paused"]:
            self._bench.act("resume")
        self._follower.await_tutor()

    def _intake(self, given: dict[str, str | None]) -> None:
        body = intake.answers(self._view, given, self._reader, self._screen)
        given.update(level=None, guidance=None)  # if this is refused, the learner is asked and can leave
        self._bench.act("intake", **body)

    def _turn(self) -> None:
        self._typed_at = None
        step = self._view["step"]
        self._reader.expects_prose = not step or not step["lang"].endswith("sql") or bool(step["why"])
        text = self._reader.read(self._prompt, self._catch_up)
        if not text.strip():
            if self._reader.interactive and self._typed_at is None and (command := self._follower.obvious()):
                self._commands[command].run("")
            return
        meant = intent(text, self._view["step"])
        if meant == "command":
            self._command(text)
        elif meant != "ask" and self._typed_at not in (None, self._follower.n):
            raise CoachError(f"Step {self._typed_at} was left meanwhile, so that was not sent. Up brings it back.")
        elif meant == "code":
            self._bench.take_code(tidy(text).strip("\n") + "\n")
        elif meant == "answer":
            self._bench.act("submit", code=text.strip())
        elif meant == "explain" and (check := self._view["step"]["check"]):
            self._bench.act(meant, text=text.strip(), check=check["n"])
        else:
            self._bench.act(meant, text=text.strip())

    def _catch_up(self) -> bool:
        self._typed_at = (self._typed_at or self._follower.n) if self._reader.typing else None
        try:
            self._follower.catch_up()
        except CoachError as error:
            self._screen.trouble(str(error))
        return bool(self._view["phase"] == "learning")

    def _prompt(self) -> str:
        step = self._view["step"]
        if not step:
            return "> "
        return "choice> " if step["check"] else "why> " if step["why"] else f"step {step['n']}> "

    def _command(self, text: str) -> None:
        name, argument = slash.split(text, {"resume": "show"})
        if name in ("reveal", "answer", "solution"):
            self._bench.act("ask", text="Show me the answer.")
        elif name in self._commands:
            self._commands[name].run(argument)
        else:
            raise CoachError(f"There is no /{name} in this lesson. /help lists the commands.")

    def _hand_in(self, action: str, seen: str) -> None:
        self._bench.hand_in(action, seen, self._output)

    def _output(self) -> str:
        how = "then press Enter" if self._reader.interactive else "in a Markdown fence if it has several lines"
        self._screen.note(f"Paste what you saw when you ran it, {how}.")
        seen = self._reader.read(lambda: "output> ", self._catch_up).strip()
        if seen.partition(" ")[0] in [f"/{name}" for name in self._commands]:
            raise CoachError("Nothing was handed in. /submit asks again.")
        return re.sub(r"(?s)^```\w*\n(.*)```$", r"\1", seen)

    def _branch(self, _: str) -> None:
        name = self._view["branch"]
        data_of(self._link.send("lesson_act", lesson=self._id, action="branch"))
        self._screen.note(f"Now on {name}. Nothing is committed for you.")

    def _share(self, _: str) -> None:
        self._bench.act("share")
        if self._link.get("/coach/heartbeat")["phone"]["state"] == "off":
            self._screen.note("Shared, but no phone is set up yet: `leetcode setup phone` does that.")
        else:
            self._screen.note("Shared: a paired phone can now open this lesson.")

    def _pause(self, _: str) -> None:
        data_of(self._link.send("lesson_act", lesson=self._id, action="pause"))
        raise EOFError

    def _end(self, _: str) -> None:
        if not self._reader.interactive or confirmed(self._reader, "End the lesson for good? /pause keeps your place."):
            self._bench.leave("end")

    def _help(self, _: str) -> None:
        self._screen.table(slash.help_rows(self._commands))
        self._screen.note(f"\n{_KEYS}")

    def _quit(self, _: str) -> None:
        raise EOFError

    def _farewell(self) -> None:
        again = f"leetcode lesson open {self._id}"
        if self._follower.live:
            self._screen.note(f"\nSaved. To go on: {again}")
            return
        self._screen.page(self._view["page_md"])
        if self._reader.interactive:
            later = " Your tutor may still add to it." * (self._view["teacher"] == "agent" and self._view["waiting"])
            self._screen.note(f"\nTo keep this page: {again} > lesson.md{later}")
