"""Driving the pure rules, with the judge's outcome given as the input that it is."""

from dataclasses import dataclass, replace
from functools import reduce

from leetcode_coach.core import commands as c
from leetcode_coach.core.effects import EffectRequest, Outcomes
from leetcode_coach.core.run import Run
from leetcode_coach.core.session import effects
from leetcode_coach.core.session.decide import begin, decide, probed
from leetcode_coach.core.session.effects import Context, History
from leetcode_coach.core.session.events import SessionStart
from leetcode_coach.core.session.state import Session, evolve
from leetcode_coach.core.session.view import view
from support.pack import BOX, CATALOG, POSTMORTEM, REQ, RIGHT, RULE, right_choice

CARDS = {"built": 2, "deck": "LeetCode", "error": None, "note": "Two cards went to Anki."}
SID = "20260101-090000-abcd"


@dataclass(frozen=True)
class Known:
    """What a test supplies: the context, and an outcome for each kind of effect. One that is None is raised."""

    needs_accepted: bool = False
    has_model: bool = False
    run: object = None
    history: object = None
    cards: object = None
    cases_left: object = None
    on_code: object = None
    on_answer: object = None
    on_chat: object = None


_SUPPLIED_BY = {
    effects.RunRequest: "run",
    effects.HistoryRequest: "history",
    effects.CardsRequest: "cards",
    effects.DisputeRequest: "cases_left",
    effects.CodeOrProseRequest: "on_code",
    effects.GradeRequest: "on_answer",
    effects.ReplyRequest: "on_chat",
}


def decided(session, command, problem, now, known):
    outcomes = Outcomes()
    while True:
        try:
            return decide(session, command, problem, BOX, now, Context(known.needs_accepted, known.has_model, outcomes))
        except EffectRequest as request:
            if (outcome := getattr(known, _SUPPLIED_BY[type(request)])) is None:
                raise
            outcomes = outcomes.adding(request, outcome)


class Play:
    def __init__(self, problem="missing-number", sid=SID, **start):
        self.problem = CATALOG.problems[problem].problem if isinstance(problem, str) else problem
        start = SessionStart(self.problem.slug, **start)
        self.session = Session(sid, start)
        self.events = []
        self.known = Known(cards=CARDS, history=History())
        self._take(begin(sid, start, self.problem, BOX, 1))

    def do(self, command, verdict=None, now=None, **known):
        run = verdict and Run(verdict, f"The run's verdict is {verdict}.")
        known = replace(self.known, run=run, **known)
        return self._take(decided(self.session, command, self.problem, now or len(self.events), known))

    def probe(self, accepted_at=None, news="not_yet", why=""):
        return self._take(probed(self.session, self.problem, BOX, len(self.events), accepted_at, news, why))

    def _take(self, decision):
        self.events += decision.events
        self.session = reduce(evolve, decision.events, self.session)
        assert self.session == decision.state
        return decision

    def answer(self, step, text):
        return self.do(c.GradeStep(SID, step, answer=text))

    def choose(self, *, right=True):
        choice = (right_choice(self.view, self.problem) + (not right)) % 4
        return self.do(c.GradeStep(SID, 5 if self.session.step(2).finished else 2, choice=choice))

    def explain(self, text):
        """Step 5: the words, and the right choice at each check."""
        decision = self.answer(5, text)
        while self.session.check:
            decision = self.choose()
        return decision

    def pick(self, *picks):
        return self.do(c.GradeStep(SID, 3, picks=picks))

    def force(self, step, **more):
        return self.do(c.GradeStep(SID, step, force=True, **more))

    def say(self, text, verdict=None):
        return self.do(c.Say(SID, text), verdict)

    def run(self, verdict, code=RIGHT, lang=None):
        return self.do(c.RunCode(SID, code, lang), verdict)

    def hint(self):
        return self.do(c.Hint(SID))

    def reach(self, step):
        """Passes the steps of missing-number before this one; 6 finishes it."""
        moves = [
            lambda: self.answer(1, RULE),
            lambda: self.answer(2, REQ),
            lambda: self.pick("XOR"),
            lambda: self.run("pass"),
            lambda: self.explain(POSTMORTEM),
        ]
        for move in moves[self.session.current - 1 : step - 1]:
            assert move().refusal is None
        return self

    @property
    def statuses(self):
        return [step.status for step in self.session.steps]

    @property
    def said(self):
        return self.session.chat[-1].text

    @property
    def view(self):
        return view(self.session, self.problem, BOX)


def names(decision):
    return [event.__struct_config__.tag for event in decision.events]
