"""The `.apkg` file. Only this module imports genanki, and it is imported only when there is a file to write."""

import io
import itertools
import sqlite3
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing

import genanki

from leetcode_coach.integrations.anki import deck
from leetcode_coach.integrations.anki.card_store import StoredCard

_MODEL_DATE = 1_700_000_000
"""In the past and fixed, so that an import never undoes the learner's changes to the note type."""


class _Note(genanki.Note):  # type: ignore[misc]
    """genanki stamps a whole package with one time. Each note needs its own, or a new card would undo old edits."""

    changed: int

    def write_to_db(self, cursor: sqlite3.Cursor, timestamp: float, deck_id: int, id_gen: Iterator[int]) -> None:
        super().write_to_db(cursor, self.changed // 1000, deck_id, id_gen)


def packaged(cards: Iterable[StoredCard]) -> bytes:
    model = genanki.Model(
        deck.MODEL_ID,
        deck.MODEL,
        fields=[{"name": name} for name in deck.FIELDS],
        templates=[{"name": "Card", "qfmt": deck.QUESTION, "afmt": deck.ANSWER}],
        css=deck.STYLE,
    )
    target = genanki.Deck(deck.DECK_ID, deck.DECK)
    for each in cards:
        note = _Note(model, list(deck.fields(each.card).values()), tags=deck.tags(each.card), guid=deck.key(each.card))
        note.changed = each.changed
        target.add_note(note)
    # In memory, since genanki's `write_to_file` leaves a copy of the cards in the temporary folder each time.
    with closing(sqlite3.connect(":memory:")) as database:
        ids = itertools.count(max(note.changed for note in target.notes))  # Anki shows an id as the date of making
        genanki.Package(target).write_to_db(database.cursor(), _MODEL_DATE, ids)
        database.commit()
        collection = database.serialize()
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("collection.anki2", collection)
        archive.writestr("media", "{}")
    return data.getvalue()
