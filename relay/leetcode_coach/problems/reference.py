"""Reading a problem's slug or number from what a person typed or pasted."""

import re
import shlex
from dataclasses import dataclass
from urllib.parse import unquote

from leetcode_coach.core.errors import UnknownProblemError
from leetcode_coach.core.text import plain

SLUG = re.compile(r"[A-Za-z0-9][A-Za-z0-9-]{0,149}")
_IN_URL = re.compile(r"(?:^|/)problems/([\w-]+)", re.IGNORECASE)
_URL = re.compile(r"://|leetcode(?:-cn)?\.c|^/\w+/", re.IGNORECASE)
_CHINESE = re.compile(r"leetcode(?:\.cn|-cn\.com)", re.IGNORECASE)
_NUMBERED = re.compile(r"(?:#|(?:lc|leetcode) ?#?)?([0-9]{1,6})(?:\.|[.:)]\s+(.*)|\.([a-z].*))?", re.I | re.DOTALL)


@dataclass(frozen=True)
class Reference:
    """It has a slug, a number, or both, as in "49. Group Anagrams"."""

    slug: str | None = None
    number: int | None = None
    title: str | None = None
    """The words as typed, if they were not a slug. A problem that was renamed keeps its old slug."""
    chinese: bool = False
    """Whether it was a link to leetcode.cn, which has problems of its own."""


def slugify(title: str) -> str:
    """Makes a slug by LeetCode's own rule: "Pow(x, n)" is `powx-n`."""
    return "-".join(re.findall("[a-z0-9]+", re.sub(r"[^\w\s-]", "", plain(title).lower())))


def parse(reference: str) -> Reference:
    text = plain(reference).strip().strip("\"'<>`").strip()
    if found := _IN_URL.search(unquote(text)):
        chinese = bool(_CHINESE.search(text))
        # Its own problems have one random word for a slug, in which case counts.
        wanted = Reference(found[1] if chinese and "-" not in found[1] else slugify(found[1]), chinese=chinese)
    elif _URL.search(text):
        wanted = Reference()
    elif found := _NUMBERED.fullmatch(text):
        slug = slugify(found[2] or found[3] or "")
        return Reference(slug if SLUG.fullmatch(slug) else None, int(found[1]))
    else:
        wanted = Reference(slugify(text), title=None if slugify(text) == text else text)
    if not SLUG.fullmatch(wanted.slug or ""):
        raise UnknownProblemError(
            "That names no problem. Give a slug such as missing-number, a number, or a link with /problems/ in it."
        )
    return wanted


def paste_by_file(text: str, *flags: str) -> str:
    """Returns advice on giving the statement in a file, for commands that cannot prompt for it."""
    command = shlex.join(["leetcode", text.strip()[:200], *flags, "--statement", "FILE"])
    return f"To do that, save it in a file and run `{command}`."
