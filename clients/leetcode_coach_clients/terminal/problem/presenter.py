"""What the loop does with the entries and commands of a problem session."""

import re
from collections.abc import Iterator

from leetcode_coach.core import languages
from leetcode_coach.core.code import tidy
from leetcode_coach.core.errors import CoachError
from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.terminal.draft import Draft
from leetcode_coach_clients.terminal.follower import Follower
from leetcode_coach_clients.terminal.input.reader import Prompt, Suggestion
from leetcode_coach_clients.terminal.input_files import read_input
from leetcode_coach_clients.terminal.loop import Loop, Position
from leetcode_coach_clients.terminal.problem.intent import intent
from leetcode_coach_clients.terminal.problem.screen import HOW_TO_CHOOSE, ProblemScreen, step_names, time_left
from leetcode_coach_clients.terminal.problem.toolbox import Toolbox
from leetcode_coach_clients.terminal.problem.toolbox_picker import ToolboxPicker
from leetcode_coach_clients.terminal.problem.transcript import Transcript
from leetcode_coach_clients.terminal.slash_commands import Command


class ProblemPresenter:
    help = "Plain text answers the open step, and code is run."

    def __init__(self, loop: Loop, session_id: str, next_command: str | None) -> None:
        """`next_command` is suggested at the end, in place of the next problem that is due."""
        self.follower = Follower(loop.daemon, session_id, f"/coach/state?session={session_id}")
        self._loop = loop
        self._next_command = next_command
        self._screen = ProblemScreen()
        self._session = session = self._view["session"]
        self._toolbox = Toolbox(loop.daemon, session["kind"])
        self._transcript = Transcript(loop, self.follower, self._screen, self._toolbox)
        suffix = languages.suffix_for(session["lang"])
        self._draft = Draft(loop, session_id, suffix, session["starter"], may_run_starter=False)
        self._last_input = ""
        """The last input that was tried, or that a run failed on."""
        self.commands = [
            Command("hint", lambda _: self._send("hint"), "get the next of four hints", bare=True),
            Command("edit", lambda _: self._run_draft(self._draft.edit()), "write the code in $EDITOR, then run it"),
            Command("run", self._run, "run a file, or your last code again", "[FILE]"),
            Command("try", self._try, "run your code on an input of your own, or the last one", "[INPUT]"),
            Command("toolbox", self._open_toolbox, "search the toolbox, from step 3 on", "[WORD]"),
            Command("pick", self._open_toolbox),
            Command("ask", self._ask, "chat, without answering the step", "TEXT"),
            Command("show", self._show, "show the statement and the open step again"),
            Command("force", lambda _: self._grade(force=True), "move on, after three tries"),
            Command("dispute", self._dispute, "move on if your answer was misread, or drop a model's wrong test"),
            Command("reveal", self._reveal, "see the solution, which ends the session", bare=True),
            Command("end", self._end, "end the session without seeing the solution"),
        ]

    @property
    def _view(self) -> Json:
        return self.follower.view

    @property
    def _step(self) -> int | None:
        """The open step, or None once the session has ended."""
        return self._view["step"] if self._view["session"]["ended"] is None else None

    @property
    def _expects_prose(self) -> bool:
        return self._step == 5 or (self._step == 1 and bool(self._session["interview"]))

    @property
    def is_open(self) -> bool:
        """After a reveal the learner can still ask questions and run code."""
        return bool(self._step or self._view["revealed"])

    takes_entries = is_open

    @property
    def position(self) -> Position:
        return Position(self._step, self._view["check_id"])

    def begin(self) -> None:
        self._transcript.show_opening()

    def show_changes(self) -> None:
        self._transcript.show_changes()

    def prompt(self) -> Prompt:
        return Prompt(self._prompt_text, self._expects_prose, has_clock=bool(self._session["interview"]))

    def _prompt_text(self) -> str:
        view = self._view
        name = "check" if view["check"] else step_names(view)[view["step"] - 1]
        return f"{time_left(view)} {name}> ".lstrip() if self._step else "> "

    def suggest(self, typed: str) -> Iterator[Suggestion]:
        if self._step == 3 and (name := typed.rpartition(",")[2].lstrip()):
            for entry in self._toolbox.search(name):
                yield Suggestion(entry["name"], ", ".join(entry["properties"]), len(name))

    def take(self, entry: str) -> None:
        if not entry.strip():
            if self._step == 3 and self._loop.interactive:
                self._open_toolbox("")
            return
        if re.fullmatch(r"""['"]?~?(?:/[^/\n*]+){2,}""", entry.strip()):  # as when a file is dragged onto the window
            raise CoachError("That looks like a file's path. To run the file, put /run before it.")
        match intent(entry, self._step, expects_prose=self._expects_prose):
            case "code":
                self._draft.save(tidy(entry))
                self._run_code(entry)
            case "chat":
                self._send("chat", text=entry)
            case "answer" if self._step == 3:
                self._loop.refuse_stale_entry()
                self._grade(picks=self._toolbox.split_picks(entry))
            case "answer":
                self._loop.refuse_stale_entry()
                self._grade(answer=entry)

    def _send(self, kind: str, **body: object) -> Json:
        result = self._loop.send(kind, session=self.follower.id, **body)
        data = result.get("data", {})
        # A pipe's input is not on the screen, so the learner's messages are printed too, except for their code.
        is_on_screen = self._loop.interactive or kind == "run_code"
        self._transcript.show_changes(data.get("msg") if is_on_screen else None)
        if data.get("grade") in ("partial", "fail") and not data.get("free") and self._step:
            self._advise_after_a_miss()
        if not result["ok"] and result["code"] != "phase_locked":  # that refusal is a chat message too
            self._screen.warning(result["error"])
        return result

    def _advise_after_a_miss(self) -> None:
        step = self._view["steps"][self._view["step"] - 1]
        if self._view["check"]:
            self._screen.note(HOW_TO_CHOOSE)
        elif step["can_force"]:
            self._screen.note("Try again, or /hint, or /force to move on.")
        else:
            self._screen.note("Try again, or /hint." + " If you were misread, /dispute." * step["can_dispute"])

    def _grade(self, **body: object) -> None:
        self._send("grade_step", step=self._view["step"], **body)

    def _dispute(self, _: str) -> None:
        if "oracle" in self._view and (self._step in (4, None) or self._can_dispute_case()):
            self._send("case_dispute")
        else:
            self._grade(force=True, dispute=True)

    def _can_dispute_case(self) -> bool:
        """If the open step's answer can be disputed too, `/dispute` means the answer."""
        view = self._view
        return view.get("oracle", {}).get("can_dispute", False) and not view["steps"][view["step"] - 1]["can_dispute"]

    def _run_code(self, code: str, lang: str | None = None, own_input: str | None = None) -> None:
        if self._view["gate_open"]:
            self._screen.note("Running ...")
        result = self._send("run_code", code=code, lang=lang, input=own_input)
        counterexample = result.get("data", {}).get("counterexample")
        if counterexample and not counterexample["input"].endswith("characters in all)"):  # that one was cut short
            if not (self._last_input or own_input):
                self._screen.note("After a change, /try runs that input alone. /try INPUT runs one of your own.")
            self._last_input = counterexample["input"]
        if result["ok"] and self._can_dispute_case():
            self._screen.note("If that case is wrong, /dispute drops it.")
        coding = self._view["steps"][3]
        if result.get("code") == "phase_locked":
            self._screen.note("Your code is kept. Type /run when you reach the coding step.")
        elif result["ok"] and not own_input and coding["can_force"] and coding["passes_on"] != "accepted":
            self._screen.note("When it is accepted on LeetCode, /force moves on.")

    def _run_draft(self, code: str, own_input: str | None = None) -> None:
        """The suffix of the learner's own file says its language. The draft's suffix only repeats the session's."""
        lang = languages.by_suffix(self._draft.path.suffix) if self._draft.is_learners_file else None
        self._run_code(code, lang, own_input)

    def _run(self, file: str) -> None:
        self._run_draft(self._draft.code(file))

    def _try(self, argument: str) -> None:
        if not (text := read_input(argument) if argument.startswith("@") else argument or self._last_input):
            raise CoachError("Put an input after it, written as in the examples: /try nums = [3,0,1]")
        self._last_input = text
        self._run_draft(self._draft.code(), text)

    def _ask(self, text: str) -> None:
        if text.lower() == "reveal":
            self._reveal("")
        else:
            self._send("chat", text=text)

    def _open_toolbox(self, query: str) -> None:
        if self._step and self._session["interview"]:
            raise CoachError("An interview has no toolbox. If you are stuck, /hint.")
        if self._view["step"] < 3 and not self._view["revealed"]:
            raise CoachError("The toolbox opens at step 3. First work out what you need from it.")
        if self._step == 3 and self._loop.interactive and not query:
            if picks := ToolboxPicker(self._toolbox).pick():
                self._screen.line(f"you: {', '.join(picks)}", "bold")
                self._grade(picks=picks)
        elif found := self._toolbox.search(query):
            self._screen.toolbox(found)
        else:
            self._screen.note("Nothing in the toolbox matches. Try another word.")

    def _show(self, _: str) -> None:
        self._transcript.show_statement()
        self._transcript.show_step()

    def _reveal(self, _: str) -> None:
        self._loop.require("Reveal the solution? That ends the session.")
        self._send("reveal")

    def _end(self, _: str) -> None:
        self._loop.require("End this session unfinished?")
        self._send("session_end")

    def farewell(self) -> None:
        slug, is_interview = self._session["slug"], self._session["interview"]
        if self._step:
            saved = "Saved, but the clock keeps running" if is_interview else f"Saved at step {self._step}"
            self._screen.copyable(f"\n{saved}. To go on: leetcode {slug}", "dim")
            return
        done = self._view["session"]["end_reason"] == "done"
        if done:
            self._screen.steps(self._view)
        finished = "The interview is over." if is_interview else "Done: all five steps."
        self._screen.line(f"\n{finished if done else 'The session has ended.'}", "bold")
        progress = self._loop.daemon.get("/coach/progress")
        if retest := next((each for each in progress["retests"] if each["slug"] == slug), None):
            self._screen.next_retest(retest)
        elif done:
            self._screen.line("You have no more re-tests of this problem.")
        following = next((each for each in progress["next"] if each["slug"] != slug), None)
        if self._next_command:
            self._screen.copyable(f"Next: {self._next_command}")
        elif following:
            self._screen.copyable(f"Next: leetcode {'--retest ' * following['retest']}{following['slug']}")
