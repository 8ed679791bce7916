import pytest
from hypothesis import given
from hypothesis import strategies as st

from leetcode_coach.core.schedule import retests
from leetcode_coach.core.schedule.retests import Retest, SessionRecord, Summary, summarise


def solved(day):
    return SessionRecord(day, "done", coded=day, postmortem=day)


def passed(day):
    return solved(day)._replace(cold=True, retests=(day,))


def failed(day, outcome="done"):
    return SessionRecord(day, outcome, coded=day, postmortem=day if outcome == "done" else None, cold=True)


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        ([SessionRecord(100, coded=100)], (None, 0, None)),
        ([SessionRecord(100, "done", postmortem=100)], (None, 0, None)),
        ([solved(100)], (100, 0, 103)),
        ([SessionRecord(100, coded=100), SessionRecord(104, "done", postmortem=104)], (104, 0, 107)),
        ([SessionRecord(100, "done", postmortem=100, retests=(100,)), SessionRecord(102, coded=102)], (102, 0, 105)),
        ([solved(102), solved(100)], (100, 0, 103)),
        ([solved(100), passed(103)], (100, 1, 110)),
        ([solved(100), passed(101)], (100, 1, 110)),
        ([solved(100), passed(120)], (100, 1, 121)),
        ([solved(100), passed(120), passed(120)], (100, 1, 121)),
        ([solved(100), passed(103), passed(110)], (100, 2, None)),
        ([solved(100), passed(103), passed(110), passed(111), failed(112)], (100, 2, None)),
        ([solved(100), failed(103)], (100, 0, 105)),
        ([solved(100), failed(104, "reveal")], (100, 0, 106)),
        ([solved(100), failed(103, "ended"), failed(105)], (100, 0, 107)),
        ([solved(100), failed(103, "")], (100, 0, 103)),
        ([solved(100), failed(100)], (100, 0, 103)),
        ([solved(100), failed(112), passed(112)], (100, 1, 113)),
        ([solved(100), passed(103), failed(110)], (100, 1, 112)),
        ([solved(100), SessionRecord(103, "reveal")], (100, 0, 103)),
        ([passed(100)], (100, 0, 103)),
        ([solved(100)._replace(retests=(100,))], (100, 1, 110)),
    ],
)
def test_the_solve_day_the_stages_done_and_the_next_due_day(records, expected):
    found = summarise(records)
    assert (found.solved, found.retests, found.due) == expected


def test_a_second_stage_is_listed_after_the_first_and_after_today():
    first = Retest(103, 100, "a", 1)
    assert retests.upcoming([first], 100) == [first, Retest(110, 100, "a", 2)]
    assert retests.upcoming([first], 130) == [first, Retest(131, 100, "a", 2)]
    assert retests.upcoming([first._replace(due=115)], 113)[1].due == 116
    assert retests.upcoming([Retest(110, 100, "a", 2)], 130) == [Retest(110, 100, "a", 2)]


def test_next_serves_retests_then_what_was_left_three_days_ago_then_the_new():
    histories = {
        "due-today": [solved(117)],
        "overdue": [solved(100)],
        "due-tomorrow": [solved(118)],
        "left-open": [SessionRecord(110, coded=110)],
        "revealed": [SessionRecord(117, "reveal")],
        "just-revealed": [SessionRecord(118, "reveal")],
        "just-given-up": [SessionRecord(100, "reveal"), SessionRecord(118, "ended", coded=118)],
        "revealed-then-solved": [SessionRecord(100, "reveal"), solved(119)],
        "forgotten": [solved(50), passed(53), passed(60), SessionRecord(105, "reveal")],
        "learnt": [solved(50), passed(53), passed(60), SessionRecord(105, "ended")],
        "only-opened": [SessionRecord(120, "ended")],
        "accepted-in-a-log": [SessionRecord(120, accepted=True)],
    }
    summaries = {slug: summarise(each) for slug, each in histories.items()}
    assert retests.queue(["on-the-site", *histories, "untouched"], summaries, {"on-the-site"}, 120) == [
        ("overdue", "retest"),
        ("due-today", "retest"),
        ("forgotten", "again"),
        ("left-open", "again"),
        ("revealed", "again"),
        ("only-opened", "new"),
        ("untouched", "new"),
    ]


@given(st.lists(st.tuples(st.integers(0, 15), st.booleans())))
def test_whoever_does_what_is_due_is_done_after_two_passes_on_two_days_and_the_solve_day_stays(tries):
    records, passes = [solved(100)], []
    for late, passing in tries:
        if due := summarise(records).due:
            assert due > records[-1].day
            assert due >= 100 + retests.GAPS[len(passes)]
            records.append(passed(due + late) if passing else failed(due + late))
            passes += [due + late] * passing
    found = summarise(records)
    assert (found.solved, found.retests, found.due is None) == (100, len(passes), len(passes) == 2)


def test_what_was_once_accepted_takes_its_place_among_the_new_and_the_solved_come_last():
    summaries = {"solved": Summary(1, 1, accepted=True), "left": Summary(1, again=2), "begun": Summary(9)}
    order = ["solved", "begun", "first", "elsewhere", "left", "last"]
    queued = retests.queue(order, summaries, {"elsewhere"}, 9)
    assert retests.with_accepted(queued, order, summaries, {"elsewhere"}) == [
        ("left", "again"),
        ("first", "new"),
        ("elsewhere", "accepted"),
        ("last", "new"),
        ("solved", "accepted"),
    ]
