"""The chosen backends, tried in order until one gives a usable answer."""

import logging
import re
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from typing import Generic, TypeVar

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.integrations.models import function_backend
from leetcode_coach.integrations.models.backend import Backend, BackendError, Deadline, Prompt, unreadable
from leetcode_coach.integrations.models.claude import Claude
from leetcode_coach.integrations.models.ollama import Ollama
from leetcode_coach.integrations.models.openai import OpenAI

T = TypeVar("T")
_SHRINKS = 2
"""How many times a prompt is made smaller for a model whose context it overflows."""
_RETRIES = {"busy": 2, "malformed": 1, "overflow": _SHRINKS}
_LONGEST_PAUSE = 10
"""A learner would sooner have the next backend than wait longer for this one."""
_PAUSE_SECONDS = {"limit": 300, "timeout": 60}
_THOUGHTS = re.compile(r"<think>.*?(?:</think>|\Z)|\A(?:(?!<think>).)*?</think>", re.DOTALL)

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Answer(Generic[T]):
    value: T | None
    """None when no backend gave one."""
    via: str = ""
    troubles: tuple[tuple[str, BackendError], ...] = ()
    """Each backend that was passed over, by name, and why."""

    @property
    def why(self) -> str:
        return "; ".join(f"{name} {error.detail}" for name, error in self.troubles)

    @property
    def notice(self) -> str:
        """What the learner is told when a backend was passed over."""
        after = (
            f"{self.via} took over, with the whole chat" if self.via else "The written hints and the rules took over"
        )
        return f"{self.why}. {after}." if self.troubles else ""


def backend(name: str, settings: Settings) -> Backend:
    if name == "claude":
        return Claude(settings.claude_bin, settings.claude_grader, settings.claude_coach)
    if name == "ollama":
        return Ollama(settings.ollama_host, settings.ollama_model)
    return OpenAI(settings.openai_url, settings.openai_model, settings.openai_key)


class Chain:
    """A chain is safe to share between threads."""

    def __init__(
        self,
        settings: Settings,
        ask: function_backend.Ask | None = None,
        local_chat: function_backend.Chat | None = None,
    ) -> None:
        self._seconds = settings.model_seconds
        self._local = function_backend.from_chat(local_chat) if local_chat else backend("ollama", settings)
        chosen = [self._local if name == "ollama" else backend(name, settings) for name in settings.models]
        if local_chat and self._local not in chosen:
            chosen.append(self._local)
        self._chosen: Sequence[Backend] = [function_backend.from_ask(ask), *chosen] if ask else chosen
        self._paused: dict[str, tuple[float, BackendError]] = {}
        self._closed: Future[str] = Future()

    def close(self) -> None:
        """Ends every call in progress, and any later one, with a CoachError."""
        if not self._closed.done():
            self._closed.set_result("")

    def ask(self, prompt: Callable[[int], Prompt], read: Callable[[str], T], *, local: bool = False) -> Answer[T]:
        """`prompt` takes how many times it has been found too long. `read` raises ValueError for a bad reply."""
        troubles: list[tuple[str, BackendError]] = []
        for each in [self._local] if local else self._chosen:
            try:
                value = self._ask_with_retries(each, prompt, read)
            except BackendError as error:
                troubles.append((each.name, error))
            else:
                return Answer(value, each.name, tuple(troubles))
        return Answer(None, troubles=tuple(troubles))

    def _ask_with_retries(self, backend: Backend, prompt: Callable[[int], Prompt], read: Callable[[str], T]) -> T:
        until, why = self._paused.get(backend.name, (0, None))
        if why and time.monotonic() < until:
            raise BackendError(why.trouble, why.detail)
        deadline, tries = Deadline(self._seconds), dict.fromkeys(_RETRIES, 0)
        while True:
            try:
                return _read(self._call(backend, prompt(tries["overflow"]), deadline), read)
            except BackendError as error:
                logger.warning("%s %s", backend.name, error.detail)
                tried = tries[error.trouble] = tries.get(error.trouble, 0) + 1
                pause = (error.retry_after or 0.4 * tried) if error.trouble == "busy" else 0
                if tried > _RETRIES.get(error.trouble, 0) or pause > _LONGEST_PAUSE:
                    rest = error.retry_after or _PAUSE_SECONDS.get(error.trouble, 0)
                    self._paused[backend.name] = (time.monotonic() + rest, error)
                    raise
                wait([self._closed], pause)

    def _call(self, backend: Backend, prompt: Prompt, deadline: Deadline) -> str:
        """Runs the call in a thread, so that a hung one neither outlasts the deadline nor keeps the relay running."""
        reply: Future[str] = Future()

        def call() -> None:
            try:
                reply.set_result(backend.complete(prompt, deadline))
            except Exception as error:
                reply.set_exception(error)

        if not self._closed.done():
            seconds = deadline.left()
            threading.Thread(target=call, name="model", daemon=True).start()
            wait([reply, self._closed], seconds, FIRST_COMPLETED)
            if reply.done():
                return reply.result()
            deadline.give_up()
            wait([reply], 0.3)  # time for it to kill what it started
        if self._closed.done():
            raise CoachError("The relay stopped while the model was thinking. Send it again.")
        raise deadline.missed()


def _read(text: str, read: Callable[[str], T]) -> T:
    try:
        return read(_THOUGHTS.sub("", text).strip())
    except (ValueError, RecursionError):
        raise unreadable() from None
