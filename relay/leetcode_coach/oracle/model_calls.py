"""Asks the model, up to a cap on calls. Replies are stored, so that nothing is asked twice."""

import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from leetcode_coach.core.code import fenced
from leetcode_coach.core.errors import CoachError
from leetcode_coach.core.limits import CODE_LIMIT
from leetcode_coach.core.text import unix_lines
from leetcode_coach.integrations.models import templates
from leetcode_coach.integrations.models.backend import Message, Prompt
from leetcode_coach.integrations.models.chain import Chain
from leetcode_coach.integrations.models.session_context import ROOM, data
from leetcode_coach.judge.task import input_text
from leetcode_coach.oracle.public_problem import PublicProblem
from leetcode_coach.oracle.record import Record
from leetcode_coach.problems.packs.statement import show_value

T = TypeVar("T")
More = Callable[[int], str]
"""The rest of a message, given how many characters each value in it may take."""

_TOKENS = 2000
_VALUE_ROOM = 360
_BLOCK = re.compile(r"^[ \t]*(`{3,})[^\n`]*\n(.*?)(?:^[ \t]*\1|\Z)", re.MULTILINE | re.DOTALL)


class NoModelError(CoachError):
    """No backend could be reached. Nothing is concluded from that, so the work can go on later."""


class _CappedError(Exception):
    pass


@dataclass(frozen=True)
class Code:
    text: str
    prose: str


def prompt_text(name: str, /, **values: str) -> str:
    return templates.filled(__file__, name, values)


def cut(text: str, room: int = _VALUE_ROOM) -> str:
    return text if len(text) <= room else f"{text[:room]}... ({len(text):,} characters)"


def code_in(reply: str, entry: str) -> Code:
    """Takes the last code block that matches `entry`, since an earlier one may quote the code that failed."""
    reply = unix_lines(reply)
    blocks = [found[2] for found in _BLOCK.finditer(reply)]
    fitting = [each for each in blocks or [reply] if re.search(entry, each) and len(each) <= CODE_LIMIT]
    if not fitting:
        raise ValueError("no code")
    return Code(textwrap.dedent(fitting[-1]).strip("\n") + "\n", _BLOCK.sub("", reply).strip() if blocks else "")


@dataclass
class Model:
    chain: Chain
    public: PublicProblem
    record: Record
    cap: int
    save: Callable[[], None]
    ready: Callable[[], bool] = lambda: False
    """Called before each question, and may wait. If it gives True, only Ollama is asked."""

    def ask(
        self,
        label: str,
        system: str,
        read: Callable[[str], T],
        more: More = lambda _: "",
        schema: dict[str, Any] | None = None,
    ) -> T | None:
        """Gives None if the reply is unusable or the cap has been reached. Raises NoModelError."""
        if label not in self.record.replies:
            try:
                self.record.replies[label] = self._call(system, read, more, schema)
            except _CappedError:
                self.record.capped = True
            self.save()
        try:
            return read(self.record.replies.get(label, ""))
        except ValueError:
            return None

    def ask_for_tested_code(
        self, name: str, system: str, entry: str, fault_of: Callable[[str], str], repairs: int
    ) -> str:
        """Asks for code until `fault_of` finds no fault in it. Gives the empty string once the repairs run out."""
        again = ""
        for number in range(repairs + 1):
            code = self.ask(f"{name} {number}", system, lambda reply: code_in(reply, entry), _fixed(again))
            if code and not (fault := fault_of(code.text)):
                return code.text
            again = prompt_text("again", code=fenced(code.text, "python"), fault=fault) if code else again
        return ""

    def _call(self, system: str, read: Callable[[str], object], more: More, schema: dict[str, Any] | None) -> str:
        record, before = self.record, self.record.calls

        def prompt(squeezes: int) -> Prompt:
            """The chain asks for it at each try, so this is where calls are counted."""
            if record.calls >= self.cap:
                raise _CappedError
            record.calls += 1
            text = f"{self._problem(3**squeezes)}\n\n{more(_VALUE_ROOM // 3**squeezes)}".strip()
            return Prompt(f"{system}\n\n{prompt_text('data')}", (Message("user", text),), schema, max_tokens=_TOKENS)

        def readable(reply: str) -> str:
            read(reply)
            return reply

        answer = self.chain.ask(prompt, readable, local=self.ready())
        if answer.value is None and not any(error.trouble == "malformed" for _, error in answer.troubles):
            record.calls = before
            raise NoModelError(f"No model answered: {answer.why}.")
        return answer.value or ""

    def _problem(self, squeeze: int) -> str:
        public, room = self.public, 3 * _VALUE_ROOM // squeeze
        examples = (
            f"Input: {cut(input_text(case.given), room)}\nOutput: {cut(show_value(case.expected), room)}"
            for case in public.task.examples
        )
        starter = f"The starter:\n{fenced(public.starter, 'python')}\n\n" if public.starter.strip() else ""
        shown = "\n\n".join(examples)
        return f"{data('statement', public.statement, 2 * ROOM // squeeze)}\n\n{starter}The examples:\n\n{shown}"


def _fixed(text: str) -> More:
    return lambda _: text


def form(public: PublicProblem) -> str:
    """How a solution is to be written."""
    if public.is_program:
        return prompt_text("form_program")
    if public.starter.strip():
        return prompt_text("form_starter")
    return prompt_text("form_bare", names=", ".join(public.names))


def inputs(public: PublicProblem) -> str:
    """How an input reaches a bounds test, a generator or a checker."""
    return prompt_text("inputs_program" if public.is_program else "inputs_function", names=", ".join(public.names))
