"""`leetcode list`."""

import json

from rich.table import Table

from leetcode_coach import settings
from leetcode_coach.progress import day_of, iso
from leetcode_coach_clients.daemon import Daemon
from leetcode_coach_clients.terminal import Terminal

_STATUS = {"new": "", "live": "under way", "tried": "tried", "done": "done"}


def show_problems(*, as_json: bool) -> int:
    daemon = Daemon(settings.load())
    daemon.ensure()
    pack = daemon.wire.get("/coach/problems")
    if as_json:
        print(json.dumps(pack["problems"], indent=2))
        return 0
    terminal, progress = Terminal(), daemon.wire.get("/coach/progress")
    retests = {each["slug"]: each["due"] for each in reversed(progress["retests"])}
    today = iso(day_of())
    for cluster in progress["clusters"]:
        table = Table.grid(padding=(0, 1))
        table.add_column(justify="right", width=5)
        table.add_column(overflow="fold")
        table.add_column(style="dim")
        for each in (each for each in pack["problems"] if each["cluster"] == cluster["name"]):
            due = retests.get(each["slug"])
            retest = due and ("re-test due" if due <= today else f"re-test on {due}")
            notes = ", ".join(filter(None, (each["difficulty"], _STATUS[each["status"]], retest)))
            table.add_row(str(each["number"]), each["slug"], notes)
        terminal.line(f"{cluster['name']}: {cluster['solved']} of {cluster['total']} solved", "bold")
        terminal.show(table)
    terminal.line("\n`leetcode next` chooses for you. Or start one by its name or number: leetcode missing-number")
    return 0
