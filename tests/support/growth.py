"""The growth check alone, on the pack."""

from leetcode_coach.core.grading.notation import rank
from leetcode_coach.core.session.cost_target import key_target
from leetcode_coach.judge import growth
from support.pack import CATALOG

MEASURED = [problem for problem in CATALOG.problems.values() if problem.lang == "python3"]

OVER_THE_RULE = {"container-with-most-water/right/tallest_first"}
"""Solutions that give right answers, and take more time or space than their key allows."""


def efficient(problem):
    return [name for name in ["solution", *problem.names_in("right")] if f"{problem.slug}/{name}" not in OVER_THE_RULE]


def growth_of(judge, problem, code):
    suite = judge.suite(problem)
    return growth.measure(suite, suite.task.job(code, "python3"), key_target(problem.problem))


def has_slower_brute(problem):
    rule = problem.problem.key.rule
    return max(map(rank, rule.brute), default=0) > max(map(rank, rule.time))
