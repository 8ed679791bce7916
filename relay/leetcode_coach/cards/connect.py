"""AnkiConnect, the add-on through which a running Anki takes notes."""

import http.client
from contextlib import closing
from typing import Any, TypeVar
from urllib.parse import urlsplit

import msgspec

from leetcode_coach.cards import deck
from leetcode_coach.core.cards import Card
from leetcode_coach.errors import CoachError

T = TypeVar("T")
PATIENCE = 3.0
"""Seconds for each call. The learner is waiting for a grade."""
_LARGEST_REPLY = 1024 * 1024


class AnkiError(CoachError):
    """Anki gave no usable answer, so it may or may not have done what it was asked."""


class ClosedError(AnkiError):
    """Nothing listens there, which is usual. Nothing was done."""


class RefusedError(AnkiError):
    """Anki said no. Nothing was done."""


class _Reply(msgspec.Struct):
    result: Any
    error: str | None


class _Field(msgspec.Struct):
    value: str


class Note(msgspec.Struct, rename="camel"):
    note_id: int
    fields: dict[str, _Field]
    mod: int | None = None
    """When it was last changed, in seconds. Older versions of the add-on leave it out."""

    @property
    def version(self) -> str:
        return deck.version({name: field.value for name, field in self.fields.items()})


class Anki:
    def __init__(self, url: str, key: str) -> None:
        self._url = url if "://" in url else f"http://{url}"
        self._key = {"key": key} if key else {}

    def models(self) -> list[str]:
        return self._call("modelNames", list[str])

    def prepare(self) -> None:
        """Makes the note type and the deck, where they are missing."""
        if deck.MODEL not in self.models():
            templates = [{"Name": "Card", "Front": deck.QUESTION, "Back": deck.ANSWER}]
            model = {"modelName": deck.MODEL, "inOrderFields": deck.FIELDS, "css": deck.STYLE}
            self._call("createModel", object, **model, cardTemplates=templates)
        self._call("createDeck", object, deck=deck.DECK)

    def find(self, card: Card) -> Note | None:
        """In any deck, since the learner may have moved it."""
        ids = self._call("findNotes", list[int], query=f"{deck.KEY_FIELD}:{deck.key(card)}")
        return next(iter(self._call("notesInfo", list[Note], notes=ids[:1])), None) if ids else None

    def add(self, card: Card) -> None:
        """One at a time: some versions undo a whole `addNotes` batch for one failure."""
        note = {"deckName": deck.DECK, "modelName": deck.MODEL, "fields": deck.fields(card), "tags": deck.tags(card)}
        try:
            self._call("addNote", int, note=note)
        except RefusedError as error:
            if "duplicate" not in str(error):
                raise

    def update(self, note: Note, card: Card) -> None:
        self._call("updateNoteFields", object, note={"id": note.note_id, "fields": deck.fields(card)})

    def _call(self, action: str, into: type[T], **params: object) -> T:
        body = self._post(msgspec.json.encode({"action": action, "version": 6, "params": params, **self._key}))
        try:
            reply = msgspec.json.decode(body, type=_Reply)
            if reply.error is None:
                return msgspec.convert(reply.result, into)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise AnkiError(f"What answers at {self._url} is not AnkiConnect. Check the setting `anki_url`.") from error
        if "api key" in reply.error.lower():
            raise RefusedError("AnkiConnect wants its API key. Put the add-on's `apiKey` in the setting `anki_key`.")
        raise RefusedError(f"Anki refused: {reply.error[:200]!r}. Check that your profile is open there.")

    def _post(self, body: bytes) -> bytes:
        # Not urllib, which would follow a redirect or a proxy setting and take the key along.
        try:
            url = urlsplit(self._url)
            kind = {"http": http.client.HTTPConnection, "https": http.client.HTTPSConnection}[url.scheme]
            connection = kind(url.hostname, url.port, timeout=PATIENCE) if url.hostname else None
        except (KeyError, ValueError, http.client.InvalidURL):
            connection = None
        if connection is None:
            raise RefusedError(f"The setting `anki_url` must be like http://127.0.0.1:8765, not {self._url!r}.")
        with closing(connection):
            try:
                connection.connect()
            except (OSError, UnicodeError) as error:
                raise ClosedError(f"Anki is not open at {self._url}, or lacks the AnkiConnect add-on.") from error
            try:
                connection.request("POST", url.path or "/", body, {"Content-Type": "application/json"})
                return bytes(connection.getresponse().read(_LARGEST_REPLY))
            except (OSError, UnicodeError, http.client.HTTPException) as error:
                raise AnkiError("Anki did not answer. Close any dialog that is open there.") from error
