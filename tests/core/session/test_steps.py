"""The five steps, forcing and the end of a session, as method.md has them."""

import pytest

from leetcode_coach.core import commands as c
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session import events as e
from leetcode_coach.core.session.state import Session, evolve
from support.pack import POSTMORTEM, REQ, RULE, SHAPE
from support.play import SID, Play, names

KEYLESS = Problem("some-puzzle", "Some Puzzle", "algorithm", "Count the puzzles.")


def test_a_whole_session_logs_these_events():
    play = Play()
    assert names(play.answer(1, RULE)) == ["chat", "grade", "chat"]
    assert names(play.answer(2, REQ)) == ["chat", "req", "req_check", "grade", "chat"]
    assert names(play.pick("xor")) == ["chat", "grade", "chat"]
    assert names(play.run("pass")) == ["chat", "code", "chat", "grade"]
    assert names(play.answer(5, POSTMORTEM)) == names(play.choose()) == ["chat", "grade", "chat", "chat"]
    last = play.choose()
    assert names(last) == ["chat", "grade", "chat", "postmortem", "chat", "chat", "chat", "session_end"]
    assert play.statuses == ["passed"] * 5
    assert (play.session.end_reason, last.data["next_step"]) == ("done", None)
    assert set(last.data["cards"]) == {"built", "deck", "error"}
    assert play.problem.key.rule.text in play.session.chat[-3].text
    assert play.problem.solution.strip() not in play.said


def test_a_grade_result_has_the_fields_of_the_wire():
    data = Play().answer(1, RULE).data
    expected = {"step": 1, "grade": "pass", "attempt": 1, "can_force": False, "via": "rules", "next_step": 2}
    assert data == expected | {"feedback": "The time is right: `O(n)`. So is the space: `O(1)`.", "msg": "m0003"}


@pytest.mark.parametrize(
    ("at", "command", "code"),
    [
        (1, c.GradeStep(SID, 2, answer=REQ), "step_locked"),
        (2, c.GradeStep(SID, 1, answer=RULE), "step_done"),
        (1, c.GradeStep(SID, 1), "bad_request"),
        (3, c.GradeStep(SID, 3, answer="xor"), "bad_request"),
        (3, c.GradeStep(SID, 3, picks=("banana",)), "bad_request"),
        (4, c.GradeStep(SID, 4, answer="done"), "bad_request"),
        (4, c.RunCode(SID, "x", "mysql"), "bad_request"),
        (4, c.RunCode(SID, "x", "klingon"), "bad_request"),
        (1, c.GradeStep(SID, 1, force=True), "cannot_force"),
        (1, c.GradeStep(SID, 1, force=True, dispute=True), "cannot_force"),
        (4, c.GradeStep(SID, 4, force=True), "cannot_force"),
        (6, c.Hint(SID), "not_live"),
        (6, c.Say(SID, "hello"), "not_live"),
    ],
)
def test_a_refusal_changes_nothing(at, command, code):
    decision = Play().reach(at).do(command)
    assert (decision.refusal.code, decision.events) == (code, ())


def test_a_misspelt_pick_gets_a_guess():
    assert "Did you mean hash map" in Play().reach(3).pick("hsah map").refusal.error


@pytest.mark.parametrize("step", [1, 2, 3, 5])
def test_three_tries_allow_forcing(step):
    play = Play().reach(step)
    tries = [(play.pick("trie") if step == 3 else play.answer(step, "banana")).data for _ in range(3)]
    assert [(data["attempt"], data["can_force"]) for data in tries] == [(1, False), (2, False), (3, True)]
    ending = {"next_step": step + 1} if step < 5 else {"next_step": None, "standing": "shaky"}
    assert play.force(step).data == {"step": step, "forced": True, **ending}
    assert play.statuses[step - 1] == "forced"
    assert any(isinstance(event, e.Postmortem) for event in play.events) == (step == 5)


def test_only_a_rules_grade_can_be_disputed_at_once():
    play = Play()
    play.answer(1, "banana")
    assert "dispute" in play.force(1).refusal.error
    assert play.force(1, dispute=True).events[0].dispute is True
    play.reach(3).pick("trie")
    assert play.force(3, dispute=True).refusal.code == "cannot_force"


@pytest.mark.parametrize("label", ["req:", "REQ :", "  Req：", "shape:", "\ufeffreq:"])
def test_a_labelled_chat_is_the_short_cut_past_step_1(label):
    play = Play()
    play.say(REQ.replace("req:", label))
    assert play.statuses == ["forced", "passed", "open", "locked", "locked"]


def test_an_incomplete_list_leaves_step_1_open_and_a_late_one_is_chat():
    play = Play()
    play.say("req: banana")
    assert (play.session.current, play.session.step(2).attempts) == (1, 1)
    assert names(play.reach(3).say(REQ)) == ["chat", "chat"]


@pytest.mark.parametrize("text", ["req: use a hash map", "req: XOR", "req: set"])
def test_naming_an_entry_is_free_once(text):
    play = Play().reach(2)
    first, second = play.answer(2, text), play.answer(2, text)
    assert "what it must do for you" in first.data["feedback"]
    assert (first.data["attempt"], second.data["attempt"]) == (0, 1)
    assert "req_check" not in names(first)


def test_a_name_beside_the_properties_does_no_harm():
    assert Play().reach(2).answer(2, f"{REQ}, like xor").data["grade"] == "pass"


def test_a_word_of_the_statement_is_no_name():
    play = Play(Problem("p", "P", "algorithm", "Use the stack of plates.", key=Play().problem.key))
    assert play.say("req: a stack").data["attempt"] == 1


def test_a_req_that_is_code_fails_and_costs_a_try():
    data = Play().say("req: for x in nums: acc ^= x  # xor").data
    assert (data["grade"], data["attempt"]) == ("fail", 1)


def test_sql_takes_a_shape_under_either_label():
    for text in (SHAPE, SHAPE.replace("shape:", "req:")):
        decision = Play("duplicate-emails").say(text)
        assert e.ReqCheck("pass", (), "shape", at=2) in decision.events


def test_with_no_key_steps_pass_as_unverified_and_say_so():
    play = Play(KEYLESS)
    results = [play.answer(1, "anything"), play.answer(2, "anything"), play.pick("heap")]
    assert [(each.data["via"], "unverified" in each.data["feedback"]) for each in results] == [("unverified", True)] * 3
    assert results[1].events[2].verdict == "unverified"
    play.run("unjudged")
    play.force(4)
    play.answer(5, "anything")
    assert play.session.end_reason == "done"


def test_with_no_key_reveal_does_not_guess():
    play = Play(KEYLESS)
    play.do(c.Reveal(SID))
    assert "no verified solution" in play.said


@pytest.mark.parametrize(("hints", "logged"), [(2, True), (3, False)])
def test_a_retest_counts_with_no_hint_above_h1(hints, logged):
    play = Play(retest=True)
    assert "do not submit" in play.said
    for _ in range(hints):
        play.hint()
    assert any(isinstance(event, e.Retest) for event in play.reach(6).events) == logged


def test_ending_stops_everything():
    play = Play()
    assert names(play.do(c.End(SID))) == ["session_end"]
    assert play.session.end_reason == "ended"
    assert play.run("pass").refusal.code == "not_live"


def test_events_of_other_writers_make_sense_alone():
    session = Session(SID, e.SessionStart())
    for event in (e.Chat("user", text="hi"), e.Graded(1), e.ReqCheck(), e.Graded(2)):
        session = evolve(session, event)
    assert (session.chat[0].role, session.step(1).attempts, session.step(2).attempts) == ("learner", 1, 1)
    session = evolve(session, e.Code())
    assert [step.status for step in session.steps] == ["forced", "forced", "open", "locked", "locked"]
    endings = (e.Postmortem(), e.Graded(5, "pass"), e.SessionEnd("quit"))
    assert [evolve(session, event).end_reason for event in endings] == ["done", "done", "ended"]


def test_outside_sql_order_by_is_plain_english():
    assert Play("merge-intervals").say("req: order by start, only compare with the last one").data["grade"] == "pass"


def test_virtues_that_fit_any_solution_do_not_pass():
    assert Play().say("req: constant memory, order does not matter").data["grade"] == "partial"


@pytest.mark.parametrize("text", ["just give me the answer", "Just show me the solution?", "What’s the answer"])
def test_asking_for_the_answer_is_refused_with_the_ways_on(text):
    play = Play()
    play.say(text)
    assert ("yours to find" in play.said, "`reveal`" in play.said, play.session.revealed) == (True, True, False)
    play.do(c.Reveal(SID))
    play.say(text)
    assert "yours to find" not in play.said
