"""The ways to make an input smaller, largest cuts first. The caller drops results outside the problem's bounds."""

import math
import re
from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any

import msgspec

from leetcode_coach.judge.trees import Node, flattened, grown, places
from leetcode_coach.problems.packs.spec import Input

Step = Callable[[], Input]
"""Builds a smaller input. It is called only when it is tried, since a large input has a great many steps."""
Path = tuple[Any, ...]
_FEW = 400
"""Steps on single values wait until the input has at most twenty times this many characters."""


def weight(given: Input) -> tuple[int, int, bytes]:
    """A sort key for inputs: fewer items first, then shorter JSON, then lower digits and letters."""
    text = msgspec.json.encode(given)
    return text.count(b","), len(text), text


def steps(given: Input, trees: Collection[str], *, tables: bool) -> Iterator[Step]:
    """Yields every step. With `tables`, rows keep all their cells, and the names and dates in them stay whole."""
    for name in trees:
        yield from _prunings(given, name)
    yield from _cuts(given, trees)
    if len(msgspec.json.encode(given)) > 20 * _FEW:
        return
    parts = list(_parts(given, ()))
    leaves = [(path, value) for path, value in parts if _is_number(value) or isinstance(value, str)]
    numbers = sorted({value for _, value in leaves if _is_number(value)})
    for value in dict.fromkeys(value for _, value in leaves):
        yield partial(_without, given, value)
    for path, value in parts:
        if len(path) > 1 and not tables and isinstance(value, list | str):
            yield from (partial(_cut, given, [path], span) for span in _spans(len(value)))
    for first in (0, 1):  # ranks keep both order and equality
        yield partial(_renamed, given, {value: rank for rank, value in enumerate(numbers, first)})
    if (factor := math.gcd(*map(int, numbers))) > 1:  # and a common factor keeps sums
        yield partial(_renamed, given, {value: value // factor for value in numbers})
    for value in numbers:
        yield from (partial(_renamed, given, {value: simpler}) for simpler in _simpler(value))
    for path, value in leaves:
        if _is_number(value):
            yield from (partial(_put, given, path, simpler) for simpler in _simpler(value))
    yield from _letters(given, [(path, value) for path, value in leaves if isinstance(value, str)])
    yield from _pairs(given, trees)


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)


def _parts(value: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    yield path, value
    if isinstance(value, list | dict):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _parts(item, (*path, key))


def _put(whole: Any, path: Path, new: Any) -> Any:
    """A copy with `new` at the path. If that is a function, it is given what stood there."""
    if not path:
        return new(whole) if callable(new) else new
    copy = whole.copy()
    copy[path[0]] = _put(whole[path[0]], path[1:], new)
    return copy


def _spans(length: int) -> Iterator[slice]:
    """The whole, then halves, quarters and so on down to single items."""
    size = length
    while size:
        yield from (slice(start, start + size) for start in range(0, length, size))
        size = (size + 1) // 2 if size > 1 else 0


def _cut(given: Input, paths: list[Path], span: slice, counts: Collection[str] = ()) -> Input:
    """Takes the span out of each sequence, and lowers each of the `counts` by as many."""
    for path in paths:
        given = _put(given, path, lambda items: items[: span.start] + items[span.stop :])
    return given | {name: given[name] - (span.stop - span.start) for name in counts}


def _cuts(given: Input, trees: Collection[str]) -> Iterator[Step]:
    rows = {name: value for name, value in given.items() if isinstance(value, list | str) and name not in trees}
    groups: list[tuple[int, list[Path]]] = []
    for length in dict.fromkeys(map(len, rows.values())):  # calls and their arguments go together
        if len(alike := [name for name, value in rows.items() if len(value) == length]) > 1:
            groups.append((length, [(name,) for name in alike]))
    for name, value in rows.items():
        groups.append((len(value), [(name,)]))
        if isinstance(value, list) and len(value) <= _FEW and all(isinstance(row, list | str) for row in value):
            columns: list[Path] = [(name, r) for r in range(len(value))]
            width = min(map(len, value), default=0)
            groups += [(width, columns), *([(width, [*columns, (name,)])] if width == len(value) else [])]
    # Coarse cuts of every part come before fine cuts of any, so that one long part cannot use up the time.
    cuts = [(paths, _spans(length)) for length, paths in groups]
    counts = [name for name, value in given.items() if type(value) is int and value > 0]
    while cuts:
        paths, spans = cuts.pop(0)
        if span := next(spans, None):
            cuts.append((paths, spans))
            yield partial(_cut, given, paths, span)
            yield from (partial(_cut, given, paths, span, [name]) for name in counts)


def _pairs(given: Input, trees: Collection[str]) -> Iterator[Step]:
    """Removes two items at once, such as a pair of brackets, or a value and its place in another list."""
    short = [n for n, value in given.items() if isinstance(value, list | str) and len(value) <= 12 and n not in trees]
    items = [(name, index) for name in short for index in range(len(given[name]))]

    def both(*gone: tuple[str, int]) -> Input:
        smaller = given
        for name, index in gone:
            smaller = _cut(smaller, [(name,)], slice(index, index + 1))
        return smaller

    yield from (partial(both, later, earlier) for n, later in enumerate(items) for earlier in items[:n])


def _prunings(given: Input, name: str) -> Iterator[Step]:
    """Removes a node with its subtree, or puts one of its children in its place."""
    root = grown(given[name])

    def swapped(old: Node, new: Node | None) -> Input:
        return given | {name: flattened(root, (old, new))}

    for node in filter(None, places(root)):
        yield from (partial(swapped, node, new) for new in dict.fromkeys((None, node.left, node.right)))


def _without(value: Any, gone: Any) -> Any:
    """Removes from each argument every item that is that value, or that directly holds it."""

    def kept(item: Any) -> bool:
        return item != gone and not (isinstance(item, list) and gone in item)

    return {name: list(filter(kept, items)) if isinstance(items, list) else items for name, items in value.items()}


def _renamed(value: Any, names: dict[Any, Any]) -> Any:
    if isinstance(value, dict):
        return {key: _renamed(item, names) for key, item in value.items()}
    if isinstance(value, list):
        return [_renamed(item, names) for item in value]
    return type(value)(names.get(value, value)) if _is_number(value) else value


def _simpler(number: float) -> Iterator[float]:
    """Yields numbers from zero toward this one in ever smaller strides, so that halving finds a threshold."""
    whole, kind = int(number), type(number)
    sign, size = (1 if whole >= 0 else -1), abs(whole)
    nearer = [sign * (size - (size >> halvings)) for halvings in range(1, min(size.bit_length(), 64))]
    candidates = dict.fromkeys([0, 1, 2, size, sign, *nearer, whole])
    return (kind(each) for each in candidates if abs(each) <= size and each != number)


def _letters(given: Input, texts: list[tuple[Path, str]]) -> Iterator[Step]:
    """Replaces a letter with an earlier one throughout the string arguments. Nested text may be a name, and stays."""
    plain = [path for path, _ in texts if len(path) == 1]
    letters = dict.fromkeys(re.findall("[a-zA-Z]", "".join(given[name] for (name,) in plain)))

    def swapped(old: str, new: str) -> Input:
        return given | {name: given[name].replace(old, new) for (name,) in plain}

    for letter in letters:
        earlier = (each for each in ("abcd" if letter.islower() else "ABCD") if each < letter)
        yield from (partial(swapped, letter, new) for new in ("", *earlier))
