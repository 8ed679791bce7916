"""The gate before code, the gate on replies, hints and reveal."""

import json
from dataclasses import replace

import msgspec
import pytest

from leetcode_coach.core import commands as c
from leetcode_coach.core.names import named_entries
from leetcode_coach.core.session import events as e
from leetcode_coach.core.session import view, wording
from leetcode_coach.core.session.effects import RunRequest
from leetcode_coach.core.session.turn import WITHHELD
from support.pack import BOX, CATALOG, RIGHT, SQL_RIGHT
from support.play import SID, Play, names


@pytest.mark.parametrize("send", [lambda play: play.say(RIGHT), lambda play: play.run(None)])
def test_code_is_refused_unrun_and_unlogged_before_step_2(send):
    play = Play().reach(2)
    decision = send(play)
    assert (decision.refusal.code, names(decision)) == ("phase_locked", ["chat"])
    assert "req:" in decision.refusal.extra["note"]
    assert "missingNumber" not in play.said


def test_the_sql_gate_asks_for_a_shape():
    assert "shape:" in Play("duplicate-emails").say(SQL_RIGHT).refusal.extra["note"]


def test_three_incomplete_lists_open_the_gate_and_code_then_forces_step_2():
    play = Play()
    for _ in range(3):
        assert not play.session.gate_open
        play.say("req: banana")
    decision = play.say(RIGHT, "fail")
    assert [event.req_incomplete for event in decision.events if isinstance(event, e.Code)] == [True]
    assert play.statuses == ["forced", "forced", "open", "locked", "locked"]


def test_code_that_is_not_to_force_step_2_runs_only_once_that_is_finished():
    play = Play()
    for _ in range(3):
        play.say("req: banana")
    ahead = c.RunCode(play.session.id, RIGHT, force=False)
    assert (play.do(ahead, "pass").refusal.code, play.statuses[0]) == ("phase_locked", "open")
    play.reach(3)
    assert play.do(ahead, "pass").data["verdict"] == "pass"


@pytest.mark.parametrize(
    ("code", "asked", "lang"),
    [(f"```py\n{RIGHT}\n```", None, "python3"), ("var f = function(a) {};", None, "javascript"), ("x", "C++", "cpp")],
)
def test_the_rules_ask_for_a_run_in_the_right_language(code, asked, lang):
    with pytest.raises(RunRequest) as wanted:
        Play().reach(3).run(None, code, asked)
    assert (wanted.value.lang, "```" in wanted.value.code) == (lang, False)


def test_a_pass_from_before_step_4_counts():
    play = Play().reach(3)
    play.run("pass")
    assert play.pick("XOR").data["next_step"] == 5
    assert play.session.step(4).last.via == "judge"


def test_step_4_is_forced_only_when_code_cannot_be_judged():
    play = Play().reach(4)
    for _ in range(3):
        play.run("fail")
    assert play.force(4).refusal.code == "cannot_force"
    play.run("unjudged")
    assert names(play.force(4)) == ["grade", "chat"]


def test_forcing_step_4_in_java_logs_a_code_event():
    play = Play(lang="java").reach(4)
    assert "public int missingNumber(int[] nums)" in play.view["session"]["starter"]
    assert names(play.force(4)) == ["code", "grade", "chat"]


def test_each_ladder_climbs_one_rung_a_request_and_then_says_what_is_left():
    play = Play()
    for ladder, step in ((play.problem.key.hints.idea, 4), (play.problem.key.hints.code, 5)):
        assert play.view["rung"] is None
        for height, text in enumerate(ladder):
            assert play.hint().data["rung"] == f"H{height}"
            assert text in play.said
        assert names(play.hint()) == ["chat"]
        assert "reveal" in play.said
        play.reach(step)
    assert "each hint" in play.view["prompt"]
    assert names(play.hint()) == ["chat"]


def test_the_words_hint_and_reveal_are_those_requests():
    play = Play()
    assert play.say(" Hint\n").data["rung"] == "H0"
    assert names(play.say("a hint please")) == ["chat", "chat"]
    assert "no model" in play.said
    assert names(play.say("REVEAL")) == ["reveal", "chat", "session_end"]


def test_after_reveal_only_chat_and_code_still_work():
    play = Play()
    play.do(c.Reveal(SID))
    assert play.problem.solution.strip() in play.said
    assert play.run("pass").data["verdict"] == "pass"
    assert names(play.say("req: why?")) == ["chat", "chat"]
    assert play.hint().refusal.code == "not_live"
    assert (play.session.end_reason, play.statuses[0]) == ("reveal", "open")


def leaky():
    problem = CATALOG.problems["missing-number"].problem
    hints = msgspec.structs.replace(problem.key.hints, idea=("Try XOR.",) * 4, code=("Try a heap.",) * 4)
    return Play(replace(problem, key=msgspec.structs.replace(problem.key, hints=hints)))


def test_a_name_is_withheld_until_the_learner_has_typed_it():
    play = leaky()
    play.hint()
    assert play.said == WITHHELD
    play.say("is it exclusive-or")
    play.hint()
    assert "Try XOR." in play.said


def test_names_are_free_after_the_first_code():
    play = leaky().reach(4)
    play.run("fail")
    play.hint()
    assert "Try a heap." in play.said


def test_the_coachs_own_words_name_no_entry():
    own = [value for name, value in vars(wording).items() if name.isupper()]
    texts = [text for value in own for text in (value.values() if isinstance(value, dict) else [str(value)])]
    assert named_entries("\n".join([*texts, WITHHELD, *BOX.properties, *BOX.properties.values()]), BOX) == []


def test_the_view_hides_the_approach_until_step_3_is_over():
    play = Play().reach(3)
    assert (play.view["session"]["cluster"], play.view["session"]["tags"]) == (None, [])
    assert len(play.view["toolbox"]) == sum(entry.kind == "algorithm" for entry in BOX.entries)
    assert play.problem.key.approaches[0].summary not in json.dumps(play.view)
    play.reach(4)
    assert play.view["session"]["cluster"] == "bit-cancellation"
    assert "Bit Manipulation" in play.view["session"]["tags"]
    assert "toolbox" not in play.view


def test_the_view_shows_a_cluster_that_the_learner_started_from_and_can_hide_difficulty():
    play = Play(cluster="bit-cancellation")
    shown = view.view(play.session, play.problem, BOX, hide_difficulty=True)["session"]
    assert (shown["cluster"], shown["difficulty"]) == ("bit-cancellation", None)


def test_the_sample_answer_is_to_an_unrelated_problem():
    problem = CATALOG.problems["missing-number"].problem
    approach = msgspec.structs.replace(problem.key.approaches[0], entries=("trie",))
    about_tries = replace(problem, key=msgspec.structs.replace(problem.key, approaches=(approach,)))
    assert "start alike" in Play().reach(2).view["prompt"]
    assert "start alike" not in Play(about_tries).reach(2).view["prompt"]


def test_chat_is_keyed_from_m0001():
    play = Play().reach(2)
    assert list(view.chat(play.session, 1)) == ["m0002", "m0003"]
    assert view.no_session(3)["session"] is None


def test_a_preview_is_what_the_session_will_show():
    play = Play()
    preview = view.preview(play.problem)
    assert (preview.statement, preview.prompts["1"]) == (play.said, play.view["prompt"])
