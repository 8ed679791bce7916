"""The toolbox that ships with the coach."""

from functools import cache
from pathlib import Path
from types import MappingProxyType

from msgspec import Struct
from pyrsistent import pmap

from leetcode_coach.core.toolbox import Entry, Toolbox
from leetcode_coach.problems.files import read_toml

__all__ = ["Entry", "Toolbox", "load_safe"]


class _Property(Struct, forbid_unknown_fields=True):
    meaning: str
    cues: tuple[str, ...]


class _File(Struct, forbid_unknown_fields=True):
    entries: tuple[Entry, ...]
    properties: dict[str, _Property]
    synonyms: dict[str, str]
    everyday: frozenset[str]
    harmless: tuple[str, ...]


@cache
def load_safe() -> Toolbox:
    file = read_toml(Path(__file__).parent / "problems" / "toolbox.toml", _File)
    return Toolbox(
        entries=file.entries,
        properties=MappingProxyType({name: each.meaning for name, each in file.properties.items()}),
        cues=pmap({name: each.cues for name, each in file.properties.items()}),
        synonyms=pmap(file.synonyms),
        everyday=file.everyday,
        harmless=file.harmless,
    )
