"""AnkiConnect, the add-on through which a running Anki takes notes."""

import base64
from typing import Any, TypeVar

import msgspec

from leetcode_coach.core.cards import Card
from leetcode_coach.core.errors import CoachError
from leetcode_coach.integrations import http
from leetcode_coach.integrations.anki import deck

T = TypeVar("T")
_SECONDS = 3.0
"""Seconds for each call. The learner is waiting for a grade."""
_LARGEST_REPLY = 1024 * 1024
_NOTES_A_CALL = 25
_UPLOAD = "_leetcode-coach.apkg"
_OURS = f"{deck.KEY_FIELD}:_*"


class AnkiError(CoachError):
    """Anki gave no usable answer, so it may or may not have done what it was asked."""


class ClosedError(AnkiError):
    """Nothing listens at Anki's address, which is usual. Nothing was done."""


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
    def key(self) -> str:
        return self.fields.get(deck.KEY_FIELD, _Field("")).value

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
        """Looks in every deck, since the learner may have moved the note."""
        return next(iter(self._notes(self._ids(f"{deck.KEY_FIELD}:{deck.key(card)}")[:1])), None)

    def notes(self) -> list[Note]:
        """All of the coach's notes, oldest first."""
        return self._notes(self._ids(_OURS))

    def unreviewed(self) -> set[int]:
        return set(self._ids(_OURS)) - set(self._ids(f"{_OURS} prop:reps>0"))

    def import_package(self, package: bytes) -> None:
        """Uploads to Anki's media folder, since an Anki in a Flatpak, or outside WSL, cannot open our files."""
        folder = self._call("getMediaDirPath", str)
        self._call("storeMediaFile", object, filename=_UPLOAD, data=base64.b64encode(package).decode())
        try:
            self._call("importPackage", object, path=f"{folder}/{_UPLOAD}")
        except RefusedError:
            self._call("deleteMediaFile", object, filename=_UPLOAD)
            raise
        self._call("deleteMediaFile", object, filename=_UPLOAD)

    def add(self, card: Card) -> None:
        """Notes are added one at a time: some versions undo a whole `addNotes` batch for one failure."""
        note = {"deckName": deck.DECK, "modelName": deck.MODEL, "fields": deck.fields(card), "tags": deck.tags(card)}
        try:
            self._call("addNote", int, note=note)
        except RefusedError as error:
            if "duplicate" not in str(error):
                raise

    def update(self, note: Note, card: Card) -> None:
        self._call("updateNoteFields", object, note={"id": note.note_id, "fields": deck.fields(card)})

    def delete(self, notes: list[Note]) -> None:
        self._call("deleteNotes", object, notes=[note.note_id for note in notes])

    def _ids(self, query: str) -> list[int]:
        return sorted(self._call("findNotes", list[int], query=query))

    def _notes(self, ids: list[int]) -> list[Note]:
        batches = (ids[n : n + _NOTES_A_CALL] for n in range(0, len(ids), _NOTES_A_CALL))
        return [note for batch in batches for note in self._call("notesInfo", list[Note], notes=batch)]

    def _call(self, action: str, into: type[T], **params: object) -> T:
        body = self._post(msgspec.json.encode({"action": action, "version": 6, "params": params, **self._key}))
        try:
            reply = msgspec.json.decode(body, type=_Reply)
            if reply.error is None:
                return msgspec.convert(reply.result, into)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise self._not_anki() from error
        if "api key" in reply.error.lower():
            raise RefusedError("AnkiConnect wants its API key. Put the add-on's `apiKey` in the setting `anki_key`.")
        raise RefusedError(f"Anki refused: {reply.error[:200]!r}. Check that your profile is open there.")

    def _post(self, body: bytes) -> bytes:
        headers = {"Content-Type": "application/json"}
        try:
            # A proxy would see the key, and could not reach an Anki on the learner's own network.
            with http.request("POST", self._url, body, headers, seconds=_SECONDS, proxy=False) as response:
                return response.read(_LARGEST_REPLY)
        except http.HttpError as error:
            if error.failure == "invalid":
                advice = f"The setting `anki_url` must be like http://127.0.0.1:8765, not {self._url!r}."
                raise RefusedError(advice) from error
            if error.failure == "too_large":
                raise self._not_anki() from error
            if not error.connected:
                raise ClosedError(f"Anki is not open at {self._url}, or lacks the AnkiConnect add-on.") from error
            raise AnkiError("Anki did not answer. Close any dialog that is open there.") from error

    def _not_anki(self) -> AnkiError:
        return AnkiError(f"What answers at {self._url} is not AnkiConnect. Check the setting `anki_url`.")
