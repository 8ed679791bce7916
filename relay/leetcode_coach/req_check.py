"""The outcome of checking a step 2 answer, in the form of the log's `req_check` event."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Check:
    verdict: Literal["pass", "incomplete", "unverified"]
    missing: tuple[str, ...] = ()
    via: str = "rules"
