"""One QuickJS context: its limits, what it prints, and its errors as faults."""

import json
import re
import resource
import signal
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import _quickjs

from leetcode_coach.judge.sandbox.worker.faults import Fault

# All scripts have one name in a stack trace, so ours start below any line that a learner's can have.
_OURS = 70_000
_SOURCES = {file.stem: "\n" * _OURS + file.read_text("utf-8") for file in (Path(__file__).parent / "js").glob("*.js")}
_WANTED_BY = {"collections": r"Queue|Deque|Heap|Stack|datastructures", "lodash": r"\b_ ?[.(]|lodash"}
_READS_ENTRIES = re.compile(r"""\.element\b|\)\??\.priority\b|\[["']element["']\]|[{,] ?element\b[^{}\n]*\} ?=""")
_MOST_STACK = 256 << 20
_STACK = resource.getrlimit(resource.RLIMIT_STACK)[0]
# QuickJS spreads at most 65,535 arguments, and Node about twice that. These are the calls that get a whole input.
_BALANCED = r"(?:[^()'\"`/\n]|\((?:[^()'\"`/\n]|\([^()'\"`/\n]*+\))*+\))*+"
_SPREAD = re.compile(rf"(?<![\w$.])Math\.(max|min)\((?=[^()\n]{{0,80}}\.\.\.)({_BALANCED})\)")
_ERRORS = (_quickjs.JSException, _quickjs.StackOverflow)


class Engine:
    def __init__(self, job: dict[str, Any], callback: Callable[[int, str], str] | None = None) -> None:
        self._seconds: float = job["case_seconds"]
        self._callback = callback
        self._raised: BaseException | None = None
        self._context = _quickjs.Context()
        self._context.set_memory_limit(job["memory"] * 3 // 5)
        self._context.set_max_stack_size((_STACK if 0 < _STACK < _MOST_STACK else _MOST_STACK) * 7 // 8)
        self._context.add_callable("$python", self._called_back)
        self._context.set("$printLimit", job["print_limit"])
        self._context.set("$readsEntries", bool(_READS_ENTRIES.search(job["code"])))
        self.begin()
        wanted = [name for name, sign in _WANTED_BY.items() if re.search(sign, job["code"])]
        for name in ["runtime", "stdio" if job["driver"] == "program" else "bridge", *wanted]:
            self._context.eval(_SOURCES[name])
        self._entry = self._context.eval("$judge.entry")
        self._printed = self._context.eval("$judge.takePrinted")

    def begin(self) -> None:
        """Starts an input's time. The worker's own timer knows no line, and would be lost inside a callback."""
        signal.setitimer(signal.ITIMER_PROF, 0)
        self._deadline = time.process_time() + self._seconds

    def _time_left(self) -> float:
        if (left := self._deadline - time.process_time()) <= 0:
            raise self._fault("InternalError: interrupted", loading=False)
        return left

    def run(self, code: str) -> None:
        self._guarded(lambda: self._context.eval(_prepared(code)), loading=True)

    def check_syntax(self, code: str) -> None:
        self._guarded(lambda: self._context.eval(f"(function () {{{_prepared(code)}\n}})"), loading=True)

    def run_program(self, code: str, text: str) -> str:
        self.ask("setInput", text)
        self.run(f"(function () {{{_prepared(code)}\n}})()")  # as in a module of Node's, where `return` ends it
        while self._guarded(self._context.execute_pending_job) or self.ask("step"):
            pass
        return str(self.ask("output"))

    def ask(self, verb: str, *arguments: Any) -> Any:
        return json.loads(self.send(verb, json.dumps(arguments)))

    def send(self, verb: str, request: str, *, calls_back: bool = False) -> str:
        reply: str = self._guarded(lambda: self._entry(verb, request), calls_back=calls_back)
        return reply

    def _guarded(self, work: Callable[[], Any], *, loading: bool = False, calls_back: bool = False) -> Any:
        left = self._time_left()
        # The binding refuses to call Python under a time limit. Each callback then looks at the time.
        self._context.set_time_limit(-1 if calls_back else max(left, 0.001))
        try:
            return work()
        except _ERRORS as error:
            if "$exit" in str(error)[:20]:
                return None
            raise self._fault(str(error), loading) from None
        finally:
            self._context.set_time_limit(-1)
            self._pass_on_prints()
            if raised := self._raised:
                self._raised = None
                raise raised

    def _pass_on_prints(self) -> None:
        try:
            printed = self._printed()
        except (*_ERRORS, UnicodeError):  # no memory is left to join them
            return
        sys.stdout.write(printed)

    def _called_back(self, number: float, text: str) -> str | None:
        assert self._callback
        try:
            self._time_left()
            return self._callback(int(number), text)
        except BaseException as error:  # the binding would drop it
            self._raised = error
            return None

    def _fault(self, text: str, loading: bool) -> Fault:
        message = re.split(r"\n\s+at |\n(?:undefined)?\s*$", text)[0][:500]
        text = text.split("at parse (native)")[-1]  # the frame above it is a place in the JSON
        lines = [int(number) for number in re.findall(r"<input>:(\d+)", text)]
        line = next((number for number in lines if number < _OURS), None)
        if found := re.match(r"\$(\w+): (.*)", message):
            return Fault(found[1], found[2], line)
        if message == "InternalError: interrupted":
            return Fault("timeout", f"It was still running after {self._seconds:g} seconds.", line)
        if "out of memory" in message or message == "null":  # with none left even for the error, null is thrown
            return Fault("memory", "It ran out of memory.", line)
        if "too many arguments" in message:
            return Fault("unsupported", "The JavaScript engine here cannot spread so many arguments into a call.", line)
        unparsed = loading and message.startswith("SyntaxError") and "<eval>" not in text
        return Fault("syntax" if unparsed else "runtime", message, line)


def _prepared(code: str) -> str:
    """Rewrites what QuickJS cannot run as it stands. Lines keep their numbers."""
    code = re.sub(r"(?m)^export (default )?|\A#!.*", "", code).replace("\0", " ")
    return _SPREAD.sub(r"$judge.\1([\2])", code)
