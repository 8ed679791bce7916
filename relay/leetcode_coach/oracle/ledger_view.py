"""An oracle's ledger as a learner may read it. The model's words must pass the leak gate first."""

from dataclasses import replace
from typing import Any

from leetcode_coach.core.problem import Problem
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.oracle.disputes import OracleResult
from leetcode_coach.oracle.model_calls import cut
from leetcode_coach.oracle.record import Proposal
from leetcode_coach.oracle.stages.key import is_safe

_WITHHELD = "(withheld: it may give the approach away)"


def of(oracle: OracleResult, problem: Problem, box: Toolbox, *, spoil: bool) -> dict[str, Any]:
    record = oracle.record
    problem = replace(problem, key=record.key, solution=record.best or None)

    def gated(text: str) -> str:
        text = cut(text.strip().replace("\n", "\\n"))
        is_data = not any(map(str.isalpha, text))
        return text if spoil or is_data or is_safe(text, problem, box) else _WITHHELD

    def line(each: Proposal) -> dict[str, str]:
        return {
            # What was read as an input within the bounds is no prose.
            "input": cut(each.input.strip().replace("\n", "\\n")) if each.mark else gated(each.input),
            "claimed": gated(each.claimed),
            "confidence": each.confidence,
            "why": gated(each.why),
            "fate": "disputed" if each.mark in oracle.dropped else each.fate,
            "outcome": each.outcome,
        }

    state, stage = oracle.standing
    attempts = [
        {"passed": each.passed, "total": each.total, "failing": each.failing, "kept": each.kept}
        | ({"cause": " ".join(each.cause.split())} if spoil else {})
        for each in record.attempts
    ]
    return {
        "slug": problem.slug,
        "state": state,
        "stage": stage,
        "calls": record.calls,
        "ledger": [line(each) for each in record.ledger],
        "generated": sum(each.origin == "generated" for each in oracle.cases),
        "attempts": attempts,
        "notes": record.notes,
        "vouching": oracle.vouching if oracle.solution else f"No solution was verified. {oracle.vouching}",
    } | ({"solution": oracle.solution} if spoil else {})
