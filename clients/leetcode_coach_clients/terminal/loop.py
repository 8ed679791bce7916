"""The loop that reads an entry, has a presenter send it, and shows what changed. Problems and lessons share it."""

import contextlib
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, Protocol

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.core.text import is_yes
from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.connection.daemon import Daemon
from leetcode_coach_clients.terminal import slash_commands
from leetcode_coach_clients.terminal.follower import Follower
from leetcode_coach_clients.terminal.input.keyboard import KeyboardReader
from leetcode_coach_clients.terminal.input.pipe import PipeReader
from leetcode_coach_clients.terminal.input.reader import ClearedError, Prompt, Reader, Suggestion
from leetcode_coach_clients.terminal.output import Terminal
from leetcode_coach_clients.terminal.slash_commands import Command

_KEYS = (
    "Alt-Enter starts a new line, Tab indents code, and a blank line ends it. "
    "Ctrl-C clears what you were typing, and Up brings it back. Ctrl-D leaves."
)


class Position(NamedTuple):
    """What an answer would be the answer to."""

    step: int | None
    check: str | int | None


class Presenter(Protocol):
    """All that is particular to one kind of session."""

    follower: Follower
    commands: list[Command]
    help: str
    """What becomes of an entry that is not a command."""

    @property
    def is_open(self) -> bool:
        """Whether the session goes on."""

    @property
    def takes_entries(self) -> bool:
        """A prompt that is up is taken down when this turns false."""

    @property
    def position(self) -> Position: ...

    def begin(self) -> None:
        """Shows the session as it stands."""

    def prompt(self) -> Prompt:
        """Called before each entry. It may first ask questions of its own."""

    def suggest(self, typed: str) -> Iterable[Suggestion]:
        """Completions for an entry that is not a command."""

    def take(self, entry: str) -> None:
        """Acts on an entry that is not a command. It may be blank."""

    def show_changes(self) -> None:
        """Refreshes the view, and prints what is new in it."""

    def farewell(self) -> None:
        """Says how the session was left, and what to do next."""


class Loop:
    """Starts the relay if it is not running, and gives a presenter its ways to reach the relay and the learner."""

    def __init__(self, settings: Settings) -> None:
        folder = settings.relay_dir / "repl"
        self.terminal = Terminal()
        self.daemon = Daemon(settings, lambda: self.terminal.note("Reconnecting to the relay ..."))
        self.daemon.ensure()
        self.drafts = folder / "drafts"
        self.interactive = sys.stdin.isatty() and sys.stdout.isatty()
        self.reader: Reader = KeyboardReader(folder / "history") if self.interactive else PipeReader()
        self._presenter: Presenter
        self._commands: list[Command] = []
        self._typed_at: Position | None = None
        """Where the session stood when the learner began the entry, if it has changed since."""
        self._sending = False

    def run(self, presenter: Presenter) -> None:
        self._presenter = presenter
        self._commands = [
            *presenter.commands,
            Command("help", self._help, "show this list", bare=True),
            Command("quit", self._quit, "leave; your place is kept", bare=True),
            Command("?", self._help, bare=True),
            Command("exit", self._quit, bare=True),
            Command("q", self._quit),
        ]
        with contextlib.suppress(EOFError):
            presenter.follower.listen(self._on_change)
            self.reporting_errors(presenter.begin)
            while presenter.is_open:
                self.reporting_errors(self._turn)
        presenter.farewell()

    def _turn(self) -> None:
        entry = self.read(self._presenter.prompt())
        if self._presenter.takes_entries and not slash_commands.run(self._commands, entry):
            self._presenter.take(entry)

    def reporting_errors(self, action: Callable[[], object]) -> None:
        """Tells the learner what went wrong, so that they can go on. Only EOFError, which means leave, gets out."""
        try:
            action()
        except ClearedError:
            self.terminal.note("Nothing is lost: Up brings it back. Ctrl-C again leaves.")
        except KeyboardInterrupt:
            if not self.interactive:
                raise EOFError from None
            self.terminal.note("\nStopped waiting. If an answer is on its way, it will show here.")
        except CoachError as error:
            self.terminal.warning(str(error))
        except OSError as error:
            self.terminal.warning(f"Cannot use {error.filename or 'the draft'}: {error.strerror}. Fix that first.")

    def read(self, prompt: Prompt) -> str:
        """One entry. Changes from elsewhere are shown while the learner types."""
        self._typed_at = None
        return self.reader.read(prompt, self._suggest, self._show_changes)

    def send(self, kind: str, /, **body: object) -> Json:
        self._sending = True
        try:
            return self.daemon.send(kind, **body)
        finally:
            self._sending = False

    def is_command(self, entry: str) -> bool:
        return entry.partition(" ")[0] in [f"/{each.name}" for each in self._commands]

    def confirm(self, question: str) -> bool:
        with contextlib.suppress(EOFError):
            return is_yes(self.reader.ask(f"{question} [y/N]"))
        return False

    def require(self, question: str) -> None:
        """Abandons the command unless the learner says yes."""
        if not self.confirm(question):
            raise CoachError("Cancelled. Nothing has changed.")

    def refuse_stale_entry(self) -> None:
        """An answer must not go to a step or a check that opened while the learner was typing it."""
        then, now = self._typed_at, self._presenter.position
        if then and then.step not in (None, now.step):
            raise CoachError(f"Step {then.step} ended while you were typing, so that was not sent. Up brings it back.")
        if then and then.check not in (None, now.check):
            raise CoachError("That check was answered while you were typing, so that was not sent. Up brings it back.")

    def _on_change(self, event: Json) -> None:
        """Runs in the follower's thread. While a request waits for a model, the main thread can print nothing."""
        if self._sending and event.get("state", {}).get("thinking"):
            self._sending = False
            self.terminal.thinking("coach")
        self.reader.notify()

    def _show_changes(self) -> bool:
        self._typed_at = (self._typed_at or self._presenter.position) if self.reader.is_typing else None
        self.reporting_errors(self._presenter.show_changes)
        return self._presenter.takes_entries

    def _suggest(self, typed: str) -> Iterator[Suggestion]:
        if typed.startswith("/"):
            yield from slash_commands.suggestions(self._commands, typed)
        else:
            yield from self._presenter.suggest(typed)

    def _help(self, _: str) -> None:
        self.terminal.table(slash_commands.help_rows(self._commands))
        self.terminal.note(f"\n{self._presenter.help} {_KEYS}")

    def _quit(self, _: str) -> None:
        raise EOFError
