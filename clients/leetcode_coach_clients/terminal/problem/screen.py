"""What the terminal shows of a problem session."""

import time
from datetime import date, datetime

from rich.text import Text

from leetcode_coach.core.code import fenced
from leetcode_coach.core.session import interview
from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.terminal.output import Terminal

_MARKS = {
    "passed": ("✓", "green"),
    "forced": ("»", "yellow"),
    "open": ("▶", "bold cyan"),
    "locked": ("", "dim"),
}
_ANSWER_HERE = "Type your answer and press Enter. Stuck? /hint. All commands: /help."
HOW_TO_CHOOSE = "Type a letter and press Enter."
_HOW = {
    3: "Type one or more names separated by commas. Or press Enter to search them and see their properties.",
    4: "Paste your code here, or /edit to open your editor, or /run FILE. Stuck? /hint.",
}
_STYLES = {"refused": "yellow", "notice": "yellow", "probe": "dim"}
_HOW_PIPED = {3: "Give one or more names separated by commas. /toolbox WORD searches."}


def step_names(view: Json) -> list[str]:
    if view["session"]["interview"]:
        return [interview.stage(step["n"], view["session"]["kind"]).lower() for step in view["steps"]]
    return ["rule", "shape" if view["session"]["kind"] == "sql" else "properties", "toolbox", "code", "post-mortem"]


def time_left(view: Json) -> str:
    """The time left in an interview, or `+` and the time since it ran out. Empty in any other session."""
    if not (timed := view["session"]["interview"]):
        return ""
    left = timed["ends"] - time.time_ns() // 1_000_000
    return interview.clock(left) if left >= 0 else f"+{interview.clock(-left)}"


class ProblemScreen(Terminal):
    def oracle(self, oracle: Json) -> None:
        if oracle["state"] == "working":
            self.note(
                f"A model is writing more tests, stage {oracle['done'] + 1} of {oracle['total']}: {oracle['stage']}."
            )
        else:
            self.note(f"Tests from a model: {oracle['stage']}.")

    def chat_message(self, message: Json) -> None:
        if (message["role"], message["kind"]) == ("learner", "code"):
            self.line("\nyou sent:", "bold")
            self.markdown(message["text"])
        else:
            self.message(message["role"], message["text"], _STYLES.get(message["kind"], "none"))

    def steps(self, view: Json) -> None:
        """The bar of steps. In a narrow window it wraps between two steps."""
        rows: list[list[Text]] = [[]]
        steps = [step for step in view["steps"] if not (view["session"]["interview"] and step["n"] in (2, 3))]
        for n, step in enumerate(steps, 1):
            mark, style = _MARKS[step["status"]]
            label = Text(f"{mark}{n} {step_names(view)[step['n'] - 1]}", style)
            if sum(len(each) + 2 for each in rows[-1]) + len(label) > self.width:
                rows.append([])
            rows[-1].append(label)
        self.rule()
        for row in rows:
            self.show(Text("  ").join(row))

    def open_step(self, view: Json, entries: list[Json], check: str, *, interactive: bool) -> None:
        """The five steps, and what to do now. `check` is the open check as Markdown, or empty."""
        step, starter = view["step"], view["session"]["starter"]
        if step == 3 and interactive:  # the picker has the properties, and the whole table would fill the screen
            self.line()
            self.line(", ".join(each["name"] for each in entries), "cyan")
        elif step == 3:
            self.toolbox(entries)
        self.steps(view)
        self.line()
        left = time_left(view)
        clock = f"{left[1:]} over time" if left.startswith("+") else f"{left} left"
        self.markdown(f"{f'Interview, {clock}' if left else f'Step {step} of 5'}. {view['prompt']}")
        if step == 4 and starter:
            self.line()
            self.markdown(fenced(starter, view["session"]["lang"]))
        self.line()
        if step == 4 and view["steps"][3]["passes_on"] == "accepted":
            self.copyable(f"Submit at {view['session']['url']}", "dim")
        elif step == 4 and view["steps"][3]["can_force"]:
            self.note("This cannot be judged here. When LeetCode accepts it, /force moves on. Stuck? /hint.")
            return
        if check:
            self.markdown(check)
            self.line()
        how = (_HOW if interactive else _HOW | _HOW_PIPED).get(step, _ANSWER_HERE)
        self.note(HOW_TO_CHOOSE if check else how)

    def toolbox(self, entries: list[Json]) -> None:
        self.table([(each["name"], ", ".join(each["properties"])) for each in entries])

    def next_retest(self, retest: Json) -> None:
        which, day = f"Re-test {retest['stage']} of 2", date.fromisoformat(retest["due"])
        days = (day - datetime.now().astimezone().date()).days
        if days <= 0:
            self.copyable(f"{which} is due now: leetcode --retest {retest['slug']}")
        else:
            self.line(f"{which} is {'tomorrow' if days == 1 else f'in {days} days'}, on {day:%A} {day}.")
