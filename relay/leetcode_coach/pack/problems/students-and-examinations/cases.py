from random import Random
from typing import Any

NAMES = ["Ines", "Kofi", "Yuki", "Omar", "Lena"]
SUBJECTS = ["Art", "Biology", "Latin", "Music"]

EDGES: list[dict[str, Any]] = [
    {"Students": [], "Subjects": [], "Examinations": []},
    {"Students": [[1, "Ines"]], "Subjects": [], "Examinations": []},
    {"Students": [], "Subjects": [["Art"]], "Examinations": []},
    {"Students": [[10, "Ines"], [9, "Ines"]], "Subjects": [["Music"], ["Art"]], "Examinations": []},
]


def valid(Students: list[list[Any]], Subjects: list[list[Any]], Examinations: list[list[Any]]) -> bool:
    ids, subjects = ({row[0] for row in table} for table in (Students, Subjects))
    keyed = len(ids) == len(Students) and len(subjects) == len(Subjects)
    return (
        keyed
        and all(None not in row for row in Students + Subjects)
        and all(id_ in ids and subject in subjects for id_, subject in Examinations)
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    ids = rng.sample(range(1, 20), rng.randint(1, min(size, 6)))
    subjects = rng.sample(SUBJECTS, rng.randint(1, min(size, len(SUBJECTS))))
    return {
        "Students": [[id_, rng.choice(NAMES)] for id_ in ids],
        "Subjects": [[subject] for subject in subjects],
        "Examinations": [[rng.choice(ids), rng.choice(subjects)] for _ in range(rng.randint(0, size))],
    }
