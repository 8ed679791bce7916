"""`leetcode list`."""

import json

from rich.table import Table

from leetcode_coach import settings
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
    terminal = Terminal()
    for cluster in pack["clusters"]:
        table = Table.grid(padding=(0, 1))
        table.add_column(justify="right", width=5)
        table.add_column(overflow="fold")
        table.add_column(style="dim")
        for each in (each for each in pack["problems"] if each["cluster"] == cluster):
            notes = ", ".join(filter(None, (each["difficulty"], _STATUS[each["status"]])))
            table.add_row(str(each["number"]), each["slug"], notes)
        terminal.line(cluster, "bold")
        terminal.show(table)
    terminal.line("\nStart one by its name or number: leetcode missing-number")
    return 0
