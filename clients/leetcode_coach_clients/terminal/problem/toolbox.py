"""Searching the toolbox, and reading picks from a typed line."""

import re

from leetcode_coach_clients.connection.api import Json


def _names(entry: Json) -> list[str]:
    return [name.lower() for name in (entry["name"], *entry["aliases"])]


def search(entries: list[Json], meanings: Json, query: str) -> list[Json]:
    """Entries that have every word: first those with it in a name, then in a property, then in a meaning."""
    words = query.lower().split()
    found: list[tuple[bool, int, int, Json]] = []
    for entry in entries:
        names, properties = " ".join(_names(entry)), " ".join(entry["properties"])
        places = (
            names,
            f"{names} {properties}",
            " ".join((names, properties, *map(meanings.__getitem__, entry["properties"]))),
        )
        hits = [all(word in place.lower() for word in words) for place in places]
        if any(hits):
            found.append((" ".join(words) not in _names(entry), hits.index(True), len(found), entry))
    return [entry for *_, entry in sorted(found)]


def split_picks(line: str, entries: list[Json]) -> list[str]:
    """At commas, and at "and" unless it is part of a name."""
    known = {name for entry in entries for name in _names(entry)}
    picks: list[str] = []
    for part in map(str.strip, re.split("[,;+&\n，]", line)):
        picks += [part] if part.lower() in known else re.split(r"(?i)(?:^|\s+)(?:and|with|plus)\s+", part)
    return [pick for pick in picks if pick]
