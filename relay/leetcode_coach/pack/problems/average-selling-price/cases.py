from collections import Counter
from datetime import date, timedelta
from fractions import Fraction
from itertools import pairwise
from random import Random
from typing import Any

JUNE = [[1, "2024-06-01", "2024-06-01", 4], [1, "2024-06-02", "2024-06-30", 9]]

EDGES: list[dict[str, Any]] = [
    {"Prices": [], "UnitsSold": []},
    {"Prices": JUNE, "UnitsSold": []},
    {"Prices": JUNE, "UnitsSold": [[1, "2024-06-30", 3]]},
    {"Prices": JUNE, "UnitsSold": [[1, "2024-06-01", 2], [1, "2024-06-01", 2], [1, "2024-06-02", 2]]},
]


def valid(Prices: list[list[Any]], UnitsSold: list[list[Any]]) -> bool:
    if any(start > end or price < 1 for _, start, end, price in Prices):
        return False
    if any(one[0] == other[0] and one[2] >= other[1] for one, other in pairwise(sorted(Prices))):
        return False
    money: Counter[int] = Counter()
    sold: Counter[int] = Counter()
    for id_, day, units in UnitsSold:
        prices = [row[3] for row in Prices if row[0] == id_ and row[1] <= day <= row[2]]
        if not prices or units < 1:
            return False
        money[id_] += prices[0] * units
        sold[id_] += units
    # Near a half, right queries round differently: in decimals, in floats, or first to four places.
    return all(abs(Fraction(100 * money[id_], sold[id_]) % 1 - Fraction(1, 2)) > Fraction(1, 100) for id_ in sold)


def generate(rng: Random, size: int) -> dict[str, Any]:
    def day(n: int) -> str:
        return str(date(2023, 12, 26) + timedelta(n))

    periods = []
    for id_ in rng.sample(range(1, 9), rng.randint(1, min(size, 4))):
        cuts = sorted(rng.sample(range(14), rng.randint(2, min(size + 1, 4))))
        periods += [(id_, start, after - 1) for start, after in pairwise(cuts)]
    rng.shuffle(periods)
    while True:
        prices = [[id_, day(start), day(end), rng.randint(1, 40)] for id_, start, end in periods]
        sales = [
            [id_, day(rng.randint(start, end)), rng.randint(1, 12)] for id_, start, end in rng.choices(periods, k=size)
        ]
        if valid(prices, sales):
            return {"Prices": prices, "UnitsSold": sales}
