"""The public facts of a pack problem, as `problem.toml` holds them."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from leetcode_coach.core.key import Part

Input = dict[str, Any]
"""One case: arguments by parameter name or, for SQL, rows by table name."""

Compare = Literal["exact", "any_order", "any_order_nested"]


class Signature(Part, frozen=True):
    name: str
    params: dict[str, str]
    """Each parameter's type, in LeetCode's spelling."""
    returns: str


class Example(Part, frozen=True):
    """Both sides are JSON text, since TOML has no null."""

    input: str
    output: str
    note: str = ""

    def __post_init__(self) -> None:
        self.decoded()

    def decoded(self) -> tuple[Input, Any]:
        return msgspec.json.decode(self.input, type=Input), msgspec.json.decode(self.output)


class Spec(Part, frozen=True):
    number: int
    title: str
    difficulty: Literal["Easy", "Medium", "Hard"]
    tags: tuple[str, ...]
    examples: Annotated[tuple[Example, ...], Meta(min_length=1)]
    bounds: tuple[str, ...] = ()
    follow_up: str = ""
    compare: Compare = "exact"
    signature: Signature | None = None
    tables: dict[str, dict[str, str]] = msgspec.field(default_factory=dict)
    """SQL: for each table, each column's MySQL type."""
    columns: tuple[str, ...] = ()
    """SQL: the columns of the result."""

    def __post_init__(self) -> None:
        if (self.signature is None) != bool(self.tables and self.columns):
            raise ValueError("give either [signature], or [tables] and columns")
