"""Tries add up, a plea costs none, and an answer in chat is offered for grading."""

from dataclasses import replace

import pytest

from leetcode_coach.core import commands as c
from leetcode_coach.core.session.effects import Opinion
from support.pack import CATALOG, POSTMORTEM, REQ, RULE, SHAPE, SQL_RULE
from support.play import SID, Play

MISSING, EMAILS = "missing-number", "duplicate-emails"


def keyless(slug):
    return replace(CATALOG.problems[slug].problem, key=None)


def at(step, problem):
    play = Play(problem)
    for n in range(1, min(step, 3)):
        play.answer(n, "banana")
        if play.session.current == n:
            play.force(n, dispute=True)
    return play


@pytest.mark.parametrize(
    ("problem", "step", "tries"),
    [
        (MISSING, 1, ["has to be O(n)", "O(1) space"]),
        (MISSING, 1, ["O(1) space", "linear"]),
        (MISSING, 1, ["aim for O(n^2) time, O(1) space", "O(n)"]),
        (MISSING, 1, ["O(n) time and O(n) space", "constant"]),
        (MISSING, 1, ["O(n) time", "O(n^2) for brute force", "O(1), in one pass"]),
        ("two-sum", 1, ["O(n) time", "O(n)"]),
        ("course-schedule", 1, ["courses plus prerequisites", "the same"]),
        ("two-sum", 1, ["O(n) time", "O(n^2)"]),
        (EMAILS, 1, ["there are no NULLs", "an empty table gives no rows"]),
        (MISSING, 2, ["req: pairs cancel", "order doesn't matter"]),
        (EMAILS, 2, ["shape: one column Email", "one row per repeated address", "by email"]),
        (EMAILS, 2, ["one row per repeated address; grouped by email; columns id", "Email"]),
        (keyless(EMAILS), 2, ["shape: columns Email", "one row per address", "no grouping"]),
    ],
)
def test_tries_add_up(problem, step, tries):
    play = at(step, problem)
    assert [play.answer(step, text).data["grade"] == "pass" for text in tries] == [*[False] * len(tries[1:]), True]


def test_a_later_try_takes_back_what_an_earlier_one_had_right():
    play = Play()
    play.answer(1, "O(n) time")
    assert "can you do better" in play.answer(1, "I aim for O(n log n) time and O(1) space").data["feedback"]
    sql = at(2, EMAILS)
    sql.answer(2, "shape: one column Email; grouped by email")
    assert "**Grouping:**" in sql.answer(2, "one row per repeated address; no grouping").data["feedback"]
    assert "**Grouping:**" in sql.answer(2, "columns: Email").data["feedback"]


def test_picks_add_up():
    play = at(3, EMAILS)
    assert play.pick("GROUP BY").data["grade"] == "partial"
    assert (play.pick("HAVING").data["grade"], play.session.picks) == ("pass", ("GROUP BY", "HAVING"))


def test_the_post_mortem_asks_only_for_what_is_lacking():
    play = Play().reach(5)
    assert play.answer(5, "pairs cancel, so the missing one remains").data["feedback"].endswith("time and in space?")
    assert "**self-inverse**" in play.answer(5, "O(n) and O(1)").data["feedback"]
    assert play.view["check"]


@pytest.mark.parametrize("step", [1, 2, 3, 5])
@pytest.mark.parametrize("plea", ["can you explain that hint", "no idea where to start", "req: no clue, sorry"])
def test_a_plea_costs_no_try(step, plea):
    play = Play().reach(step)
    data = (play.pick(*plea.split(", ")) if step == 3 else play.answer(step, plea)).data
    assert (data["free"], data["attempt"], play.session.step(step).last) == (True, 0, None)
    assert data["feedback"].startswith("That did not count as a try.")


def test_a_plea_gets_no_way_in_where_that_would_lead_or_hand_over():
    assert "Give your plan" in Play(interview=10).answer(1, "no idea").data["feedback"]
    assert "yours to find" in Play().answer(1, "just give me the answer").data["feedback"]


def test_trouble_in_other_words_is_a_plea_only_if_nothing_else_is_heard():
    play = Play().reach(2)
    assert play.answer(2, "this is way over my head").data["attempt"] == 0
    assert "attempt" not in play.say("req: we never learned this").data
    assert play.answer(2, "pairs cancel, if that helps?").data["attempt"] == 1


@pytest.mark.parametrize(
    ("step", "text", "graded"),
    [(1, RULE, "pass"), (2, REQ[5:], "pass"), (3, "XOR", "pass"), (5, POSTMORTEM, "partial")],
)
def test_an_answer_in_chat_is_offered_for_grading(step, text, graded):
    play = Play().reach(step)
    assert play.say(text).data["offer"] == step
    assert (play.view["offer"], play.session.step(step).attempts) == ({"step": step, "text": text}, 0)
    assert (play.say("Grade it!").data["grade"], play.view["offer"]) == (graded, None)


def test_a_yes_takes_the_offer_and_anything_else_drops_it():
    play = Play(EMAILS)
    play.say(SQL_RULE)
    assert play.answer(1, "yes").data["grade"] == "pass"
    play.say(SHAPE.removeprefix("shape:"))
    assert play.view["offer"]
    play.say("nice weather today")
    assert "grade" not in play.say("yes").data


@pytest.mark.parametrize(
    ("step", "text"), [(1, "is O(n) enough?"), (2, "good morning"), (3, "hm, a stack?"), (4, RULE)]
)
def test_other_chat_is_not_offered(step, text):
    assert "offer" not in Play().reach(step).say(text).data


def test_with_no_key_a_whole_sentence_is_offered():
    play = at(2, keyless(MISSING))
    assert "offer" not in play.say("good morning").data
    assert play.say("it has to remember which of the tickets came back already").data["offer"] == 2


def test_a_model_still_replies_to_what_is_offered():
    play = Play()
    data = play.do(c.Say(SID, RULE), has_model=True, on_code=Opinion(), on_chat=Opinion(reply="Go on.")).data
    assert (play.session.chat[int(data["msg"][1:]) - 1].text, data["offer"]) == ("Go on.", 1)
