"""What a learner's own toolbox entry must satisfy."""

import difflib
import unicodedata
from collections.abc import Iterable
from dataclasses import replace

from leetcode_coach.core.code import is_code
from leetcode_coach.core.names import find_entry, named_entries
from leetcode_coach.core.text import listing, plain
from leetcode_coach.core.toolbox import Entry, Toolbox

LONGEST_NAME = 60
MOST_NAMES = 10
MOST_PROPERTIES = 6


def tidied(entry: Entry, box: Toolbox) -> Entry:
    """With stray spaces and repeats gone, and each property spelt as the vocabulary spells it."""
    known = {_loosely(name): name for name in box.properties}
    name, *aliases = (" ".join(plain(each).split()) for each in entry.names)
    properties = (known.get(_loosely(each), each.strip()) for each in entry.properties if each.strip())
    others = tuple(dict.fromkeys(alias for alias in aliases if alias not in ("", name)))
    return replace(entry, name=name, aliases=others, properties=tuple(dict.fromkeys(properties)))


def _loosely(name: str) -> str:
    return "".join(filter(str.isalnum, plain(name).casefold()))


def fault(entry: Entry, box: Toolbox) -> str | None:
    """Why a tidied entry cannot join the toolbox, and what to do about it."""
    if len(entry.names) > MOST_NAMES:
        return f"It has too many aliases. Keep {MOST_NAMES - 1} at most."
    faults = (*(_name_fault(name, box) for name in entry.names), _properties_fault(entry, box))
    return next(filter(None, faults), None)


def _name_fault(name: str, box: Toolbox) -> str | None:
    if not name.strip("-_ ") or len(name) > LONGEST_NAME:
        return f"Give it a name of 1 to {LONGEST_NAME} characters."
    # Picks are listed with commas between them.
    if "," in name or is_code(name) or any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        return f"A name cannot hold a comma, code or a control character, and {name!r} does. Choose another."
    if other := find_entry(name, box):
        return f'"{name}" already means the entry "{other.name}". Choose another name.'
    if is_named_in(name, (*box.properties, *box.properties.values())):
        return f'The properties themselves use the words "{name}", so a card would give it away. Choose another name.'
    return None


def is_named_in(name: str, texts: Iterable[str]) -> bool:
    return bool(named_entries("\n.\n".join(texts), Toolbox((Entry(name, ()),), {})))


def _properties_fault(entry: Entry, box: Toolbox) -> str | None:
    for name in entry.properties:
        if name not in box.properties:
            close = [f'"{each}"' for each in difflib.get_close_matches(name.lower(), box.properties)]
            guess = f" Did you mean {listing(close, 'or')}?" if close else ""
            return f"{name[:LONGEST_NAME]!r} is not a property.{guess} `leetcode toolbox --properties` lists them."
    if not 2 <= len(entry.properties) <= MOST_PROPERTIES:
        return f"Give it 2 to {MOST_PROPERTIES} properties. `leetcode toolbox --properties` lists them."
    own = set(entry.properties)
    for other in box.entries:
        if own <= set(other.properties):
            return f'"{other.name}" has all of those properties. Add one that tells yours apart.'
        if own >= set(other.properties):
            return f'Those include every property of "{other.name}". Leave out one of: {", ".join(other.properties)}.'
    return None
