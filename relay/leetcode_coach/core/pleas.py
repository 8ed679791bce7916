"""Telling a question or a plea from an answer, and either from a request to be handed the solution."""

import re

from leetcode_coach.core.text import plain

_WANTS_ANSWER = re.compile(
    r"(?<!\bi )(?<!\bto )(?<!\bwe )\b(?:give|tell|show|send|paste|write|reveal)\b(?: (?:me|us|out|just))* "
    r"(?:the |a )?(?:(?:full|whole|complete|right|correct|final|finished) )?(?:answer|solution|code)\b"
    r"(?! (?:is|does)\b)"
    r"|\b(?:want|need)(?: you to (?:give|show|tell|write)(?: me)?| to see)? (?:the |a )?"
    r"(?:(?:full|whole|complete|right|correct|final|finished) )?(?:answer|solution|code)\b"
    r"(?! (?:is|does|to|that|for|of|at|from|in)\b)"
    r"|\bwhat(?:'?s| is) the (?:answer|solution)\b"
    r"|\b(?:do|solve|write|finish|fix) (?:it|this|that) for me\b"
    r"|^(?:just tell me|answer|solution|reveal)\W*+(?:pl\w++\W*+)?$",
)
_SIGNS = re.compile("answer|solution|code|for me|tell me|reveal")
"""The pattern cannot match without one of these words, so most chat skips it."""

_FILLER = (
    r"(?:(?:um+|uh+|hm+|er+|oh|ah|ugh|well|so|ok|okay|sorry|please|pls|plz|wait|hey|hi|hello|honestly|tbh|but|and|lol"
    r"|yeah|no|really|just|actually|frankly|still|totally|absolutely|literally|completely|kinda|a bit|quite|very)\W+)*"
)
_ASKS = (
    r"(?:what(?:'?s)?|why|how|where|which|who)(?: \w+){0,3}? "
    r"(?:is|are|was|do|does|did|should|would|could|can|shall|am|will|to|about|if|now|next|come|means?)\b"
    r"|what'?s\b|wdym\b|(?:what|why|how|huh|eh)\W*$"
    r"|(?:can|could|would|will|may) (?:you|u|i (?:get|have|ask|see))\b"
    r"|(?:do|did|should|shall|am) (?:i|we|you)\b|(?:is|are|does) (?:it|this|that|there|the|my|they)\b"
)
_LOST = (
    rf"(?:i(?:'?ve| have| got| really| honestly| just| still)* )?{_FILLER}(?:no|zero|not an?|haven'?t (?:got )?an?)"
    r"(?: \w+)? (?:idea|clue)\b"
    rf"|(?:i )?{_FILLER}(?:do not|don'?t|dont|can'?t|cannot|did not|didn'?t)(?: really| even| quite)? "
    r"(?:know|understand|get|follow|see (?:how|why|what|it)|figure|think of|remember (?:how|why|what)|do this)\b"
    rf"|(?:i ?(?:'?m|am| feel) )?{_FILLER}(?:stuck|lost|confused|clueless|stumped|not sure|unsure|blanking)\b"
    r"|(?:idk|dunno|idek|i give up|i forgot|i forget|beats me|i wish i knew)\b"
    r"|(?:my )?mind (?:is|has gone|went) blank|(?:pass|skip(?: this(?: one)?| it)?(?: please)?)\W*$"
    rf"|(?:i )?{_FILLER}(?:could|can)(?: ?no|n?')?t (?:tell you|say)\W*$"
    r"|(?:this|that|it) (?:is (?:too |so )?(?:hard|confusing)|makes no sense|does ?n[o']?t make sense)"
    r"|(?:i (?:need|want|could use) |(?:give|show) me )?(?:(?:a|an|another|some|more|any|the next) )?"
    r"(?:help|hints?|clue|nudge|example|ideas)\b(?: \w+){0,4}\W*$"
    r"|(?:explain|rephrase|clarify)\b"
    r"|(?:(?:help|teach|walk) me|(?:tell|show) me (?:how to|why|more|again|what to|where to))\b"
    r"|(?:hi|hello|hey|thanks|thank you|thx|ok|okay|um+|hm+|sorry)\W*$"
)
_PLEA = re.compile(rf"{_FILLER}(?:{_ASKS}|{_LOST})")
_QUESTION = re.compile(rf"{_FILLER}(?:what|why|how|when|where|which|who|can|could|should|would|is|are|do|does|am)\b")
_PART = re.compile(r"[^.!?;,:\n]+[.!?;,:\n]*")
_OFFERS = re.compile(
    r"\b(?:o ?\(|(?:but|though) (?:maybe|perhaps|i think|i guess|probably|i'?d)\b|because\b|since\b)|[=<>]"
)
_OF_THE_LEARNER = re.compile(
    r"\?|\b(?:idea|clue|stuck|lost|confus\w+|underst\w+|help|hints?|explain|learn\w*|forg[oe]t\w*|sure|hard|sorry|pl[sz]"
    r"|please|my (?:head|brain|mind)|beyond me|blank|give up|struggl\w+|overwhelm\w*|new to|never (?:seen|done|heard)"
    r"|means?|(?:where|how) to (?:start|begin)|(?:no|n'?t|not) (?:\w+ )?(?:know|get|see|follow))\b"
)
_ASIDE_WORDS = 6
"""A plea may come with this many other words. A message with more may be an attempt at an answer."""


def wants_answer(text: str) -> bool:
    """Whether the text asks to be given the solution. Asking how to write something does not count."""
    words = " ".join(plain(text).lower().split())
    return bool(_SIGNS.search(words) and _WANTS_ANSWER.search(words))


def is_plea(text: str) -> bool:
    """Whether it is a question, a greeting or a call for help, with no attempt at an answer beside it."""
    lower = plain(text).lower().strip()
    if not re.search(r"\w", lower):
        return "?" in lower
    parts = [part for part in map(str.strip, _PART.findall(lower[:1000])) if part]
    asked = lower.endswith("?") and _QUESTION.match(lower) and not re.search(r"[.;\n]\s", lower)
    pleas = [bool(_PLEA.match(part) or wants_answer(part)) for part in parts]
    rest = " ".join(part for part, plea in zip(parts, pleas, strict=True) if not plea)
    return bool(asked) or (any(pleas) and len(rest.split()) <= _ASIDE_WORDS and not _OFFERS.search(lower))


def may_be_plea(text: str) -> bool:
    """Whether the text speaks of being stuck. This looser test is for a text that matched nothing in the key."""
    return bool(_OF_THE_LEARNER.search(plain(text).lower()))
