"""What goes on a card. Nothing here holds code, and no front gives its back away."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from textwrap import shorten

from leetcode_coach.core.code import is_code, without_code
from leetcode_coach.core.names import named_entries
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.toolbox import Entry, Toolbox

_LONGEST_CUE = 400
_IMAGE = re.compile(r"!\[[^\]\n]*\]\([^)\n]*\)")
_EMPHASIS = re.compile(r"`|\*\*|(?<![\w*])\*(?=\w)|(?<=[\w.,])\*(?![\w*(])|\\(?=[^\w\s])")


@dataclass(frozen=True)
class Card:
    id: str
    """What makes it the same card when its text changes."""
    front: str
    """Plain text, like the back."""
    back: str
    tags: tuple[str, ...] = ()


def entry_card(entry: Entry, box: Toolbox) -> Card:
    """From an entry's properties to its name."""
    lines = [f"• {name}: {box.properties[name]}" for name in entry.properties]
    subject = "Which part of SQL" if entry.kind == "sql" else "What"
    others = f"\nAlso called: {', '.join(entry.aliases)}" if entry.aliases else ""
    front = "\n".join([f"{subject} has these properties?", *lines])
    return Card(f"toolbox/{entry.name.casefold()}", front, entry.name + others, ("toolbox",))


def problem_card(problem: Problem, entries: Iterable[str], postmortem: str) -> Card | None:
    """From a problem's cue to the learner's own post-mortem. None if that was all code."""
    words = without_code(postmortem)
    if not words:
        return None
    title = f"{problem.number}. {problem.title}" if problem.number else problem.title
    front = (title, _cue(problem), "What solves it, why does that work, and what does it cost?")
    back = (", ".join(entries), words)
    return Card(f"problem/{problem.slug}", _paragraphs(front), _paragraphs(back), ("problem", problem.slug))


def _paragraphs(parts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, parts))


def _cue(problem: Problem) -> str:
    """The statement's opening, up to its first example or table."""
    opening = re.split(r"(?im)^[\s#*]*(?:example|constraints)\b", problem.statement)[0]
    lines = without_code(_IMAGE.sub("", opening)).split("\n")
    prose = [line for line in lines if not re.match(r"\s*(?:[|+#]|\**Table\b)", line)]
    # A SQL statement describes its tables first and asks last.
    asked = [line for line in prose if re.match(r"Write\b", line)] if problem.kind == "sql" else []
    return shorten(_EMPHASIS.sub("", " ".join(asked or prose)), _LONGEST_CUE, placeholder=" …")


def fault(card: Card, box: Toolbox) -> str | None:
    """Why the card may not be made, if so."""
    if not (card.front.strip() and card.back.strip()):
        return "a side of it is empty"
    if is_code(card.front) or is_code(card.back):
        return "it holds code"
    # A problem's own words are never a give-away: the learner had them from the start.
    if card.id.startswith("problem/"):
        return None
    answer = card.back.strip().split("\n")[0]
    quoted = re.search(rf"(?<!\w){re.escape(answer)}(?!\w)", card.front, re.IGNORECASE)
    named = set(named_entries(card.front, box)) & set(named_entries(f"`{answer}`", box))
    # "Where there is no value" on the front is plain English, whatever the answer is.
    return "its front gives the answer away" if named or (quoted and answer.lower() not in box.everyday) else None
