"""The record that a finished session leaves, on a real relay whose clock the test moves."""

import json
import re

import pytest

from leetcode_coach.relay.app import Relay
from leetcode_coach.relay.coach import Deps
from support.checks import choose, explain, to_step_5
from support.daemon import Client, cli
from support.desk import Clock
from support.logs import solve, write_log
from support.pack import PLAN, POSTMORTEM, RIGHT

pytestmark = [pytest.mark.confined, pytest.mark.long]
SLUG = "missing-number"
SLOW = "def missingNumber(nums):\n    return next(i for i in range(len(nums) + 1) if i not in nums)"
PASTED = "Sum the list.\n\nExample 1:\nInput: nums = [1,2]\nOutput: 3\n\nConstraints:\n1 <= nums.length <= 1000"


@pytest.fixture
def clock():
    return Clock("2026-03-02 12:00")


@pytest.fixture
def client(home, clock):
    relay = Relay(Deps(clock_ms=clock)).start()
    yield Client(home / "relay")
    relay.stop()


def reported(slug=SLUG):
    (problem,) = json.loads(cli("report", slug, "--json").stdout)["problems"]
    return problem


def said(client, kind=None):
    return "\n".join(each["text"] for each in client.get("/coach/chat").values() if kind in (None, each["kind"]))


def finish_shaky(client, sid):
    client.send("grade_step", session=sid, step=5, answer=POSTMORTEM)
    for right in (False, True, True):
        choose(client, sid, right=right)


@pytest.mark.quick
def test_a_retest_completes_a_stage_only_on_its_day_and_if_not_shaky(client, clock):
    def retest(when, finish):
        clock.set(when)
        finish(client, to_step_5(client, retest=True))
        problem = reported()
        return problem["standing"], problem["retests"], problem["due"]

    explain(client, to_step_5(client))
    assert retest("2026-03-02 12:30", explain) == ("solid", 0, "2026-03-05")
    assert "not due until 2026-03-05" in said(client, "standing")
    assert retest("2026-03-04 23:59", explain) == ("solid", 0, "2026-03-05")
    assert retest("2026-03-05 09:00", finish_shaky) == ("shaky", 0, "2026-03-07")
    assert "does not count" in said(client, "standing")
    assert retest("2026-03-07 00:01", explain) == ("solid", 1, "2026-03-12")
    assert "does not count" not in said(client, "standing")
    assert retest("2026-03-20 12:00", explain) == ("solid", 2, None)
    assert reported()["solved"] == "2026-03-02"


def test_a_retest_with_its_steps_forced_uses_up_no_stage(client, clock):
    explain(client, to_step_5(client))
    clock.set("2026-03-05 12:00")
    sid = client.send("session_start", slug=SLUG, retest=True)["data"]["session"]
    for step, given in enumerate(({"answer": "bananas"}, {"answer": "bananas"}, {"picks": ["trie"]}), 1):
        for _ in range(3):
            client.send("grade_step", session=sid, step=step, **given)
        assert client.send("grade_step", session=sid, step=step, force=True)["ok"]
    client.send("run_code", session=sid, code=RIGHT)
    assert explain(client, sid)["data"]["standing"] == "shaky"
    assert "steps 1, 2 and 3" in said(client, "standing")
    assert (reported()["retests"], reported()["due"]) == (0, "2026-03-07")


def test_report_and_list_show_the_standing_of_the_latest_finished_session(client, home):
    explain(client, to_step_5(client))
    finish_shaky(client, to_step_5(client))
    client.begin()
    solve(home / "sessions", "2026-03-01", "two-sum")
    write_log(home / "sessions", "2026-03-01", "3sum", "code")

    expected = {SLUG: "shaky", "two-sum": "unchecked", "3sum": None}
    problems = json.loads(cli("report", "--json").stdout)["problems"]
    assert {each["slug"]: each["standing"] for each in problems} == expected
    assert [each["standing"] for each in reported()["sessions"]] == ["solid", "shaky", None]
    assert re.search(r"(?m)^two-sum +2026-03-01 +0 of 2 +unchecked ", cli("report").stdout)
    assert re.findall(r"practice +(\w+) +(\S+)", cli("report", SLUG).stdout) == [
        ("done", "solid"),
        ("done", "shaky"),
        ("open", "-"),
    ]
    listed = {each["slug"]: each["standing"] for each in json.loads(cli("list", "--json").stdout)}
    assert listed.items() >= (expected | {"coin-change": None}).items()
    for words in (["list"], ["list", "blind-75"]):
        shown = cli(*words).stdout
        assert (bool(re.search(r"missing-number .*shaky", shown)), bool(re.search(r" two-sum .*unchecked", shown))) == (
            True,
            True,
        ), shown


def test_nonsense_and_code_that_fits_the_examples_end_unchecked(client):
    sid = client.send("session_start", slug="sum-it", statement=PASTED)["data"]["session"]
    client.send("grade_step", session=sid, step=1, answer="O(n) time and O(1) space")
    client.send("chat", session=sid, text="req: bananas are yellow")
    client.send("grade_step", session=sid, step=3, picks=["trie"])
    assert client.send("run_code", session=sid, code="def total(nums):\n    return 3")["data"]["verdict"] == "pass"
    done = client.send("grade_step", session=sid, step=5, answer="It works as bananas are yellow, in O(n) time.")
    assert (done["data"]["standing"], reported("sum-it")["standing"]) == ("unchecked", "unchecked")
    assert "only on the examples" in said(client, "standing")
    assert "bananas" not in cli("cards", "--json").stdout


def test_an_interview_holds_the_cost_against_the_code_that_was_written(client):
    sid = client.send("session_start", slug=SLUG, interview=True)["data"]["session"]
    assert client.send("grade_step", session=sid, step=1, answer=PLAN)["data"]["grade"] == "pass"
    run = client.send("run_code", session=sid, code=SLOW)["data"]
    assert (run["verdict"], run["growth"]) == ("pass", None)

    def cost(time):
        return client.send("grade_step", session=sid, step=5, answer=f"O({time}) time and O(1) space")["data"]["grade"]

    assert (cost("n log n"), cost("n")) == ("partial", "partial")
    assert not re.search(r"grows|squared|n\^2|figure", said(client, "run") + said(client, "grade"))
    assert cost("n^2") == "pass"
    assert "The code missed the plan: you aimed for `O(n)` in time, and it grows like `n^2`." in said(client, "grade")


def test_an_interview_whose_code_keeps_to_the_plan_is_told_of_no_miss(client):
    sid = client.send("session_start", slug=SLUG, interview=True)["data"]["session"]
    client.send("grade_step", session=sid, step=1, answer=PLAN)
    client.send("run_code", session=sid, code=RIGHT)
    for time, grade in (("n^2", "partial"), ("n", "pass")):
        assert (
            client.send("grade_step", session=sid, step=5, answer=f"O({time}) time, O(1) space")["data"]["grade"]
            == grade
        )
    assert ("The interview took" in said(client), "missed the plan" in said(client)) == (True, False)
