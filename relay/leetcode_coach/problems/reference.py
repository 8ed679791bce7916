"""From what people type or paste to a problem's slug or number."""

import re

from leetcode_coach.core.text import plain

_IN_URL = re.compile(r"/problems/([\w-]+)")
_NUMBERED = re.compile(r"#?([0-9]{1,6})(?:\.(?:\s.*)?)?", re.DOTALL)


def parse(reference: str) -> str | int | None:
    """A slug (from a slug, URL or title), the number shown on the site, or None when it holds neither."""
    text = plain(reference).strip().strip("\"'<>").lower()
    if found := _IN_URL.search(text):
        text = found[1]
    elif "://" in text or "leetcode.c" in text:
        return None
    elif found := _NUMBERED.fullmatch(text):
        return int(found[1])
    slug = "-".join(re.findall("[a-z0-9]+", text.replace("'", "")))
    return slug if 0 < len(slug) <= 150 else None
