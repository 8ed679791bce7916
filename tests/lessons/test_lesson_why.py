"""The question that follows a pass, with no model: words first, then two checks, then the idea."""

import itertools
import json
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from leetcode_coach.core.check import LETTERS, shuffled
from leetcode_coach.core.lesson import outcomes
from leetcode_coach.core.lesson.document import Document
from leetcode_coach.core.lesson.events import Acted, Dialogue
from leetcode_coach.core.lesson.state import Work
from leetcode_coach.lessons import follow_up_answers, property_checks
from leetcode_coach.lessons.tutors import bundled, drills, follow_up
from support.desk import HOUR
from support.lessons import DOCUMENT, RIGHT, STEP, School
from support.pack import BOX

pytestmark = pytest.mark.confined
ANSWERS = tomllib.loads((Path(__file__).parents[1] / "data" / "lesson_answers.toml").read_text())
IDEA = follow_up_answers.written()["What would happen without the base case?"]
FIRST, SECOND = IDEA.checks


class Pupil(School):
    def passes(self):
        return self.act("submit", code=self.lesson.step.solution)

    def says(self, text):
        return self.act("explain", text=text)["chat"][-1]["text"]

    def picks(self, option):
        return self.says(LETTERS[self.view["step"]["check"]["options"].index(option)])

    @property
    def outcome(self):
        return outcomes.of_step(self.lesson, self.lesson.step, self.lesson.work)


@pytest.fixture
def pupil():
    pupil = Pupil()
    pupil.start("python-recursion")
    pupil.passes()
    return pupil


def test_a_short_right_answer_is_heard_and_only_both_checks_make_it_solid(pupil):
    assert "You mentioned “infinite”" in pupil.says("infinite recursion")
    assert pupil.outcome is None
    pupil.restart()
    step = pupil.view["step"]
    assert all(option in step["why"] for option in FIRST.options)
    told = json.dumps(pupil.view) + pupil.log.read_text()
    assert [each for each in (IDEA.text, '"right"', *(w.why for w in FIRST.wrong)) if each in told] == []
    assert SECOND.question not in told
    assert (IDEA.text in pupil.picks(FIRST.right), pupil.outcome) == (False, None)
    pupil.restart()
    assert (pupil.view["step"]["check"]["n"], SECOND.question in pupil.view["step"]["why"]) == (2, True)
    assert IDEA.text in pupil.picks(SECOND.right)
    assert (pupil.outcome, pupil.view["step"]["why"], pupil.view["step"]["check"]) == ("solid", None, None)


def test_each_wrong_choice_is_told_what_breaks_it_and_the_idea_comes_in_the_end(pupil):
    first, second, _ = FIRST.wrong
    pupil.says("it would stop at zero anyway")
    assert first.why in pupil.picks(first.text)
    assert "ruled out already" in pupil.picks(first.text)
    assert "not count as a try" in pupil.says("no idea")
    reply = pupil.picks(second.text)
    assert [each in reply for each in (second.why, FIRST.right, IDEA.text)] == [True, True, False]
    assert pupil.view["step"]["check"]["ruled_out"] == []
    first, second, _ = SECOND.wrong
    assert first.why in pupil.picks(first.text)
    last = pupil.picks(second.text)
    assert all(each in last for each in (second.why, SECOND.right, IDEA.text))
    assert (pupil.outcome, pupil.view["step"]["why"]) == ("shaky", None)


@pytest.mark.sampled(2)
@pytest.mark.parametrize("misses", list(itertools.product(range(3), repeat=2)))
def test_every_way_through_ends_on_the_idea_and_only_two_right_first_choices_are_solid(pupil, misses):
    pupil.says("it never ends")
    for check, n in zip(IDEA.checks, misses, strict=True):
        for option in [*(each.text for each in check.wrong[:n]), check.right][: follow_up.TRIES]:
            last = pupil.picks(option)
    assert (IDEA.text in last, pupil.outcome) == (True, "shaky" if any(misses) else "solid")


def test_a_choice_at_the_first_check_from_a_second_device_does_not_answer_the_second(pupil):
    pupil.says("it never ends")
    letter = LETTERS[pupil.view["step"]["check"]["options"].index(FIRST.right)]
    results = [pupil.try_act("explain", text=letter, check=1) for _ in range(2)]
    assert pupil.settled["step"]["check"]["n"] == 2
    results.append(pupil.try_act("explain", text=letter, check=1))
    assert [each.get("code") for each in results] == [None, "step_done", "step_done"]
    pupil.act("explain", text=SECOND.right, check=2)
    assert pupil.outcome == "solid"


def test_a_number_is_no_choice_where_the_options_hold_numbers(pupil):
    pupil.says("it never ends")
    for text in ("2", "I think 3"):
        assert "not count as a try" in pupil.says(text)
    assert (pupil.view["step"]["check"]["n"], pupil.view["step"]["check"]["ruled_out"]) == (1, [])


def test_tries_add_up_and_words_that_cannot_be_placed_lead_to_the_check():
    for second, reply in (("calls", "You mentioned “two” and “calls”"), ("bananas", "I cannot place that")):
        pupil = Pupil()
        pupil.start("python-recursion", "minimal")
        pupil.act("skip")
        pupil.act("skip")
        pupil.passes()
        assert ("Add to it" in pupil.says("there are two"), pupil.view["step"]["check"]) == (True, None)
        assert (reply in pupil.says(second), len(pupil.view["step"]["check"]["options"])) == (True, 4)


def test_the_questions_own_words_are_not_heard_as_an_answer(pupil):
    assert "Add to it" in pupil.says("without the base case")


def test_pleas_and_questions_cost_no_try_and_a_lucky_choice_confirms_nothing(pupil):
    for text in ("What is a base case?", "How do I write code that takes a parameter?", "is this graded?"):
        assert "cannot answer questions" in pupil.says(text)
    assert "not count as a try" in pupil.says("I honestly have no idea, zero clue")
    assert (pupil.lesson.work.dialogue.tries, pupil.outcome) == ((), "shaky")
    assert pupil.act("ask", text="just give me the answer")["step"]["hints"] == []
    pupil.picks(FIRST.right)
    pupil.picks(SECOND.right)
    assert pupil.outcome == "unchecked"


@pytest.mark.parametrize("plea", ["I couldn't tell you", "I wish I knew", "my mind is blank", "pass"])
def test_a_plea_said_twice_brings_the_checks_at_no_cost(pupil, plea):
    assert "not count as a try" in pupil.says(plea)
    pupil.says(plea)
    assert (pupil.view["step"]["check"]["n"], pupil.lesson.work.dialogue.tries) == (1, ())


def test_a_question_after_the_idea_is_not_sent_to_a_red_case(pupil):
    for text in ("it never ends", FIRST.right, SECOND.right):
        pupil.says(text)
    assert "can go on" in pupil.act("ask", text="what now?")["chat"][-1]["text"]


def test_an_honest_question_spends_no_hint():
    pupil = Pupil()
    pupil.start("python-recursion")
    view = pupil.act("ask", text="How do I write code that takes a parameter?")
    assert (view["step"]["hints"], "will not give you" in view["chat"][-1]["text"]) == ([], False)


def test_an_unanswered_question_has_its_idea_on_the_last_page(pupil):
    pupil.says("infinite recursion")
    pupil.picks(FIRST.right)
    assert (IDEA.text in pupil.act("end")["page_md"], pupil.outcome) == (True, None)


@pytest.mark.long
@pytest.mark.parametrize("name", bundled.lessons())
def test_no_words_settle_a_question_and_every_reply_gets_through_the_gate(name):
    pupil = Pupil()
    pupil.start(name)
    for step in bundled.lessons()[name].steps:
        pupil.passes()
        if idea := follow_up_answers.written().get(step.why):
            for text in (*ANSWERS[step.why]["wrong"], *ANSWERS[step.why]["right"], idea.text):
                pupil.says(text)
                assert pupil.lesson.step.explained is None
            for wrong in (each for check in idea.checks for each in check.wrong[:2]):
                assert wrong.why in (last := pupil.picks(wrong.text))
            assert idea.text in last
        pupil.act("next")


def test_every_bundled_question_has_two_checks_with_options_of_one_length():
    asked = [step.why for each in bundled.lessons().values() for step in (*each.steps, *each.drills) if step.why]
    assert sorted(asked) == sorted(follow_up_answers.written())
    for idea in follow_up_answers.written().values():
        assert len({check.question for check in idea.checks}) == 2
        for check in idea.checks:
            assert {shuffled(check, f"l{n:08x}").index(check.right) for n in range(40)} == {0, 1, 2, 3}
            assert all(each.why and abs(len(each.text) - len(check.right)) <= 8 for each in check.wrong), check.question


@pytest.mark.parametrize("pick", [max, min])
def test_length_gives_away_no_more_than_a_third_of_checks_and_a_tenth_of_pairs(pick):
    drilled = [
        follow_up_answers.of_step(drills.property_step(name, n, BOX), BOX) for name in BOX.properties for n in range(3)
    ]
    for kind in (follow_up_answers.written().values(), drilled):
        hits = [
            [pick(shuffled(check, f"l{n:08x}"), key=len) == check.right for check in idea.checks]
            for idea in kind
            for n in range(20)
        ]
        assert max(map(sum, zip(*hits, strict=True))) <= len(hits) / 3
        assert sum(map(all, hits)) <= len(hits) / 10


def test_the_examples_are_of_the_toolboxs_properties():
    assert {name for group in property_checks.example_groups() for name in group} == set(BOX.properties)


def test_one_check_alone_confirms_nothing(pupil):
    box = replace(BOX, properties=BOX.properties | {"rounds down": "It drops what follows the point."})
    step = drills.property_step("rounds down", 0, box)
    (check,) = follow_up_answers.of_step(step, box).checks
    dialogue = Dialogue(tries=("it drops the fraction",), options=check.options)
    lesson = replace(pupil.lesson, document=Document(steps=(step,)), works={1: Work(passed=True, dialogue=dialogue)})
    reply = follow_up.answer(lesson, Acted("explain", 1, text="A"), box)
    assert ("The idea." in reply["feedback"]["md"], "step_patch" in reply) == (True, False)


def test_an_agent_is_sent_a_plea_as_a_question_and_still_gets_its_one_answer():
    pupil = Pupil()
    pupil.new(DOCUMENT | {"steps": [STEP | {"why": "Why a new list?"}]})
    pupil.act("submit", code=RIGHT)
    pupil.patch({"feedback.status": "pass"})
    assert (pupil.act("explain", text="no idea")["step"]["why"], pupil.outcome) == ("Why a new list?", None)
    assert (pupil.act("explain", text="the old one stays")["step"]["why"], pupil.outcome) == (None, "solid")
    assert [each["action"] for each in pupil.document["inbox"]][-2:] == ["ask", "explain"]
    assert pupil.patch({"dialogue": {}})["code"] == "bad_patch"


def test_a_drill_that_nothing_can_check_comes_back_later_and_is_never_mastered():
    pupil, intervals = Pupil(), []
    pupil.new({"title": "Noticed", "gaps": ["closures"]})
    for _ in range(7):
        pupil.clock.now += 24 * HOUR * max([1, *intervals])
        pupil.start(mode="drill")
        assert not pupil.act("submit", code="I honestly have no idea, zero clue")["step"]["passed"]
        pupil.act("submit", code="a function that keeps its variables")
        assert "unchecked" in pupil.says("for callbacks")
        pupil.act("next")
        (gap,) = pupil.coach.lessons.profile().gaps.values()
        intervals.append(gap.interval)
    assert (intervals, gap.mastered, gap.ease) == ([2, 4, 8, 16, 20, 20, 20], False, 2.0)


def test_a_key_word_inside_a_plea_is_not_heard_and_one_in_a_guess_is():
    box, steps = School().coach.deps.box, [step for each in bundled.lessons().values() for step in each.steps]
    for plea in ("I honestly have no idea, zero clue", "beats me", "I have no idea why it would stop or crash"):
        assert [step.why for step in steps if follow_up.heard(plea, step, box)] == []
    (step,) = (each for each in steps if each.why == IDEA.why)
    for guess in ("would it recurse forever?", "not sure, maybe it goes on forever"):
        assert follow_up.heard(guess, step, box) == ["forever"]


def test_nonsense_and_a_lucky_choice_confirm_nothing(pupil):
    pupil.says("bananas are yellow")
    pupil.says("so are lemons")
    pupil.picks(FIRST.right)
    pupil.picks(SECOND.right)
    assert pupil.outcome == "unchecked"


def test_a_lesson_that_the_first_release_stored_gets_its_checks():
    pupil = Pupil()
    pupil.id = "l18719fc4"
    (stored,) = (Path(__file__).parents[1] / "release" / "folders" / "0.1.0").rglob(pupil.log.name)
    pupil.log.parent.mkdir(parents=True, exist_ok=True)
    pupil.log.write_bytes(stored.read_bytes())
    pupil.passes()
    pupil.says("one pass")
    for check in follow_up_answers.written()[pupil.lesson.step.why].checks:
        pupil.picks(check.right)
    assert pupil.outcome == "solid"
