"""Searching the toolbox.

The web app must search while it is offline. The relay therefore sends it each entry's `spellings`, and a test checks
that its `model/toolboxSearch.ts` finds the same entries as `search`, in the same order.
"""

import re
from collections.abc import Iterable, Mapping

from leetcode_coach.core.data import Data


def spellings(names: Iterable[str]) -> list[str]:
    """Each name with its words run together, in the singular and the plural, since a pick may be written so."""
    joined = ["".join(_words(name)) for name in names]
    return list(
        dict.fromkeys(form for name in joined for form in (name, name[:-1] if name[-1:] == "s" else f"{name}s"))
    )


def search(entries: Iterable[Data], meanings: Mapping[str, str], query: str) -> list[Data]:
    """The entries of `/coach/toolbox` that have every word of the query.

    The entry that the query names comes first. Then come those with the words in a name, in a property, and in the
    meaning of a property. Ties are alphabetical, because the toolbox's own order follows the pack's clusters and
    would point at the answer.
    """
    words = _words(query)

    def rank(entry: Data) -> int | None:
        names = spellings((entry["name"], *entry["aliases"]))
        if "".join(words) in names:
            return 0
        text = ""
        for n, texts in enumerate((names, entry["properties"], map(meanings.__getitem__, entry["properties"])), 1):
            text += " " + " ".join(texts).lower()
            if all(word in text for word in words):
                return n
        return None

    ranked = [(n, entry) for entry in entries if (n := rank(entry)) is not None]
    return [entry for _, entry in sorted(ranked, key=lambda pair: (pair[0], pair[1]["name"].lower()))]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s_-]+", text.lower())
