"""Why a model's text may not be shown: it leaks, claims what did not happen, or recites its prompt."""

import re

from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session.leaks import leaks
from leetcode_coach.core.session.state import Session
from leetcode_coach.core.text import plain
from leetcode_coach.core.toolbox import Toolbox

_RAN_IT = re.compile(
    r"\bI(?:'ve| have| just| also)* (?:ran|run|tested|executed)\b"
    r"|(?<!if )(?<!when )(?<!once )(?<!until )(?<!whether )"
    r"\b(?:your (?:code|solution|query) (?:passe[sd]|fail(?:s|ed))|all (?:the |\d+ )?(?:tests|cases) (?:passe?d?))\b",
    re.IGNORECASE,
)
# A small model may go on with its prompt in place of answering it.
_RECITED = re.compile(
    r"(?<!\w)<(?:state|learner|run|note)>|<(?:statement|key)>\n|</(?:statement|key)>|\bYour last draft was stopped\b"
)


def faults(text: str, session: Session, problem: Problem, box: Toolbox) -> set[str]:
    """Returns the kinds of leak in the text, plus `claim` for an invented run and `recital` for a repeated prompt."""
    found: set[str] = {leak.kind for leak in leaks(text, session, problem, box)}
    if _RAN_IT.search(plain(text)) and not any(message.kind in ("run", "accepted") for message in session.chat):
        found.add("claim")
    if _RECITED.search(text):
        found.add("recital")
    return found
