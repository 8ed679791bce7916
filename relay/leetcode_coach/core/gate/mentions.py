"""Techniques that a reply names, or describes so plainly that it might as well."""

import re
from collections.abc import Sequence
from functools import lru_cache

from leetcode_coach.core.gate.disguise import spellings, spelt_out, unmasked
from leetcode_coach.core.names import named_entries
from leetcode_coach.core.toolbox import Toolbox

# Whoever writes such code has met the entry, though they never typed its name.
_SHOWN_BY_CODE = {
    "sorting": re.compile(r"\bsorted\(|\.sort\("),
    "hash set": re.compile(r"\bset\(|\bnew Set\b"),
    "hash map": re.compile(r"= ?\{ ?[}'\"]|dict\(|\.(?:items|keys)\(\)|\bnew Map\b"),
    "modular arithmetic": re.compile(r"[\w)\]] ?%=? ?[\w(]"),
}
_DEFINITION = re.compile(r"\b(?:def|function) (\w+)\(")


def named(text: str, box: Toolbox) -> set[str]:
    """The entries that an unmasked text names, in any spelling."""
    found = {name for spelling in spellings(text) for name in named_entries(spelling, box)}
    for letters in spelt_out(text):
        found.update(entry for name, entry in _closed_up(box) if name in letters)
    return found


@lru_cache(maxsize=8)
def _closed_up(box: Toolbox) -> list[tuple[str, str]]:
    names = ((re.sub(r"[\W_]", "", name.lower()), entry.name) for entry in box.entries for name in entry.names)
    return [(letters, entry) for letters, entry in names if len(letters) > 2]


@lru_cache(maxsize=8)
def _tells(box: Toolbox) -> list[tuple[str, re.Pattern[str]]]:
    # "Your left pointer" speaks of what the learner has made already.
    return [(name, re.compile(rf"(?<!your )\b(?:{'|'.join(tells)})(?!\w)")) for name, tells in box.tells.items()]


def _told(text: str, box: Toolbox) -> set[str]:
    words = re.sub(r"[\s`*-]+", " ", text.lower())
    return {name for name, tell in _tells(box) if tell.search(words)}


def _shown(text: str) -> set[str]:
    found = {name for name, sign in _SHOWN_BY_CODE.items() if sign.search(text)}
    for function in _DEFINITION.finditer(text):
        body = re.split(r"\n(?=\S)", text[function.end() : function.end() + 2000])[0]
        if f"{function[1]}(" in body:
            found.add("recursion")
    return found


def leaked(reply: str, allowed: Sequence[str], box: Toolbox) -> list[str]:
    """What an unmasked reply names or describes, and no allowed text has. Entries come first, in toolbox order."""
    names, tells = named(reply, box), _told(reply, box)
    for text in map(unmasked, allowed):
        if not (names or tells):
            break
        known = named(text, box) | _shown(text)
        names -= known
        tells -= known | (_told(text, box) if tells else set())
    order = dict.fromkeys((*(entry.name for entry in box.entries), *sorted(tells)))
    return [name for name in order if name in names or name in tells]
