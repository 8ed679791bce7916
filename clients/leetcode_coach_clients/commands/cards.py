"""`leetcode cards`."""

import json
from dataclasses import asdict
from typing import Annotated

from cyclopts import App, Parameter

from leetcode_coach.config import settings as config
from leetcode_coach.config.settings import Settings
from leetcode_coach.integrations.anki.card_store import CardStore
from leetcode_coach.integrations.anki.delivery import package_path
from leetcode_coach.library.cards import cards_for, deliver
from leetcode_coach_clients.commands.common.parameters import AsJson

_PLACES = {"anki": "in Anki", "file": "in the file", "waiting": "waiting"}

app = App(name="cards")


@app.default
def list_or_send(
    *entries: Annotated[str, Parameter(name="ENTRY")],
    send: bool = False,
    dry_run: bool = False,
    as_json: AsJson = False,
) -> int:
    """
    Args:
        entries: Also make the card of this toolbox entry.
        send: Send the cards that Anki does not have yet, through AnkiConnect.
        dry_run: Show the cards, and deliver nothing.
    """
    settings = config.load()
    if not (entries or send):
        _list(settings, as_json=as_json)
        return 0

    cards = cards_for(entries)
    dry_run = dry_run or settings.cards_dry_run
    if dry_run and send:
        cards += [each.card for each in CardStore(settings.data_dir).cards.values() if not each.sent]
    done = deliver(cards, dry_run=dry_run)
    failed = bool(done.error or (send and done.unsent))
    if as_json:
        print(json.dumps(asdict(done) | {"cards": [asdict(card) for card in cards]}, indent=2))
        return int(failed)
    for card in cards if dry_run else ():
        print(f"{card.front}\n  ->\n{card.back}\n")
    if failed and not done.error:
        print(f"Anki is not open at {settings.anki_url}, or lacks the AnkiConnect add-on.")
    print(done.note)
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
        print(f"{_PLACES[each.place]:<12} {side.splitlines()[0]}")
    if store.at("file"):
        print(f"\nThe file, which Anki can import: {package_path(settings)}")
    if not all(each.sent for each in kept):
        print("With Anki open and the AnkiConnect add-on installed, `leetcode cards --send` sends the rest.")
