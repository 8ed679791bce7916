"""Unsent code, which follows the learner between devices."""

from typing import Protocol

import msgspec

from leetcode_coach.core.errors import Refusal
from leetcode_coach.protocol.views import Draft


class DraftStorage(Protocol):
    def get(self, draft_id: str) -> Draft: ...

    def replace(self, draft_id: str, seen: Draft, draft: Draft) -> bool:
        """Stores the draft, unless the stored one is no longer `seen`. Says whether it did."""


def save(storage: DraftStorage, draft_id: str, draft: Draft) -> Draft:
    """Returns the draft that is stored afterwards. A draft that does not follow the stored version is refused."""
    while (stored := storage.get(draft_id)).code != draft.code:
        if stored.version not in (0, draft.version - 1):
            advice = "The code was changed on another device meanwhile. Compare the two, and save the one you want."
            raise Refusal("draft_conflict", advice, draft=msgspec.to_builtins(stored))
        if storage.replace(draft_id, stored, draft):
            return draft
    return stored
