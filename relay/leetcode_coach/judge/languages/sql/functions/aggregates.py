"""The aggregates that SQLite lacks, or has with another meaning. Each gets all the rows of its group at once."""

import operator
import statistics
from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any

from leetcode_coach.judge.languages.sql.errors import refused
from leetcode_coach.judge.languages.sql.functions.text import folded

Rows = Sequence[Sequence[Any]]
Aggregate = Callable[[Rows, bool], Any]


class Accumulator:
    def __init__(self, aggregate: Aggregate, postgres: bool) -> None:
        self._aggregate, self._postgres = aggregate, postgres
        self._rows: list[Sequence[Any]] = []

    def step(self, *row: Any) -> None:
        self._rows.append(row)

    def finalize(self) -> Any:
        return self._aggregate(self._rows, self._postgres)


def _rank(cell: Any, postgres: bool) -> tuple[Any, ...]:
    if cell is None:
        return (3 if postgres else 0,)
    return (2, folded(cell), cell.swapcase() * postgres) if isinstance(cell, str) else (1, cell)


def only(rows: Rows, postgres: bool) -> Any:
    if len(rows) > 1:
        raise refused("A query used as one value returned more than one row.")
    return rows[0][0]


def _extreme(choose: Callable[..., Any]) -> Aggregate:
    def extreme(rows: Rows, postgres: bool) -> Any:
        key = partial(_rank, postgres=postgres) if rows[0][1] else None
        return choose((cell for cell, _ in rows if cell is not None), key=key, default=None)

    return extreme


def group_concat(rows: Rows, postgres: bool) -> str | None:
    """Each row is the text, the separator, whether DISTINCT, a letter for each key's direction, and the keys."""
    _, separator, distinct, directions, *_ = rows[0]
    kept = [row for row in rows if row[0] is not None]
    if distinct:
        kept = list({_rank(row[0], postgres): row for row in reversed(kept)}.values())[::-1]
    for n, direction in reversed(list(enumerate(directions, 4))):
        kept.sort(key=lambda row: _rank(row[n], postgres), reverse=direction == "d")
    return str(separator).join(row[0] for row in kept) if kept else None


def _of_numbers(work: Callable[[list[Any]], Any], least: int = 1) -> Aggregate:
    def statistic(rows: Rows, postgres: bool) -> Any:
        numbers = [row[0] for row in rows if row[0] is not None]
        return work(numbers) if len(numbers) >= least else None

    return statistic


STATISTICS: dict[str, Aggregate] = {
    "BIT_AND": _of_numbers(partial(reduce, operator.and_)),
    "BIT_OR": _of_numbers(partial(reduce, operator.or_)),
    "BIT_XOR": _of_numbers(partial(reduce, operator.xor)),
    **dict.fromkeys(("STD", "STDDEV", "STDDEV_POP"), _of_numbers(statistics.pstdev)),
    **dict.fromkeys(("VARIANCE", "VAR_POP"), _of_numbers(statistics.pvariance)),
    "VAR_SAMP": _of_numbers(statistics.variance, least=2),
    "STDDEV_SAMP": _of_numbers(statistics.stdev, least=2),
}
AGGREGATES: dict[str, Aggregate] = {
    "_only": only,
    "_min": _extreme(min),
    "_max": _extreme(max),
    "_group_concat": group_concat,
    **{f"_{name}": statistic for name, statistic in STATISTICS.items()},
}
