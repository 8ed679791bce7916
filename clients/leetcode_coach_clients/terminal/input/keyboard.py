"""Input at a terminal: history, completion, pasted and typed code."""

import asyncio
import contextlib
import textwrap
from collections.abc import Callable, Iterable
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, is_searching
from prompt_toolkit.history import FileHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys

from leetcode_coach.core.code import is_code
from leetcode_coach.core.text import unix_lines
from leetcode_coach_clients.terminal.input.code_detection import is_unfinished, opening
from leetcode_coach_clients.terminal.input.reader import ClearedError, Prompt, Suggest


class _History(FileHistory):
    def store_string(self, string: str) -> None:
        with contextlib.suppress(OSError):  # if the disk is full, the entry is still kept in memory
            Path(str(self.filename)).parent.mkdir(mode=0o700, exist_ok=True)
            super().store_string(string.encode(errors="replace").decode())


class KeyboardReader(Completer):
    def __init__(self, history: Path) -> None:
        self._suggest: Suggest = lambda _: ()
        self._expects_prose = False
        self._changed = False
        self._wake: Callable[[], object] = lambda: None
        self._pasted_code = False
        """Pasted code is complete, so Enter sends it."""
        self._session: PromptSession[str] = PromptSession(
            history=_History(history),
            multiline=True,
            key_bindings=self._keys(),
            completer=self,
            complete_while_typing=True,
            reserve_space_for_menu=4,
            prompt_continuation=lambda width, *_: " " * width,
        )

    @property
    def is_typing(self) -> bool:
        return bool(self._session.default_buffer.text.strip())

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        typed = document.text_before_cursor
        if typed.startswith("/run "):
            yield from PathCompleter(expanduser=True).get_completions(Document(typed[5:]), complete_event)
            return
        for text, note, replaces in self._suggest(typed):
            yield Completion(text, -replaces, display_meta=note)

    def notify(self) -> None:
        self._changed = True
        with contextlib.suppress(RuntimeError):  # the prompt has just ended; the next one sees the flag
            self._wake()

    def read(self, prompt: Prompt, suggest: Suggest, on_change: Callable[[], bool]) -> str:
        app = self._session.app

        async def follow() -> None:
            news, loop = asyncio.Event(), asyncio.get_running_loop()
            self._wake = lambda: loop.call_soon_threadsafe(news.set)
            while True:
                if self._changed:
                    self._changed = False
                    if not await run_in_terminal(on_change) and not app.is_done:
                        app.current_buffer.append_to_history()
                        app.exit(result="")
                await news.wait()
                news.clear()

        def start() -> None:
            app.create_background_task(follow())

        self._pasted_code = False
        self._suggest, self._expects_prose = suggest, prompt.expects_prose
        return self._session.prompt(lambda: [("bold", prompt.text())], pre_run=start, refresh_interval=prompt.has_clock)

    def ask(self, question: str) -> str:
        session = PromptSession[str]()
        try:
            return session.prompt(textwrap.fill(question, max(session.output.get_size().columns - 2, 1)) + " ")
        except KeyboardInterrupt:
            raise EOFError from None

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("enter", filter=~is_searching)
        def _enter(event: KeyPressEvent) -> None:
            buffer = event.current_buffer
            # A terminal that does not mark its pastes sends them as keys, blank lines and all.
            more_coming = any(key.data.strip() for key in event.key_processor.input_queue)
            in_paste = more_coming and opening(buffer.text) in ("python", "braces")
            if in_paste or (not self._pasted_code and is_unfinished(buffer.text, expects_prose=self._expects_prose)):
                buffer.insert_text("\n")
            else:
                buffer.validate_and_handle()

        @keys.add("escape", "enter")
        def _new_line(event: KeyPressEvent) -> None:
            event.current_buffer.insert_text("\n")

        @keys.add(Keys.BracketedPaste)
        def _paste(event: KeyPressEvent) -> None:
            self._pasted_code = self._pasted_code or is_code(event.data)
            event.current_buffer.insert_text(unix_lines(event.data))

        @keys.add("tab", filter=Condition(lambda: "\n" in self._session.default_buffer.text))
        def _indent(event: KeyPressEvent) -> None:
            event.current_buffer.insert_text("    ")

        @keys.add("c-c")
        def _interrupt(event: KeyPressEvent) -> None:
            if not event.current_buffer.text.strip():
                event.app.exit(exception=EOFError)
                return
            event.current_buffer.append_to_history()
            event.app.exit(exception=ClearedError)

        return keys
