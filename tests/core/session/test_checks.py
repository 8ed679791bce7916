"""Say it, then show it: the learner's words come first, and checks settle what words cannot."""

from dataclasses import replace

import pytest
from msgspec.structs import replace as changed

from leetcode_coach.core import commands as c
from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.grading.misconceptions import IN_DOUBT
from leetcode_coach.core.session import effects as o
from support.pack import CATALOG, POSTMORTEM, REQ, RULE, right_choice, right_letter
from support.play import SID, Play

MISSING = CATALOG.problems["missing-number"].problem
VISITED = "DFS marks nodes visited, and reaching one again means a cycle. O(V + E) time and space."
EVERY_PERSON = (
    "shape: Email; one row per repeated address, which must appear exactly twice, count = 2; grouped by email"
)
GREEDY = "req: always take the largest coin that fits, since using the biggest coins first gives the fewest"


def at_step_5(slug, *picks):
    play = Play(slug)
    for step in (1, 2):
        play.answer(step, "banana")
        play.force(step, dispute=True)
    play.pick(*picks)
    play.run("pass")
    return play


def open_check(play):
    return next(check for check in play.problem.key.checks if check.id == play.session.check)


def test_right_words_are_heard_and_two_checks_pass_the_step():
    play = Play().reach(5)
    data = play.answer(5, POSTMORTEM).data
    check = play.view["check"]
    assert (data["grade"], play.view["steps"][4]["last"]["grade"], len(check["options"])) == ("partial", "partial", 4)
    assert data["feedback"].startswith("You touched on: **what remains at the end**; **self-inverse**.")
    assert all(text in data["feedback"] for text in (check["question"], f"**C.** {check['options'][2]}"))
    assert play.choose().data.items() >= {"right": True, "grade": "partial", "next_step": 5}.items()
    assert play.view["check"] not in (None, check)
    assert play.choose().data.items() >= {"right": True, "grade": "pass", "standing": "solid"}.items()
    assert play.view["check"] is None
    key = next(message.text for message in play.session.chat if message.kind == "key")
    assert key.startswith(f"**You wrote**\n\n> {POSTMORTEM}\n\n**Why it works.**")


def test_the_right_words_for_a_false_reason_meet_that_reason_among_the_options():
    play = at_step_5("course-schedule", "depth-first search")
    assert play.answer(5, VISITED).data["grade"] == "partial"
    (believed,) = [wrong for wrong in open_check(play).wrong if any("visited" in text.lower() for text in wrong.says)]
    data = play.do(c.GradeStep(SID, 5, choice=play.view["check"]["options"].index(believed.text))).data
    assert (data["right"], "Input:  numCourses = " in data["feedback"], bool(play.view["check"])) == (False, True, True)
    play.choose()
    assert play.choose().data["standing"] == "shaky"


@pytest.mark.parametrize(("pick", "name"), [("dynamic programming", "table"), ("breadth-first search", "rounds")])
def test_checks_are_about_the_approach_that_was_taken(pick, name):
    play = at_step_5("coin-change", pick)
    play.answer(5, "banana")
    play.answer(5, "bananas")
    assert name in open_check(play).approaches
    while play.session.check:
        assert open_check(play).approaches == () or name in open_check(play).approaches
        play.choose(right=False)


def test_a_learner_who_is_always_wrong_still_finishes():
    play = Play().reach(5)
    play.answer(5, POSTMORTEM)
    rounds = [play.choose(right=False).data for _ in range(4)]
    assert [each["next_step"] for each in rounds] == [5, 5, 5, None]
    assert (len(set(play.session.asked)), play.statuses[4], rounds[-1]["standing"]) == (4, "forced", "shaky")


@pytest.mark.parametrize("send", [lambda play, letter: play.answer(5, f" {letter.lower()})"), Play.say])
def test_a_letter_answers_a_check_as_an_answer_or_in_chat(send):
    play = Play().reach(5)
    play.answer(5, POSTMORTEM)
    assert send(play, right_letter(play.view)).data["right"]


def test_words_at_an_open_check_get_the_same_check_again():
    play = Play().reach(5)
    play.answer(5, POSTMORTEM)
    check = play.view["check"]
    for text in ("e", "and order is no matter"):
        assert check["question"] in play.answer(5, text).data["feedback"]
    assert (play.view["check"], play.session.step(5).said) == (check, (POSTMORTEM, "and order is no matter"))
    play.say("what does that mean?")
    assert "Answer the check with" in play.said


def test_a_choice_needs_the_check_that_is_open():
    play = Play().reach(5)
    assert play.do(c.GradeStep(SID, 5, choice=0)).refusal.code == "bad_request"
    play.answer(5, POSTMORTEM)
    assert play.force(5).refusal.error.startswith("Answer the check first.")
    tap = c.GradeStep(SID, 5, choice=right_choice(play.view), check=play.view["check_id"])
    assert play.do(tap).data["right"]
    again = play.do(tap)
    assert (again.refusal.code, again.events) == ("step_done", ())


def test_a_check_that_an_update_changed_is_no_longer_open():
    play = Play().reach(5)
    play.answer(5, POSTMORTEM)
    reworded = tuple(changed(check, question=f"{check.question} Think.") for check in MISSING.key.checks)
    play.problem = replace(MISSING, key=changed(MISSING.key, checks=reworded))
    assert play.view["check"] is None
    assert play.explain(POSTMORTEM).data["standing"] == "solid"


@pytest.mark.sampled(6)
@pytest.mark.parametrize("slug", CATALOG.problems)
def test_a_second_session_asks_fresh_checks(slug):
    asked = ()
    for _ in range(2):
        play = at_step_5(slug, *CATALOG.problems[slug].problem.key.best[-1].entries)
        play.known = replace(play.known, history=o.History(asked))
        play.answer(5, "banana")
        play.force(5, dispute=True)
        play.choose()
        play.choose()
        asked += play.session.asked
    assert len(set(asked)) == 4


def test_earlier_sessions_are_asked_for_only_when_a_check_is():
    play = Play()
    play.known = replace(play.known, history=None)
    play.reach(5)
    with pytest.raises(o.HistoryRequest):
        play.answer(5, POSTMORTEM)


def test_a_key_with_no_checks_passes_as_unverified():
    play = Play(replace(MISSING, key=changed(MISSING.key, checks=()))).reach(5)
    assert play.answer(5, POSTMORTEM).data.items() >= {"via": "unverified", "standing": "unchecked"}.items()


def test_a_model_may_pass_the_post_mortem_without_checks():
    play = Play().reach(5)
    opinion = o.Opinion(grade=Grade("pass", "Yes.", "claude"))
    assert play.do(c.GradeStep(SID, 5, POSTMORTEM), has_model=True, on_answer=opinion).data["standing"] == "solid"


def test_step_2_says_what_it_heard_and_no_more():
    feedback = Play().reach(2).answer(2, REQ).data["feedback"]
    assert feedback.startswith("You touched on: **self-inverse**; **order-independent**")


def test_a_known_misconception_gets_its_counterexample_and_does_not_add_up():
    play = Play("coin-change")
    data = play.say(GREEDY).data
    assert (data["grade"], "coins = [1,7,10], amount = 15" in data["feedback"]) == ("partial", True)
    assert play.view["check"] is None
    assert play.say("req: store the fewest coins for each amount, built from smaller amounts").data["grade"] == "pass"


def test_the_second_try_at_step_2_leads_to_a_check_that_can_pass_it():
    play = Play().reach(2)
    play.answer(2, "banana")
    assert play.view["check"] is None
    play.answer(2, "more bananas")
    first = open_check(play)
    data = play.choose(right=False).data
    assert (data["right"], data["can_force"], first.right in data["feedback"]) == (False, True, False)
    assert first.early and open_check(play).early
    assert play.choose().data.items() >= {"grade": "pass", "next_step": 3, "via": "check"}.items()


def test_own_words_still_pass_step_2_while_a_check_is_open():
    play = Play()
    play.say("req: banana")
    play.say("req: more bananas")
    check = play.view["check"]
    assert (play.view["step"], play.view["prompt"].startswith("**Answer the check.**")) == (1, True)
    play.say("req: still bananas")
    play.answer(1, RULE)
    assert play.view["check"] == check
    assert (play.say(REQ).data["grade"], play.view["check"]) == ("pass", None)


def test_step_2_runs_out_of_checks_and_can_then_be_forced():
    play = Play().reach(2)
    play.answer(2, "banana")
    play.answer(2, "more bananas")
    while play.session.check:
        play.choose(right=False)
    assert len(play.session.asked) == sum(check.early for check in MISSING.key.checks)
    assert play.force(2).data["next_step"] == 3


def test_the_key_beside_the_words_is_that_of_the_approach_taken():
    play = at_step_5("course-schedule", "depth-first search")
    play.explain(VISITED)
    key = next(message.text for message in play.session.chat if message.kind == "key")
    assert f"**Why it works.** {play.problem.key.approaches[2].why}" in key


@pytest.mark.parametrize(
    ("slug", "text"),
    [
        ("coin-change", f"{GREEDY}; reuses earlier answers, built from smaller cases"),
        ("duplicate-emails", EVERY_PERSON),
    ],
)
def test_a_counterexample_that_would_name_a_tool_is_kept_back_and_the_doubt_stands(slug, text):
    problem = CATALOG.problems[slug].problem
    naming = (
        tuple(changed(each, why="A heap or a CROSS JOIN shows it.") for each in check.wrong)
        for check in problem.key.checks
    )
    checks = tuple(changed(check, wrong=wrong) for check, wrong in zip(problem.key.checks, naming, strict=True))
    data = Play(replace(problem, key=changed(problem.key, checks=checks))).say(text).data
    assert (data["grade"], data["feedback"].endswith(IN_DOUBT)) == ("partial", True), data
