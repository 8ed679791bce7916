"""The loop that takes one request from a log's state to a commit.

Nothing is locked while the rules or their effects run. If another writer appends meanwhile, the append is declined, and
the rules run again on the newer state with the outcomes that they already have.
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from leetcode_coach.core.decision import Decision
from leetcode_coach.core.effects import EffectRequest, Outcomes
from leetcode_coach.engine.clock import Clock
from leetcode_coach.engine.storage import Commit, Log
from leetcode_coach.protocol import results
from leetcode_coach.protocol.results import Result

S = TypeVar("S")
Decide = Callable[[Mapping[str, S], int, Outcomes], Decision[S]]
"""Pure rules, given the log's states, the time and the outcomes so far."""
Perform = Callable[[EffectRequest[Any]], Any]
"""Does the work that is asked for, and returns its outcome. It may raise a `Refusal`."""


def transact(
    log: Log[S],
    rid: str,
    decide: Decide[S],
    perform: Perform,
    clock: Clock,
    then: Callable[[S], object] = lambda _: None,
) -> Result:
    """Returns once the events and the result are stored. If the log holds a result for `rid`, that is returned.

    A decision with no events stores nothing, and its refusal, if it has one, is raised. `then` is given the state of
    the decision that stands.
    """
    outcomes = Outcomes()
    while True:
        seen = log.read()
        if earlier := log.result(rid):
            return earlier
        now = clock()
        try:
            decision = decide(seen, now, outcomes)
        except EffectRequest as effect:
            outcomes = outcomes.adding(effect.with_traceback(None), perform(effect))
            continue
        state, refusal = decision.state, decision.refusal
        rev = log.next_rev(state) if decision.events else 0
        result = results.refused(now, refusal) if refusal else results.success(now, rev, decision.data)
        if decision.events and not log.append(Commit(decision, rid, now, rev, result), seen):
            continue
        then(state)
        if refusal and not decision.events:
            raise refusal
        return result
