"""Doing the slow work that a session's rules ask for: running code, asking a model and delivering cards."""

from datetime import date
from typing import Any

from leetcode_coach.core.data import Data
from leetcode_coach.core.errors import BadInputError, Refusal
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.run import Run
from leetcode_coach.core.schedule import retests
from leetcode_coach.core.session import effects
from leetcode_coach.core.session.cost_target import session_target
from leetcode_coach.core.session.state import Session
from leetcode_coach.engine.clock import local_time
from leetcode_coach.integrations.anki.postmortem import after_postmortem
from leetcode_coach.integrations.models.chain import Chain
from leetcode_coach.integrations.models.tutor import Tutor
from leetcode_coach.problems.lookup import Problems
from leetcode_coach.relay.deps import Deps
from leetcode_coach.relay.oracles import Oracles
from leetcode_coach.store.index import Index


class SessionEffects:
    def __init__(self, deps: Deps, problems: Problems, oracles: Oracles) -> None:
        self._deps = deps
        self._problems = problems
        self._oracles = oracles
        self.tutor = Tutor(Chain(deps.settings, deps.ask, deps.local_chat), deps.box)

    def close(self) -> None:
        self._deps.judge.close()
        self._oracles.close()
        self.tutor.close()

    def perform(self, request: effects.SessionEffect[Any], problem: Problem) -> object:
        match request:
            case effects.RunRequest():
                return self._run(request, problem)
            case effects.HistoryRequest():
                return self._history(request.session)
            case effects.DisputeRequest():
                return self._oracles.dispute(request.session)
            case effects.CardsRequest():
                return self._cards(request, problem)
            case effects.CodeOrProseRequest():
                return self.tutor.code_or_prose(request)
            case effects.GradeRequest():
                return self.tutor.grade(request, problem)
            case effects.ReplyRequest():
                return self.tutor.reply(request, problem)
        raise AssertionError(f"Nothing performs {request!r}.")

    def _run(self, request: effects.RunRequest, problem: Problem) -> Run:
        deps, judged = self._deps, self._problems.judged(request.session.start)
        if deps.run_code and request.input is None:
            return deps.run_code(problem, request.code, request.lang)
        with self._oracles.suite(request.session.start) as suite:
            if request.input is None:
                run = deps.judge.run(
                    judged, request.code, request.lang, session_target(request.session, problem), suite
                )
            else:
                try:
                    run = deps.judge.try_input(judged, request.code, request.lang, request.input, suite)
                except BadInputError as error:
                    raise Refusal("bad_request", str(error)) from None
            return suite.explained(run) if suite else run

    def _history(self, session: Session) -> effects.History:
        deps = self._deps
        records = Index(deps.settings.sessions_dir, deps.relay_dir).records().get(session.start.slug, [])
        due = retests.summarise(records).due if records else None
        early = due and due > local_time(deps.clock_ms()).toordinal()
        asked = tuple(check for record in records for check in record.checks)
        return effects.History(asked, date.fromordinal(due).isoformat() if due and early else None)

    def _cards(self, request: effects.CardsRequest, problem: Problem) -> Data:
        deps = self._deps
        return after_postmortem(
            problem,
            request.learned,
            box=deps.box,
            settings=deps.settings,
            now=deps.clock_ms(),
            dry_run=deps.settings.cards_dry_run if deps.cards_dry_run is None else deps.cards_dry_run,
        )
