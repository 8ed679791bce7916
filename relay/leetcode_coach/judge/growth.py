"""Measures how the work and the memory of code grow with n, and compares that with a design rule.

Advice is given only if the code grows faster by nearly a whole power of n than both the rule and the reference
solution. The reference covers what a rule cannot say: which size n stands for, and the memory that the answer takes.
"""

import contextlib
import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from leetcode_coach.core.key import POWERS, Cost
from leetcode_coach.core.run import Growth
from leetcode_coach.core.session.cost_target import CostTarget
from leetcode_coach.judge.figures import figure
from leetcode_coach.judge.languages.registry import LANGUAGES
from leetcode_coach.judge.suite import Suite

Points = list[tuple[int, int]]
Meter = Callable[[int], int | None]
"""Gives the most steps or bytes that any input of size n takes, or None if that could not be measured."""

_GAP = 0.65
"""How much faster code must grow to get advice, in powers of n. A log factor adds under 0.3 at these sizes."""
_SIZES = tuple(1 << bits for bits in range(2, 11))
_MEMORY_SIZES = (64, 256, 1024)
_TINY, _NOISE_BYTES = 8, 512
"""Memory is counted above what an input of size `_TINY` takes. Differences under `_NOISE_BYTES` are ignored."""
_MOST_STEPS = 2_000_000
_ENOUGH = (512, 40_000)
"""Work that is within the rule at this n, or at this many steps, is taken to stay so."""


def measure(suite: Suite, job: dict[str, Any], aim: CostTarget) -> Growth | None:
    """Gives the growth that exceeds the aim. None if the code keeps to the aim, or if that cannot be measured."""
    if not suite.source or LANGUAGES[suite.source.reference[1]].measures != "time and space":
        return None
    measures = LANGUAGES[job["lang"]].measures
    if measures == "time and space":
        return _time(suite, job, aim.time) or _space(suite, job, aim.space)
    return _time(suite, job, aim.time) if measures != "nothing" and POWERS.get(aim.time or "") else None


def _time(suite: Suite, job: dict[str, Any], rule: Cost | None) -> Growth | None:
    if rule not in POWERS or rule == "k":
        return None
    points: Points = []
    with _meter(suite, job, "steps") as steps:
        for n in _SIZES:
            if (amount := steps(n)) is None:
                if points:
                    break
                continue
            points.append((n, amount))
            if amount > _MOST_STEPS:
                # That count was cut short, so it tells only where it has already outrun every power.
                points = points if len(points) > 2 and _slopes(points)[-1] > 4 else points[:-1]
                break
            power = _slopes(points)[-1] if len(points) > 1 else 0
            if power < POWERS[rule] + _GAP / 2 and (n >= _ENOUGH[0] or amount >= _ENOUGH[1]):
                return None
            if len(points) > 2 and amount * 2**power > _MOST_STEPS:
                break
    if not _outgrows(suite, "steps", points[-3:], rule):
        return None
    return Growth("time", rule, _name(points), tuple(points))


def _space(suite: Suite, job: dict[str, Any], rule: Cost | None) -> Growth | None:
    if rule is None or POWERS.get(rule, 2) > 1:
        return None
    points: Points = []
    with _meter(suite, job, "bytes") as held:
        for n in _MEMORY_SIZES:
            if (amount := held(n)) is None:
                return None
            points.append((n, amount))
            if len(points) > 1 and _slopes(points)[-1] < POWERS[rule] + _GAP / 2:
                return None
    # Tables grow in leaps, so only the whole span is held to the gap.
    if not _outgrows(suite, "bytes", points[::2], rule, spans=1):
        return None
    return Growth("space", rule, _name(points[::2]), tuple(points))


def _outgrows(suite: Suite, unit: str, points: Points, rule: Cost, spans: int = 2) -> bool:
    if len(points) <= spans or min(_slopes(points)) < POWERS[rule] + _GAP:
        return False
    assert suite.source
    if missing := [n for n, _ in points if (unit, n) not in suite.measured]:
        with _meter(suite, suite.task.job(*suite.source.reference), unit) as meter:
            suite.measured |= {(unit, n): meter(n) for n in missing}
    reference = [(n, amount) for n, _ in points if (amount := suite.measured[unit, n]) and amount <= _MOST_STEPS]
    if len(reference) < len(points):
        return False
    return all(own - theirs >= _GAP for own, theirs in zip(_slopes(points), _slopes(reference), strict=True))


@contextlib.contextmanager
def _meter(suite: Suite, job: dict[str, Any], unit: str) -> Iterator[Meter]:
    source, limits = suite.source, suite.sandbox.limits
    assert source
    metered = job | {"meter": unit, "most_steps": _MOST_STEPS if unit == "steps" else _MOST_STEPS // 8}
    with suite.sandbox.worker(metered, replace(limits, run_seconds=limits.run_seconds // 2)) as worker:

        def most(n: int) -> int | None:
            amounts = []
            for given in source.sized(n):
                (reply,) = worker.ask([suite.encoded(given)])
                if type(reply.value) is not int or not 0 < reply.value < 1 << 62:
                    return None
                amounts.append(reply.value)
                if unit == "steps" and reply.value > _MOST_STEPS:
                    break
            return max(amounts, default=None)

        if unit == "steps":
            yield most
            return
        most(_TINY)  # a first call fills Python's own caches
        fixed = most(_TINY) or 0
        yield lambda n: (amount := most(n)) and max(amount - fixed, _NOISE_BYTES)


def _slopes(points: Points) -> list[float]:
    """The power of n that leads from each point to the next."""
    return [math.log(more / less, larger / n) for (n, less), (larger, more) in pairwise(points)]


def _name(points: Points) -> str:
    power = _slopes(points)[-1]
    return "2^n" if power > 4.5 else f"n^{round(power)}" if power >= 1.5 else "n"


def advice(growth: Growth, aim: CostTarget) -> str:
    """Words the finding for the learner, in Markdown with a plot."""
    rule = aim.words.get(growth.of) or f"`O({growth.rule})`"
    grows = "faster than `n^4`" if growth.grows == "2^n" else f"like `{growth.grows}`"
    whose = "Your rule was" if aim.own else "The design rule is"
    unit, subject = ("steps", "this") if growth.of == "time" else ("bytes", "this code's memory")
    (n, less), (larger, more) = growth.points[-2:]
    # The rule's curve starts where the code's does, a few sizes back, so that the two can be told apart.
    shown = growth.points[-4:]
    start, amount = shown[0]
    curve = [[size, round(amount * (size / start) ** POWERS[growth.rule])] for size, _ in shown]
    return (
        f"**{whose} {rule}{' for space' if growth.of == 'space' else ''}; {subject} grows {grows}.** "
        f"From n = {n:,} to n = {larger:,} it went from {less:,} {unit} to {more:,}"
        f"{' or more' if unit == 'steps' and more > _MOST_STEPS else ''}. That is advice, and changes no verdict.\n\n"
        + figure("plot", [list(point) for point in shown], rule=curve, unit=unit, rule_name=growth.rule)
    )
