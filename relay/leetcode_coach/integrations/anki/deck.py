"""The deck and its notes as Anki holds them. Changing a constant here would duplicate every card."""

import hashlib
import html
import re
import unicodedata

from leetcode_coach.core.cards import Card

DECK = "LeetCode"
DECK_ID = 1_739_204_611
MODEL = "LeetCode Coach"
MODEL_ID = 1_739_204_612
KEY_FIELD = "CoachKey"
"""AnkiConnect can neither set nor find a note's GUID, so this field finds a note however it arrived."""
FIELDS = ("Front", "Back", KEY_FIELD)
QUESTION = "{{Front}}"
ANSWER = '{{FrontSide}}<hr id="answer">{{Back}}'
STYLE = ".card { font: 20px/1.5 system-ui, sans-serif; text-align: left; max-width: 40em; margin: 1em auto; }"


def key(card: Card) -> str:
    """The key has only letters and digits, so it needs no escaping in a search."""
    return _digest(card.id)


def fields(card: Card) -> dict[str, str]:
    return dict(zip(FIELDS, (_html(card.front), _html(card.back), key(card)), strict=True))


def version(note: dict[str, str]) -> str:
    """A hash of a note's text."""
    return _digest(f"{note.get('Front')}\0{note.get('Back')}")


def tags(card: Card) -> list[str]:
    return ["leetcode-coach", *("-".join(tag.split()) for tag in card.tags if tag.strip())]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:20]


def _html(text: str) -> str:
    # Anki stores NFC, splits fields at U+001F, and acts on [sound:...], [latex], [$] and \( wherever they stand.
    text = re.sub("[\x00-\x08\x0b-\x1f\x7f]", "", unicodedata.normalize("NFC", text))
    text = re.sub(r"(?i)(\[(?=sound:|latex|anki:|\$)|\\(?=[(\[]))", "\\1\u2060", html.escape(text, quote=False))
    return text.replace("\n", "<br>")
