"""A save never replaces a text of the real file that its writer had not seen."""

import random
import time

import pytest

from leetcode_coach.protocol.requests import Request
from leetcode_coach_clients.connection import api
from support.daemon import new_rid, until
from support.lessons import School, repository

MINE = "first = 1\n"


class Editors(School):
    def by(self, dev, action, transport="desktop", rid=None, **body):
        request = Request(rid or new_rid(), "lesson_act", dev, {"lesson": self.id, "action": action, **body}, transport)
        return self.coach.handle(request).get("code", "ok")

    @property
    def reading(self):
        return self.view["step"]["reading"]


@pytest.fixture
def file(home):
    return repository(home / "repo", ("Start", {"mine.py": MINE})) / "mine.py"


@pytest.fixture
def school(file):
    school = Editors()
    school.new({"mode": "repo", "steps": [{"heading": "Edit", "file": "mine.py"}]}, folder=str(file.parent), share=True)
    yield school
    school.coach.close()


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize("how", ["reload", "run what is there", "save"])
def test_a_run_that_waited_does_not_replace_what_came_meanwhile(school, file, how, named):
    stale = {"code": "stale = 1\n"} | ({"reading": school.reading} if named else {})
    if how != "save":
        file.write_text("newer = 1\n")
    assert school.by("terminal", "reload" if how == "reload" else "run", code="newer = 1\n") == "ok"
    school.restart()
    for action in ("run", "submit", "review"):
        assert (school.by("phone", action, "phone", **stale), file.read_text()) == ("file_changed", "newer = 1\n")
    assert school.by("phone", "reload", "phone") == "ok"
    again = stale | ({"reading": school.reading} if named else {})
    assert (school.by("phone", "run", "phone", **again), file.read_text()) == ("ok", "stale = 1\n")


@pytest.mark.parametrize("named", [True, False])
def test_a_device_may_queue_several_saves_from_one_reading(school, file, named):
    began = {"reading": school.reading} if named else {}
    for n in range(3):
        assert school.by("phone", "run", "phone", code=f"n = {n}\n", **began) == "ok"
        assert school.by("terminal", "run", code=f"n = {n}\n") == "ok"
    assert file.read_text() == "n = 2\n"


def test_a_program_that_names_no_reading_may_save_after_another_unless_its_request_waited(school, file):
    waited = api.new_rid()
    school.clock.now = time.time_ns() // 10**6 + 1
    school.by("terminal", "run", code="newer = 1\n")
    assert school.by("program", "run", rid=waited, code="stale = 1\n") == "file_changed"
    until(lambda: time.time() * 1000 > school.clock.now + 1)
    fresh = api.new_rid()
    school.clock.now = time.time_ns() // 10**6
    assert (school.by("program", "run", rid=fresh, code="fresh = 1\n"), file.read_text()) == ("ok", "fresh = 1\n")


@pytest.mark.sampled(1)
@pytest.mark.parametrize("seed", range(5))
def test_in_any_order_a_save_replaces_only_what_its_device_saw_or_wrote(school, file, seed):
    chance = random.Random(seed)
    seen = dict.fromkeys("ab", (school.reading, MINE))
    saves = 0
    for n in range(60):
        dev, move, before = chance.choice("ab"), chance.choice(["run", "run", "look", "edit"]), file.read_text()
        if move == "edit":
            file.write_text(f"outside = {n}\n")
        elif move == "look":
            school.by(dev, "reload")
            seen[dev] = (school.reading, before)
        else:
            saved = school.by(dev, "run", code=f"{dev} = {n}\n", reading=seen[dev][0]) == "ok"
            assert (saved, file.read_text() != before) == (before == seen[dev][1],) * 2
            seen[dev] = (seen[dev][0], file.read_text()) if saved else seen[dev]
            saves += saved
    assert saves


@pytest.mark.long
def test_listeners_hear_when_the_real_file_differs_or_goes(school, file):
    heard = []
    school.coach.feed.listeners.append(lambda _: heard.append(school.view["step"]["file_state"]))
    for change, state in (
        (lambda: file.write_bytes(b"caf\xe9"), "changed"),
        (file.unlink, "missing"),
        (lambda: file.write_text(MINE), "same"),
    ):
        change()
        until(lambda state=state: heard[-1:] == [state])
