"""The checks that need no log: what a reply gives away, and whether a SQL answer describes its result."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from leetcode_coach.core.grading.answers import unlabelled
from leetcode_coach.core.grading.shape import missing_parts
from leetcode_coach.core.leak_gate import mentions, prose, snippets
from leetcode_coach.core.leak_gate.normalize import unmasked
from leetcode_coach.core.session.leaks import in_words
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.problems.questions.sql_detection import says_sql

UNNAMED = "the method"
"""What a leak is called when the reply gives the idea away without naming it."""


@dataclass(frozen=True)
class Check:
    """The outcome of checking a step 2 answer, in the form of the log's `req_check` event."""

    verdict: Literal["pass", "incomplete", "unverified"]
    missing: tuple[str, ...] = ()
    via: str = "rules"


def leaked_names(reply: str, allowed_texts: Iterable[str], box: Toolbox) -> list[str]:
    """The techniques that a reply names or plainly describes, and that none of the allowed texts has.

    A reply that gives the idea away and names nothing gives `[UNNAMED]`. `offending_snippets` looks for code.
    """
    allowed = [allowed_texts] if isinstance(allowed_texts, str) else list(allowed_texts)
    reply = unmasked(reply)
    if names := mentions.leaked(reply, allowed, box):
        return names
    return [UNNAMED] if in_words(reply, unmasked("\n".join(allowed)), box) else []


def offending_snippets(reply: str, identifiers: Iterable[str], allowed_text: str) -> list[str]:
    """The parts of a reply that hand over the solution: code, pseudo-code, or the method laid out in prose.

    `identifiers` are the problem's variables, functions, tables and columns. `allowed_text` is what may be quoted:
    the statement, the starter, and what the learner wrote.
    """
    reply, allowed = unmasked(reply), unmasked(allowed_text)
    names = identifiers.split() if isinstance(identifiers, str) else identifiers
    in_words = prose.pseudo_code(reply, allowed) or prose.telling(reply, allowed)
    return [*snippets.offending(reply, names, allowed), *in_words]


def is_sql(statement: str | None) -> bool:
    """Whether a statement, as `fetch_problem.render` writes it, is of a SQL problem. None is not."""
    return says_sql(statement or "")


def check_shape(text: str) -> Check:
    """Whether the text gives the columns, what one row stands for, and the grouping. It uses no model."""
    missing = missing_parts(unlabelled(text))
    return Check("incomplete" if missing else "pass", missing, "shape")
