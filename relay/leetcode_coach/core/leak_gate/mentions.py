"""Techniques that a reply names, or describes so plainly that it might as well."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from leetcode_coach.core.leak_gate.normalize import spellings, spelt_out, unmasked
from leetcode_coach.core.names import named_entries, without_names
from leetcode_coach.core.toolbox import Toolbox

# Whoever writes so has met the entry, though they never typed its name.
_SHOWN_BY = {
    "sorting": re.compile(r"\bsorted\(|(?<![a-z])[Ss]orts?(?![a-z]| of)"),
    "recursion": re.compile(r"\b[Rr]ecursive"),
    "hash set": re.compile(r"\bset\(|\bnew Set\b"),
    "hash map": re.compile(r"= ?\{ ?[}'\"]|dict\(|\.(?:items|keys)\(\)|\bnew Map\b"),
    "modular arithmetic": re.compile(r"[\w)\]] ?%=? ?[\w(]"),
}
_PLAIN_NOUN = re.compile(
    r"(?<!use )(?<!try )\ban? (?:sum|remainder|counter|limit|offset|rank)\b(?=\W{0,9}$|[.,;!?])"
    r"|(?<!use the )(?<!using the )(?<!try the )\bmodulo operator"
)
_DEFINITION = re.compile(r"\b(?:def|function) (\w+)\(")


def named(text: str, box: Toolbox) -> set[str]:
    """The entries that an unmasked text names, in any spelling."""
    found = {name for spelling in spellings(text) for name in named_entries(spelling, _unmasked_too(box))}
    for letters in spelt_out(text):
        found.update(entry for name, entry in _closed_up(box) if name in letters)
    return found


@lru_cache(maxsize=8)
def _unmasked_too(box: Toolbox) -> Toolbox:
    """A name in Cyrillic, or with accents, reads otherwise once a text is unmasked."""
    entries = (
        replace(entry, aliases=(*entry.aliases, *(unmasked(name) for name in entry.names if not name.isascii())))
        for entry in box.entries
    )
    return replace(box, entries=tuple(entries))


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
    found = {name for name, sign in _SHOWN_BY.items() if sign.search(text)}
    for function in _DEFINITION.finditer(text):
        body = re.split(r"\n(?=\S)", text[function.end() : function.end() + 2000])[0]
        if f"{function[1]}(" in body:
            found.add("recursion")
    return found


def _less_plain_words(reply: str, allowed: Sequence[str], box: Toolbox) -> str:
    """`sum` in backticks is no technique where it is the learner's variable, nor is "a remainder", or an operator."""
    for word in box.everyday:
        if f"`{word}" in reply and any(re.search(rf"\b{word}\b", text) for text in allowed):
            reply = re.sub(rf"`{word}(?! [a-z])\b", "`.", reply)
    return _PLAIN_NOUN.sub(".", reply)


def leaked(reply: str, allowed: Sequence[str], box: Toolbox) -> list[str]:
    """What an unmasked reply names or describes, and no allowed text has. Entries come first, in toolbox order."""
    names, tells = named(_less_plain_words(reply, allowed, box), box), _told(reply, box)
    if names and tells - names:  # one entry's name may be another's tell
        tells = _told(without_names(reply, box), box)
    for text in map(unmasked, allowed):
        if not (names or tells):
            break
        known = named(text, box) | _shown(text)
        names -= known
        tells -= known | (_told(text, box) if tells else set())
    order = dict.fromkeys((*(entry.name for entry in box.entries), *sorted(tells)))
    return [name for name in order if name in names or name in tells]
