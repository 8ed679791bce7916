"""What was asked and answered, how often each thing happened, and what was violated."""

from collections import Counter
from typing import NamedTuple

from simulation.learner import GRADE_IT, STALE_CHECK

INVARIANTS = {
    "kept": "no acknowledged request is lost",
    "once": "no request is applied twice, or given two results",
    "agreed": "every client agrees with a fresh replay of the logs",
    "secret": "no key, hint or solution leaves before its session opens it",
    "unmarked": "nothing tells a check's right option, or what breaks a wrong one, before the choice",
    "answered": "every request is answered once the faults stop, and the relay never fails",
}
NOT_REMEMBERED = ("rate_limited", "storage_error", "worker_error")


class Violation(NamedTuple):
    invariant: str
    detail: str


class Record:
    def __init__(self, sought=None):
        self._sought = sought
        self.requests = {}
        self.results = {}
        self.counts = Counter()
        self.violations = []

    @property
    def enough(self):
        """Any violation ends a run, unless one kind is sought: a bug can break several invariants, in any order."""
        return any(self._sought in (None, each.invariant) for each in self.violations)

    def violate(self, invariant, detail):
        self.violations.append(Violation(invariant, detail))

    def asked(self, request):
        self.requests[request["rid"]] = request
        self.counts[f"request: {request['kind']}"] += 1
        self.counts["request: names its session by its start"] += "start:" in request["body"].get("session", "")

    def answered(self, rid, result):
        """A result has left the relay, which acknowledges the request whether or not its sender hears of it."""
        if result.get("code") in NOT_REMEMBERED:
            self.counts[f"result: {result['code']}"] += 1
        elif rid not in self.results:
            self.results[rid] = result
            self.counts[f"result: {_sort_of(self.requests[rid], result)}"] += 1
        elif result == self.results[rid]:
            self.counts["check: a result given again"] += 1
        else:
            self.violate("once", f"{self.requests[rid]} got {self.results[rid]}, and later {result}")


def _sort_of(request, result):
    body = request["body"]
    if not result["ok"]:
        return "a stale check refused" if body.get("check") == STALE_CHECK else result["code"]
    data = result["data"]
    if "right" in data:
        how = "by place" if "choice" in body else "by letter"
        return f"step {data['step']} {'right' if data['right'] else 'wrong'} choice {how}"
    if "offer" in data or (body.get("text") == GRADE_IT and "step" in data):
        return "an offer made" if "offer" in data else "an offer taken"
    if "step" in data:
        return "forced" if data.get("forced") else f"step {data['step']} {data['grade']}"
    return f"code {data['verdict']}" if "verdict" in data else request["kind"]
