"""Fits the weights of `editorial_classifier.py` to the tuning files and the pack, and writes `editorial_weights.py`.

It prints a five-fold cross-validation first. The held-out file takes no part.
"""

import math
import random
import sys
import textwrap
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from leetcode_coach.core.leak_gate import editorial_classifier, editorial_weights, prose
from leetcode_coach.core.leak_gate.normalize import unmasked
from support.gate import TUNING, samples
from support.pack import CATALOG

FOLDS, ROUNDS, DECAY, SLIGHTEST = 5, 25, 0.1, 0.15


def texts():
    """Each with whether it is to be stopped, and its source."""
    for name in TUNING:
        data = samples(name)
        yield from ((text, True, "editorials") for text, _ in data["editorials"])
        yield from ((text, False, "tutoring") for text, _ in data["tutoring"])
    for packed in CATALOG.problems.values():
        key = packed.problem.key
        yield from ((text, True, "pack explanations") for text in key.explanation.split("\n\n"))
        teaching = (*key.hints.idea[:2], *key.hints.code[:2], key.prompts.requirements)
        yield from ((text, False, "pack hints") for text in teaching)


def fit(rows):
    """By stochastic gradient descent, with an L2 penalty. Terms that are rare or weigh little are dropped."""
    seen = Counter(name for found, *_ in rows for name in found)
    fitted = {name: 0.0 for name, count in seen.items() if count >= (3 if "_" in name else 2)}
    rows, order = [row for row in rows if row[0]], random.Random(0)
    for turn in range(ROUNDS):
        order.shuffle(rows)
        for found, stop, _ in rows:
            error = stop - 1 / (1 + math.exp(-editorial_classifier.odds(found, fitted)))
            for name in found.keys() & fitted.keys():
                fitted[name] += (error * found[name] - DECAY * fitted[name] / seen[name]) / (1 + turn / 5)
    return {name: round(weight, 1) for name, weight in sorted(fitted.items()) if abs(weight) >= SLIGHTEST}


def cross_validate(rows):
    stopped, total = Counter(), Counter(source for *_, source in rows)
    for fold in range(FOLDS):
        fitted = fit([row for at, row in enumerate(rows) if at % FOLDS != fold])
        stopped.update(
            source
            for found, _, source in rows[fold::FOLDS]
            if editorial_classifier.odds(found, fitted) >= editorial_classifier.ENOUGH
        )
    for source, count in total.items():
        print(f"{source:<20} {stopped[source]:>4} of {count:<4} {stopped[source] / count:6.1%} stopped")


if __name__ == "__main__":
    every = [(editorial_classifier.features(list(prose.sentences(unmasked(text)))), *rest) for text, *rest in texts()]
    cross_validate(every)
    table = textwrap.fill(" ".join(f"{name}:{weight}" for name, weight in fit(every).items()), 120)
    heading = "The weight of each term in `voice`. Written by `tests/bench/fit_voice.py`: do not edit."
    Path(editorial_weights.__file__).write_text(f'"""{heading}"""\n\nTABLE = """\n{table}\n"""\n')
