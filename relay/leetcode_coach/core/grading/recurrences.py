"""Recurrences in an answer, such as `dp[i] = dp[i-1] + dp[i-2]`. The names of table and indices do not matter."""

import re
from hashlib import sha256

SEALED = "recurrence0"
"""Begins the one word that `sealed` makes of a recurrence."""

_LEFT = r"\b(?P<name>[a-z]\w{0,20})[\[(][^=;.\n]{1,30}="
_TO_THE_CLAUSES_END = r"(?:[^.,;\n]|\.\w|,(?=[^.;\n(\[]{0,30}[)\]]| ?\w+[(\[])){0,160}"
_RECURRENCE = re.compile(rf"{_LEFT}(?P<right>[^=;.\n]{{0,80}}?\b(?P=name)[\[(]{_TO_THE_CLAUSES_END})", re.IGNORECASE)
_OPERATORS = str.maketrans({"+": " plus ", "-": " minus ", "*": " times ", ",": " "})


def _right_side(recurrence: re.Match[str]) -> str:
    return re.sub(rf"(?i)\b(?:{recurrence['name']}|[a-z])\b", " ", recurrence["right"]).translate(_OPERATORS)


def in_words(text: str) -> str:
    """Rewrites each recurrence as words, which say that the answer reuses smaller cases and how it combines them."""
    return _RECURRENCE.sub(lambda each: f"recurrence, reuse, {_right_side(each)}", text)


def sealed(text: str) -> str:
    """Replaces each recurrence with one hashed word.

    A right and a wrong one may differ only by a sign, so they must be compared whole.
    """

    def seal(recurrence: re.Match[str]) -> str:
        parts = re.findall(r"[a-z]+|\d+|[<>&|^/%]+", _right_side(recurrence).lower())
        return f", {SEALED}{sha256(' '.join(sorted(parts)).encode()).hexdigest()[:16]}0, "

    return _RECURRENCE.sub(seal, text)
