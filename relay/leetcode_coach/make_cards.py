"""Delivering cards to Anki, and `leetcode cards`."""

import argparse
import json
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import asdict

from leetcode_coach.config import settings as config
from leetcode_coach.config.settings import Settings
from leetcode_coach.core.cards import Card
from leetcode_coach.core.text import inert
from leetcode_coach.integrations.anki import delivery
from leetcode_coach.integrations.anki.card_store import CardStore
from leetcode_coach.integrations.anki.delivery import Delivery, package_path
from leetcode_coach.problems import toolbox_file
from leetcode_coach.toolbox_cards import cards_for
from leetcode_coach_clients import plain_output

__all__ = ["Card", "Delivery", "deliver", "main"]
_PLACES = {"anki": "in Anki", "file": "in the file", "waiting": "waiting"}


def deliver(cards: Iterable[Card] = (), *, dry_run: bool | None = None, settings: Settings | None = None) -> Delivery:
    """Sends these cards, and any left from earlier, through AnkiConnect or else into the `.apkg` file."""
    settings = settings or config.load()
    return delivery.deliver(
        cards,
        box=toolbox_file.load_safe(settings.data_dir),
        settings=settings,
        now=time.time_ns() // 1_000_000,
        dry_run=settings.cards_dry_run if dry_run is None else dry_run,
    )


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("leetcode cards", description="List your Anki cards, or send them to Anki.")
    parser.add_argument("entries", nargs="*", metavar="ENTRY", help="make the card of this toolbox entry too")
    parser.add_argument("--send", action="store_true", help="send what Anki does not have yet, through AnkiConnect")
    parser.add_argument("--dry-run", action="store_true", default=None, help="show the cards, and deliver nothing")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_intermixed_args(argv)
    settings = config.load()
    if not (args.entries or args.send):
        _list(settings, as_json=args.json)
        return 0

    cards = cards_for(args.entries)
    dry_run = args.dry_run or settings.cards_dry_run
    if dry_run and args.send:
        cards += [each.card for each in CardStore(settings.data_dir).cards.values() if not each.sent]
    done = deliver(cards, dry_run=dry_run, settings=settings)
    failed = bool(done.error or (args.send and done.unsent))
    if args.json:
        print(json.dumps(asdict(done) | {"cards": [asdict(card) for card in cards]}, indent=2))
        return int(failed)
    for card in cards if dry_run else ():
        print(inert(f"{card.front}\n  ->\n{card.back}\n"))
    if failed and not done.error:
        print(f"Anki is not open at {settings.anki_url}, or lacks the AnkiConnect add-on.")
    print(inert(done.note))
    return int(failed)


def _list(settings: Settings, *, as_json: bool) -> None:
    store = CardStore(settings.data_dir)
    kept = store.cards.values()
    if as_json:
        print(json.dumps([asdict(each.card) | {"place": each.place} for each in kept], indent=2))
        return
    if not kept:
        print("No cards yet. Passing a problem's post-mortem makes them, and so does `leetcode cards ENTRY`.")
    for each in kept:
        side = each.card.back if "toolbox" in each.card.tags else each.card.front
        print(inert(f"{_PLACES[each.place]:<12} {side.splitlines()[0]}"))
    if store.at("file"):
        print(f"\nThe file, which Anki can import: {package_path(settings)}")
    if not all(each.sent for each in kept):
        print("With Anki open and the AnkiConnect add-on installed, `leetcode cards --send` sends the rest.")


if __name__ == "__main__":
    sys.exit(plain_output.run(main))
