"""When a weak topic comes back."""

from leetcode_coach.core.schedule.gaps import from_outcomes


def after(*outcomes):
    """Each review is on the day that it falls due."""
    history = [(100, "Loops", "shaky")]
    for outcome in outcomes:
        history.append((from_outcomes(history)["loops"].due, "LOOPS", outcome))
    gap = from_outcomes(history)["loops"]
    return gap.ease, gap.interval, gap.mastered


def test_solid_reviews_stretch_the_interval_until_it_is_mastered():
    assert [after(*["solid"] * n) for n in range(6)] == [
        (2.0, 1, False),
        (2.15, 2, False),
        (2.3, 5, False),
        (2.45, 12, False),
        (2.6, 31, False),
        (2.6, 81, True),
    ]


def test_a_shaky_review_starts_again_with_less_ease():
    assert after("solid", "solid", "shaky") == (2.1, 1, False)
    assert after(*["shaky"] * 5) == (1.3, 1, False)
    assert after(*["solid"] * 5, "shaky") == (2.4, 1, False)


def test_only_a_weakness_makes_a_gap_and_one_day_is_one_review():
    assert from_outcomes([(1, "loops", "solid")]) == {}
    gap = from_outcomes([(1, "loops", "noticed"), (1, "loops", "solid"), (5, "loops", "noticed")])["loops"]
    assert (gap.due, gap.reviews) == (2, 0)


def test_an_interval_stops_at_ten_years_and_so_stays_a_date():
    assert after(*["solid"] * 30) == (2.6, 3650, True)
