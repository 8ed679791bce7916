"""Which problems one entry of a list names. It gives none when its parts disagree, or could mean another problem."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

from leetcode_coach.core.errors import UnknownProblemError
from leetcode_coach.problems import reference
from leetcode_coach.problems.lists import list_words as words
from leetcode_coach.problems.reference import Reference, slugify

Find = Callable[[Reference], str | None]
"""Returns the slug of a problem in the pack or the cache, or None."""

LINK = re.compile(r"(?i)(?:leetcode(?:-cn)?\.c(?:om|n)(?:/[\w-]+){0,3}|(?<![\w./-]))/problems/[\w-]+")
SLUG = re.compile(r"(?=.*[A-Za-z])[A-Za-z0-9]+(?:-[A-Za-z0-9]+)+|(?=.*[a-z])[a-z0-9]+")
_URL = re.compile(
    r"(?i)(?:https?://|www\.|leetcode(?:-cn)?\.c|(?<![\w./-])/problems/)[^\s<>\"')\]|,;]*|(?<=\])\([^\s)]*\)"
)
_NEETCODE = re.compile(r"(?i)neetcode\.io/(?:problems|solutions)/([\w-]+)")
_FILE = re.compile(r"(?:[\w.+-]+/)*([\w.-]+)\.(?:py|js|ts|java|cpp|c|cs|go|rs|kt|rb|swift|sql|md)")
_MARKUP = re.compile(r"(?i)=HYPERLINK|~~|[*`\"]|(?<!\w)['_]+|['_]+(?!\w)|\[[ x]?\]|\|[^|\[\]]*(?=\]\])")
_BULLET = re.compile(r"^(?:[-+•◦‣>\s]|(?:[a-z]|[ivx]+)[.)] )+")
_STATED = re.compile(r"(?i)\b(?:lc|leetcode)[ -]?#? ?([0-9]{1,4})\b(?!\.[0-9])\.?|(?<=[ (\[])#([0-9]{1,4})\b")
_COUNTED = re.compile(r"(?i)(?:#|q|no\.? ?|problem |question )?([0-9]{1,6})(?:\.? +|\.(?=[a-z])|\.?$)")
_NUMBERED_SLUG = re.compile(r"([0-9]{1,4})[-_](.+)")
_GAP = re.compile(r"((?: +-+(?= |$)|- |(?<!\S)(?:#(?![0-9])|/+(?=[ |]))|[:,;|\t()\[\]<>]| +[=-]>)[ ]*)")
_LONGEST_ENTRY = 2000
_LONGEST_ORDINAL = 250
_LONGEST_TITLE = 4
"""The most parts that a title has. "Two Sum II - Input Array Is Sorted" has two."""


class Known:
    """The problems of the pack and the cache."""

    def __init__(self, find: Find, slugs: Iterable[str]) -> None:
        self._find = find
        self._loosely = {_loose(slug): slug for slug in slugs}
        for slug in list(self._loosely.values()):
            if series := re.match(r"(.+?)-(i|ii|iii|iv)(?:-|$)", slug):  # "Two Sum II" needs no subtitle
                self._loosely.setdefault(_loose(series[1] if series[2] == "i" else series[0]), slug)

    def numbered(self, number: int) -> str | None:
        return self._find(Reference(number=number))

    def titled(self, title: str) -> str | None:
        slug = slugify(title)
        if not reference.SLUG.fullmatch(slug):
            return None
        if found := self._find(Reference(slug, title=None if slug == title else title)):
            return found
        if SLUG.fullmatch(title) and "-" in title:  # it may be exactly another problem's
            return None
        start, _, last = title.rpartition(" ")
        if start and (part := words.part_in(last)):
            return self._loosely.get(_loose(f"{start} {part}")) or (self.titled(start) if part == "i" else None)
        return self._loosely.get(_loose(title))


def _loose(title: str) -> str:
    """Returns a key that is the same for "3 Sum" and "Three Sum", or for "in BST" and "in a Binary Search Tree"."""
    spelt = {"bst": "binarysearchtree", "two": "2", "three": "3", "four": "4", "a": "", "an": "", "the": "", "and": ""}
    found = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", title).lower())
    return "".join(spelt.get(word, word) for word in found)


class _Part(NamedTuple):
    gap: str
    """What sets it off from the part before."""
    text: str

    @property
    def is_a_cell(self) -> bool:
        return bool(set(self.gap) & set(",;|\t"))


def slugs_in(entry: str, known: Known) -> list[str]:
    """A number or a title counts only if we know it. Any link or slug does, since it can be fetched later."""
    entry = entry[:_LONGEST_ENTRY]
    try:
        links = [reference.parse(link).slug or "" for link in LINK.findall(_before_reference(entry))]
    except UnknownProblemError:
        return []
    text = _URL.sub("|", entry)
    stated = [int(lc or hashed) for lc, hashed in _STATED.findall(_before_reference(text))]
    parts, counted = _unlabelled(_parts(_STATED.sub("|", text)), known)
    if not parts and not links:
        numbers = stated or ([counted] if counted is not None and _is_number(entry) else [])
        elsewhere = [known.titled(slug.replace("-", " ")) for slug in _NEETCODE.findall(entry)]
        return _all([*map(known.numbered, numbers)] or elsewhere)
    if links and _URL.match(entry.lstrip("-*<> ")):
        return links  # whatever follows is a remark on it
    named = _named(parts, counted, stated, known) if parts else []
    if not links or (named and set(named) <= set(links)):
        return links if len(links) > 1 and not words.REFERS.search(text) else named
    if parts and _contradicts(parts, links[0], known):
        return []
    return links


def _before_reference(text: str) -> str:
    """Cuts the text at a phrase such as "see also", unless that is part of an address or a title."""
    masked = _URL.sub(lambda url: "_" * len(url[0]), text)
    for found in words.REFERS.finditer(masked):
        opens = not masked[: found.start()].rstrip()[-1:].isalnum()
        if found[0].islower() or opens:
            own = LINK.search(text, found.end())
            if not (own and found[0].lower() in own[0].lower().rpartition("/")[2].split("-")):
                return text[: found.start()]
    return text


def _is_number(entry: str) -> bool:
    """Whether it is a problem's number, alone or with a difficulty. Beside a day or a topic it is likely a count."""
    return bool(re.fullmatch(r"(?i)[\W_x]*(?:problem |question )?[0-9]+[\W_]*(?:easy|medium|hard|done)?[\W_]*", entry))


def _parts(text: str) -> list[_Part]:
    text = re.sub(r"(?<=\w)\ufffd(?=\w)", " ", text)  # an unreadable space or apostrophe does not end a title
    signs = ("|" if unicodedata.category(char) in ("So", "Sk") or char in "\ufe0f→" else char for char in text)
    text = _BULLET.sub("", _MARKUP.sub("", "".join(signs).replace(" * ", "|")).strip())
    parts, gap = [], ""
    for n, piece in enumerate(_GAP.split(words.TRAILING.sub("|", text))):
        if n % 2:
            gap += piece
        elif any(map(str.isalnum, piece)):
            parts.append(_Part(gap, piece.strip()))
            gap = ""
    return parts


def _unlabelled(parts: list[_Part], known: Known) -> tuple[list[_Part], int | None]:
    """Drops the labels before the problem's name. Returns the remaining parts, and the number that stood before."""
    counted = None
    while parts:
        text, rest = parts[0].text, parts[1:]
        if file := _FILE.fullmatch(text):
            text = file[1]
        elif SLUG.fullmatch(text.strip("/")):
            text = text.strip("/")
        if known.titled(text):
            return [_Part("", text), *rest], counted
        if words.LABEL.fullmatch(text) or words.NAMING.fullmatch(text):
            text = ""
        elif dated := re.match(r"[0-9]+[-/][0-9/-]+ +|(?i:day|week) [0-9]+\.? +", text):
            text = text[dated.end() :]
        elif (numbered := _NUMBERED_SLUG.fullmatch(text)) and _is_prefix(numbered[1], numbered[2], known):
            counted, text = int(numbered[1]), numbered[2]
        elif number := _COUNTED.match(text):
            counted, text = int(number[1]), text[number.end() :]
        else:
            return [_Part("", text), *rest], counted
        parts = [_Part("", text), *rest] if text else rest
    return [], counted


def _is_prefix(digits: str, rest: str, known: Known) -> bool:
    """Whether the digits number a file. In `132-pattern` and `2-keys-keyboard` the number is part of the slug."""
    return len(digits) + ("-" in rest) >= 4 or bool(known.titled(rest))


def _named(parts: list[_Part], counted: int | None, stated: list[int], known: Known) -> list[str]:
    if len(parts) > 1 and (several := _all(known.titled(part.text) for part in parts)):
        return several if all(set(part.gap) & set(",;/") for part in parts[1:]) else []
    slug, remarks = _title(parts, known)
    if slug is None:
        # "208. Implement Trie" is short for its title. In "3. Two Sum" the number is only a place in the list.
        numbered = next((known.numbered(n) for n in (*stated, counted) if n is not None), None)
        short = numbered and len(parts[0].text.split()) > 1 and _loose(numbered).startswith(_loose(parts[0].text))
        if numbered and (short or (stated and not re.search("[A-Za-z]", parts[0].text))):
            slug = numbered
        elif _is_outside_slug(parts, known):
            slug = parts[0].text.lower()
    if slug is None or not reference.SLUG.fullmatch(slug) or not (slug := _remarked(slug, remarks, known)):
        return []
    we_know = known.titled(slug)
    if any(known.numbered(number) != we_know for number in stated):
        return []
    if we_know and counted is not None and (other := known.numbered(counted)) != slug:
        return [] if counted > _LONGEST_ORDINAL or (other or "").startswith(f"{slug}-") else [slug]
    return [slug]


def _is_outside_slug(parts: list[_Part], known: Known) -> bool:
    """Whether the first part is the slug of a problem that we lack. Before a title it is more likely a label."""
    first = parts[0].text
    if not SLUG.fullmatch(first) or words.REFERS.fullmatch(first) or words.FIELD.fullmatch(first):
        return False
    return not any(known.titled(text) and not words.LABEL.fullmatch(text) for _, text in parts[1:2])


def _title(parts: list[_Part], known: Known) -> tuple[str | None, list[_Part]]:
    """Returns the slug of the longest title that the parts start with, and the remaining parts."""
    for count in range(min(len(parts), _LONGEST_TITLE), 0, -1):
        if count > 1 and parts[count - 1].text.isdecimal() and parts[count - 1].is_a_cell:
            continue
        if slug := known.titled(" ".join(part.text for part in parts[:count])):
            return slug, parts[count:]
    return None, parts[1:]


def _remarked(slug: str, remarks: list[_Part], known: Known) -> str | None:
    """Applies remarks such as "II" to a slug. Returns None if they leave a doubt about which problem is meant."""
    for n, (gap, text) in enumerate(remarks):
        in_a_cell, part = remarks[n].is_a_cell, words.part_in(text)
        if text.isdecimal() and (known.numbered(int(text[:6])) == slug or (in_a_cell and (n or not part))):
            continue
        if part and text.isdecimal() and (in_a_cell or n):
            return None if n == 0 else slug
        if part:
            return known.titled(f"{slug.replace('-', ' ')} {part}")
        is_comment = "#" in gap or "//" in gap or "\t" in gap or not re.search("[A-Za-z0-9]", text)
        if n == 0 and not (is_comment or words.is_remark(text, in_a_cell=in_a_cell)):
            return None
    return slug


def _contradicts(parts: list[_Part], link: str, known: Known) -> bool:
    """Whether the words name another problem than the link. Some that were renamed keep their old slug."""
    title, remarks = _title(parts, known)
    name, own_part = parts[0].text, {"i", *map(words.part_in, link.split("-"))}
    after = [part.text for part in parts[1:2] if not (part.is_a_cell and part.text.isdecimal())]
    if part := next(filter(None, map(words.part_in, [*after, name.rpartition(" ")[2]])), None):
        return part not in own_part
    if _loose(link) in (_loose(name), _loose(" ".join([name, *after]))):
        return False
    if title:
        return not (title == link or (remarks and link.startswith(f"{title}-")))
    capitals = [word.lower() for word in re.findall(r"\b[A-Z]\w{2,}", name) if not words.is_remark(word)]
    unlike = capitals and not any(word in link for word in capitals)
    longer = capitals and slugify(name).startswith(f"{link}-")  # "3Sum Closest"
    return bool(longer or (unlike and (known.titled(link) or len(parts) > 1)))


def _all(slugs: Iterable[str | None]) -> list[str]:
    found = list(slugs)
    return [slug for slug in found if slug] if all(found) else []
