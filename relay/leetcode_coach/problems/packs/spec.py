"""The public facts of a pack problem, as `problem.toml` holds them."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from leetcode_coach.core.pack_record import Part

Input = dict[str, Any]
"""One case: arguments by parameter name or, for SQL, rows by table name."""

Compare = Literal["exact", "any_order", "any_order_nested"]


DESIGN_INPUTS = ("calls", "arguments")
"""A design problem's input: the class's name and then each method's, and a list of arguments for each."""

_ELEMENTS = (
    *("integer", "long", "double", "boolean", "string", "character", "void", "ListNode", "TreeNode"),
    *("TreeNodeRef", "CyclePosition", "ListNodeIndex", "GraphNode", "RandomListNode", "NaryNode", "NextTreeNode"),
)


def item_type(kind: str) -> str | None:
    """What an array or a list holds. None for any other type."""
    if kind.endswith("[]"):
        return kind[:-2]
    return kind[5:-1] if kind.startswith("list<") else None


def element_type(kind: str) -> str:
    """The type inside all arrays and lists."""
    while inner := item_type(kind):
        kind = inner
    return kind


class Method(Part, frozen=True):
    params: dict[str, str] = msgspec.field(default_factory=dict)
    returns: str = "void"


class Signature(Part, frozen=True):
    name: str
    """The function's or, with `methods` or `codec`, the class's."""
    params: dict[str, str] = msgspec.field(default_factory=dict)
    """Each parameter's type, in LeetCode's spelling. With `methods`, the constructor's."""
    returns: str = "void"
    in_place: str = ""
    """The parameter that holds the answer afterwards. If an integer is returned, only so many of its items count."""
    methods: dict[str, Method] = msgspec.field(default_factory=dict)
    codec: tuple[str, str] | None = None
    """Two methods: one turns the only parameter into a string, and the other must give it back."""

    @property
    def inputs(self) -> tuple[str, ...]:
        return DESIGN_INPUTS if self.methods else tuple(self.params)

    @property
    def types(self) -> set[str]:
        """Every element type that it mentions."""
        calls = [Method(params=self.params, returns=self.returns), *self.methods.values()]
        return {element_type(kind) for call in calls for kind in (*call.params.values(), call.returns)}

    @property
    def answer_type(self) -> str:
        if self.codec:
            return next(iter(self.params.values()))
        return self.params[self.in_place] if self.in_place else self.returns

    def check(self) -> None:
        if unknown := sorted(self.types - set(_ELEMENTS)):
            raise ValueError(f"{unknown[0]} is no type; choose from {', '.join(_ELEMENTS)}")
        if self.in_place and self.in_place not in self.params:
            raise ValueError(f"in_place must name a parameter, and {self.in_place} is none")
        if self.codec and len(self.params) != 1:
            raise ValueError("a codec takes one parameter")
        if not self.methods and self.answer_type == "void":
            raise ValueError("give returns, in_place, methods or codec")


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
    title: str
    difficulty: Literal["Easy", "Medium", "Hard"]
    tags: tuple[str, ...]
    examples: Annotated[tuple[Example, ...], Meta(min_length=1)]
    number: int = 0
    """LeetCode's; 0 for a problem from elsewhere."""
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
        if self.signature:
            self.signature.check()
            for example in self.examples:
                if set(example.decoded()[0]) != set(self.inputs):
                    raise ValueError(f"each example's input must give {', '.join(self.inputs)}")

    @property
    def inputs(self) -> tuple[str, ...]:
        """The names in an input, in the order in which they are passed."""
        return self.signature.inputs if self.signature else tuple(self.tables)
