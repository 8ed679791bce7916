"""Costs as people say them, in the problem's own sizes."""

import pytest

from leetcode_coach.core.grading import formulas
from leetcode_coach.core.grading.answers import grade_answer
from leetcode_coach.core.grading.costs import stated_costs
from support.answers import problem_of
from support.pack import BOX

COINS, LCS, ISLANDS, LISTS = "coin-change", "longest-common-subsequence", "number-of-islands", "merge-k-sorted-lists"


def graded(slug, time):
    return grade_answer(1, f"Brute force is exponential. I aim for {time}", problem_of(slug), BOX)


@pytest.mark.parametrize(
    ("slug", "time"),
    [
        (COINS, "amount times the number of coins"),
        (COINS, "O(amount * len(coins))"),
        (COINS, "O(S·n)"),
        (COINS, "the product of the amount and the number of denominations"),
        (COINS, "O(amount * coins + amount)"),
        (LCS, "the product of the two lengths"),
        (LCS, "O(|a| * |b|)"),
        (LCS, "the length of text1 times the length of text2"),
        (ISLANDS, "O(mn alpha)"),
        (ISLANDS, "O(R * C * α(R * C))"),
        (ISLANDS, "rows times columns"),
        (ISLANDS, "linear in the number of cells"),
        (LISTS, "total nodes times the log of the number of lists"),
        ("course-schedule", "O(V + E)"),
        ("course-schedule", "courses plus prerequisites"),
        ("longest-increasing-subsequence", "length times its log"),
        ("validate-binary-search-tree", "proportional to the nodes"),
        ("lowest-common-ancestor-of-a-binary-search-tree", "proportional to the height"),
    ],
)
def test_a_right_cost_is_read_and_quoted_as_it_was_said(slug, time):
    grade = graded(slug, time)
    assert (grade.passed, f"`{time.replace('·', '*')}`" in grade.feedback) == (True, True), grade.feedback


@pytest.mark.parametrize(
    ("slug", "time"),
    [
        (COINS, "O(amount^2)"),
        (COINS, "O(n^2)"),
        (COINS, "the amount squared"),
        (COINS, "O(amount + coins)"),
        (COINS, "O(amount * 2^coins)"),
        (LCS, "O(m + n)"),
        (ISLANDS, "O(m + n)"),
        (ISLANDS, "rows plus columns"),
        (LISTS, "O(k log n)"),
        ("course-schedule", "O(V)"),
    ],
)
def test_a_cost_in_the_wrong_sizes_is_quoted_and_refused(slug, time):
    grade = graded(slug, time)
    assert (grade.passed, f"`{time}`" in grade.feedback) == (False, True), grade.feedback


def test_a_post_mortem_is_held_to_the_sizes_too():
    text = "Each amount is one plus the best of the smaller amounts. O(amount^2) time."
    assert "`O(amount^2)` is not how the work grows" in grade_answer(5, text, problem_of(COINS), BOX).feedback


@pytest.mark.parametrize("text", ["2^n", "n / k", "min(m, n)", "(n + m", "n)", "n *", "(a+b+c+d)^3 (e+f+g)", "n+" * 30])
def test_what_is_no_sum_of_products_is_not_read_as_one(text):
    assert formulas.parse(text, {}) is None


def test_free_sizes_must_be_told_apart_as_the_rules_are():
    def same(said, allowed):
        return formulas.same(formulas.parse(said, {}), formulas.parse(allowed, {}))

    assert same("(a + b) log a", "n log n + m log n")
    assert not same("a log b", "n log n")
    assert not same("a + b + c + d + e", "n")


def test_spoken_words_that_make_no_formula_are_no_cost():
    assert stated_costs("the min squared") == []
