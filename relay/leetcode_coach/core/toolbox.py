"""The toolbox: named techniques, each a set of properties from one vocabulary."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal

from pyrsistent import pmap

Kind = Literal["algorithm", "sql"]


@dataclass(frozen=True)
class Entry:
    name: str
    properties: tuple[str, ...]
    aliases: tuple[str, ...] = ()
    kind: Kind = "algorithm"

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)


# Compared by identity, so that what is compiled from a toolbox can be cached against it.
@dataclass(frozen=True, eq=False)
class Toolbox:
    entries: tuple[Entry, ...]
    properties: Mapping[str, str]
    """Each property's plain meaning."""
    cues: Mapping[str, tuple[str, ...]] = field(default_factory=pmap)
    """For each property, the ways in which learners say it. `grading.cues` gives the notation."""
    synonyms: Mapping[str, str] = field(default_factory=pmap)
    """What each `@name` in a cue stands for."""
    everyday: frozenset[str] = frozenset()
    """Names that are ordinary English too, and so name an entry only when written as code."""
    harmless: tuple[str, ...] = ()
    """Patterns of phrases that hold a name and mean something else."""
    tells: Mapping[str, tuple[str, ...]] = field(default_factory=pmap)
    """For the gate: patterns that describe a technique without naming it. Some techniques have no entry."""

    def entry(self, name: str) -> Entry:
        return {entry.name: entry for entry in self.entries}[name]


@lru_cache(maxsize=8)
def narrowed(box: Toolbox, kind: Kind) -> Toolbox:
    """Returns a toolbox with only one kind of entry. Outside SQL, "order by start" is English and not a name."""
    return replace(box, entries=tuple(entry for entry in box.entries if entry.kind == kind))
