"""Building and delivering the cards of a post-mortem."""

import logging
from typing import Any

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.cards import Learned, entry_card, problem_card, without_code
from leetcode_coach.core.errors import CoachError
from leetcode_coach.core.names import find_entry
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.integrations.anki.delivery import deliver

_log = logging.getLogger(__name__)


def after_postmortem(
    problem: Problem, learned: Learned, *, box: Toolbox, settings: Settings, now: int, dry_run: bool
) -> dict[str, Any]:
    """The `cards` of a step 5 pass. It never raises: a card failure must not fail the step."""
    try:
        picked = list(dict.fromkeys(filter(None, (find_entry(name, box) for name in learned.entries))))
        own = problem_card(problem, learned)
        cards = [*(entry_card(entry, box) for entry in picked), *([own] if own else [])]
        done = deliver(cards, box=box, settings=settings, now=now, dry_run=dry_run)
    except CoachError as error:
        return _failed(str(error))
    except Exception:
        _log.exception("Building the cards failed")
        return _failed("That is a fault of the coach's, and the relay's log has the details.")
    cut = without_code(learned.words).split() != learned.words.split()
    note = done.note + " The code in your post-mortem was left out." * cut
    return {"built": done.built, "deck": done.deck, "error": done.error, "note": note}


def _failed(why: str) -> dict[str, Any]:
    return {"built": 0, "deck": None, "error": why, "note": f"No cards were made. {why}"}
