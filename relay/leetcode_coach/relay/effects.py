"""The slow work that the rules ask for: running code, asking a model, delivering cards. No log is locked meanwhile."""

import logging
import threading
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from leetcode_coach.core.errors import BadInputError, Refusal
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.run import Run
from leetcode_coach.core.schedule import retests
from leetcode_coach.core.session import effects as o
from leetcode_coach.core.session.aim import aim_of
from leetcode_coach.core.session.state import Session
from leetcode_coach.problems.lookup import Problems
from leetcode_coach.relay.deps import Deps
from leetcode_coach.relay.oracles import Oracles
from leetcode_coach.store import records
from leetcode_coach.store.index import Index

if TYPE_CHECKING:
    from leetcode_coach.integrations.models.tutor import Tutor

logger = logging.getLogger(__name__)


class Errands:
    def __init__(self, deps: Deps, problems: Problems, oracles: Oracles | None = None) -> None:
        self._deps = deps
        self._problems = problems
        self._oracles = oracles or Oracles(deps, problems)
        self._tutor: Tutor | None = None
        self._mutex = threading.Lock()

    def has_model(self, session: Session) -> bool:
        deps = self._deps
        return bool(deps.settings.models or deps.ask or deps.local_chat or session.local)

    @property
    def tutor(self) -> "Tutor":
        with self._mutex:
            if self._tutor is None:
                from leetcode_coach.integrations.models.chain import Chain
                from leetcode_coach.integrations.models.tutor import Tutor

                deps = self._deps
                self._tutor = Tutor(Chain(deps.settings, deps.ask, deps.local_chat), deps.box)
            return self._tutor

    def close(self) -> None:
        self._deps.judge.close()
        self._oracles.close()
        self.tutor.close()

    def do(self, wanted: o.Wanted, problem: Problem, known: o.Known) -> o.Known:
        match wanted:
            case o.RunWanted():
                return replace(known, run=self._run(wanted, problem))
            case o.HistoryWanted():
                return replace(known, history=self._history(wanted.session))
            case o.DisputeWanted():
                return replace(known, cases_left=self._oracles.dispute(wanted.session))
            case o.CardsWanted():
                return replace(known, cards=self._cards(wanted, problem))
            case o.CodeOrProseWanted():
                return replace(known, on_code=self.tutor.code_or_prose(wanted))
            case o.GradeWanted():
                return replace(known, on_answer=self.tutor.grade(wanted, problem))
            case o.ReplyWanted():
                return replace(known, on_chat=self.tutor.reply(wanted, problem))
        raise AssertionError(wanted)

    def _run(self, wanted: o.RunWanted, problem: Problem) -> Run:
        deps, judged = self._deps, self._problems.judged(wanted.session.start)
        if deps.run_code and wanted.input is None:
            return deps.run_code(problem, wanted.code, wanted.lang)
        with self._oracles.suite(wanted.session.start) as suite:
            if wanted.input is None:
                run = deps.judge.run(judged, wanted.code, wanted.lang, aim_of(wanted.session, problem), suite)
            else:
                try:
                    run = deps.judge.try_input(judged, wanted.code, wanted.lang, wanted.input, suite)
                except BadInputError as error:
                    raise Refusal("bad_request", str(error)) from None
            return suite.explained(run) if suite else run

    def _history(self, session: Session) -> o.History:
        deps = self._deps
        sittings = Index(deps.settings.sessions_dir, deps.relay_dir).sittings_of(session.start.slug)
        due = retests.summarise(sittings).due if sittings else None
        early = due and due > records.local_time(deps.clock_ms()).toordinal()
        asked = tuple(check for sitting in sittings for check in sitting.checks)
        return o.History(asked, date.fromordinal(due).isoformat() if due and early else None)

    def _cards(self, wanted: o.CardsWanted, problem: Problem) -> dict[str, object]:
        try:
            from leetcode_coach.integrations.anki.postmortem import after_postmortem
        except Exception:  # a broken library may raise anything as it loads
            logger.exception("The cards' code could not be loaded")
            why = "A library that they need could not be loaded. Reinstall the coach; the relay's log has the details."
            return {"built": 0, "deck": None, "error": why, "note": f"No cards were made. {why}"}

        deps = self._deps
        return after_postmortem(
            problem,
            wanted.learned,
            box=deps.box,
            settings=deps.settings,
            now=deps.clock_ms(),
            dry_run=deps.settings.cards_dry_run if deps.cards_dry_run is None else deps.cards_dry_run,
        )
