"""Working with text. Positions count from 1."""

import re
import unicodedata
from functools import lru_cache
from typing import Any

from leetcode_coach.judge.languages.sql.functions.registry import sql

_LONGEST = 1 << 20


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Without case or accents, as MySQL's default collation sees it."""
    return "".join(sign for sign in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(sign))


def by_base_letters(left: str, right: str) -> int:
    first, second = folded(left), folded(right)
    return (first > second) - (first < second)


def by_locale(left: str, right: str) -> int:
    """Compares in dictionary order, in which only identical strings are equal."""
    return by_base_letters(left, right) or (left < right) - (left > right)


@sql()
def row(ignore_case: bool, *cells: Any) -> str:
    """Several values as one, for COUNT(DISTINCT a, b)."""
    return repr([(folded(cell) if ignore_case else cell) if isinstance(cell, str) else float(cell) for cell in cells])


@sql(mysql="CONCAT")
def concat(*parts: str) -> str:
    return "".join(parts)


@sql(postgres="CONCAT")
def concat_known(*parts: str | None) -> str:
    return "".join(filter(None, parts))


@sql("CONCAT_WS")
def concat_ws(separator: str, *parts: str | None) -> str:
    return separator.join(part for part in parts if part is not None)


@sql("UPPER", mysql="UCASE")
def upper(text: str) -> str:
    return text.upper()


@sql("LOWER", mysql="LCASE")
def lower(text: str) -> str:
    return text.lower()


@sql(postgres="INITCAP")
def initcap(text: str) -> str:
    return re.sub(r"[^\W_]+", lambda word: word[0].capitalize(), text)


@sql("CHAR_LENGTH CHARACTER_LENGTH", postgres="LENGTH")
def char_length(text: str) -> int:
    return len(text)


@sql("OCTET_LENGTH", mysql="LENGTH")
def octet_length(text: str) -> int:
    return len(text.encode())


@sql(mysql="SUBSTRING SUBSTR MID")
def substring(text: str, start: int, length: int = _LONGEST) -> str:
    return text[start - (start > 0) :][: max(length, 0)] if 0 < abs(start) <= len(text) else ""


@sql(postgres="SUBSTRING SUBSTR")
def substring_from(text: str, start: int, length: int = _LONGEST) -> str:
    return text[max(start - 1, 0) : max(start - 1 + length, 0)]


@sql(mysql="LEFT")
def left(text: str, count: int) -> str:
    return text[: max(count, 0)]


@sql(mysql="RIGHT")
def right(text: str, count: int) -> str:
    return text[-count:] if count > 0 else ""


@sql(postgres="LEFT")
def left_or_all_but(text: str, count: int) -> str:
    return text[:count]


@sql(postgres="RIGHT")
def right_or_all_but(text: str, count: int) -> str:
    return text[-count:] if count else ""


@sql(mysql="SUBSTRING_INDEX")
def substring_index(text: str, separator: str, count: int) -> str:
    if not separator or not count:
        return ""
    return separator.join(text.split(separator)[:count] if count > 0 else text.rsplit(separator)[count:])


@sql(postgres="SPLIT_PART")
def split_part(text: str, separator: str, n: int) -> str:
    parts = text.split(separator)
    return parts[n - (n > 0)] if abs(n) <= len(parts) else ""


@sql(mysql="LOCATE")
def locate(ignore_case: bool, part: str, text: str, start: int = 1) -> int:
    part, text = (part.lower(), text.lower()) if ignore_case else (part, text)
    return text.find(part, start - 1) + 1 if start >= 1 else 0


@sql(mysql="INSTR", postgres="STRPOS")
def instr(ignore_case: bool, text: str, part: str) -> int:
    return locate(ignore_case, part, text)


@sql(mysql="FIND_IN_SET")
def find_in_set(ignore_case: bool, item: str, items: str) -> int:
    item, items = (folded(item), folded(items)) if ignore_case else (item, items)
    return items.split(",").index(item) + 1 if items and item in items.split(",") else 0


@sql(mysql="STRCMP")
def strcmp(ignore_case: bool, first: str, second: str) -> int:
    return by_base_letters(first, second) if ignore_case else (first > second) - (first < second)


@sql("REPLACE")
def replace(text: str, old: str, new: str) -> str:
    return text.replace(old, new) if old else text


@sql(postgres="TRANSLATE")
def translate(text: str, old: str, new: str) -> str:
    return text.translate({ord(sign): new[n : n + 1] for n, sign in reversed(list(enumerate(old)))})


@sql(mysql="INSERT")
def insert(text: str, start: int, length: int, new: str) -> str:
    if not 0 < start <= len(text):
        return text
    return text[: start - 1] + new + (text[start - 1 + length :] if length >= 0 else "")


@sql("REVERSE")
def reverse(text: str) -> str:
    return text[::-1]


@sql("REPEAT")
def repeat(text: str, times: int) -> str:
    return text * min(times, _LONGEST)


@sql(mysql="SPACE")
def space(count: int) -> str:
    return repeat(" ", count)


@sql("LPAD")
def lpad(text: str, width: int, pad: str = " ") -> str | None:
    return None if width < 0 else repeat(pad, width)[: max(width - len(text), 0)] + text[:width]


@sql("RPAD")
def rpad(text: str, width: int, pad: str = " ") -> str | None:
    return None if width < 0 else (text + repeat(pad, width))[:width]


@sql()
def trim(text: str, cut: str, side: str) -> str:
    while cut and side != "TRAILING" and text.startswith(cut):
        text = text.removeprefix(cut)
    while cut and side != "LEADING" and text.endswith(cut):
        text = text.removesuffix(cut)
    return text


@sql("LTRIM")
def ltrim(text: str, signs: str = " ") -> str:
    return text.lstrip(signs)


@sql("RTRIM")
def rtrim(text: str, signs: str = " ") -> str:
    return text.rstrip(signs)


@sql("ASCII", mysql="ORD")
def ascii_(text: str) -> int:
    return text.encode()[0] if text else 0


@sql(mysql="CHAR", postgres="CHR")
def char(*codes: int) -> str:
    return "".join(map(chr, codes))


@sql(mysql="ELT")
def elt(n: int, *options: str | None) -> str | None:
    return options[n - 1] if 0 < n <= len(options) else None
