"""Helpers that normalise text, however it was typed or pasted."""

import re
import unicodedata

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufeff]")
_PLAIN = str.maketrans("‘’‚“”„‐‑‒–—−×·", "'''\"\"\"------**")


def plain(text: str) -> str:
    """Returns the text without invisible characters, smart punctuation, full-width forms or carriage returns."""
    if text.isascii():
        return unix_lines(text)
    text = unicodedata.normalize("NFKC", text.replace("²", "^2").replace("³", "^3"))
    return unix_lines(_INVISIBLE.sub("", text).translate(_PLAIN))


def unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def is_yes(answer: str) -> bool:
    return plain(answer).strip().lower() in ("y", "yes")


def listing(items: list[str] | tuple[str, ...], word: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *most, last = items
    return f"{', '.join(most)} {word} {last}" if most else last


def inert(text: str) -> str:
    """Returns the text without the control characters that could drive a terminal."""
    return re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text)
