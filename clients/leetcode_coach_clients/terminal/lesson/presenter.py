"""What the loop does with the entries and commands of a lesson."""

from functools import partial

from leetcode_coach.config import settings
from leetcode_coach.core.code import tidy
from leetcode_coach_clients.connection.api import Json, data_of, lesson_route
from leetcode_coach_clients.terminal.follower import Follower
from leetcode_coach_clients.terminal.input.reader import Prompt, Suggestion
from leetcode_coach_clients.terminal.lesson import intake
from leetcode_coach_clients.terminal.lesson.actions import Actions
from leetcode_coach_clients.terminal.lesson.advice import default_command
from leetcode_coach_clients.terminal.lesson.intent import intent
from leetcode_coach_clients.terminal.lesson.screen import LessonScreen
from leetcode_coach_clients.terminal.lesson.transcript import Transcript
from leetcode_coach_clients.terminal.loop import Loop, Position
from leetcode_coach_clients.terminal.slash_commands import Command


def study(lesson: str, level: str | None, guidance: str | None) -> None:
    """Works the lesson until the learner leaves. A level or guidance that is given is not asked for."""
    loop = Loop(settings.load())
    loop.run(LessonPresenter(loop, lesson, {"level": level, "guidance": guidance}))


class LessonPresenter:
    help = "Code that you type or paste is run, and a question goes to the tutor."

    def __init__(self, loop: Loop, lesson: str, given: dict[str, str | None]) -> None:
        self.follower = Follower(loop.daemon, lesson, lesson_route(lesson))
        self._loop = loop
        self._given = given
        self._screen = LessonScreen()
        self._transcript = Transcript(self.follower, self._screen, interactive=loop.interactive)
        self._actions = actions = Actions(loop, self.follower, self._transcript)
        self.commands = [
            Command("edit", lambda _: actions.edit(), "write the code in $EDITOR, then run it", bare=True),
            Command("run", actions.run, "run a file, or your last code again", "[FILE]", bare=True),
            Command("submit", partial(actions.hand_in, "submit"), "hand in your work, passing or not", bare=True),
            Command("review", partial(actions.hand_in, "review"), "ask the tutor to comment on your work", bare=True),
            Command("hint", lambda _: actions.act("hint"), "get the next hint", bare=True),
            Command("ask", lambda text: actions.act("ask", text=text), "ask the tutor a question", "TEXT"),
            Command("next", lambda _: actions.leave("next"), "go on, after a pass", bare=True),
            Command("skip", lambda _: actions.leave("skip"), "go on without a pass", bare=True),
            Command("show", lambda _: self._transcript.show_step(), "show the step again"),
            Command("resume", lambda _: self._transcript.show_step()),
            Command("pause", self._pause, "tell the tutor that you are away, and leave", bare=True),
            Command("end", self._end, "end the lesson, and see a summary"),
            *(Command(name, self._ask_for_answer) for name in ("reveal", "answer", "solution")),
        ]
        if self._view["mode"] == "repo":
            self.commands += [
                Command("reload", lambda _: actions.reload(), "start again from the file as it is now"),
                Command("branch", self._branch, "switch to a new branch, if you are on the main one"),
            ]
        if not self._view["shared"]:
            self.commands += [Command("share", self._share, "let this lesson's code go to Firebase, for your phone")]

    @property
    def _view(self) -> Json:
        return self.follower.view

    @property
    def is_open(self) -> bool:
        return bool(self._view["phase"] != "done")

    @property
    def takes_entries(self) -> bool:
        return bool(self._view["phase"] == "learning")

    @property
    def position(self) -> Position:
        check = self._view["step"] and self._view["step"]["check"]
        return Position(self._actions.step_number, check["n"] if check else None)

    def begin(self) -> None:
        if not self.is_open:
            return
        self._screen.title(self._view)
        if name := self._view["branch"]:
            if not self._loop.interactive:
                self._screen.note(f"You are on the main branch. /branch switches to a new one, {name}.")
            elif self._loop.confirm(f"You are on the main branch. Switch to a new one, {name}?"):
                self._loop.reporting_errors(self._branch)
        self._transcript.show_step()
        if self._view["paused"]:
            self._actions.act("resume")
        self._transcript.await_tutor()

    def show_changes(self) -> None:
        self._transcript.show_changes()

    def prompt(self) -> Prompt:
        while self._view["phase"] == "intake":
            body = intake.answers(self._view, self._given, self._loop)
            self._given = dict.fromkeys(self._given)  # if this is refused, the learner is asked and can leave
            self._actions.act("intake", **body)
        step = self._view["step"]
        return Prompt(
            self._prompt_text, expects_prose=not step or not step["lang"].endswith("sql") or bool(step["why"])
        )

    def _prompt_text(self) -> str:
        if not (step := self._view["step"]):
            return "> "
        return "choice> " if step["check"] else "why> " if step["why"] else f"step {step['n']}> "

    def suggest(self, typed: str) -> list[Suggestion]:
        return []

    def take(self, entry: str) -> None:
        text, step = entry.strip(), self._view["step"]
        if not text:
            if self._loop.interactive and (name := default_command(self._view)):
                next(each for each in self.commands if each.name == name).run("")
            return
        if (meant := intent(entry, step)) != "ask":
            self._loop.refuse_stale_entry()
        match meant:
            case "code":
                self._actions.take_code(tidy(entry).strip("\n") + "\n")
            case "answer":
                self._actions.act("submit", code=text)
            case "explain":
                self._actions.act("explain", text=text, check=self.position.check)
            case "ask":
                self._actions.act("ask", text=text)

    def _ask_for_answer(self, _: str) -> None:
        self._actions.act("ask", text="Show me the answer.")

    def _branch(self, _: str = "") -> None:
        name = self._view["branch"]
        data_of(self._loop.send("lesson_act", lesson=self.follower.id, action="branch"))
        self._screen.note(f"Now on {name}. Nothing is committed for you.")

    def _share(self, _: str) -> None:
        self._actions.act("share")
        if self._loop.daemon.get("/coach/heartbeat")["phone"]["state"] == "off":
            self._screen.note("Shared, but no phone is set up yet: `leetcode setup phone` does that.")
        else:
            self._screen.note("Shared: a paired phone can now open this lesson.")

    def _pause(self, _: str) -> None:
        data_of(self._loop.send("lesson_act", lesson=self.follower.id, action="pause"))
        raise EOFError

    def _end(self, _: str) -> None:
        if self._loop.interactive:
            self._loop.require("End the lesson for good? /pause keeps your place.")
        self._actions.leave("end")

    def farewell(self) -> None:
        again = f"leetcode lesson open {self.follower.id}"
        if self.is_open:
            self._screen.copyable(f"\nSaved. To go on: {again}", "dim")
            return
        self._screen.page(self._view["page_md"])
        if self._loop.interactive:
            later = "\nYour tutor may still add to it." * (self._view["teacher"] == "agent" and self._view["waiting"])
            self._screen.copyable(f"\nTo keep this page: {again} > lesson.md{later}", "dim")
