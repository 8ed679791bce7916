"""Anki cards, which are delivered through the AnkiConnect add-on or else in a file.

`postmortem` builds them, and `deck` gives them their form in Anki. `delivery` chooses between `connect` and `package`,
and `card_store` remembers where each card has gone.
"""
