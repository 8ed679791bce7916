"""What the rules know of a problem."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pyrsistent import pmap

from leetcode_coach.core.key import Key
from leetcode_coach.core.toolbox import Kind


@dataclass(frozen=True)
class Problem:
    slug: str
    title: str
    kind: Kind
    statement: str
    """Markdown, with the examples and bounds. It holds no tags."""
    number: int | None = None
    difficulty: str | None = None
    cluster: str | None = None
    tags: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    """SQL: the columns of the result."""
    table_columns: tuple[str, ...] = ()
    """SQL: the columns of the input tables."""
    starters: Mapping[str, str] = field(default_factory=pmap)
    """By language."""
    key: Key | None = None
    """None outside the pack, where `fallback_key` does what it can from the tags and the statement."""
    solution: str | None = None
    vouching: str = ""
    """If an oracle was tried, this says what its solution was tested against, or why there is no solution."""
    hints: tuple[str, ...] = ()
    """LeetCode's own, as Markdown. Like the tags, they give the approach away."""

    @property
    def url(self) -> str:
        host = "leetcode.com" if self.slug == self.slug.lower() else "leetcode.cn"  # only it has mixed-case slugs
        return f"https://{host}/problems/{self.slug}/"
