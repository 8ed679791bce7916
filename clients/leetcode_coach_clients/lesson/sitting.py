"""A lesson in the terminal: the read, send, show loop, and its slash commands."""

import contextlib
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from leetcode_coach import settings
from leetcode_coach.core.code import tidy
from leetcode_coach.errors import CoachError
from leetcode_coach.textfile import read_text
from leetcode_coach_clients.daemon import Daemon
from leetcode_coach_clients.lesson import intake
from leetcode_coach_clients.lesson.calls import RefusedError, data_of
from leetcode_coach_clients.lesson.draft import StepDraft, last_known
from leetcode_coach_clients.lesson.follower import Follower
from leetcode_coach_clients.lesson.intent import intent, lines_lost
from leetcode_coach_clients.lesson.screen import LessonScreen, in_words, is_by_hand
from leetcode_coach_clients.repl import reader_for
from leetcode_coach_clients.repl.link import Link
from leetcode_coach_clients.repl.reader import Reader
from leetcode_coach_clients.wire import Json

_SYNONYMS = {"": "help", "?": "help", "exit": "quit", "q": "quit", "resume": "show"}
_DEFINES = re.compile(r"\b(?:def|function|lambda|class)\b|=>")
_KEYS = (
    "Code that you type or paste is run, and a question goes to the tutor. Tab indents, Alt-Enter starts a new line, "
    "and a blank line ends typed Python. Up brings back what you typed before."
)


class _Command(NamedTuple):
    run: Callable[[str], object]
    help: str
    argument: str = ""


def work(lesson: str, level: str | None, guidance: str | None) -> None:
    loaded, screen = settings.load(), LessonScreen()
    folder = loaded.relay_dir / "repl"
    Sitting(lesson, Link(Daemon(loaded), screen), screen, reader_for(folder), folder).run(level, guidance)


class Sitting:
    def __init__(self, lesson: str, link: Link, screen: LessonScreen, reader: Reader, folder: Path) -> None:
        self._id, self._link, self._screen, self._reader, self._folder = lesson, link, screen, reader, folder
        self._follower = Follower(lesson, link, screen, interactive=reader.interactive)
        self._held: StepDraft | None = None
        self._typed_at: int | None = None
        """The step that was open when the entry was begun, if the lesson has changed since."""
        self._commands = {
            "edit": _Command(self._edit, "write the code in $EDITOR, then run it"),
            "run": _Command(self._run, "run a file, or your code again", "[FILE]"),
            "submit": _Command(lambda seen: self._hand_in("submit", seen), "hand it in, red or green"),
            "review": _Command(lambda seen: self._hand_in("review", seen), "the tutor's word on your attempt so far"),
            "hint": _Command(lambda _: self._act("hint"), "the next hint"),
            "ask": _Command(lambda text: self._act("ask", text=text), "ask the tutor", "TEXT"),
            "next": _Command(lambda _: self._act("next"), "go on, after a pass"),
            "skip": _Command(lambda _: self._act("skip"), "go on without one"),
            "show": _Command(lambda _: self._follower.show_all(), "the step again"),
            "pause": _Command(self._pause, "tell the tutor that you are away, and leave"),
            "end": _Command(self._end, "end the lesson, and see what you did"),
            "help": _Command(self._help, "this list"),
            "quit": _Command(self._quit, "leave; the lesson waits for you"),
        }
        if self._view["mode"] == "repo":
            self._commands["reload"] = _Command(self._reload, "start again from the file as it is now")
            self._commands["branch"] = _Command(self._branch, "switch to a new branch, if you are on the main one")
        if not self._view["shared"]:
            self._commands["share"] = _Command(self._share, "let this lesson's code go to Firebase, for your phone")
        reader.completions = self._completions

    @property
    def _view(self) -> Json:
        return self._follower.view

    @property
    def _step(self) -> Json:
        if not self._view["step"]:
            raise CoachError("The tutor has not written a step yet. Wait a moment.")
        return dict(self._view["step"])

    @property
    def _n(self) -> int | None:
        return self._view["step"]["n"] if self._view["step"] else None

    @property
    def _draft(self) -> StepDraft:
        if not self._held or self._held.id != self._step["draft_id"]:
            self._held = StepDraft(self._folder, self._step, self._link, self._screen)
        self._held.follow(self._step)
        return self._held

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
                self._screen.note(f"Your text is in {self._draft.path}\n/reload loads the file again.")
        except CoachError as error:
            self._screen.trouble(str(error))
        except OSError as error:
            self._screen.trouble(f"Cannot use {error.filename or 'the draft'}: {error.strerror}. Put that right first.")

    def _begin(self) -> None:
        self._screen.title(self._view)
        if name := self._view["branch"]:
            if not self._reader.interactive:
                self._screen.note(f"You are on the main branch. /branch switches to a new one, {name}.")
            elif self._confirmed(f"You are on the main branch. Switch to a new one, {name}?"):
                self._guarded(lambda: self._branch(""))
        self._follower.show_all()
        if self._view["paused"]:
            self._act("resume")
        self._follower.await_tutor()

    def _intake(self, given: dict[str, str | None]) -> None:
        body = intake.answers(self._view, given, self._reader, self._screen)
        given.update(level=None, guidance=None)  # if this is refused, the learner is asked and can leave
        self._act("intake", **body)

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
        elif meant != "ask" and self._typed_at not in (None, self._n):
            raise CoachError(f"Step {self._typed_at} was left meanwhile, so that was not sent. Up brings it back.")
        elif meant == "code":
            self._take_code(tidy(text).strip("\n") + "\n")
        elif meant == "answer":
            self._act("submit", code=text.strip())
        else:
            self._act(meant, text=text.strip())

    def _catch_up(self) -> bool:
        self._typed_at = (self._typed_at or self._n) if self._reader.typing else None
        try:
            self._follower.catch_up()
        except CoachError as error:
            self._screen.trouble(str(error))
        return bool(self._view["phase"] == "learning")

    def _prompt(self) -> str:
        step = self._view["step"]
        return "> " if not step else "why> " if step["why"] else f"step {step['n']}> "

    def _command(self, text: str) -> None:
        word, argument, *_ = *text.strip().removeprefix("/").split(maxsplit=1), "", ""
        name = _SYNONYMS.get(word.lower(), word.lower())
        if name in ("reveal", "answer", "solution"):
            self._act("ask", text="Show me the answer.")
        elif name in self._commands:
            self._commands[name].run(argument.strip())
        else:
            raise CoachError(f"There is no /{word} in this lesson. /help lists the commands.")

    def _act(self, action: str, **body: object) -> None:
        result = self._link.send("lesson_act", lesson=self._id, action=action, step=self._n, **body)
        typed = str(body["text"]) if body.get("text") else None
        self._follower.catch_up(typed=typed, ran=result["ok"] and action == "run")
        data_of(result)
        self._follower.await_tutor()

    def _take_code(self, code: str) -> None:
        step = self._step
        if self._view["mode"] in ("repo", "diff") and (lost := lines_lost(step["starter_code"], code)):
            warning = f"That would stand for the whole of {step['file'] or 'the file'}, and drop {lost} of its lines."
            if not (self._reader.interactive and self._confirmed(f"{warning} Go ahead?")):
                advice = "Nothing was changed. /edit changes a part, and /run FILE takes a whole file."
                raise CoachError(advice if self._reader.interactive else f"{warning} {advice}")
        self._draft.take(code)
        self._act("run", code=code)
        if step["cases"] and _DEFINES.search(step["starter_code"]) and not _DEFINES.search(code):
            self._screen.trouble("What you type stands for the whole file, so give the function's first line too.")

    def _follow_real_file(self) -> None:
        """The learner may work on the real file in an editor of their own."""
        step, path = self._step, self._view["path"]
        is_real = self._view["mode"] == "repo" and step["file"] and Path(path).is_file()
        if is_real and not self._draft.is_unsent() and read_text(Path(path)) != last_known(step):
            self._screen.note(f"{step['file']} has been changed outside the lesson. Going on from that.")
            self._act("reload")

    def _edit(self, _: str) -> None:
        self._follow_real_file()
        self._act("submit" if in_words(self._step) else "run", code=self._draft.edited(self._step["line"]))

    def _run(self, argument: str) -> None:
        if in_words(self._step):
            raise CoachError("This step is answered in words, so there is nothing to run. Type your answer.")
        if not argument:
            self._follow_real_file()
        self._act("run", code=self._draft.code(Path(argument.strip("'\"")).expanduser() if argument else None))

    def _hand_in(self, action: str, seen: str) -> None:
        n = self._n
        if in_words(self._step):
            if not (answer := seen or self._step["code"]):
                raise CoachError("Type your answer first.")
            self._act(action, code=answer)
            return
        self._follow_real_file()
        if (code := self._draft.code()) != self._step["code"] or not self._step["results"]:
            self._act("run", code=code)
        if action == "submit" and not seen and is_by_hand(self._step["results"]):
            seen = self._output()
        if self._n != n:
            raise CoachError(f"Step {n} was left meanwhile, so that was not sent.")
        self._act(action, code=code, text=seen or None)

    def _output(self) -> str:
        how = "then press Enter" if self._reader.interactive else "in a Markdown fence if it has several lines"
        self._screen.note(f"Paste what you saw when you ran it, {how}.")
        seen = self._reader.read(lambda: "output> ", self._catch_up).strip()
        if seen.partition(" ")[0] in [f"/{name}" for name in self._commands]:
            raise CoachError("Nothing was handed in. /submit asks again.")
        return re.sub(r"(?s)^```\w*\n(.*)```$", r"\1", seen)

    def _reload(self, _: str) -> None:
        draft = self._draft
        self._act("reload")
        kept = f" What you had typed is in {draft.path}" * draft.is_unsent()
        self._screen.note(f"Read {self._step['file'] or 'the file'} again.{kept}")

    def _branch(self, _: str) -> None:
        name = self._view["branch"]
        data_of(self._link.send("lesson_act", lesson=self._id, action="branch"))
        self._screen.note(f"Now on {name}. Nothing is committed for you.")

    def _share(self, _: str) -> None:
        self._act("share")
        self._screen.note("Shared: a paired phone can now open this lesson.")

    def _confirmed(self, question: str) -> bool:
        with contextlib.suppress(EOFError):
            return self._reader.ask(f"{question} [y/N]").strip().lower() in ("y", "yes")
        return False

    def _pause(self, _: str) -> None:
        data_of(self._link.send("lesson_act", lesson=self._id, action="pause"))
        raise EOFError

    def _end(self, _: str) -> None:
        if not self._reader.interactive or self._confirmed("End the lesson for good? /pause keeps your place."):
            self._act("end")

    def _help(self, _: str) -> None:
        self._screen.table([(f"/{name} {each.argument}", each.help) for name, each in self._commands.items()])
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

    def _completions(self, text: str) -> Iterator[tuple[str, str, int]]:
        if text.startswith("/") and " " not in text:
            for name, command in self._commands.items():
                if name.startswith(text[1:].lower()):
                    yield f"/{name}", command.help, len(text)
