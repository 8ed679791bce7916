"""The gate on names, for a coach of your own."""

from collections.abc import Iterable

from leetcode_coach.core.leak_gate import in_words, mentions
from leetcode_coach.core.leak_gate.normalize import unmasked
from leetcode_coach.core.toolbox import Toolbox

__all__ = ["UNNAMED", "leaked_names"]
UNNAMED = "the method"


def leaked_names(reply: str, allowed_texts: Iterable[str], box: Toolbox) -> list[str]:
    """The techniques that a reply names or plainly describes, and that none of the allowed texts has.

    A reply that gives the idea away and names nothing gives `[UNNAMED]`. Code is for `gate_detector`.
    """
    allowed = [allowed_texts] if isinstance(allowed_texts, str) else list(allowed_texts)
    reply = unmasked(reply)
    if names := mentions.leaked(reply, allowed, box):
        return names
    return [UNNAMED] if in_words(reply, unmasked("\n".join(allowed)), box) else []
