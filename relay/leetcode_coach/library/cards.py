"""Making the cards of toolbox entries, and delivering cards to Anki, with the learner's settings and toolbox."""

import time
from collections.abc import Iterable

from leetcode_coach.config import settings as config
from leetcode_coach.core.cards import Card, entry_card
from leetcode_coach.core.errors import BadInputError
from leetcode_coach.core.names import find_entry
from leetcode_coach.core.toolbox import Entry, Toolbox
from leetcode_coach.integrations.anki import delivery
from leetcode_coach.integrations.anki.delivery import Delivery
from leetcode_coach.problems import toolbox_file


def cards_for(names: Iterable[str]) -> list[Card]:
    """One card for each entry, given by its name or an alias."""
    box = toolbox_file.load_safe()
    names = [names] if isinstance(names, str) else names
    return [entry_card(entry, box) for entry in dict.fromkeys(_entry(name, box) for name in names)]


def _entry(name: str, box: Toolbox) -> Entry:
    if entry := find_entry(name, box):
        return entry
    raise BadInputError(f"{name[:60]!r} is not in the toolbox. `leetcode toolbox` lists what is.")


def deliver(cards: Iterable[Card] = (), *, dry_run: bool | None = None) -> Delivery:
    """Sends these cards, and any left from earlier, through AnkiConnect or else into the `.apkg` file."""
    settings = config.load()
    return delivery.deliver(
        cards,
        box=toolbox_file.load_safe(settings.data_dir),
        settings=settings,
        now=time.time_ns() // 1_000_000,
        dry_run=settings.cards_dry_run if dry_run is None else dry_run,
    )
