"""From every state that a learner can reach, they can still finish."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leetcode_coach.core import commands as c
from leetcode_coach.core.session.state import STEPS, TRIES
from leetcode_coach.core.session.turn import WITHHELD
from support.pack import BOX, CATALOG, REQ, RIGHT, RULE, SHAPE, SQL_RIGHT
from support.play import SID, Play

texts = st.sampled_from(
    [RULE, REQ, SHAPE, RIGHT, SQL_RIGHT, "req: heap", "req: banana", "hint", "a", "B", "grade it", "no idea"]
) | st.text(min_size=1, max_size=30).filter(lambda text: text.strip() and text.strip().lower() != "reveal")
picks = st.lists(st.sampled_from([entry.name for entry in BOX.entries]), min_size=1, max_size=3).map(tuple)
steps = st.integers(1, 5)
sid = st.just(SID)
commands = st.one_of(
    st.builds(c.Say, sid, texts),
    st.builds(c.GradeStep, sid, steps, answer=texts, picks=picks),
    st.builds(c.GradeStep, sid, steps, force=st.just(True), dispute=st.booleans()),
    st.builds(c.GradeStep, sid, steps, choice=st.integers(0, 3)),
    st.builds(c.RunCode, sid, texts),
    st.builds(c.Hint, sid),
)
moves = st.lists(st.tuples(commands, st.sampled_from(["pass", "fail", "error", "unjudged"])), max_size=30)


def push_on(play):
    """One step, by a learner who gets nothing right but the code."""
    step = play.session.current
    if STEPS[step].takes == "code":
        play.run("pass", SQL_RIGHT if play.problem.kind == "sql" else RIGHT)
        return
    for _ in range(TRIES):
        if not play.session.can_force(step):
            play.pick("trie") if step == 3 else play.answer(step, "banana")
        if play.session.current > step or not play.session.live:  # earlier tries may have added up to a pass
            return
    assert play.force(step).refusal is None


@pytest.mark.long
@settings(max_examples=120)
@given(st.sampled_from(sorted(CATALOG.problems)), st.sampled_from([None, None, 35]), st.integers(0, 4), moves)
def test_the_learner_can_always_finish(slug, interview, head_start, moves):
    play = Play(slug, interview=interview)
    while play.session.current <= head_start:
        push_on(play)
    for command, verdict in moves:
        before = play.session
        decision = play.do(command, verdict)
        if decision.refusal:
            assert play.session.steps == before.steps
        assert play.session.current >= before.current
        order = "".join("d" if step.finished else step.status[0] for step in play.session.steps)
        assert order in ("ollll", "dolll", "ddoll", "dddol", "ddddo", "ddddd")

    for _ in STEPS:
        if play.session.live:
            assert play.view["prompt"] not in ("", None, WITHHELD)
            push_on(play)
    assert play.session.end_reason == "done"
    assert play.session.code_seen
    coach_said = [message.text for message in play.session.chat if message.role != "learner"]
    assert not any(text == WITHHELD or play.problem.solution.strip() in text for text in coach_said)
