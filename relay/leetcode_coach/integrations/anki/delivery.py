"""Getting cards to Anki, once each, whether by AnkiConnect or in the file.

Anki knows an imported note by its GUID, which AnkiConnect's `addNote` cannot set. So AnkiConnect is asked to import new
cards as a package too, and then no file of any age can bring one a second time. Only an add-on that refuses to import
gets `addNote`, and any duplicate that a file brings after that is removed at the next delivery.

The file holds every card that AnkiConnect has not taken.
"""

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.cards import Card, fault
from leetcode_coach.core.errors import CoachError
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.files import lines
from leetcode_coach.integrations.anki import deck
from leetcode_coach.integrations.anki.card_store import CardStore, StoredCard
from leetcode_coach.integrations.anki.connect import Anki, AnkiError, ClosedError, Note, RefusedError

_SEND = "open Anki with the AnkiConnect add-on and run `leetcode cards --send`"


@dataclass(frozen=True)
class Delivery:
    built: int
    """How many of the given cards were valid."""
    deck: str | None
    error: str | None
    """Anki being closed is no error."""
    note: str
    """For the learner: where the cards went."""
    sent: int = 0
    """How many reached Anki just now, with those left from earlier."""
    unsent: int = 0
    file: str | None = None


def package_path(settings: Settings) -> Path:
    return settings.data_dir / f"{deck.DECK}.apkg"


def deliver(cards: Iterable[Card], *, box: Toolbox, settings: Settings, now: int, dry_run: bool) -> Delivery:
    """Delivers these and any left from earlier. Raises a `CoachError` only if they cannot be stored."""
    faults = {card: fault(card, box) for card in cards}
    good = [card for card, why in faults.items() if not why]
    errors = [f"The card {card.id} was left out: {why}." for card, why in faults.items() if why]
    if dry_run:
        note = " ".join([f"Dry run: {_count(len(good))} built, and nothing delivered.", *errors])
        return Delivery(len(good), deck.DECK, " ".join(errors) or None, note)

    path = package_path(settings)
    with lines.Locked(settings.data_dir / "cards.lock", write=True):
        store = CardStore(settings.data_dir)
        for card in good:
            store.add(card, now)
        unsent = [each for each in store.cards.values() if not each.sent]
        if unsent or (store.cards and not faults):  # with no cards given, the learner has asked for a delivery
            errors += _send(unsent, store, Anki(settings.anki_url, settings.anki_key))
            store.save()
        _write_package(store.at("file"), path)
    sent = sum(each.sent for each in unsent)
    note = " ".join([*errors, _where_cards_went(store, sent, path)])
    file = str(path) if store.at("file") else None
    return Delivery(len(good), deck.DECK, " ".join(errors) or None, note, sent, len(unsent) - sent, file)


def _send(unsent: list[StoredCard], store: CardStore, anki: Anki) -> list[str]:
    """Returns what went wrong. One card's refusal does not hold up the rest."""
    errors = []
    try:
        held = _remove_duplicates(store, anki)
        if new := [each for each in unsent if deck.key(each.card) not in held]:
            with contextlib.suppress(RefusedError):
                anki.import_package(_packaged(new))
        for each in unsent:
            try:
                _send_one(each, store, anki)
            except RefusedError as error:
                errors.append(str(error))
    except ClosedError:
        pass
    except AnkiError as error:
        errors.append(str(error))
    return list(dict.fromkeys(errors))


def _remove_duplicates(store: CardStore, anki: Anki) -> set[str]:
    """Returns the keys of the cards that Anki holds. A duplicate that was reviewed or edited stays."""
    by_key: dict[str, list[Note]] = {}
    for note in anki.notes():
        by_key.setdefault(note.key, []).append(note)
    for stored in store.cards.values():
        if len(notes := by_key.get(deck.key(stored.card), [])) < 2:
            continue
        current, unreviewed = deck.version(deck.fields(stored.card)), anki.unreviewed()
        spare = [note for note in notes if note.note_id in unreviewed and note.version in (current, *stored.earlier)]
        if len(spare) == len(notes):
            del spare[0]  # the oldest came by file, so with it there that file adds no duplicate again
        stays = next(note for note in notes if note not in spare)
        if stays.version in stored.earlier and stored.sent:
            anki.update(stays, stored.card)
        if spare:
            anki.delete(spare)
    return set(by_key)


def _send_one(stored: StoredCard, store: CardStore, anki: Anki) -> None:
    note = anki.find(stored.card)
    if note is None:
        anki.prepare()
        # Saved first: if the answer is lost, or this process dies, Anki may have the card all the same.
        was_direct, stored.direct = stored.direct, True
        store.save()
        try:
            anki.add(stored.card)
        except (ClosedError, RefusedError):
            stored.direct = was_direct
            raise
    elif note.version != deck.version(deck.fields(stored.card)):
        edited_before_this_version = note.mod is not None and note.mod < stored.changed // 1000
        if note.version in stored.earlier or (stored.earlier and edited_before_this_version):
            anki.update(note, stored.card)
    stored.direct = stored.sent = True


def _write_package(cards: list[StoredCard], path: Path) -> None:
    if not cards:
        with lines.as_advice(path):
            path.unlink(missing_ok=True)
        return
    lines.replace_file(path, _packaged(cards))


def _packaged(cards: list[StoredCard]) -> bytes:
    from leetcode_coach.integrations.anki.package import packaged  # genanki is heavy, and seldom needed

    return packaged(cards)


def _where_cards_went(store: CardStore, sent: int, path: Path) -> str:
    filed, waiting = len(store.at("file")), len(store.at("waiting"))
    parts = (
        f'{_count(sent)} went to the Anki deck "{deck.DECK}".' if sent else "",
        f"{_count(filed)} saved in `{path}`. Import that file into Anki, or {_SEND}." if filed else "",
        f"{_count(waiting)} waiting for Anki: {_SEND}." if waiting else "",
    )
    return " ".join(filter(None, parts)) or ("Anki has every card." if store.cards else "There are no cards yet.")


def _count(cards: int) -> str:
    return f"{cards} card{'s' * (cards != 1)}"


def check(settings: Settings) -> tuple[str, str]:
    """For `leetcode doctor`: `ok`, `off` or `fail`, and a sentence or two. It changes nothing."""
    try:
        unsent = sum(not each.sent for each in CardStore(settings.data_dir).cards.values())
        if settings.cards_dry_run:
            return "off", "The setting `cards_dry_run` is on, so no card is delivered."
        Anki(settings.anki_url, settings.anki_key).models()
    except ClosedError as error:
        return "off", f"{error} Cards go to {package_path(settings)}, which Anki can import."
    except CoachError as error:
        return "fail", str(error)
    left = f" {_count(unsent)} not sent yet: run `leetcode cards --send`." if unsent else ""
    return "ok", f"AnkiConnect answers at {settings.anki_url}.{left}"
