"""Tells the learner what was run against what, without giving the approach away."""

from leetcode_coach.oracle.record import Record

SLOW = "a slow solution that a model wrote, and that reproduces the statement's examples"


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"


def vouching(record: Record) -> str:
    """Says how far the best solution has been tested."""
    kept = [each for each in record.attempts if each.kept]
    if not kept:
        return "The model wrote no solution that could be tested."
    examples = f"the statement's {counted(record.examples, 'example')}"
    if not record.verified:
        against = f"{examples} and {len(record.cases)} more" if record.cases else f"{examples} alone"
        timed = ", and one large input to test its speed" * bool(record.timed_at)
        return f"The best attempt passed {kept[-1].passed} of {kept[-1].total} cases: {against}{timed}."
    speed = (
        f"It also answered one input of {record.timed_at:,} characters in time; that answer was not checked."
        if record.timed_at
        else "Its speed on large inputs was not tested."
    )
    checker = " A model's checker judged answers that differ." * bool(record.checker)
    return (
        f"A model wrote the solution. It was run on {examples} and {counted(len(record.cases), 'more case')}, and "
        f"passed all. Those cases' answers come from {SLOW}.{checker} {speed} It has not been run on LeetCode's tests."
    )
