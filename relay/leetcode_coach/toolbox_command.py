"""`leetcode toolbox`."""

import argparse
import json
import shutil
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import asdict

from leetcode_coach.core.cards import entry_card
from leetcode_coach.core.text import inert, is_yes
from leetcode_coach.core.toolbox import Entry, Kind
from leetcode_coach.library.toolbox_additions import append_entry
from leetcode_coach.problems import toolbox_file


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("leetcode toolbox", description="List the toolbox, or add an entry of your own.")
    parser.add_argument("--properties", action="store_true", help="list the properties and what they mean")
    parser.add_argument("--json", action="store_true")
    add = parser.add_subparsers(dest="action", metavar="[add]").add_parser("add", help="add an entry of your own")
    add.add_argument("name")
    add.add_argument("wanted", nargs="+", metavar="PROPERTY", help="each in quotes, or with commas between")
    add.add_argument("--alias", action="append", default=[], help="another name for it; may be repeated")
    add.add_argument("--sql", action="store_true", help="it is for SQL problems")
    add.add_argument("--yes", action="store_true", help="do not ask first")
    args = parser.parse_args(argv)
    if args.action:
        return _add(args)
    box = toolbox_file.load_safe()
    if args.json:
        own = box.entries[len(toolbox_file.built_in().entries) :]
        entries = [asdict(entry) | {"own": entry in own} for entry in box.entries]
        print(json.dumps(dict(box.properties) if args.properties else entries, indent=2))
    elif args.properties:
        _table(box.properties.items())
    else:
        _table((_label(entry), ", ".join(entry.properties)) for entry in box.entries)
        print("\n`leetcode toolbox --properties` says what each means. `leetcode toolbox add` adds an entry.")
    return 0


def _label(entry: Entry) -> str:
    return entry.name if entry in toolbox_file.built_in().entries else f"{entry.name} (yours)"


def _table(rows: Iterable[tuple[str, str]]) -> None:
    width = max(shutil.get_terminal_size().columns, 50)
    for name, text in rows:
        print(textwrap.fill(text, width, initial_indent=f"{name:<26}  ", subsequent_indent=" " * 28))


def _add(args: argparse.Namespace) -> int:
    properties = [name for each in args.wanted for name in each.split(",")]
    kind: Kind = "sql" if args.sql else "algorithm"
    entry = append_entry(args.name, properties, args.alias, kind=kind, confirm=lambda entry: args.yes or _ask(entry))
    if entry is None:
        print("Nothing was added.")
        return 1
    print(f'Added "{entry.name}" to {toolbox_file.own_file()}.')
    print("A relay that is running offers it after a restart: `leetcode relay --stop`, then carry on as usual.")
    return 0


def _ask(entry: Entry) -> bool:
    card = entry_card(entry, toolbox_file.built_in())
    print(inert(f"{card.back}\n" + card.front.partition("\n")[2]))
    try:
        return is_yes(input("Add it to your toolbox? [y/N] "))
    except EOFError:
        print("\nThere was no answer. Pass --yes to add it without asking.")
        return False
