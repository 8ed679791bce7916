"""The Accepted probe, against a stand-in for the site."""

import json
import time

import pytest

from leetcode_coach.relay.app import Relay
from leetcode_coach.relay.coach import Deps
from leetcode_coach.relay.mirror.link import Timing
from support.daemon import Client, RelayProcess, until
from support.desk import HOUR, MINUTE, Desk
from support.pack import REQ, RIGHT
from support.site import FakeSite


@pytest.fixture
def site(monkeypatch):
    with FakeSite() as site:
        monkeypatch.setenv("LEETCODE_COACH_LEETCODE_URL", site.url)
        monkeypatch.setenv("LEETCODE_COACH_USERNAME", "learner")
        yield site


@pytest.fixture
def desk(site):
    return Desk()


def open_step_4(client):
    sid = client.begin()
    client.send("chat", session=sid, text=REQ)
    client.send("grade_step", session=sid, step=3, picks=["XOR"])
    return sid


def test_it_looks_only_while_a_step_4_is_open(desk, site):
    desk.begin("3sum")
    desk.later(MINUTE)
    desk.to_step_4(retest=True)
    desk.later(MINUTE)
    assert site.calls == []
    desk.do("session_end")
    desk.to_step_4()
    desk.later(0)
    assert (len(site.calls), desk.step(4)["probe"], desk.step(4)["probed_at"]) == (1, "not_yet", desk.clock.now)
    desk.do("session_end")
    desk.later(MINUTE)
    assert len(site.calls) == 1


def test_only_an_accepted_of_this_problem_since_the_start_counts(desk, site, home):
    site.accept("missing-number", desk.clock.now - 1000)
    desk.to_step_4()
    site.accept("3sum", desk.clock.now + 1000)
    desk.later(MINUTE)
    assert desk.view["step"] == 4
    site.accept("missing-number", desk.clock.now)
    desk.later(MINUTE)
    assert (desk.view["step"], desk.step(4)["probe"], desk.step(4)["last"]["via"]) == (5, "accepted", "accepted")
    (log,) = (home / "sessions").glob("*.jsonl")
    assert [line["via"] for line in map(json.loads, log.read_text().splitlines()) if line["event"] == "code"] == [
        "accepted"
    ]


def test_one_call_a_minute_serves_every_session_and_outlasts_a_restart(desk, site):
    first = desk.to_step_4()
    desk.later(0)
    desk.to_step_4("3sum")
    for _ in range(5):
        desk.restart()
        desk.later(MINUTE // 6)
    assert len(site.calls) == 1
    for slug in ("3sum", "missing-number"):
        site.accept(slug, desk.clock.now)
    desk.later(MINUTE // 6)
    assert (len(site.calls), desk.view["step"], desk.coach.state(first)["step"]) == (2, 5, 5)


def test_a_clock_set_back_neither_stops_it_nor_hurries_it(desk, site):
    desk.to_step_4()
    desk.later(0)
    desk.later(-HOUR)
    desk.later(MINUTE - 1)
    assert len(site.calls) == 1
    desk.later(1)
    assert len(site.calls) == 2


@pytest.mark.sampled(1)
@pytest.mark.parametrize("fault", ["throttled", "blocked", "schema"])
def test_a_failed_call_is_unknown_and_lets_the_learner_force(desk, site, fault):
    desk.to_step_4()
    desk.later(0)
    assert not desk.step(4)["can_force"]
    site.fault = fault
    for _ in range(3):
        desk.later(MINUTE)
    assert (desk.step(4)["probe"], len(desk.said("probe"))) == ("unknown", 2)
    assert desk.do("grade_step", step=4, force=True)["next_step"] == 5


@pytest.mark.sampled(1)
@pytest.mark.parametrize("back", ["chat", "draft", "resume"])
def test_it_pauses_after_two_idle_hours_until_the_learner_is_back(desk, site, back):
    desk.to_step_4()
    desk.later(2 * HOUR - 1)
    for _ in range(3):
        desk.later(MINUTE)
    assert len(site.calls) == 1
    assert "stopped checking" in desk.said("probe")[-1]
    site.accept("missing-number", desk.clock.now)
    if back == "resume":
        assert desk.send("session_start", slug="missing-number")["code"] == "session_live"
    else:
        desk.do("draft_save", code="x") if back == "draft" else desk.chat("back again")
    desk.later(0)
    assert desk.view["step"] == 5


@pytest.mark.confined
@pytest.mark.parametrize(
    ("chosen", "start", "step"), [({}, {}, 4), ({"local_pass": True}, {}, 5), ({}, {"retest": True}, 5)]
)
def test_with_a_username_a_local_pass_is_enough_only_by_a_setting_or_in_a_retest(site, chosen, start, step):
    desk = Desk(**chosen)
    desk.to_step_4(**start)
    assert desk.step(4)["passes_on"] == ("accepted" if step == 4 else "judge")
    assert desk.do("run_code", code=RIGHT)["verdict"] == "pass"
    assert (desk.view["step"], desk.step(4)["can_force"]) == (step, step == 4)


def test_without_the_guard_package_its_probe_is_unknown(site):
    desk = Desk(accepted_via="guard")
    desk.to_step_4()
    desk.later(0)
    assert (desk.step(4)["probe"], site.calls) == ("unknown", [])


@pytest.mark.long
def test_the_daemon_looks_at_once_and_tells_every_listener(site, home):
    site.accept("missing-number", time.time() * 1000 + HOUR)
    with RelayProcess(home / "relay") as relay, relay.events() as events:
        open_step_4(relay)
        change = next(data for _, name, data in events if name == "change" and data["state"]["step"] == 5)
    assert [message["kind"] for message in change["chat"].values()] == ["accepted"]


def test_the_scheduler_catches_up_when_the_computer_wakes(site, home):
    slept = [0]
    relay = Relay(Deps(clock_ms=lambda: int(time.time() * 1000) + slept[0]), Timing(sleep_check=0.05)).start()
    try:
        client = Client(home / "relay")
        open_step_4(client)
        until(lambda: client.get("/coach/state")["steps"][3]["probe"])
        site.accept("missing-number", time.time() * 1000 + MINUTE)
        slept[0] = HOUR
        until(lambda: client.get("/coach/state")["step"] == 5)
    finally:
        relay.stop()
    assert len(site.calls) == 2
