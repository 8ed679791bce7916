"""Every release's data folder opens whole, and its work goes on. write_folder.py made them; they are never edited."""

import json
import shutil
import time
from datetime import date
from pathlib import Path

import pytest

from leetcode_coach import fetch_problem, session_log, toolbox
from leetcode_coach.config import settings
from leetcode_coach.reports import progress
from release.opening import FOLDERS, opened, printed
from support import lessons, oracle, pack
from support.daemon import DEV, cli, until
from support.desk import HOUR

DECADE = 3653 * 24 * HOUR


@pytest.fixture(params=sorted(each.name for each in FOLDERS.iterdir() if (each / "answers.json").exists()))
def old(request, home):
    """A copy in the usual folders, in the time zone where it was written. Gives what that release answered."""
    for part in ("config", "data"):
        shutil.copytree(FOLDERS / request.param / part, home / part)
    logs = {path: path.read_bytes() for path in (home / "data").rglob("*.jsonl")}
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("LEETCODE_COACH_SESSIONS_DIR")
        patch.delenv("LEETCODE_COACH_RELAY_DIR")
        patch.setenv("TZ", "UTC0")
        time.tzset()
        yield json.loads((FOLDERS / request.param / "answers.json").read_text("utf-8"))
    time.tzset()
    assert [path.name for path, before in logs.items() if not path.read_bytes().startswith(before)] == []


def as_known(now, then):
    """Today's answer, less the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_known(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_known, now, then))
    return now


def assert_shows(relay, routes):
    for route, then in routes.items():
        assert as_known(relay.get(route), then) == then, route


def test_the_comparison_forgives_an_added_field_alone():
    then = {"a": [{"b": 1}]}
    assert as_known({"a": [{"b": 1, "c": 2}], "d": 3}, then) == then
    assert then not in [as_known(now, then) for now in ({}, {"a": []}, {"a": [{"b": 2}]}, {"a": [{"b": 1}] * 2})]


@pytest.mark.parametrize(("zone", "later"), [("UTC0", 0), ("EAST-14", DECADE), ("WEST+12", -DECADE)])
def test_sessions_drafts_and_lessons_are_whole_anywhere_and_at_any_time(old, zone, later, caplog):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        with opened(old["now"] + later) as relay:
            assert_shows(relay, old["routes"])
            assert [each["warnings"] for each in relay.get("/coach/sessions")["sessions"] if each["warnings"]] == []
            history = progress.history("missing-number")
    assert (history.retests, abs((history.solved - date(2026, 3, 2)).days) <= 1) == (1, True)
    assert caplog.records == []


def test_each_old_request_gets_its_old_result_and_changes_nothing(old, home):
    before = {path: path.read_bytes() for path in (home / "data").rglob("*.jsonl")}
    with opened(old["now"] + DECADE) as relay:
        for each in old["requests"]:
            assert relay.http("POST", "/coach/requests?wait=60", each["request"]) == (200, each["result"])
    assert {path: path.read_bytes() for path in (home / "data").rglob("*.jsonl")} == before


def test_progress_reminders_and_cards(old):
    with opened(old["now"]) as relay:
        assert_shows(relay, old["routes_by_day"])
        reminders = relay.get("/coach/progress")["reminders"]
    assert (as_known(reminders, old["reminders"]), reminders["devices"]) == (old["reminders"], [DEV])
    assert [each["slug"] for each in progress.due_retests(today=date(2026, 3, 5))] == ["lost-ticket"]
    assert progress.already_accepted() == {"missing-number", "valid-anagram"}
    assert as_known(printed("cards"), old["cards"]) == old["cards"] != []
    assert as_known(printed("report"), old["report"]) == old["report"]


def test_the_old_index_misleads_nobody(old):
    """Its name holds the folder's path, so it is put where today's code looks."""
    (written,) = (settings.load().relay_dir / "index").iterdir()
    expected = progress.upcoming(today=date(2026, 3, 5))
    (todays,) = set(written.parent.iterdir()) - {written}
    written.replace(todays)
    assert progress.upcoming(today=date(2026, 3, 5)) == expected != []


def test_the_learners_own_things(old):
    chosen = settings.load()
    assert (chosen.username, chosen.hide_difficulty, chosen.remind_at) == ("a_learner", True, "08:30")
    assert [each.name for each in toolbox.load_safe().entries if "notches" in each.aliases] == ["tally marks"]
    assert progress.lists()["warm-up"].problems == ("missing-number", "heaviest-jar", "valid-anagram")
    assert progress.clusters()["own"].problems == ("lost-ticket",)
    for slug, words in {"heaviest-jar": "holds jars", "rain-by-town": "much rain"}.items():
        assert words in fetch_problem.render(fetch_problem.fetch(slug))
    assert "much rain" in cli("show", "9002").stdout


def test_the_library_reads_every_line(old):
    for log in settings.load().sessions_dir.glob("*.jsonl"):
        assert session_log.read(log) == [json.loads(line) for line in log.read_text("utf-8").splitlines()]


@pytest.mark.confined
def test_live_sessions_go_on(old):
    sids = old["sessions"]
    with opened(old["now"] + DECADE) as relay:
        assert relay.send("session_start", slug="lost-ticket")["session"] == sids["live"]
        assert relay.send("draft_save", session=sids["live"], code="", base=1)["data"] == {"version": 2}
        ran = relay.send("run_code", session=sids["live"], code=pack.RIGHT)
        assert ran["data"]["verdict"] == "pass"
        assert ran["state_rev"] > max(each["rev"] for each in old["routes"].values() if "schema" in each)
        done = relay.send("grade_step", session=sids["live"], step=5, answer=pack.POSTMORTEM)["data"]
        assert (done["grade"], done["cards"]["error"]) == ("pass", None)

        # This is right on the statement's examples, so only the oracle's stored cases can fail it.
        ran = relay.send("run_code", session=sids["oracle"], code=oracle.code(oracle.SECOND))["data"]
        assert (ran["verdict"], relay.get(f"/coach/state?session={sids['oracle']}")["oracle"]["state"]) == (
            "fail",
            "verified",
        )
        assert relay.send("hint", session=sids["pasted"])["ok"]
        assert relay.send("hint", session=sids["ended"])["code"] == "not_live"
    assert {each["id"] for each in old["cards"]} <= {each["id"] for each in printed("cards")}


@pytest.mark.confined
def test_live_lessons_go_on_and_the_profile_remembers(old):
    tally = "def tally(words):\n    return {word: words.count(word) for word in words}\n"
    with opened(old["now"] + 72 * HOUR) as relay:
        profile = printed("lesson", "profile", "--full")
        assert all(each in json.dumps(profile) for each in ("dictionary lookup with a default", "comprehensions"))
        assert relay.get("/coach/lessons")["drill"] > 0
        for name, code in {"bundled": tally, "agent": lessons.RIGHT}.items():
            route = f"/coach/lessons/{old['lessons'][name]}"
            ran = relay.send("lesson_act", lesson=old["lessons"][name], action="submit", code=code)
            assert ran["data"]["results"]["verdict"] == "pass"
            assert Path(relay.get(route)["path"]).read_text() == code
        assert until(lambda: relay.get(f"/coach/lessons/{old['lessons']['bundled']}")["step"]["passed"])


def test_a_diff_lesson_and_a_drill_go_on_with_what_was_stored(old):
    """The repository is gone, so the change can come only from the log."""
    with opened(old["now"] + DECADE) as relay:
        for name, right in {"diff": lessons.RIGHT, "drill": "self-inverse"}.items():
            route = f"/coach/lessons/{old['lessons'][name]}"
            assert not relay.get(route)["step"]["passed"]
            assert relay.send("lesson_act", lesson=old["lessons"][name], action="submit", code=right)["ok"]
            assert until(lambda route=route: relay.get(route)["step"]["passed"])
