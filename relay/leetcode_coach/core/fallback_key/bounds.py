"""Reads the input's size from a statement's constraints, and works out which costs are too slow for it."""

import math
import re
from dataclasses import dataclass
from functools import lru_cache

from leetcode_coach.core.key import Cost
from leetcode_coach.core.text import plain

FITS = 10**8
"""The number of steps that fits LeetCode's time limit."""
TOO_MANY = 10**9
"""The number of steps that clearly does not fit. Between the two figures, the coach gives no verdict."""

_LONGEST_LINE = 400
"""Longer lines are skipped: they are not constraints, and would make the patterns below slow."""
_NUMBER = r"(?:(\d{1,3}) ?[*x] ?)?(\d{1,19})(?: ?\^ ?(\d{1,2})|e(\d{1,2}))?(?: ?[-+] ?1)?"
_UPPER = re.compile(rf"([^<>=\n]{{1,120}})<=? ?{_NUMBER} ?(?:$|[.,;(]|and\b|where\b)")
_NODES = re.compile(
    rf"number of (?:the )?nodes\b.{{0,80}}?(?:\[\d+, ?|between \d+ and |at most |exceed ){_NUMBER}", re.I
)
_CALLS = re.compile(rf"at most {_NUMBER}\b.{{0,30}}\bcalls\b", re.IGNORECASE)
_LENGTH = re.compile(r"\w+\.(?:length|size(?:\(\))?)|len\(\w+\)")
_PRODUCT = re.compile(r"\b(?:[a-z]|[\w.]+length) ?\* ?(?:[a-z]\b|[\w.\[\]]+length)")


@dataclass(frozen=True)
class Size:
    n: int
    of: str
    """What is counted, such as `nums.length`."""
    sure: bool
    """Whether "n" in a learner's cost can only mean this, or something larger."""


def _value(times: str, base: str, power: str, tens: str) -> int:
    return int(int(times or 1) * int(base) ** int(power or 1) * 10 ** int(tens or 0))


@lru_cache(maxsize=32)
def size_of(statement: str) -> Size | None:
    text = re.sub(r"[`\\]|\*\*|(?<=\d),(?=\d{3}\b)", "", plain(statement).replace("≤", "<="))
    text = re.split(r"(?im)^[^\w\n]*+(?:constraints|bounds)[^\w\n]*+$", text)[-1]
    text = "\n".join(line for line in text.split("\n") if len(line) <= _LONGEST_LINE)
    uppers: dict[str, int] = {}
    for line in text.split("\n"):
        line = line.strip(" -").replace("==", ",")  # "1 <= n == a.length <= 9" bounds both
        for names, *number in _UPPER.findall(line):
            uppers |= {name.strip(): _value(*number) for name in names.split(",")}
    lengths = {name: upper for name, upper in uppers.items() if _LENGTH.fullmatch(name)}
    if nodes := [_value(*number) for number in _NODES.findall(text)]:
        lengths["the number of nodes"] = min(nodes)
    if calls := _CALLS.search(text):
        return Size(_value(*calls.groups("")), "the number of calls", sure=False)
    # In a grid, or wherever a product is bounded, "n squared" is said for the whole input.
    flat = not (_PRODUCT.search(text) or re.search(r"\b[nm] ?== ?\w+\[\w\]\.length|\w\[\w\]\.length ?== ?[nm]\b", text))
    if "n" in uppers:
        lengths["n"] = uppers["n"]
    if not lengths:
        numbers = [Size(upper, name, sure=False) for name, upper in uppers.items() if name.isidentifier()]
        return max(numbers, key=lambda size: size.n, default=None)
    # Where n is a plain number beside an array, as in "n up to 10^9, 100 edges", the array is the input.
    fitting = {name: upper for name, upper in lengths.items() if upper < FITS} or lengths
    largest = max(fitting, key=lambda name: (fitting[name], name == "n"))
    return Size(fitting[largest], largest, sure=flat and min(lengths.values()) * 2 >= fitting[largest])


def steps(cost: Cost, n: int) -> int:
    log = max(1, n.bit_length())
    by_cost = {"n": n, "n log n": n * log, "n^2": n**2, "n^2 log n": n**2 * log, "n^3": n**3, "2^n": 2 ** min(n, 99)}
    return int(by_cost.get(cost, log))


def roughly(number: int) -> str:
    """`300`, `10^5`, `5 * 10^4`."""
    if number < 10_000:
        return str(number)
    power = int(math.log10(number * 1.05))
    lead = round(number / 10**power)
    return f"10^{power}" if lead == 1 else f"{lead} * 10^{power}"


def rule_from(size: Size) -> str:
    """The design rule, as far as the bounds give it."""
    reach = f"The bounds let {size.of} reach about {roughly(size.n)}"
    if not size.sure:
        return f"{reach}. Work out your cost at those sizes: about 10^8 steps fit the time limit."
    ladder: tuple[Cost, ...] = ("n", "n log n", "n^2", "n^3", "2^n")
    costliest = next((cost for cost in reversed(ladder) if steps(cost, size.n) <= FITS), None)
    if costliest == "2^n":
        return f"{reach}, which is so small that even O(2^n) fits the time limit."
    if costliest is None:
        return f"{reach}, so counting up to it one by one is too slow."
    return f"{reach}, so O({costliest}) fits the time limit; cheaper is better."


def demands(statement: str) -> list[str]:
    """The statement's own sentences about a cost, such as its follow-up."""
    prose = re.sub(r"\[([^][]*)\]\([^()]*\)", r"\1", re.sub(r"(?s)```.*?```|\*\*|`", "", statement))
    sentences = (each.strip(" -") for each in re.split(r"(?<=[.?!])\s+(?=[A-Z])|\n", prose))
    return [
        each for each in sentences if re.search(r"\bO\(|\b(?:linear|constant) (?:extra )?(?:run|time|spac|mem)", each)
    ]
