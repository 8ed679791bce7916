"""What the REPL shows of a session."""

from rich.table import Table
from rich.text import Text

from leetcode_coach.core.code import fenced
from leetcode_coach_clients.terminal import Terminal
from leetcode_coach_clients.wire import Json

_MARKS = {
    "passed": ("✓", "green"),
    "forced": ("»", "yellow"),
    "open": ("▶", "bold cyan"),
    "locked": ("", "dim"),
}
_ANSWER_HERE = "Type your answer and press Enter. Stuck? /hint. All commands: /help."
_HOW = {
    3: "Type one or more names with commas between. Or press Enter to search, and read what each property means.",
    4: "Paste your code here, or /edit to open your editor, or /run FILE. Stuck? /hint.",
}
_STYLES = {"refused": "yellow", "notice": "yellow", "probe": "dim"}
_HOW_PIPED = {3: "Give one or more names with commas between. /toolbox WORD searches."}


def step_names(view: Json) -> list[str]:
    return [
        "rule",
        "shape" if view["session"]["kind"] == "sql" else "properties",
        "toolbox",
        "code",
        "post-mortem",
    ]


class Screen(Terminal):
    def note(self, text: str) -> None:
        self.line(text, "dim")

    def trouble(self, text: str) -> None:
        self.line(text, "yellow")

    def thinking(self) -> None:
        self.note("The coach is thinking ...")

    def message(self, message: Json) -> None:
        self.line()
        if message["role"] != "learner":
            self.markdown(message["text"], _STYLES.get(message["kind"], "none"))
        elif message["kind"] == "code":
            self.line("you sent:", "bold")
            self.markdown(message["text"])
        else:
            self.line(f"you: {message['text']}", "bold")

    def steps(self, view: Json) -> None:
        bar = Text()
        for step, name in zip(view["steps"], step_names(view), strict=True):
            mark, style = _MARKS[step["status"]]
            bar.append(f"{mark}{step['n']} {name}", style).append("  ")
        bar.rstrip()
        self.line()
        self.line("─" * self.width, "dim")
        self.line(bar)

    def open_step(self, view: Json, entries: list[Json], *, interactive: bool) -> None:
        """The five steps, and what to do now."""
        step, starter = view["step"], view["session"]["starter"]
        if step == 3:
            self.toolbox(entries)
        self.steps(view)
        self.line()
        self.markdown(f"Step {step} of 5. {view['prompt']}")
        if step == 4 and starter:
            self.line()
            self.markdown(fenced(starter, view["session"]["lang"]))
        self.line()
        if step == 4 and view["steps"][3]["passes_on"] == "accepted":
            self.note(f"Submit at {view['session']['url']}")
        elif step == 4 and view["steps"][3]["can_force"]:
            self.note("This cannot be judged here. When LeetCode accepts it, /force moves on. Stuck? /hint.")
            return
        self.note((_HOW if interactive else _HOW | _HOW_PIPED).get(step, _ANSWER_HERE))

    def toolbox(self, entries: list[Json]) -> None:
        self.table([(each["name"], ", ".join(each["properties"])) for each in entries])

    def table(self, rows: list[tuple[str, str]]) -> None:
        table = Table.grid(padding=(0, 2))
        table.add_column(style="cyan", no_wrap=True)
        table.add_column()
        for row in rows:
            table.add_row(*map(Text, row))
        self.line()
        self.show(table)
