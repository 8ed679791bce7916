"""Cards for toolbox entries. Run as a module, it is `leetcode toolbox`."""

import sys
from collections.abc import Iterable

from leetcode_coach.core.cards import Card, entry_card
from leetcode_coach.core.errors import BadInputError
from leetcode_coach.core.names import find_entry
from leetcode_coach.core.toolbox import Entry, Toolbox
from leetcode_coach.library.toolbox_additions import append_entry
from leetcode_coach.problems import toolbox_file
from leetcode_coach.toolbox_command import main
from leetcode_coach_clients import plain_output

__all__ = ["Card", "append_entry", "cards_for", "main"]


def cards_for(names: Iterable[str], box: Toolbox | None = None) -> list[Card]:
    """One card for each entry, given by its name or an alias."""
    box = box or toolbox_file.load_safe()
    names = [names] if isinstance(names, str) else names
    return [entry_card(entry, box) for entry in dict.fromkeys(_entry(name, box) for name in names)]


def _entry(name: str, box: Toolbox) -> Entry:
    if entry := find_entry(name, box):
        return entry
    raise BadInputError(f"{name[:60]!r} is not in the toolbox. `leetcode toolbox` lists what is.")


if __name__ == "__main__":
    sys.exit(plain_output.run(main))
