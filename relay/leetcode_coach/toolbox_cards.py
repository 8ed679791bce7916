"""Cards for toolbox entries, adding an entry of one's own, and `leetcode toolbox`."""

import argparse
import json
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from pathlib import Path

import tomlkit

from leetcode_coach import tomlfile, toolbox
from leetcode_coach.core import own_entries
from leetcode_coach.core.cards import Card, entry_card
from leetcode_coach.core.names import find_entry
from leetcode_coach.core.text import inert
from leetcode_coach.core.toolbox import Entry, Kind, Toolbox
from leetcode_coach.errors import BadFileError, BadInputError, CoachError
from leetcode_coach.problems.catalog import Catalog
from leetcode_coach.store import lines
from leetcode_coach.textfile import read_optional

__all__ = ["Card", "append_entry", "cards_for", "main"]


def cards_for(names: Iterable[str], box: Toolbox | None = None) -> list[Card]:
    """One card for each entry, given by its name or an alias."""
    box = box or toolbox.load_safe()
    names = [names] if isinstance(names, str) else names
    return [entry_card(entry, box) for entry in dict.fromkeys(_entry(name, box) for name in names)]


def _entry(name: str, box: Toolbox) -> Entry:
    if entry := find_entry(name, box):
        return entry
    raise BadInputError(f"{name[:60]!r} is not in the toolbox. `leetcode toolbox` lists what is.")


def append_entry(
    name: str,
    properties: Iterable[str],
    aliases: Iterable[str] = (),
    *,
    kind: Kind = "algorithm",
    confirm: Callable[[Entry], bool] = lambda entry: True,
    data_dir: Path | None = None,
) -> Entry | None:
    """Adds an entry of the learner's own, if `confirm` agrees to it as tidied. Raises a `CoachError` if it is unfit."""
    path = toolbox.own_file(data_dir)
    entry = own_entries.tidied(Entry(name, tuple(properties), tuple(aliases), kind), toolbox.built_in())
    _check(entry, path)
    if not confirm(entry):
        return None
    with lines.Locked(path.with_suffix(".lock"), write=True):
        _check(entry, path)  # the file may have changed while they made up their mind
        document = tomlkit.parse(tomlfile.mended(read_optional(path), path))
        spelt = next(iter(document), "entries")  # the only name that a sound file has, in any letter case
        document.setdefault(spelt, tomlkit.aot()).append(asdict(entry))
        lines.replace_file(path, tomlkit.dumps(document).encode())
    return entry


def _check(entry: Entry, path: Path) -> None:
    if faults := toolbox.faults(path.parent):
        raise BadFileError(f"Nothing was added, since the file needs mending first. {faults[0]}")
    box = toolbox.load_safe(path.parent)
    if len(box.entries) - len(toolbox.built_in().entries) >= toolbox.MOST_OWN:
        raise BadInputError(f"Nothing was added: you have {toolbox.MOST_OWN} entries. Remove one from {path}.")
    if fault := own_entries.fault(entry, box):
        raise BadInputError(f"Nothing was added. {fault}")
    # The gate holds back any text that names an entry, so a common word as a name would silence the hints.
    keys = [key for each in Catalog().problems.values() if (key := each.problem.key)]
    hints = [text for key in keys for text in (*key.hints.idea, *(point.ask for point in key.points))]
    for name in entry.names:
        if own_entries.is_named_in(name, hints):
            raise BadInputError(f'Nothing was added. Hints use "{name}" as plain English. Choose a more telling name.')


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
    box = toolbox.load_safe()
    if args.json:
        own = box.entries[len(toolbox.built_in().entries) :]
        entries = [asdict(entry) | {"own": entry in own} for entry in box.entries]
        print(json.dumps(dict(box.properties) if args.properties else entries, indent=2))
    elif args.properties:
        _table(box.properties.items())
    else:
        _table((_label(entry), ", ".join(entry.properties)) for entry in box.entries)
        print("\n`leetcode toolbox --properties` says what each means. `leetcode toolbox add` adds an entry.")
    return 0


def _label(entry: Entry) -> str:
    return entry.name if entry in toolbox.built_in().entries else f"{entry.name} (yours)"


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
    print(f'Added "{entry.name}" to {toolbox.own_file()}.')
    print("A relay that is running offers it after a restart: `leetcode relay --stop`, then carry on as usual.")
    return 0


def _ask(entry: Entry) -> bool:
    card = entry_card(entry, toolbox.built_in())
    print(inert(f"{card.back}\n" + card.front.partition("\n")[2]))
    try:
        return input("Add it to your toolbox? [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        print("\nThere was no answer. Pass --yes to add it without asking.")
        return False


if __name__ == "__main__":
    try:
        sys.exit(main())
    except CoachError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
