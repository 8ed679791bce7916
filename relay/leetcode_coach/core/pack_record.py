"""The base of everything that is read from a pack's files."""

from msgspec import Struct


class Part(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """A misspelt field is an error, and is never left out in silence."""
