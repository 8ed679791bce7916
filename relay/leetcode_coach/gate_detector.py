"""The gate on code, for a coach of your own."""

from collections.abc import Iterable

from leetcode_coach.core.leak_gate import prose, snippets
from leetcode_coach.core.leak_gate.normalize import unmasked

__all__ = ["offending_snippets"]


def offending_snippets(reply: str, identifiers: Iterable[str], allowed_text: str) -> list[str]:
    """The parts of a reply that hand over the solution: code, pseudo-code, or the method laid out in prose.

    `identifiers` are the problem's variables, functions, tables and columns. `allowed_text` is what may be quoted:
    the statement, the starter, and what the learner wrote.
    """
    reply, allowed = unmasked(reply), unmasked(allowed_text)
    names = identifiers.split() if isinstance(identifiers, str) else identifiers
    in_words = prose.pseudo_code(reply, allowed) or prose.telling(reply, allowed)
    return [*snippets.offending(reply, names, allowed), *in_words]
