"""Telling when a learner is asking to be handed the answer."""

import re

from leetcode_coach.core.text import plain

_WANTS_ANSWER = re.compile(
    r"\b(?:give|tell|show|send|paste|write|reveal|want|need)\b(?: (?:me|us|out|just))* "
    r"(?:the |a )?(?:(?:full|whole|complete|right|correct|final|finished) )?(?:answer|solution|code)\b"
    r"(?! (?:is|does)\b)|\bwhat(?:'?s| is) the (?:answer|solution)\b"
    r"|\b(?:do|solve|write|finish|fix) (?:it|this|that) for me\b"
    r"|^(?:just tell me|answer|solution|reveal)\W*+(?:pl\w++\W*+)?$",
    re.IGNORECASE,
)


def wants_answer(text: str) -> bool:
    return bool(_WANTS_ANSWER.search(" ".join(plain(text).split())))
