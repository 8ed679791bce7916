"""Writing a decision to its log, together with the request's result."""

import secrets

from leetcode_coach.core.decide import Decision
from leetcode_coach.relay import protocol
from leetcode_coach.relay.protocol import Request, Result
from leetcode_coach.store import records
from leetcode_coach.store.log import Commit
from leetcode_coach.store.shelf import Shelf


class Committer:
    def __init__(self, shelf: Shelf, learner_role: str) -> None:
        self._shelf = shelf
        self._learner_role = learner_role

    def __call__(self, commit: Commit, request: Request | None, decision: Decision) -> Result:
        """With no request, it is the relay's own doing. Raises a refusal that logs nothing."""
        events, session, refusal = decision.events, decision.session, decision.refusal
        if refusal and not events:
            raise refusal
        at, rev = events[0].at, self._shelf.next_rev()
        rid = request.rid if request else f"relay-{secrets.token_hex(8)}"
        result = protocol.refused(at, refusal) if refusal else protocol.success(at, rev, decision.data)
        envelope = records.Envelope(session.id, session.start.cluster, rid, rev=rev, result=result)
        commit(records.encode(events, envelope, self._learner_role), session, records.Record(events[-1], envelope))
        return result
