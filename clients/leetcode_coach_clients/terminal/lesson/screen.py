"""What the terminal shows of a lesson."""

import re

from rich.cells import chop_cells
from rich.padding import Padding
from rich.text import Text

from leetcode_coach.core.code import fenced
from leetcode_coach.core.text import inert
from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.terminal.output import Terminal

_MAX_LINES = 30
_CONTEXT_LINES = 8
_GUTTER = 7
_CHECK_TITLES = {1: "First check", 2: "Second check"}
_VERDICTS = {"pass": ("Passed.", "bold green"), "retry": ("Not yet.", "bold yellow")}


def in_words(step: Json) -> bool:
    """Whether the step is answered in words and not in code."""
    return bool(step["lang"] == "text" and not step["file"])


def is_by_hand(results: Json | None) -> bool:
    """Whether the code cannot be run here, so that the learner has been asked to run it."""
    return bool(results and not results["ran"] and results["note"])


class LessonScreen(Terminal):
    def title(self, view: Json) -> None:
        self.line(view["title"], "bold")
        if view["goal"] not in ("", view["title"]):
            self.note(view["goal"])

    def step(self, view: Json) -> None:
        step = view["step"]
        self.rule()
        self.line(f"Step {step['n']} of {view['progress']['total']}: {step['heading']}".removesuffix(": "), "bold cyan")
        for text in filter(None, (step["body_md"], step["task_md"] and f"**Your task**\n\n{step['task_md']}")):
            self.line()
            self.markdown(text)
        for name, text in step["files"].items():
            self._listing(name, text, "text")
        if not in_words(step) and (code := step["code"] or step["starter_code"]).strip():
            name = (step["file"] or "The code") + ", as you left it" * bool(step["code"])
            self._listing(name, code, step["lang"], step["line"])
        if step["cases"] and not step["results"]:
            self.line()
            for name in step["cases"]:
                self.note(f"  ○ {name}")

    def _listing(self, name: str, text: str, lang: str, at: int = 0) -> None:
        """A long file is cut to its start, or to the lines around `at`."""
        lines = text.rstrip("\n").split("\n")
        self.line()
        if not at and len(lines) <= _MAX_LINES:
            self.note(f"{name}:")
            self.markdown(fenced(text, lang if re.fullmatch(r"\w+", lang) else "text"))
            return
        at = min(at, len(lines))
        first, last = (max(1, at - _CONTEXT_LINES), min(len(lines), at + _CONTEXT_LINES)) if at else (1, _MAX_LINES)
        self.note(f"{name}, lines {first} to {last} of {len(lines)}:")
        room = max(self.width - _GUTTER, 1)
        for n in range(first, last + 1):
            gutter = f"{'▶' if n == at else ' '}{n:4}"
            for part in chop_cells(inert(lines[n - 1]).expandtabs(), room) or [""]:
                self.line(f"{gutter:{_GUTTER}}{part}", "bold" if n == at else "none")
                gutter = ""

    def results(self, results: Json) -> None:
        self.line()
        stopped = results["verdict"] == "error"
        if results["note"]:
            self.line(results["note"], "red" if stopped else "yellow")
        for case in results["cases"]:
            mark, style = ("○", "dim") if stopped else ("✓", "green") if case["ok"] else ("✗", "red")
            self.line(f"  {mark} {case['name']}", style)
            if not (case["ok"] or stopped):
                self._case(case)
        if results["printed"].strip():
            self.note("It printed:")
            self.markdown(fenced(results["printed"]))
        elif results["ran"] and results["verdict"] == "unjudged":
            self.note("It ran, and printed nothing.")
        elif not (results["ran"] or results["note"]):
            self.note("Saved. This step has no cases to run.")

    def _case(self, case: Json) -> None:
        rows = {"ran": case["call"], "expected": case["expected"], "got": case["got"], "error": case["error"] or None}
        for name, value in rows.items():
            if value is not None:
                text = inert(value or "(nothing)").replace("\n", "\n" + " " * 10)
                self.show(Padding(Text.assemble((f"{name:10}", "dim"), text), (0, 0, 0, 6), expand=False))

    def hint(self, text: str, n: int, total: int) -> None:
        self.line()
        self.line(f"Hint {n} of {total}", "bold")
        self.markdown(text)

    def chat_message(self, message: Json) -> None:
        if message["status"] not in _VERDICTS:
            self.message(message["role"], message["text"], "yellow" if message["role"] == "system" else "none")
            return
        self.line()
        self.line(*_VERDICTS[message["status"]])
        self.markdown(message["text"])

    def why(self, step: Json) -> None:
        self.line()
        check = step["check"]
        self.line(_CHECK_TITLES.get(check["n"], "Choose one") if check else "In your own words", "bold")
        self.markdown(step["why"])

    def page(self, text: str) -> None:
        """The lesson's summary. Redirected to a file or a pipe, it stays Markdown."""
        if self.console.is_terminal:
            self.line()
            self.markdown(text)
        else:
            print(text, end="", flush=True)
