"""Telling when a learner is asking to be handed the answer."""

import re

from leetcode_coach.core.text import plain

_WANTS_ANSWER = re.compile(
    r"\b(?:give|tell|show|send|paste|write|reveal|want|need)\b(?: (?:me|us|out|just))* "
    r"(?:the |a )?(?:(?:full|whole|complete|right|correct|final|finished) )?(?:answer|solution|code)\b"
    r"(?! (?:is|does)\b)|\bwhat(?:'?s| is) the (?:answer|solution)\b"
    r"|\b(?:do|solve|write|finish|fix) (?:it|this|that) for me\b"
    r"|^(?:just tell me|answer|solution|reveal)\W*+(?:pl\w++\W*+)?$",
)
_SIGNS = re.compile("answer|solution|code|for me|tell me|reveal")
"""The pattern needs one of these, and most chat is spared it."""


def wants_answer(text: str) -> bool:
    words = " ".join(plain(text).lower().split())
    return bool(_SIGNS.search(words) and _WANTS_ANSWER.search(words))
