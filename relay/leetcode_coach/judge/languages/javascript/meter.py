"""Counting the work that JavaScript does: a step for each block entered and each test of a loop, and built-ins.

There is no parser here, so the code is rewritten by its tokens. A place that is missed makes the count lower, and a
place that is misread makes a syntax error, after which nothing is said.
"""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from leetcode_coach.judge.sandbox.worker.faults import Fault

Run = Callable[[dict[str, Any]], Any]
_BUILTIN_COSTS = Path(__file__).with_suffix(".js").read_text("utf-8")
_TOKEN = re.compile(
    r"""(?P<blank>\s+|//[^\n]*|/\*.*?\*/)
      | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | `(?:\\.|[^`\\])*` | [\w$]+ | => | .""",
    re.VERBOSE | re.DOTALL,
)
_PATTERN = re.compile(r"/(?![/*])(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\[\n])+/")
_BEFORE_A_PATTERN = {*"(,=:[!&|?{;", "=>", "return", ""}


def _rewritten(code: str) -> Iterator[str]:
    opened: list[str] = []
    """The token before each bracket that is open."""
    last = closed = ""
    place = 0
    while token := (last in _BEFORE_A_PATTERN and _PATTERN.match(code, place)) or _TOKEN.match(code, place):
        place, text = token.end(), token[0]
        if token.lastgroup == "blank":
            yield text
            continue
        in_for_test = last == ";" and opened[-1:] == ["for"]
        if in_for_test:
            opened[-1] = "test"
        if (in_for_test and text != ";") or (last == "(" and opened[-1:] == ["while"]):
            yield "$step(), "
        yield text
        if text == "{" and (last == "=>" or (last == ")" and closed != "switch")):
            yield "$step();"
        if text in ("(", "{"):
            opened.append(last)
        elif text in (")", "}") and opened:
            closed = opened.pop()
        last = text


def load(load_harness: Callable[[dict[str, Any]], Run], job: dict[str, Any]) -> Run:
    """Loads the code so that it gives its count of steps. That includes the bridge's, which is linear in the input."""
    engines: list[Any] = []
    code = "globalThis.$step = () => {};" + "".join(_rewritten(job["code"]))
    run = load_harness(job | {"code": code, "on_engine": engines.append})
    (engine,) = engines
    engine.run(_BUILTIN_COSTS)

    def steps_of(given: dict[str, Any]) -> Any:
        engine.begin()
        engine.ask("steps", job["most_steps"])
        try:
            run(given)
        except Fault as fault:
            if fault.word != "spent":
                raise
            return job["most_steps"] + 1
        return engine.ask("steps", job["most_steps"])

    return steps_of
