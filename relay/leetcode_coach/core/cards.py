"""The contents of flash cards. No card holds code, and no front gives its back away."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from textwrap import shorten

from leetcode_coach.core.code import is_code, unfenced
from leetcode_coach.core.leak_gate.fragments import Fragment, fragments, unquoted
from leetcode_coach.core.names import named_entries
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.text import plain, unix_lines
from leetcode_coach.core.toolbox import Entry, Toolbox

_LONGEST_CUE = 400
_GAP = "…"
_IMAGE = re.compile(r"!\[[^\]\n]{0,300}+\]\([^)\n]{0,2000}+\)")
_STATEMENT = re.compile(
    r"(?:[-+*/%^&|]|<<|>>)=|\+\+|[;{}]\s*$|=>|\w\.\w+\([^)]|^(?:return|def|class|lambda|for|while|if|elif|else)\b"
)
_ASSIGNMENT = re.compile(r"(?P<name>[^\W\d][\w.]*+)(?P<index>[(\[][^=]*)?(?:, ?\w++)*+ ?=(?!=)(?P<value>.*)")
_LEFT_OVER = re.compile(r'(?:…\W{0,20}|^\s++)(?:#|//|""").*|^\s++(?:nonlocal|global) \w+(?:, ?\w+)*$')
"""Comments and declarations, which read as prose once the statements around them have gone."""
_EMPHASIS = re.compile(r"`|\*\*|(?<![\w*])\*(?=\w)|(?<=[\w.,])\*(?![\w*(])|\\(?=[^\w\s])")


@dataclass(frozen=True)
class Card:
    id: str
    """Identifies the card, even when its text changes."""
    front: str
    """Plain text, like the back."""
    back: str
    tags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Learned:
    """What a finished session has for cards."""

    entries: tuple[str, ...] = ()
    """The tools that the learner used."""
    reason: str = ""
    """The key's explanation of why the solution works."""
    words: str = ""
    """The learner's own explanation, if it was confirmed."""


def entry_card(entry: Entry, box: Toolbox) -> Card:
    """Returns a card with an entry's properties on the front and its name on the back."""
    lines = [f"• {name}: {box.properties[name]}" for name in entry.properties]
    subject = "Which part of SQL" if entry.kind == "sql" else "What"
    others = f"\nAlso called: {', '.join(entry.aliases)}" if entry.aliases else ""
    front = "\n".join([f"{subject} has these properties?", *lines])
    return Card(f"toolbox/{entry.name.casefold()}", front, entry.name + others, ("toolbox",))


def problem_card(problem: Problem, learned: Learned) -> Card | None:
    """Returns a card that asks why a problem's solution works, or None if no explanation is known."""
    reason, words = without_code(learned.reason), without_code(learned.words)
    if not (reason or words):
        return None
    title = f"{problem.number}. {problem.title}" if problem.number else problem.title
    front = (title, _cue(problem), "What solves it, why does that work, and what does it cost?")
    back = (", ".join(learned.entries), reason, words and f"In your words: {words}")
    return Card(f"problem/{problem.slug}", _paragraphs(front), _paragraphs(back), ("problem", problem.slug))


def without_code(text: str) -> str:
    """The prose of a text, with a gap where code stood within a sentence. Formulas and recurrences stay."""
    text = unquoted(unfenced(unix_lines(text)))
    for piece in _code_in(text):
        text, whole_lines = re.subn(rf"(?m)^[ \t]*{re.escape(piece)};?(?=[ \t]*(?:$|#|//))", _GAP, text, count=1)
        text = text if whole_lines or len(piece) < 3 else text.replace(piece, _GAP, 1)
    # What is left to find is what the text spells otherwise, as with curly quotes. Its whole line goes.
    lines = (re.sub(r"(?<!`)`++…`+", _GAP, line).rstrip() for line in text.split("\n") if not _holds_code(line))
    kept = "\n".join(line for line in lines if not line or re.search(r"\w", _LEFT_OVER.sub("", line)))
    return "" if _holds_code(kept) else re.sub(r"\n{3,}", "\n\n", kept).strip()


def _holds_code(text: str) -> bool:
    return is_code(text) or bool(_code_in(plain(text)))


def _code_in(text: str) -> list[str]:
    found = list(fragments(text))
    listings = {each.block for each in found if _is_statement(each)}
    return [each.text for each in found if each.block in listings]


def _is_statement(fragment: Fragment) -> bool:
    if fragment.sql:
        return fragment.block < 0 or bool(re.search(r"[=<>]", fragment.text))
    if _STATEMENT.search(fragment.text):
        return True
    given = _ASSIGNMENT.fullmatch(fragment.text)
    recurrence = given and given["index"] and f"{given['name']}{given['index'][0]}" in given["value"]
    return bool(
        given and not recurrence and (given["index"] or re.search(r"\w[(\[.]\w|\^|[(\[{][)\]}]", given["value"]))
    )


def _paragraphs(parts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, parts))


def _cue(problem: Problem) -> str:
    """The statement's opening, up to its first example or table."""
    opening = re.split(r"(?im)^[ \t#*]*+(?:example|constraints)\b", problem.statement)[0]
    lines = unfenced(_IMAGE.sub("", opening)).split("\n")
    prose = [line for line in lines if not re.match(r"\s*(?:[|+#]|\**Table\b)", line)]
    # A SQL statement describes its tables first and asks last.
    asked = [line for line in prose if re.match(r"Write\b", line)] if problem.kind == "sql" else []
    return without_code(shorten(_EMPHASIS.sub("", " ".join(asked or prose)), _LONGEST_CUE, placeholder=" …"))


def fault(card: Card, box: Toolbox) -> str | None:
    """Returns why the card must not be made, or None if it is fine."""
    if not (card.front.strip() and card.back.strip()):
        return "a side of it is empty"
    if _holds_code(card.front) or _holds_code(card.back):
        return "it holds code"
    # A problem's own words are never a give-away: the learner had them from the start.
    if card.id.startswith("problem/"):
        return None
    answer = card.back.strip().split("\n")[0]
    quoted = re.search(rf"(?<!\w){re.escape(answer)}(?!\w)", card.front, re.IGNORECASE)
    named = set(named_entries(card.front, box)) & set(named_entries(f"`{answer}`", box))
    # "Where there is no value" on the front is plain English, whatever the answer is.
    return "its front gives the answer away" if named or (quoted and answer.lower() not in box.everyday) else None
