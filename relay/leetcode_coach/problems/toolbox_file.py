"""The toolbox: the entries that ship with the coach, and the learner's own."""

import logging
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

import msgspec
from msgspec import Struct
from pyrsistent import pmap

from leetcode_coach.config import settings
from leetcode_coach.config.bundle import PACK
from leetcode_coach.core import own_entries
from leetcode_coach.core.errors import BadFileError, CoachError
from leetcode_coach.core.toolbox import Entry, Kind, Toolbox
from leetcode_coach.files import tomlfile
from leetcode_coach.files.textfile import read_optional
from leetcode_coach.problems.packs.data_files import read_toml

MOST_OWN = 100


class _Property(Struct, forbid_unknown_fields=True):
    meaning: str
    cues: tuple[str, ...]


class _File(Struct, forbid_unknown_fields=True):
    entries: tuple[Entry, ...]
    properties: dict[str, _Property]
    synonyms: dict[str, str]
    everyday: frozenset[str]
    harmless: tuple[str, ...]
    tells: dict[str, tuple[str, ...]]


class _OwnEntry(Struct, forbid_unknown_fields=True):
    name: str
    properties: tuple[str, ...]
    aliases: tuple[str, ...] = ()
    kind: Kind = "algorithm"


class _OwnFile(Struct, forbid_unknown_fields=True):
    entries: tuple[dict[str, Any], ...] = ()


@cache
def built_in() -> Toolbox:
    file = read_toml(PACK / "toolbox.toml", _File)
    return Toolbox(
        entries=file.entries,
        properties=MappingProxyType({name: each.meaning for name, each in file.properties.items()}),
        cues=pmap({name: each.cues for name, each in file.properties.items()}),
        synonyms=pmap(file.synonyms),
        everyday=file.everyday,
        harmless=file.harmless,
        tells=pmap(file.tells),
    )


def own_file(data_dir: Path | None = None) -> Path:
    return (data_dir or settings.load().data_dir) / "toolbox.toml"


def load_safe(data_dir: Path | None = None) -> Toolbox:
    """Returns the toolbox with the learner's own entries. A faulty entry is logged and left out; nothing is raised.

    While their file is unchanged, it returns the same object.
    """
    box, wrong = _load(data_dir)
    for fault in wrong:
        _warn_once(fault)
    return box


def faults(data_dir: Path | None = None) -> tuple[str, ...]:
    """Returns a message for each thing that `load_safe` left out. Each names the file and says what to do."""
    return _load(data_dir)[1]


@lru_cache(maxsize=MOST_OWN)
def _warn_once(fault: str) -> None:
    logging.getLogger(__name__).warning("%s", fault)


def _load(data_dir: Path | None) -> tuple[Toolbox, tuple[str, ...]]:
    try:
        path = own_file(data_dir)
        return _with_own(path, read_optional(path))
    except CoachError as error:
        return built_in(), (f"Your own toolbox entries are left out. {error}",)


@lru_cache(maxsize=2)
def _with_own(path: Path, text: str) -> tuple[Toolbox, tuple[str, ...]]:
    box, wrong = built_in(), []
    try:
        tables = msgspec.convert(tomlfile.normalize_keys(tomlfile.loads(text, path)), _OwnFile).entries
    except (msgspec.ValidationError, ValueError) as error:
        raise BadFileError(f"{path}: {error}. Correct that.") from error
    if len(tables) > MOST_OWN:
        raise BadFileError(f"{path} has over {MOST_OWN} entries. Remove some.")
    for number, table in enumerate(tables, 1):
        try:
            own = msgspec.convert(tomlfile.normalize_keys(table), _OwnEntry)
            entry = own_entries.tidied(Entry(own.name, own.properties, own.aliases, own.kind), box)
            fault = own_entries.fault(entry, box)
        except (msgspec.ValidationError, ValueError) as error:
            fault = f"{error}. Correct that."
        if fault:
            wrong.append(f"Entry {number} of {path} is left out. {fault}")
        else:
            box = replace(box, entries=(*box.entries, entry))
    return box, tuple(wrong)
