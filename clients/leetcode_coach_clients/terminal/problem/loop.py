"""The read, send, show loop, and its slash commands."""

import contextlib
from collections.abc import Iterator
from datetime import date, datetime
from pathlib import Path

from leetcode_coach.core.code import tidy
from leetcode_coach.core.errors import CoachError
from leetcode_coach.files.textfile import path_of
from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.terminal import slash
from leetcode_coach_clients.terminal.input_files import language_by_suffix, read_input
from leetcode_coach_clients.terminal.link import Link
from leetcode_coach_clients.terminal.problem.draft import Draft
from leetcode_coach_clients.terminal.problem.follower import Follower
from leetcode_coach_clients.terminal.problem.intent import intent
from leetcode_coach_clients.terminal.problem.screen import HOW_TO_CHOOSE, Screen, step_names, time_left
from leetcode_coach_clients.terminal.problem.toolbox import search, split_picks
from leetcode_coach_clients.terminal.reader import Reader, confirmed
from leetcode_coach_clients.terminal.slash import Command

_SYNONYMS = {"pick": "toolbox"}
_KEYS = (
    "Plain text answers the open step, and pasted code is run. Alt-Enter starts a new line; "
    "a blank line ends typed code. Ctrl-C sets aside what you were typing, and Up brings it back."
)


def _when_retested(retest: Json) -> str:
    which, day = f"Re-test {retest['stage']} of 2", date.fromisoformat(retest["due"])
    days = (day - datetime.now().astimezone().date()).days
    if days <= 0:
        return f"{which} is due now: leetcode --retest {retest['slug']}"
    return f"{which} is {'tomorrow' if days == 1 else f'in {days} days'}, on {day:%A} {day}."


class Repl:
    def __init__(self, follower: Follower, link: Link, screen: Screen, reader: Reader, folder: Path) -> None:
        self._folder = folder
        self._link = link
        self._screen = screen
        self._reader = reader
        self._follower = follower
        self._session = self._follower.view["session"]
        self._sid: str = self._session["id"]
        self._draft = Draft(folder, self._session, link, screen)
        self._typed_at: int | None = None
        """The step that was open when the entry was begun, if another client has acted since."""
        self._typed_for: str | None = None
        """Likewise, the id of the check that was open."""
        self._last_input = ""
        """The last one that was tried, or that a run failed on."""
        self._commands = {
            "hint": Command(lambda _: self._send("hint"), "the next hint; there are four"),
            "edit": Command(self._edit, "write the code in $EDITOR, then run it"),
            "run": Command(self._run, "run a file, or your last code again", "[FILE]"),
            "try": Command(self._try, "run your code on an input of your own, or the last one", "[INPUT]"),
            "toolbox": Command(self._toolbox, "search the toolbox, from step 3 on", "[WORD]"),
            "ask": Command(self._ask, "chat, without answering the step", "TEXT"),
            "show": Command(self._show, "the statement and the open step again"),
            "force": Command(lambda _: self._grade(force=True), "move on, after three tries"),
            "dispute": Command(self._dispute, "move on now: I was misread; or drop a model's case that is wrong"),
            "reveal": Command(self._reveal, "see the solution, which ends the session"),
            "end": Command(self._end, "give up the session without seeing it"),
            "help": Command(self._help, "this list"),
            "quit": Command(self._quit, "leave; the session waits for you"),
        }
        reader.completions = self._completions
        reader.ticking = bool(self._session["interview"])

    @property
    def _step(self) -> int | None:
        view = self._follower.view
        return view["step"] if view["session"]["ended"] is None else None

    def run(self, again: str | None = None) -> None:
        """`again` is the command to suggest at the end, in place of the next problem of all."""
        self._link.watch(self._sid, self._reader.poke)
        with contextlib.suppress(EOFError):
            while self._follower.open:
                self._turn()
        self._farewell(again)

    def _turn(self) -> None:
        self._typed_at = self._typed_for = None
        self._reader.expects_prose = self._step == 5 or (self._step == 1 and bool(self._session["interview"]))
        try:
            self._take(self._reader.read(self._prompt, self._catch_up))
        except KeyboardInterrupt:
            if not self._reader.interactive:
                raise EOFError from None
            self._screen.note("Nothing is lost: Up brings it back. Ctrl-C again leaves.")
        except CoachError as error:
            self._screen.trouble(str(error))
        except OSError as error:
            self._screen.trouble(f"Cannot use {error.filename or 'the draft'}: {error.strerror}. Put that right first.")

    def _catch_up(self) -> bool:
        self._typed_at = (self._typed_at or self._step) if self._reader.typing else None
        self._typed_for = (self._typed_for or self._follower.view["check_id"]) if self._reader.typing else None
        try:
            return self._follower.catch_up()
        except CoachError as error:
            self._screen.trouble(str(error))
            return True

    def _prompt(self) -> str:
        view = self._follower.view
        name = "check" if view["check"] else step_names(view)[view["step"] - 1]
        return f"{time_left(view)} {name}> ".lstrip() if self._step else "> "

    def _take(self, text: str) -> None:
        if not text.strip():
            if self._step == 3 and self._reader.interactive:
                self._toolbox("")
            return
        match intent(text, self._step, expects_prose=self._reader.expects_prose):
            case "command":
                self._command(text)
            case "code":
                self._draft.take(tidy(text))
                self._run_code(text)
            case "chat":
                self._send("chat", text=text)
            case "answer" if self._typed_at not in (None, self._step):
                raise CoachError(
                    f"Step {self._typed_at} was finished meanwhile, so that was not sent. Up brings it back."
                )
            case "answer" if self._typed_for not in (None, self._follower.view["check_id"]):
                raise CoachError("That check was answered meanwhile, so that was not sent. Up brings it back.")
            case "answer" if self._step == 3:
                self._grade(picks=split_picks(text, self._follower.toolbox["entries"]))
            case "answer":
                self._grade(answer=text)

    def _command(self, text: str) -> None:
        name, argument = slash.split(text, _SYNONYMS)
        if name not in self._commands:
            raise CoachError(f"There is no /{name}. /help lists the commands.")
        self._commands[name].run(argument)

    def _send(self, kind: str, **body: object) -> Json:
        result = self._link.send(kind, session=self._sid, **body)
        # A pipe's input is not on the screen, so there the learner's side is shown too, code apart.
        typed = self._reader.interactive or kind == "run_code"
        self._follower.catch_up(result.get("data", {}).get("msg") if typed else None)
        data = result.get("data", {})
        if data.get("grade") in ("partial", "fail") and not data.get("free") and self._step:
            self._way_forward()
        if not result["ok"] and result["code"] != "phase_locked":  # that one came as a message
            self._screen.trouble(result["error"])
        return result

    def _way_forward(self) -> None:
        step = self._follower.view["steps"][self._follower.view["step"] - 1]
        if self._follower.view["check"]:
            self._screen.note(HOW_TO_CHOOSE)
        elif step["can_force"]:
            self._screen.note("Try again, or /hint, or /force to move on.")
        else:
            self._screen.note("Try again, or /hint." + " If you were misread, /dispute." * step["can_dispute"])

    def _grade(self, **body: object) -> None:
        self._send("grade_step", step=self._follower.view["step"], **body)

    def _dispute(self, _: str) -> None:
        view = self._follower.view
        if "oracle" in view and (self._step in (4, None) or self._case_in_doubt()):
            self._send("case_dispute")
        else:
            self._grade(force=True, dispute=True)

    def _case_in_doubt(self) -> bool:
        """An open step whose answer may have been misread comes first."""
        view = self._follower.view
        return view.get("oracle", {}).get("can_dispute", False) and not view["steps"][view["step"] - 1]["can_dispute"]

    def _run_code(self, code: str, **more: str) -> None:
        if self._follower.view["gate_open"]:
            self._screen.note("Running ...")
        result = self._send("run_code", code=code, **more)
        counterexample = result.get("data", {}).get("counterexample")
        if counterexample and not counterexample["input"].endswith("characters in all)"):  # that one was cut
            if not self._last_input and not more:
                self._screen.note("After a change, /try runs that input alone. /try INPUT runs one of your own.")
            self._last_input = counterexample["input"]
        if result["ok"] and self._case_in_doubt():
            self._screen.note("If that case is wrong, /dispute drops it.")
        coding = self._follower.view["steps"][3]
        if result.get("code") == "phase_locked":
            self._screen.note("Your code is kept. /run sends it when you get there.")
        elif result["ok"] and not more and coding["can_force"] and coding["passes_on"] != "accepted":
            self._screen.note("When it is accepted on LeetCode, /force moves on.")

    def _run(self, argument: str) -> None:
        self._run_draft(self._draft.code(path_of(argument.strip("'\"")) if argument else None))

    def _edit(self, _: str) -> None:
        self._run_draft(self._draft.edited())

    def _try(self, argument: str) -> None:
        if not (text := read_input(argument) if argument.startswith("@") else argument or self._last_input):
            raise CoachError("Put an input after it, written as in the examples: /try nums = [3,0,1]")
        self._last_input = text
        self._run_draft(self._draft.code(), input=text)

    def _run_draft(self, code: str, **more: str) -> None:
        """A file of the learner's own names its language. The draft's suffix is only the session's."""
        own_file = self._draft.path.parent != self._folder / "drafts"
        lang = language_by_suffix(self._draft.path) if own_file else None
        self._run_code(code, **more, **({"lang": lang} if lang else {}))

    def _ask(self, text: str) -> None:
        if not text:
            raise CoachError("Put your question after it: /ask what does this mean?")
        if text.lower() == "reveal":
            self._reveal("")
        else:
            self._send("chat", text=text)

    def _toolbox(self, query: str) -> None:
        view = self._follower.view
        if self._step and self._session["interview"]:
            raise CoachError("An interview has no toolbox. If you are stuck, /hint.")
        if view["step"] < 3 and not view["revealed"]:
            raise CoachError("The toolbox opens at step 3. First work out what you need from it.")
        entries, meanings = self._follower.entries, self._follower.toolbox["properties"]
        if self._step == 3 and self._reader.interactive and not query:
            if picks := self._reader.pick(entries, meanings):
                self._screen.line(f"you: {', '.join(picks)}", "bold")
                self._grade(picks=picks)
        elif found := search(entries, meanings, query):
            self._screen.toolbox(found)
        else:
            self._screen.note("Nothing in the toolbox has that. Try another word.")

    def _show(self, _: str) -> None:
        self._follower.show_statement()
        self._follower.show_step()

    def _confirmed(self, question: str) -> bool:
        if confirmed(self._reader, question):
            return True
        self._screen.note("Not done. Carry on.")
        return False

    def _reveal(self, _: str) -> None:
        if self._confirmed("Reveal the solution? That ends the session."):
            self._send("reveal")

    def _end(self, _: str) -> None:
        if self._confirmed("End this session unfinished?"):
            self._send("session_end")

    def _help(self, _: str) -> None:
        self._screen.table(slash.help_rows(self._commands))
        self._screen.note(f"\n{_KEYS}")

    def _quit(self, _: str) -> None:
        raise EOFError

    def _farewell(self, again: str | None) -> None:
        view = self._follower.view
        if self._step:
            saved = "Saved; the clock runs on" if self._session["interview"] else f"Saved at step {self._step}"
            self._screen.note(f"\n{saved}. To go on: leetcode {self._session['slug']}")
            return
        done = view["session"]["end_reason"] == "done"
        if done:
            self._screen.steps(view)
        finished = "The interview is over." if self._session["interview"] else "Done: all five steps."
        self._screen.line(f"\n{finished if done else 'The session has ended.'}", "bold")
        progress = self._link.get("/coach/progress")
        if retest := next((each for each in progress["retests"] if each["slug"] == self._session["slug"]), None):
            self._screen.line(_when_retested(retest))
        elif done:
            self._screen.line("No re-test of this problem is left to do.")
        if command := again or self._suggestion(progress["next"]):
            self._screen.line(f"Next: {command}")

    def _suggestion(self, offered: list[Json]) -> str | None:
        """The command that starts what comes next."""
        for each in offered:
            if each["slug"] != self._session["slug"]:
                return f"leetcode {'--retest ' * each['retest']}{each['slug']}"
        return None

    def _completions(self, text: str) -> Iterator[tuple[str, str, int]]:
        if text.startswith("/"):
            yield from slash.completions(self._commands, text)
        elif self._step == 3 and (typed := text.rpartition(",")[2].lstrip()):
            for entry in search(self._follower.entries, self._follower.toolbox["properties"], typed):
                yield entry["name"], ", ".join(entry["properties"]), len(typed)
