"""What a session on the real relay puts on the back of its cards."""

import json

import pytest

from support.checks import choose, explain, to_step_5
from support.daemon import cli
from support.pack import CATALOG, POSTMORTEM

pytestmark = [pytest.mark.confined, pytest.mark.long]
CARD = "problem/missing-number"
REASON = "XOR is its own inverse and ignores order."
LIS = "longest-increasing-subsequence"
PATIENCE = (
    "Patience sorting: keep the smallest tail for each length. The tails stay sorted, so each number replaces the "
    "first tail that is not below it, found by halving, or starts a new pile. O(n log n) time and O(n) space."
)


def backs():
    return {each["id"]: each["back"] for each in json.loads(cli("cards", "--json").stdout)}


@pytest.mark.quick
def test_words_that_stood_go_beside_the_keys_reason(relay):
    explain(relay, to_step_5(relay))
    tools, reason, words = backs()[CARD].split("\n\n")
    assert (tools, reason.startswith(REASON), words) == ("XOR", True, f"In your words: {POSTMORTEM}")


def test_after_a_wrong_choice_the_keys_reason_stands_alone(relay):
    sid = to_step_5(relay)
    relay.send("grade_step", session=sid, step=5, answer=POSTMORTEM)
    for right in (False, True, True):
        choose(relay, sid, right=right)
    assert (REASON in backs()[CARD], "In your words" in backs()[CARD]) == (True, False)


def test_a_misconception_stays_off_the_card_though_the_choices_were_right(relay):
    sid = to_step_5(relay)
    relay.send("grade_step", session=sid, step=5, answer="It works because the list is already sorted.")
    relay.send("grade_step", session=sid, step=5, answer=POSTMORTEM)
    assert [choose(relay, sid)["data"]["right"] for _ in range(2)] == [True, True]
    assert (REASON in backs()[CARD], "already sorted" in backs()[CARD]) == (True, False)


@pytest.mark.parametrize(
    ("words", "stood"), [("Pairs cancel, so only the missing number remains.", True), ("Bananas are yellow.", False)]
)
def test_a_disputed_post_mortem_still_makes_cards(relay, words, stood):
    sid = to_step_5(relay)
    relay.send("grade_step", session=sid, step=5, answer=words)
    assert relay.get("/coach/state")["check"] is None
    relay.send("grade_step", session=sid, step=5, dispute=True)
    choose(relay, sid)
    done = choose(relay, sid)["data"]
    assert (done["cards"]["built"], done["standing"]) == (2, "solid")
    assert (REASON in backs()[CARD], words in backs()[CARD]) == (True, stood)


def test_a_dispute_that_skips_the_checks_makes_cards_without_the_words(relay):
    sid = to_step_5(relay)
    relay.send("grade_step", session=sid, step=5, answer=POSTMORTEM)
    done = relay.send("grade_step", session=sid, step=5, dispute=True)["data"]
    assert (done["cards"]["built"], done["standing"]) == (2, "shaky")
    assert (REASON in backs()[CARD], "In your words" in backs()[CARD]) == (True, False)


def test_no_card_names_a_tool_that_the_learner_did_not_use(relay):
    sid = relay.send("session_start", slug=LIS, interview=True)["data"]["session"]
    assert relay.send("grade_step", session=sid, step=1, answer=PATIENCE)["data"]["grade"] == "pass"
    relay.send("run_code", session=sid, code=CATALOG.problems[LIS].problem.solution)
    assert (
        relay.send("grade_step", session=sid, step=5, answer="O(n log n) time, O(n) space")["data"]["grade"] == "pass"
    )
    made = backs()
    assert "smallest" in made[f"problem/{LIS}"]
    assert [name for name in ("segment tree", "ordered set") if name in json.dumps(made).lower()] == []
