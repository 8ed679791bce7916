"""The gate on names, for a coach of your own."""

from collections.abc import Iterable

from leetcode_coach.core.gate import mentions
from leetcode_coach.core.gate.disguise import unmasked
from leetcode_coach.core.toolbox import Toolbox

__all__ = ["leaked_names"]


def leaked_names(reply: str, allowed_texts: Iterable[str], box: Toolbox) -> list[str]:
    """The techniques that a reply names or plainly describes, and that none of the allowed texts has.

    Code, and a method laid out with no name, are for `gate_detector.offending_snippets`.
    """
    allowed = [allowed_texts] if isinstance(allowed_texts, str) else list(allowed_texts)
    return mentions.leaked(unmasked(reply), allowed, box)
