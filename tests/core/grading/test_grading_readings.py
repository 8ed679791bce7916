"""Costs, strays and reasons as the pack's lists, trees, graphs and tables call them forth."""

import pytest

from leetcode_coach.core.grading.answers import grade_answer
from leetcode_coach.core.grading.costs import stated_costs
from support.answers import problem_of
from support.pack import BOX


@pytest.mark.parametrize(
    ("text", "cost"),
    [
        ("O(V+E)", "n"),
        ("O(n α(n))", "n"),
        ("O(sum of all word lengths)", "n"),
        ("O(target / min(coins))", "n"),
        ("proportional to the word's length", "n"),
        ("O(number of set bits)", "k"),
        ("O(amount * coins)", "n^2"),
        ("O(rows times cols)", "n^2"),
        ("O((m*n)^2)", "n^3"),
        ("O(m * n * 3^L)", "2^n"),
    ],
)
def test_a_cost_in_a_problems_own_terms(text, cost):
    assert [each.cost for each in stated_costs(text)] == [cost]


@pytest.mark.parametrize(
    ("slug", "step", "text", "passed"),
    [
        ("same-tree", 1, "O(min(n, m)) time, O(h) space", True),
        ("merge-k-sorted-lists", 1, "O(nk log k) time, O(k) space", True),
        ("merge-k-sorted-lists", 1, "O(nk log n) time, O(k) space", False),
        ("invert-binary-tree", 1, "nothing beats linear time, O(h) space", True),
        ("invert-binary-tree", 1, "I must beat linear time, O(h) space", False),
        ("invert-binary-tree", 1, "O(n) time, plus O(h)", True),
        ("serialize-and-deserialize-binary-tree", 1, "linear time for each method, same for space", True),
        ("number-of-islands", 1, "O(m*n) time; O(m*n) worst case stack", True),
        ("meeting-rooms-ii", 1, "O(n log n), O(n)", True),
        ("pacific-atlantic-water-flow", 1, "my target is O((m*n)^2) time, O(mn) space", False),
        ("game-play-analysis-iv", 2, "shape: fraction; a single row; grouped by player", True),
        ("game-play-analysis-iv", 2, "shape: player_id, fraction; a single row; grouped by player", False),
        ("unique-paths", 2, "req: routes here = the one above plus the one on its left, only the previous row", True),
        ("linked-list-cycle", 2, "req: two different speeds", False),
    ],
)
def test_an_answer_is_read_against_its_own_problem(slug, step, text, passed):
    assert grade_answer(step, text, problem_of(slug), BOX).passed == passed


@pytest.mark.parametrize(
    ("slug", "text", "passed"),
    [
        ("validate-binary-search-tree", "pass (lo, hi) down; left tightens hi, right tightens lo", True),
        ("coin-change", "dp[a] = 1 + min(dp[a - c])", True),
        ("coin-change", "f(0) = 0; f(a) = 1 + min over c of f(a - c)", True),
        ("coin-change", "dp[a] = sum(dp[a - c])", False),
        ("climbing-stairs", "ways(n) = ways(n-1) + ways(n-2)", True),
        ("climbing-stairs", "ways(n) = ways(n-1) * ways(n-2)", False),
        ("unique-paths", "dp[i][j] = dp[i-1][j] + dp[i][j-1]", True),
        ("house-robber", "best[i] = max(best[i-1], best[i-2] + nums[i])", True),
        ("two-sum", "dp[i] = dp[i-1] + dp[i-2]", False),
    ],
)
def test_notation_counts_at_step_2(slug, text, passed):
    assert grade_answer(2, f"req: {text}", problem_of(slug), BOX).passed == passed
