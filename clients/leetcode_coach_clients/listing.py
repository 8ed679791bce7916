"""`leetcode list`: the problems by cluster or by list, and the learner's own lists."""

import argparse
import json
from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from leetcode_coach import progress, settings
from leetcode_coach.textfile import path_of
from leetcode_coach_clients import own_lists
from leetcode_coach_clients.daemon import Daemon
from leetcode_coach_clients.terminal import Terminal
from leetcode_coach_clients.wire import Json

_STATUS = {"new": "", "live": "under way", "tried": "tried", "done": "done"}
_USAGE = """%(prog)s [NAME] [--json]
       %(prog)s import FILE [--name NAME] [--replace]
       %(prog)s remove NAME"""


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        "leetcode list",
        usage=_USAGE,
        description="The problems, and how far you have got: all by cluster, or one list such as blind-75.",
    )
    parser.add_argument("words", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument("--list", metavar="NAME", help="the same as NAME")
    parser.add_argument("--name", help="what to call an imported list (default: the file's name)")
    parser.add_argument("--replace", action="store_true", help="import over a list of that name")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_intermixed_args(argv)
    match args.words:
        case ["import", file]:
            return own_lists.import_file(path_of(file), args.name, replace=args.replace, as_json=args.json)
        case ["remove", first, *rest]:
            return own_lists.remove(" ".join([first, *rest]))
        case ["import" | "remove", *_]:
            parser.error("give one file to import, or the name of a list to remove")
    name = args.list or " ".join(args.words)
    return _show(progress.list_named(name) if name else None, as_json=args.json)


def _show(name: str | None, *, as_json: bool) -> int:
    daemon = Daemon(settings.load())
    daemon.ensure()
    pack, standing = daemon.wire.get("/coach/problems"), daemon.wire.get("/coach/progress")
    rows, lists = pack["problems"], {each["name"]: each for each in standing["lists"]}
    if name:
        packed, status = {each["slug"]: each for each in rows}, daemon.wire.get("/coach/sessions")["status"]
        blank = dict.fromkeys(("number", "title", "difficulty", "cluster"))
        rows = [
            packed.get(slug) or {"slug": slug, **blank, "status": status.get(slug, "new")}
            for slug in lists[name]["problems"]
        ]
    own_lists.warn_of_broken(pack["broken"])
    if as_json:
        print(json.dumps(rows, indent=2))
        return 0
    terminal, accepted = Terminal(), set(lists["accepted"]["problems"])
    for group in [lists[name]] if name else standing["clusters"]:
        terminal.line(_tally(group), "bold")
        shown = [each for each in rows if name or each["cluster"] == group["name"]]
        terminal.show(_table(shown, standing["retests"], accepted))
    if name:
        terminal.line(f"\n`leetcode next --list {name}` takes them in this order." if rows else own_lists.NONE_ACCEPTED)
        return 0
    terminal.line("\nLists, each shown by `leetcode list NAME`:", "bold")
    for each in lists.values():
        if each["total"]:
            terminal.line(f"  {_tally(each)}")
    terminal.line("\n`leetcode next` chooses for you. Or start one by its name or number: leetcode missing-number")
    return 0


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
        notes = ", ".join(filter(None, (each["difficulty"], status, retest)))
        table.add_row(str(each["number"] or ""), Text(each["slug"]), notes)
    return table
