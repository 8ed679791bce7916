"""Checks, pleas and offers in the real REPL, at a terminal."""

import pytest

from support.checks import choose, to_step_5
from support.pack import POSTMORTEM, RULE, right_choice, right_letter
from support.terminal import Terminal

pytestmark = pytest.mark.long


def bare(markdown):
    return " ".join(markdown.replace("`", "").split())


def sees_the_check(repl, view):
    repl.sees(bare(view["check"]["question"]))
    for letter, option in zip("ABCD", view["check"]["options"], strict=True):
        repl.sees(f"{letter}. {bare(option)}")
    repl.at("check>")


def test_a_plea_costs_no_try_and_an_answer_in_chat_is_offered_for_grading(relay):
    relay.begin()
    with Terminal("missing-number") as repl:
        for plea, reply in (("no idea where to start", "no model"), ("just give me the answer", "yours to find")):
            repl.at("rule>")
            repl.enter(plea)
            repl.sees(reply)
        repl.at("rule>")
        repl.enter(f"/ask {RULE}")
        repl.sees("Say grade it")
        repl.at("rule>")
        assert ("Try again" in repl.text, relay.get("/coach/state")["steps"][0]["attempts"]) == (False, 0)
        repl.enter("grade it")
        repl.at("properties>")
    assert relay.get("/coach/state")["steps"][0].items() >= {"status": "passed", "attempts": 1}.items()


@pytest.mark.confined
def test_checks_are_answered_by_letter_and_shown_again_on_resuming(relay):
    to_step_5(relay)
    with Terminal("missing-number", columns=60) as repl:
        repl.at("post-mortem>")
        repl.enter(POSTMORTEM)
        repl.at("check>")
        sees_the_check(repl, first := relay.get("/coach/state"))
        repl.sees("Type a letter and press Enter.")
        repl.enter("I don't get it")
        repl.sees("Answer the check with A, B, C or D")
        repl.at("check>")
        repl.enter("abcd"[right_choice(first) - 1])
        repl.sees("Not that one.")
        sees_the_check(repl, second := relay.get("/coach/state"))
        repl.enter("/quit")
        assert repl.exit_status() == 0
    with Terminal() as repl:
        sees_the_check(repl, second)
        assert repl.text.count(bare(second["check"]["question"])) == 1
        repl.enter(right_letter(second))
        repl.sees("Right. One more.")
        repl.at("check>")
        repl.enter(f"I think {right_letter(relay.get('/coach/state'))}")
        assert repl.exit_status() == 0
        assert "Shaky. It counts as solved, but a choice at a check was wrong." in repl.text


@pytest.mark.confined
def test_a_letter_typed_for_one_check_does_not_answer_the_next(relay):
    sid = to_step_5(relay)
    relay.send("grade_step", session=sid, step=5, answer=POSTMORTEM)
    with Terminal("missing-number") as repl:
        repl.at("check>")
        repl.keys("b")
        repl.at("check> b")
        choose(relay, sid)
        second = relay.get("/coach/state")
        repl.sees("Right. One more.")
        repl.at("check> b")
        repl.enter("")
        repl.sees("That check was answered while you were typing")
        assert relay.get("/coach/state")["rev"] == second["rev"]
