"""Finding toolbox names in text: in a reply that must not give one away, and in a learner's picks."""

import re
from collections.abc import Iterable
from functools import lru_cache

from leetcode_coach.core.text import plain
from leetcode_coach.core.toolbox import Entry, Toolbox

_GAP = r"[\s\-_*`~]*+"
_TURNED_DOWN = re.compile(r"(?:\b(?:no|not|never|without|instead of|than|unlike)|n't)(?: [\w-]+){1,4}", re.IGNORECASE)


def _words(name: str) -> list[str]:
    """A learner's own entry may be named in any script, or with signs, as "A*" is."""
    return re.findall(r"[^\s_-]+", plain(name).lower()) or [name]


def _pattern(name: str) -> str:
    """Matches the name hyphenated, run together, in the plural, or with Markdown between its words."""
    *most, last = map(re.escape, _words(name))
    singular = re.sub(r"(?<=[^su])s$", "", last) if len(last) > 3 else last
    if singular.endswith("y"):
        singular = f"{singular[:-1]}(?:y|ie)"
    words = _GAP.join(f"{word}s?" for word in most) + _GAP * bool(most) + singular
    return rf"(?<![a-z0-9]){words}(?:e?s|'?ing|'?e?d)?(?![a-z0-9])"


def _as_code(name: str) -> str:
    """Matches an everyday word only in capitals, in backticks, or as the thing to use."""
    word = r"\s+".join(name.split())
    to_use = rf"\b(?:use|using|try|consider|considered|an?) {word}(?= clause| keyword|\W{{0,9}}$|[.,;!?])"
    return rf"\b(?-i:{word.upper()})\b|(?<=`){word}\b|{to_use}"


@lru_cache(maxsize=8)
def _matchers(box: Toolbox) -> list[tuple[str, str, str]]:
    """For each name: letters that any spelling of it holds, its pattern, and its entry."""

    def letters(name: str) -> str:
        return max(_words(name), key=len).rstrip("sy")

    return [
        (letters(name), _as_code(name) if name.lower() in box.everyday else _pattern(name), entry.name)
        for entry in box.entries
        for name in entry.names
    ]


@lru_cache(maxsize=128)  # the same prompt is screened for every view
def _spans(text: str, box: Toolbox) -> list[tuple[int, int, str]]:
    text = re.sub(rf"(?i)\b(?:{'|'.join(box.harmless) or '$^'})s?\b", ".", plain(text))
    lower = text.lower()
    # Every reply passes through here, so a pattern is tried (and compiled) only when its letters are there.
    return [
        (*match.span(), entry)
        for letters, pattern, entry in _matchers(box)
        if letters in lower
        for match in re.finditer(pattern, text, re.IGNORECASE)
    ]


def named_entries(text: str, box: Toolbox) -> list[str]:
    """The entries that the text names, in toolbox order."""
    # The longest name claims its words: "monotonic stack" does not also name the plain stack.
    found, reach = set(), 0
    for _, end, name in sorted(_spans(text, box), key=lambda span: (span[0], -span[1])):
        if end > reach:
            found.add(name)
            reach = end
    return [entry.name for entry in box.entries if entry.name in found] if found else []


def leaked_names(reply: str, allowed_texts: Iterable[str], box: Toolbox) -> list[str]:
    """The entries that a reply names and that none of the allowed texts has named."""
    leaked = named_entries(reply, box)
    for text in allowed_texts if leaked else ():
        allowed = named_entries(text, box)
        leaked = [name for name in leaked if name not in allowed]
    return leaked


def without_turned_down(text: str) -> str:
    """Removes the parts of a text that say which tools it does not use."""
    return _TURNED_DOWN.sub(" ", text)


def without_names(text: str, box: Toolbox) -> str:
    """Removes every name of two or more words, since its parts might be mistaken for a description."""
    return _long_names(box).sub(" ", plain(text))


@lru_cache(maxsize=8)
def _long_names(box: Toolbox) -> re.Pattern[str]:
    names = [name for entry in box.entries for name in entry.names if " " in name]
    return re.compile("|".join(map(_pattern, names)) or "$^", re.IGNORECASE)


def find_entry(pick: str, box: Toolbox) -> Entry | None:
    """The entry that a pick means, by its name or an alias."""
    wanted = _bare(pick)
    return next((entry for entry in box.entries if wanted in map(_bare, entry.names)), None)


def _bare(name: str) -> str:
    words = re.findall(r"[^\W_]+", plain(name).casefold())
    bare = "".join(word.removesuffix("s") for word in words if word not in ("a", "an", "the"))
    return bare or "".join(_words(name))
