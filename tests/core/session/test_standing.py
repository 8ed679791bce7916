"""A finished session's standing, what it does to a re-test, and what goes on its cards."""

from dataclasses import replace

import pytest
from msgspec.structs import replace as changed

from leetcode_coach.core import commands as c
from leetcode_coach.core.cards import Learned
from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.names import named_entries
from leetcode_coach.core.schedule.retests import SessionRecord, summarise
from leetcode_coach.core.session import effects as o
from leetcode_coach.core.session import events as e
from support.pack import BOX, CATALOG, POSTMORTEM, REQ, RULE
from support.play import SID, Play

MISSING = CATALOG.problems["missing-number"].problem
OUTSIDE = replace(MISSING, key=None, solution=None)


def hints(count):
    return lambda play: [play.hint() for _ in range(count)]


def forced(play):
    for _ in range(3):
        play.answer(1, "banana")
    play.force(1)


def disputed(play):
    play.answer(1, "banana")
    play.force(1, dispute=True)


def wrong_choice(play):
    play.reach(5).answer(5, POSTMORTEM)
    play.choose(right=False)
    play.choose()
    play.choose()


def skipped(play):
    play.reach(5).answer(5, POSTMORTEM)
    play.force(5, dispute=True)


def failing_code(play):
    play.reach(4).run("fail")
    play.probe(news="unknown")
    play.force(4)


def unjudged(play):
    play.reach(4).run("unjudged")
    play.force(4)


def finished(how, **start):
    play = Play(**start)
    how(play)
    return play.reach(6) if play.session.live else play


@pytest.mark.parametrize(
    ("how", "standing", "why"),
    [
        (hints(2), "solid", "you chose right at every check"),
        (disputed, "solid", "you chose right at every check"),
        (lambda play: play.reach(4).probe(accepted_at=10**9), "solid", "Your code passed"),
        (hints(3), "shaky", "you took a third or fourth hint"),
        (forced, "shaky", "you moved on from step 1 without a pass"),
        (wrong_choice, "shaky", "a choice at a check was wrong"),
        (skipped, "shaky", "you skipped a check"),
        (failing_code, "shaky", "your last run failed"),
        (unjudged, "unchecked", "your code could not be judged here"),
    ],
)
def test_a_session_ends_with_its_standing_and_the_reason(how, standing, why):
    play = finished(how)
    assert (play.view["session"]["standing"], why in play.said) == (standing, True), play.said
    assert [event.standing for event in play.events if isinstance(event, e.Postmortem)] == [standing]


def test_nonsense_and_code_that_fits_the_examples_is_unchecked():
    play = Play(OUTSIDE)
    play.answer(1, RULE)
    play.answer(2, "req: bananas are yellow")
    play.pick("trie")
    play.run("pass")
    assert play.answer(5, "bananas").data["standing"] == "unchecked"
    assert "tested only on the examples and I had no way to check your explanation" in play.said


def test_after_a_dispute_the_checks_settle_it_and_the_cards_are_made():
    play = Play().reach(5)
    play.answer(5, "it is all in the bits")
    assert play.force(5, dispute=True).data.items() >= {"forced": False, "next_step": 5}.items()
    play.choose()
    data = play.choose().data
    assert (data["standing"], data["cards"]["built"]) == ("solid", 2)


@pytest.mark.parametrize(
    ("how", "retest_on", "completes"),
    [(hints(0), None, True), (unjudged, None, True), (hints(0), "2026-01-04", False), (forced, None, False)],
)
def test_a_retest_completes_a_stage_only_on_its_day_and_if_not_shaky(how, retest_on, completes):
    def on_that_day(play):
        play.known = replace(play.known, history=o.History(retest_on=retest_on))
        how(play)

    play = finished(on_that_day, retest=True)
    assert any(isinstance(event, e.Retest) for event in play.events) == completes
    assert ("does not count" in play.said) != completes


@pytest.mark.parametrize(("day", "standing", "due"), [(102, "solid", 103), (102, "shaky", 104), (103, "shaky", 105)])
def test_practice_before_the_day_moves_no_retest_unless_it_was_shaky(day, standing, due):
    solve = SessionRecord(100, "done", 100, 100, standing="unchecked")
    summary = summarise([solve, SessionRecord(day, "done", day, day, cold=True, standing=standing), SessionRecord(day)])
    assert (summary.retests, summary.due, summary.standing) == (0, due, standing)


def learned(play, words, *, right=True):
    play.known = replace(play.known, cards=None)
    with pytest.raises(o.CardsRequest) as caught:
        play.answer(5, words)
        play.answer(5, words)
        play.choose(right=right)
        while True:
            play.choose()
    return caught.value.learned


def test_a_card_has_the_keys_reason_and_the_learners_words_only_if_they_stood():
    assert learned(Play().reach(5), POSTMORTEM) == Learned(("XOR",), MISSING.key.explanation, POSTMORTEM)
    assert learned(Play().reach(5), POSTMORTEM, right=False) == Learned(("XOR",), MISSING.key.explanation)
    false = "The list is already sorted, so the first index that differs from its value is the gap. O(n) time"
    assert learned(Play().reach(5), false).words == ""


def test_with_no_key_a_card_has_only_the_picks():
    assert learned(Play(OUTSIDE).reach(5), POSTMORTEM) == Learned(("XOR",))


def test_a_stray_pick_and_a_forced_one_make_no_card():
    play = Play().reach(3)
    play.pick("XOR", "heap")
    play.run("pass")
    assert learned(play, POSTMORTEM).entries == ("XOR",)
    play = Play(replace(MISSING, key=changed(MISSING.key, checks=())))
    play.answer(1, RULE)
    play.answer(2, REQ)
    for _ in range(3):
        play.pick("trie")
    play.force(3)
    play.run("pass")
    card = learned(play, POSTMORTEM)
    assert (card.entries, named_entries(card.reason, BOX)) == ((), [])


@pytest.mark.sampled(6)
@pytest.mark.parametrize("slug", CATALOG.problems)
def test_every_approach_has_a_reason_that_names_no_other_tool(slug):
    problem = CATALOG.problems[slug].problem
    for approach in problem.key.best:
        play = Play(problem)
        for step in (1, 2):
            play.answer(step, "banana")
            play.force(step, dispute=True)
        play.pick(*approach.entries)
        play.run("pass")
        card = learned(play, "banana")
        own = {*approach.entries, *named_entries(f"{problem.title} {problem.statement}", BOX)}
        named = {name for name in named_entries(card.reason, BOX) if BOX.entry(name).kind == problem.kind}
        assert (set(card.entries), named - own, len(card.reason) > 60) == ({*approach.entries}, set(), True), card


def test_words_that_a_model_passed_stand():
    play = Play().reach(5)
    with pytest.raises(o.CardsRequest) as caught:
        opinion = o.Opinion(grade=Grade("pass", "Yes.", "claude"))
        play.do(c.GradeStep(SID, 5, "each twin undoes the other"), has_model=True, on_answer=opinion, cards=None)
    assert caught.value.learned.words == "each twin undoes the other"
