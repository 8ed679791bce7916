"""What the doctor says of one part."""

from dataclasses import dataclass
from typing import Literal

State = Literal["ok", "off", "warn", "fail"]
"""`off` is an optional part that is not in use. `warn` may pass by itself, as being offline does. Only `fail` fails."""

PATIENCE = 4
"""Seconds for a call over the network."""


@dataclass(frozen=True)
class Finding:
    name: str
    state: State
    detail: str
