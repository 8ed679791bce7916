"""`leetcode toolbox`."""

import json
import shutil
import textwrap
from collections.abc import Iterable
from dataclasses import asdict
from typing import Annotated

from cyclopts import App, Parameter

from leetcode_coach.core.cards import entry_card
from leetcode_coach.core.text import is_yes
from leetcode_coach.core.toolbox import Entry, Kind
from leetcode_coach.library.toolbox_additions import append_entry
from leetcode_coach.problems import toolbox_file
from leetcode_coach_clients.commands.common.parameters import AsJson

app = App(name="toolbox")


@app.default
def toolbox(*, properties: bool = False, as_json: AsJson = False) -> None:
    """
    Args:
        properties: List the properties, and what each means.
    """
    box = toolbox_file.load_safe()
    if as_json:
        own = box.entries[len(toolbox_file.built_in().entries) :]
        entries = [asdict(entry) | {"own": entry in own} for entry in box.entries]
        print(json.dumps(dict(box.properties) if properties else entries, indent=2))
    elif properties:
        _table(box.properties.items())
    else:
        _table((_label(entry), ", ".join(entry.properties)) for entry in box.entries)
        print("\n`leetcode toolbox --properties` says what each means. `leetcode toolbox add` adds an entry.")


def _label(entry: Entry) -> str:
    return entry.name if entry in toolbox_file.built_in().entries else f"{entry.name} (yours)"


def _table(rows: Iterable[tuple[str, str]]) -> None:
    width = max(shutil.get_terminal_size().columns, 50)
    for name, text in rows:
        print(textwrap.fill(text, width, initial_indent=f"{name:<26}  ", subsequent_indent=" " * 28))


@app.command
def add(
    name: str,
    /,
    *wanted: Annotated[str, Parameter(name="PROPERTY", required=True)],
    alias: Annotated[tuple[str, ...], Parameter(metavar="NAME")] = (),
    sql: bool = False,
    yes: bool = False,
) -> int:
    """Add an entry of your own.

    Args:
        name: What the technique is called.
        wanted: What it gives you. Put each property in quotes, or put commas between them.
        alias: Another name for it. It may be repeated.
        sql: The entry is for SQL problems.
        yes: Do not ask first.
    """
    properties = [part for each in wanted for part in each.split(",")]
    kind: Kind = "sql" if sql else "algorithm"
    entry = append_entry(name, properties, alias, kind=kind, confirm=lambda entry: yes or _ask(entry))
    if entry is None:
        print("Nothing was added.")
        return 1
    print(f'Added "{entry.name}" to {toolbox_file.own_file()}.')
    print("A relay that is running offers it after a restart: `leetcode relay --stop`, then carry on as usual.")
    return 0


def _ask(entry: Entry) -> bool:
    card = entry_card(entry, toolbox_file.built_in())
    print(f"{card.back}\n" + card.front.partition("\n")[2])
    try:
        return is_yes(input("Add it to your toolbox? [y/N] "))
    except EOFError:
        print("\nThere was no answer. Pass --yes to add it without asking.")
        return False
