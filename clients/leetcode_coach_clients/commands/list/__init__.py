"""`leetcode list`: all the problems or one list of them, and the learner's own lists."""

import json
import math
from collections.abc import Iterable
from typing import Annotated

from cyclopts import App, Parameter
from rich.table import Table
from rich.text import Text

from leetcode_coach.problems.packs.problem_order import SECTIONS, section_of
from leetcode_coach.reports import progress
from leetcode_coach_clients.commands.common.parameters import AsJson, ListName
from leetcode_coach_clients.commands.list import own_lists
from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.connection.daemon import connect
from leetcode_coach_clients.terminal.output import Terminal
from leetcode_coach_clients.terminal.problem.offer import NONE_ACCEPTED, warn_of_broken

Group = tuple[Json, list[Json]]
"""A heading's counts, and the rows under it."""
_STATUS = {"new": "", "live": "under way", "tried": "tried", "done": "done"}

app = App(name="list", usage="Usage: leetcode list [NAME] [OPTIONS]\n       leetcode list COMMAND ...")
app.command(own_lists.import_file, name="import")
app.command(own_lists.remove)


@app.default
def show(
    *words: Annotated[ListName, Parameter(name="NAME")],
    of_list: Annotated[ListName | None, Parameter(name="--list")] = None,
    by_technique: bool = False,
    as_json: AsJson = False,
) -> None:
    """
    Args:
        words: One list, such as blind-75. The default is every problem, by number.
        of_list: The same as NAME.
        by_technique: Group the problems by cluster, which gives their approaches away.
    """
    text = of_list or " ".join(words)
    name = progress.list_named(text) if text else None
    daemon = connect()
    pack, reached = daemon.api.get("/coach/problems"), daemon.api.get("/coach/progress")
    rows, lists = pack["problems"], {each["name"]: each for each in reached["lists"]}
    if name:
        packed, status = {each["slug"]: each for each in rows}, daemon.api.get("/coach/sessions")["status"]
        blank = dict.fromkeys(("number", "title", "difficulty", "cluster"))
        rows = [
            packed.get(slug) or {"slug": slug, **blank, "status": status.get(slug, "new")}
            for slug in lists[name]["problems"]
        ]
    rows = [each | {"standing": reached["standings"].get(each["slug"])} for each in rows]
    warn_of_broken(pack["broken"])
    if as_json:
        print(json.dumps(rows, indent=2))
        return
    terminal, accepted = Terminal(), set(lists["accepted"]["problems"])
    if by_technique:
        groups = _by_cluster(rows, pack["clusters"], reached["retests"])
    else:
        groups = [(lists[name], rows)] if name else _by_section(rows, reached["clusters"])
    for group, shown in groups:
        terminal.line(_tally(group), "bold")
        terminal.show(_table(shown, reached["retests"], accepted))
    if name:
        terminal.line(f"\n`leetcode next --list {name}` takes them in this order." if rows else NONE_ACCEPTED)
        return
    terminal.line("\nLists, each shown by `leetcode list NAME`:", "bold")
    for each in lists.values():
        if each["total"]:
            terminal.line(f"  {_tally(each)}")
    terminal.line("\n`leetcode next` chooses for you. Or start one by its name or number: leetcode missing-number")
    if not by_technique:
        terminal.line("`leetcode list --by-technique` groups them, and so gives their approaches away.")


def _by_section(rows: list[Json], clusters: list[Json]) -> list[Group]:
    groups = []
    for section in SECTIONS:
        if shown := [each for each in rows if section_of(each["cluster"]) == section]:
            solved = sum(each["solved"] for each in clusters if section_of(each["name"]) == section)
            shown.sort(key=lambda each: (each["number"] or math.inf, each["slug"]))
            groups.append(({"name": section, "solved": solved, "total": len(shown)}, shown))
    return groups


def _by_cluster(rows: list[Json], names: Iterable[str], retests: list[Json]) -> list[Group]:
    """Counts the rows itself, since they may be only part of a cluster. A problem in a re-test counts as solved."""
    to_retest, groups = {each["slug"] for each in retests}, []
    for name in (*names, None):
        if shown := [each for each in rows if each["cluster"] == name]:
            solved = sum(each["status"] == "done" or each["slug"] in to_retest for each in shown)
            groups.append(({"name": name or "outside the pack", "solved": solved, "total": len(shown)}, shown))
    return groups


def _tally(group: Json) -> str:
    return f"{group['name']}: {group['solved']} of {group['total']} solved"


def _table(rows: list[Json], retests: list[Json], accepted: set[str]) -> Table:
    due_on, today = {each["slug"]: each["due"] for each in reversed(retests)}, progress.iso(progress.day_of())
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right", width=5)
    table.add_column(overflow="fold")
    table.add_column(style="dim")
    for each in rows:
        due = due_on.get(each["slug"])
        retest = due and ("re-test due" if due <= today else f"re-test on {due}")
        status = _STATUS[each["status"]] or "once Accepted" * (each["slug"] in accepted)
        notes = ", ".join(filter(None, (each["difficulty"], status, each["standing"], retest)))
        table.add_row(str(each["number"] or ""), Text(each["slug"]), notes)
    return table
