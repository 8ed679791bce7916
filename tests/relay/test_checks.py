"""Checks on the real relay, over loopback HTTP and through the database."""

import contextlib
import json
import shutil

import pytest

from release.opening import FOLDERS
from support.checks import choose, explain, to_step_5
from support.cloud import Cloud
from support.daemon import RelayProcess, cli, new_rid
from support.pack import CATALOG, POSTMORTEM, REQ, RULE, right_choice, right_letter
from support.phone import Phone

pytestmark = [pytest.mark.confined, pytest.mark.long]
CHECKS = {check.id: check for check in CATALOG.problems["missing-number"].problem.key.checks}


@pytest.fixture(params=["desktop", pytest.param("phone", marks=pytest.mark.node)])
def linked(request, home, monkeypatch):
    """A client, and the relay that it talks to."""
    with contextlib.ExitStack() as stack:
        cloud = stack.enter_context(Cloud()) if request.param == "phone" else None
        for name, value in cloud.env.items() if cloud else ():
            monkeypatch.setenv(name, value)
        relay = stack.enter_context(RelayProcess(home / "relay"))
        yield Phone(cloud) if cloud else relay, relay


def state(client, sid):
    return client.get(f"/coach/state?session={sid}")


def messages(client, sid, kind):
    return [each["text"] for each in client.get(f"/coach/chat?session={sid}").values() if each["kind"] == kind]


@pytest.mark.sampled(1)
def test_two_checks_by_choice_and_by_letter_outlive_restarts(linked):
    client, relay = linked
    sid = to_step_5(client)
    said = client.send("grade_step", session=sid, step=5, answer=POSTMORTEM)["data"]
    first = state(client, sid)
    assert (said["grade"], first["steps"][4]["status"], set(first["check"])) == (
        "partial",
        "open",
        {"question", "options"},
    )
    lettered = [f"**{letter}.** {text}" for letter, text in zip("ABCD", first["check"]["options"], strict=True)]
    assert [text for text in (first["check"]["question"], *lettered) if text not in said["feedback"]] == []

    relay.restart()
    assert relay.get("/coach/state")["check"] == first["check"]
    rid, tap = new_rid(), {"session": sid, "step": 5, "choice": right_choice(first), "check": first["check_id"]}
    chosen = client.send("grade_step", rid, **tap)
    assert (chosen["data"]["right"], chosen["data"]["grade"]) == (True, "partial")

    relay.restart()
    assert client.send("grade_step", rid, **tap) == chosen
    assert client.send("grade_step", **tap)["code"] == "step_done"  # a second tap must not answer the next check
    second = state(client, sid)
    assert second["check"]["question"] != first["check"]["question"]
    last = client.send("grade_step", session=sid, step=5, answer=right_letter(second).lower())["data"]
    assert (last["right"], last["grade"], last["standing"], last["cards"]["built"]) == (True, "pass", "solid", 2)

    relay.restart()
    done = relay.get(f"/coach/state?session={sid}")
    assert (done["check"], done["session"]["end_reason"], done["session"]["standing"]) == (None, "done", "solid")


def test_a_wrong_choice_gets_what_breaks_it_and_another_check(linked):
    client, _ = linked
    sid = to_step_5(client)
    client.send("grade_step", session=sid, step=5, answer=POSTMORTEM)
    view = state(client, sid)
    whys = {wrong.text: wrong.why for wrong in CHECKS[view["check_id"]].wrong}
    wrong = (right_choice(view) + 1) % 4
    data = client.send("chat", session=sid, text="ABCD"[wrong])["data"]
    assert data["right"] is False
    assert [text for text, why in whys.items() if why in data["feedback"]] == [view["check"]["options"][wrong]]
    assert state(client, sid)["check_id"] not in (None, view["check_id"])
    assert choose(client, sid)["data"]["grade"] == "partial"
    assert choose(client, sid)["data"].items() >= {"grade": "pass", "standing": "shaky"}.items()


def test_a_learner_who_is_always_wrong_still_finishes(relay):
    sid = to_step_5(relay)
    relay.send("grade_step", session=sid, step=5, answer=POSTMORTEM)
    results = [choose(relay, sid, right=False)["data"] for _ in range(4)]
    assert [each.get("standing") for each in results] == [None, None, None, "shaky"]
    assert len(set(messages(relay, sid, "check"))) == 4
    assert state(relay, sid)["steps"][4]["status"] == "forced"


def test_what_is_no_choice_leaves_the_check_open(relay):
    sid = to_step_5(relay)
    assert relay.send("grade_step", session=sid, step=5, choice=0)["code"] == "bad_request"
    relay.send("grade_step", session=sid, step=5, answer=POSTMORTEM)
    before = state(relay, sid)
    for choice in (4, -1, "A", True, 1.5):
        assert relay.send("grade_step", session=sid, step=5, choice=choice)["code"] == "bad_request"
    assert relay.send("grade_step", session=sid, step=5, answer="no idea")["data"]["attempt"] == 1
    assert relay.send("grade_step", session=sid, step=5, force=True)["code"] == "cannot_force"
    for text in ("E", "A or B", POSTMORTEM):
        assert "right" not in relay.send("grade_step", session=sid, step=5, answer=text)["data"]
    assert state(relay, sid)["check"] == before["check"]
    assert [choose(relay, sid)["data"].get("standing") for _ in range(2)] == [None, "solid"]


def test_a_second_try_at_step_2_that_cannot_be_placed_leads_to_a_check(linked):
    client, _ = linked
    sid = client.begin()
    client.send("grade_step", session=sid, step=1, answer=RULE)
    client.send("chat", session=sid, text="req: bananas are yellow")
    assert state(client, sid)["check"] is None
    client.send("chat", session=sid, text="req: cherries are red")
    assert CHECKS[state(client, sid)["check_id"]].early
    assert choose(client, sid)["data"].items() >= {"right": True, "grade": "pass", "next_step": 3}.items()
    assert (state(client, sid)["check"], state(client, sid)["gate_open"]) == (None, True)


def test_a_check_at_step_2_may_come_while_step_1_is_open(relay):
    sid = relay.begin()
    for text in ("req: bananas are yellow", "req: cherries are red"):
        relay.send("chat", session=sid, text=text)
    assert choose(relay, sid)["data"].items() >= {"right": True, "next_step": 3}.items()


def test_a_retest_asks_fresh_checks(relay):
    first = to_step_5(relay)
    explain(relay, first)
    relay.restart()
    again = to_step_5(relay, retest=True)
    explain(relay, again)
    questions = [text.split("\n")[0] for sid in (first, again) for text in messages(relay, sid, "check")]
    assert len(set(questions)) == len(questions) == 4


def test_an_own_problem_with_cues_and_no_checks_is_still_graded(home):
    shutil.copytree(FOLDERS / "0.1.0/data/leetcode-coach/pack", home / "data/leetcode-coach/pack")
    assert cli("pack", "check", "lost-ticket").stdout == "ok   lost-ticket\n"
    with RelayProcess(home / "relay") as relay:
        sid = relay.begin("lost-ticket")
        for text in ("req: bananas are yellow", "req: cherries are red"):
            assert relay.send("chat", session=sid, text=text)["data"]["grade"] == "fail"
        assert state(relay, sid)["check"] is None
        assert relay.send("chat", session=sid, text=REQ)["data"].items() >= {"grade": "pass", "via": "rules"}.items()
        relay.send("session_end", session=sid)

        sid = to_step_5(relay, "lost-ticket")
        assert relay.send("grade_step", session=sid, step=5, answer="bananas are yellow")["data"]["grade"] == "fail"
        done = relay.send("grade_step", session=sid, step=5, answer=POSTMORTEM)["data"]
    assert done.items() >= {"grade": "pass", "via": "unverified", "standing": "unchecked"}.items()
    assert "problem/lost-ticket" in [each["id"] for each in json.loads(cli("cards", "--json").stdout)]
