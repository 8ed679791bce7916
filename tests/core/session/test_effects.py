"""What the rules do with outcomes from outside: a model's text, the probe, cards, and a run of one's own input."""

from dataclasses import replace

import pytest

from leetcode_coach.core import commands as c
from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.session import effects as o
from leetcode_coach.core.session.decide import before_retest
from support.pack import CATALOG, REQ, RIGHT, RULE
from support.play import SID, Play, names

LEAK = f"```python\n{CATALOG.problems['missing-number'].source('solution')}```"
DAY = 86_400_000


def with_model(play):
    play.known = replace(play.known, has_model=True)
    return play


def replies(play, text, **more):
    return play.do(c.Say(SID, "help"), on_chat=o.Opinion(text, via="ollama", **more))


@pytest.mark.parametrize(
    ("command", "wanted"),
    [
        (c.Say(SID, "help"), o.ReplyRequest),
        (c.Hint(SID), o.ReplyRequest),
        (c.Say(SID, "total = n + 1"), o.CodeOrProseRequest),
        (c.GradeStep(SID, 1, answer=RULE), o.GradeRequest),
    ],
)
def test_the_rules_ask_for_what_they_lack(command, wanted):
    with pytest.raises(wanted):
        with_model(Play()).do(command)


@pytest.mark.parametrize("step", [1, 4, 5])
def test_the_rules_gate_a_reply_whoever_hands_it_over(step):
    play = with_model(Play().reach(step))
    for _ in range(2):
        replies(play, LEAK, rung="H3")
    assert "given too much away" in play.said
    assert play.session.rung == (None if step == 5 else "H0")


def test_a_mark_never_takes_the_learner_down_the_ladder():
    play = with_model(Play())
    assert names(replies(play, "What repeats?", rung="H2")) == ["chat", "rung", "chat"]
    replies(play, "And then?", rung="H0")
    assert play.do(c.Hint(SID), on_chat=o.Opinion("Think of what undoes itself.")).data["rung"] == "H3"
    assert play.said == "**Hint 4 of 4.** Think of what undoes itself."


def test_after_a_reveal_a_model_may_show_the_solution():
    play = with_model(Play())
    play.do(c.Reveal(SID))
    assert names(replies(play, LEAK, rung="H3")) == ["chat", "chat"]
    assert play.said == LEAK


def test_code_in_chat_is_run_and_then_talked_over():
    play = with_model(Play().reach(4))
    decision = play.do(c.Say(SID, RIGHT), "fail", on_chat=o.Opinion("What if the list has one number?"))
    assert (decision.data["verdict"], decision.data["msg"]) == ("fail", f"m{len(play.session.chat):04d}")
    assert [message.kind for message in play.session.chat[-3:]] == ["code", "run", "chat"]


@pytest.mark.parametrize("text", ["req: XOR", f"req: {RIGHT}"])
def test_no_model_can_pass_a_bare_name_or_code_as_requirements(text):
    play = with_model(Play())
    passed = o.Opinion(grade=Grade("pass", "Yes.", "ollama"))
    assert play.do(c.Say(SID, text), on_answer=passed).data["grade"] != "pass"


def test_feedback_that_the_gate_stops_gives_way_to_the_keys_question():
    play = with_model(Play())
    need = play.problem.key.best[0].needs[0]
    partial = o.Opinion(grade=Grade("partial", LEAK, "ollama", (need.property,)))
    assert play.do(c.Say(SID, REQ), on_answer=partial).data["feedback"] == need.ask
    passed = o.Opinion(grade=Grade("pass", LEAK, "ollama"))
    assert play.do(c.Say(SID, REQ), on_answer=passed).data["feedback"] == "That is a good answer."


def test_the_probe_logs_changes_and_nothing_else():
    play = Play()
    assert names(play.probe(accepted_at=9)) == []
    play.reach(4)
    looks = ["not_yet", "not_yet", None, "unknown", "paused", "paused", "unknown"]
    assert [len(play.probe(news=news).events) for news in looks] == [1, 0, 0, 1, 1, 0, 1]
    play.run("fail")
    assert names(play.probe(accepted_at=9)) == ["grade", "chat"]
    assert play.statuses == ["passed"] * 4 + ["open"]


def test_an_earlier_local_pass_does_not_stand_in_for_an_accepted():
    play = Play().reach(3)
    play.known = replace(play.known, needs_accepted=True)
    play.run("pass")
    play.pick("XOR")
    play.run("pass")
    assert (play.session.current, play.session.can_force(4)) == (4, True)
    assert "submit it on LeetCode" in play.said


@pytest.mark.parametrize("verdict", ["pass", "unjudged"])
def test_an_input_of_ones_own_never_finishes_step_4(verdict):
    play = Play().reach(4)
    assert names(play.do(c.RunCode(SID, RIGHT, input="[0]"), verdict)) == ["chat", "code", "chat"]
    assert (play.session.current, play.session.can_force(4)) == (4, False)


@pytest.mark.parametrize(
    ("retest", "idle", "ends"), [(None, 2 * DAY, True), (None, DAY // 2, False), (True, 2 * DAY, False)]
)
def test_only_an_abandoned_first_attempt_makes_way_for_a_retest(retest, idle, ends):
    decision = before_retest(Play(retest=retest).session, idle)
    assert (decision.state.live, len(decision.events)) == (not ends, ends)
