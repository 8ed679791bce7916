"""Every card made so far, and how far each has got toward Anki."""

from dataclasses import dataclass
from pathlib import Path

import msgspec

from leetcode_coach.core.cards import Card
from leetcode_coach.core.errors import BadFileError
from leetcode_coach.files import lines
from leetcode_coach.integrations.anki import deck


@dataclass
class StoredCard:
    card: Card
    changed: int
    """When its text last changed. Anki keeps whichever is later: this text, or the learner's edit."""
    earlier: tuple[str, ...] = ()
    """The versions that it had before. A note in Anki that matches one of them was never edited by the learner."""
    direct: bool = False
    """Anki may hold it under a GUID of its own choosing, so importing it from the file would make a second."""
    sent: bool = False
    """AnkiConnect has seen this version."""

    @property
    def place(self) -> str:
        return "anki" if self.sent else "waiting" if self.direct else "file"


class CardStore:
    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / "cards.json"
        self.cards = {each.card.id: each for each in self._read()}

    def _read(self) -> list[StoredCard]:
        try:
            with lines.as_advice(self._path):
                data = self._path.read_bytes() if self._path.exists() else b"[]"
            return msgspec.json.decode(data, type=list[StoredCard])
        except (msgspec.DecodeError, UnicodeError) as error:
            raise BadFileError(f"{self._path} is damaged: {error}. Fix it, or move it away to start anew.") from error

    def add(self, card: Card, now: int) -> None:
        old = self.cards.setdefault(card.id, StoredCard(card, now))
        if old.card != card:
            earlier = (*old.earlier, deck.version(deck.fields(old.card)))
            # Anki compares whole seconds, and the clock may have been set back.
            self.cards[card.id] = StoredCard(card, max(now, old.changed + 1000), earlier, old.direct)

    def at(self, place: str) -> list[StoredCard]:
        return [each for each in self.cards.values() if each.place == place]

    def save(self) -> None:
        lines.replace_file(self._path, msgspec.json.format(msgspec.json.encode(list(self.cards.values()))))
