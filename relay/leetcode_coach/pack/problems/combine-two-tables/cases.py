from random import Random
from typing import Any

FIRST_NAMES = ["Ines", "Kofi", "Yuki", "Omar", "Lena"]
LAST_NAMES = ["Duarte", "Mensah", "Mori"]
PLACES = [["Boise", "Idaho"], ["Provo", "Utah"], ["Salem", "Oregon"], ["Salem", "Ohio"], ["Ogden", "Utah"]]

EDGES = [
    {"Person": [], "Address": []},
    {"Person": [[1, "Ines", "Duarte"]], "Address": []},
    {"Person": [], "Address": [[1, 1, "Boise", "Idaho"]]},
    {"Person": [[1, "Ines", "Duarte"]], "Address": [[1, 2, "Boise", "Idaho"]]},
    {"Person": [[1, "Ines", "Duarte"], [2, "Ines", "Duarte"]], "Address": []},
    {"Person": [[1, "Ines", "Duarte"]], "Address": [[1, 1, "Boise", "Idaho"], [2, 1, "Provo", "Utah"]]},
]


def valid(Person: list[list[Any]], Address: list[list[Any]]) -> bool:
    keyed = all(len({row[0] for row in table}) == len(table) for table in (Person, Address))
    return keyed and all(None not in row for row in Person + Address)


def generate(rng: Random, size: int) -> dict[str, Any]:
    ids = range(1, size + 3)
    people = rng.sample(ids, size)
    addresses = rng.sample(ids, rng.randint(0, size))
    return {
        "Person": [[id_, rng.choice(FIRST_NAMES), rng.choice(LAST_NAMES)] for id_ in people],
        "Address": [[id_, rng.choice(ids), *rng.choice(PLACES)] for id_ in addresses],
    }
