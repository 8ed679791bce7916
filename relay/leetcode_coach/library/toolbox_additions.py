"""Adding an entry to the learner's own toolbox file."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from pathlib import Path

import tomlkit

from leetcode_coach.core import own_entries
from leetcode_coach.core.errors import BadFileError, BadInputError
from leetcode_coach.core.toolbox import Entry, Kind
from leetcode_coach.files import lines
from leetcode_coach.files.textfile import read_optional
from leetcode_coach.problems import toolbox_file
from leetcode_coach.problems.packs.catalog import Catalog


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
    path = toolbox_file.own_file(data_dir)
    entry = own_entries.tidied(Entry(name, tuple(properties), tuple(aliases), kind), toolbox_file.built_in())
    _check(entry, path)
    if not confirm(entry):
        return None
    with lines.Locked(path.with_suffix(".lock"), write=True):
        _check(entry, path)  # the file may have changed while they made up their mind
        document = tomlkit.parse(read_optional(path))
        spelt = next(iter(document), "entries")  # the only name that a sound file has, in any letter case
        document.setdefault(spelt, tomlkit.aot()).append(asdict(entry))
        lines.replace_file(path, tomlkit.dumps(document).encode())
    return entry


def _check(entry: Entry, path: Path) -> None:
    if faults := toolbox_file.faults(path.parent):
        raise BadFileError(f"Nothing was added, since the file needs mending first. {faults[0]}")
    box = toolbox_file.load_safe(path.parent)
    if len(box.entries) - len(toolbox_file.built_in().entries) >= toolbox_file.MOST_OWN:
        raise BadInputError(f"Nothing was added: you have {toolbox_file.MOST_OWN} entries. Remove one from {path}.")
    if fault := own_entries.fault(entry, box):
        raise BadInputError(f"Nothing was added. {fault}")
    # The gate holds back any text that names an entry, so a common word as a name would silence the hints.
    keys = [key for each in Catalog().problems.values() if (key := each.problem.key)]
    hints = [text for key in keys for text in (*key.hints.idea, *(point.ask for point in key.points))]
    for name in entry.names:
        if own_entries.is_named_in(name, hints):
            raise BadInputError(f'Nothing was added. Hints use "{name}" as plain English. Choose a more telling name.')
