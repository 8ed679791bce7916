"""The engine on storage, a clock and effects of the test's own: no file, thread or process."""

from collections import Counter
from types import SimpleNamespace

import pytest

from leetcode_coach.core.lesson import effects as lesson_effects
from leetcode_coach.core.run import Results, Run
from leetcode_coach.core.session import effects as session_effects
from leetcode_coach.core.session.events import SessionStart
from leetcode_coach.engine.engine import Engine
from leetcode_coach.engine.feed import DraftChanged, Feed
from leetcode_coach.engine.lessons import PlanLessonRequest
from leetcode_coach.engine.sessions import FindProblemRequest
from leetcode_coach.engine.storage import Storage
from leetcode_coach.lessons import starting
from leetcode_coach.protocol.requests import Request
from leetcode_coach.protocol.views import Draft
from support import lessons
from support.daemon import new_rid
from support.pack import BOX, CATALOG, REQ, RIGHT

NOW = 1_772_000_000_000


class MemoryLog:
    def __init__(self):
        self.commits = []

    def read(self):
        return {each.decision.state.id: each.decision.state for each in self.commits}

    refresh = read

    def result(self, rid):
        return next((each.result for each in self.commits if rid and each.rid == rid), None)

    def next_rev(self, state):
        return len(self.commits) + 1

    def append(self, commit, seen):
        if is_current := seen == self.read():
            self.commits.append(commit)
        return is_current


class MemoryRepository:
    rev = 0

    def __init__(self):
        self.logs = {}

    def log_for(self, *name):
        return self.logs.setdefault(name, MemoryLog())

    log_to_start = log_for

    def find(self, session_id):
        return next((log for log in self.logs.values() if session_id in log.read()), None)

    holds = find

    def result(self, rid):
        return next(filter(None, (log.result(rid) for log in self.logs.values())), None)


class MemoryJournal(dict):
    result, record = dict.get, dict.__setitem__


class MemoryDrafts(dict):
    def get(self, draft_id):
        return super().get(draft_id, Draft())

    def replace(self, draft_id, seen, draft):
        self[draft_id] = draft
        return True


class World:
    """`during_a_run` is called while code runs, as another device's request would be."""

    def __init__(self):
        self.storage = Storage(MemoryRepository(), MemoryRepository(), MemoryJournal(), MemoryDrafts())
        self.feed, self.runs, self.during_a_run = Feed(), Counter(), lambda: None
        self.now = NOW
        materials = SimpleNamespace(
            box=BOX,
            problem=lambda start: CATALOG.problems[start.slug].problem,
            context=lambda _, outcomes: session_effects.Context(outcomes=outcomes),
        )
        self.engine = Engine(self.storage, lambda: self.now, self.perform, self.feed, materials)

    def perform(self, effect):
        match effect:
            case FindProblemRequest(_, command):
                return SessionStart(command.slug, retest=command.retest or None)
            case PlanLessonRequest(command):
                return starting.by_agent(command), ()
            case session_effects.HistoryRequest():
                return session_effects.History()
            case session_effects.RunRequest() | lesson_effects.RunStepRequest():
                self.runs[effect.code] += 1
                self.during_a_run()
                return Run("pass", "Pass.") if isinstance(effect, session_effects.RunRequest) else Results("pass")
        return None

    def send(self, kind, rid=None, **body):
        return self.engine.handle(Request(rid or new_rid(), kind, body=body))


class Problem(World):
    def __init__(self):
        super().__init__()
        self.id = self.draft_id = self.send("session_start", slug="missing-number")["data"]["session"]
        self.send("chat", session=self.id, text=REQ)
        self.log = self.storage.sessions.find(self.id)

    def run(self, rid=None):
        return self.send("run_code", rid, session=self.id, code=RIGHT)

    def hint(self):
        return self.send("hint", session=self.id)

    def has_a_hint(self, state):
        return state.rung == "H0"

    def end(self):
        return self.send("session_end", session=self.id)


class Lesson(World):
    def __init__(self):
        super().__init__()
        self.id = self.send("lesson_new", document=lessons.DOCUMENT)["data"]["lesson"]
        self.log, self.draft_id = self.storage.lessons.find(self.id), self.engine.lessons.get(self.id).draft_id

    def run(self, rid=None):
        return self.send("lesson_act", rid, lesson=self.id, action="run", code=lessons.RIGHT)

    def hint(self):
        return self.send("lesson_act", lesson=self.id, action="hint")

    def has_a_hint(self, state):
        return state.work.hints == 1

    def end(self):
        return self.send("lesson_act", lesson=self.id, action="end")


@pytest.fixture(params=[Problem, Lesson])
def world(request):
    return request.param()


def test_a_request_is_committed_with_its_result_and_a_resend_does_nothing(world):
    before, rid = len(world.log.commits), new_rid()
    result = world.run(rid)
    assert (result["ok"], result["at"], world.run(rid)) == (True, NOW, result)
    assert [(each.rid, each.result) for each in world.log.commits[before:]] == [(rid, result)]
    assert list(world.runs.values()) == [1]


def test_a_commit_during_an_effect_is_built_on_and_the_effect_is_not_repeated(world):
    before, hints = len(world.log.commits), []
    world.during_a_run = lambda: hints.append(world.hint())
    result = world.run()
    hint, run = world.log.commits[before:]
    assert ([hint.result], run.result, list(world.runs.values())) == (hints, result, [1])
    assert world.has_a_hint(run.decision.state)


def test_a_request_that_an_ending_overtakes_is_refused_for_good(world):
    world.during_a_run, rid = world.end, new_rid()
    result = world.run(rid)
    assert (result["code"], result["retry"], world.storage.journal[rid]) == ("not_live", False, result)
    assert not world.log.commits[-1].decision.state.live


def test_a_failed_effect_changes_nothing_and_may_be_sent_again(world):
    before, rid = list(world.log.commits), new_rid()
    world.during_a_run = lambda: 1 / 0
    assert (world.run(rid)["retry"], world.log.commits, world.storage.journal) == (True, before, {})
    world.during_a_run = lambda: None
    assert world.run(rid)["ok"]


def test_a_draft_is_published_and_one_from_an_older_version_is_refused(world):
    heard = []
    world.feed.listeners.append(heard.append)
    assert world.send("draft_save", session=world.draft_id, code="a", base=0)["data"] == {"version": 1}
    late = world.send("draft_save", session=world.draft_id, code="b", base=0)
    assert (late["code"], late["draft"]["code"]) == ("draft_conflict", "a")
    assert heard == [DraftChanged(world.draft_id, Draft("a", 1, "", NOW))]


@pytest.mark.parametrize("left_open", [False, True])
def test_a_retest_ends_an_abandoned_attempt_and_logs_no_ending_where_there_is_none(left_open):
    world = World()
    log = world.storage.sessions.logs["only"] = MemoryLog()
    world.storage.sessions.log_for = world.storage.sessions.log_to_start = lambda *_: log
    if left_open:
        world.send("session_start", slug="missing-number")
    world.now += 2 * 86_400_000
    assert world.send("session_start", slug="missing-number", retest=True)["ok"]
    first_events = [each.decision.events[0].__struct_config__.tag for each in log.commits]
    assert first_events == ["session_start", "session_end"] * left_open + ["session_start"]
