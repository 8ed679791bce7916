"""The real pack and toolbox, and right answers to two of its problems."""

import json
import re

from leetcode_coach.problems.packs.catalog import Catalog
from leetcode_coach.problems.toolbox_file import load_safe

CATALOG = Catalog()
BOX = load_safe()

RULE = "checking every number is n^2; I want O(n) time and O(1) space"
REQ = "req: the same value twice cancels out, and order doesn't matter"
POSTMORTEM = "pairs cancel, so only the missing number remains. O(n) time, O(1) space"
PLAN = "XOR every index and value: pairs cancel, so only the missing number remains. O(n) time, O(1) space"
RIGHT = "class Solution:\n    def missingNumber(self, nums):\n\n        return sum(range(len(nums) + 1)) - sum(nums)"
WRONG = "class Solution:\n    def missingNumber(self, nums):\n        return len(nums)"

SQL_RULE = "a repeated address comes out once, there are no NULLs, and an empty table gives no rows"
SHAPE = "shape: one column Email; one row per address that repeats; grouped by email"
SQL_RIGHT = "select email\nfrom Person\ngroup by email\nhaving count(*) > 1;"
SQL_POSTMORTEM = "GROUP BY makes one row per address, and HAVING keeps those whose count is more than one"


def right_choice(view, problem=None):
    """The place of the right option at the view's open check, which only the pack can tell."""
    key = (problem or CATALOG.problems[view["session"]["slug"]].problem).key
    return view["check"]["options"].index(next(each.right for each in key.checks if each.id == view["check_id"]))


def right_letter(view):
    return "ABCD"[right_choice(view)]


def secrets_in(value, slug):
    """The parts of a problem's key that stand anywhere in a JSON value, or in JSON text inside it."""

    def letters(text):
        return re.sub(r"\\+n|[^a-z]", "", text.lower())

    problem, text = CATALOG.problems[slug].problem, letters(json.dumps(value, ensure_ascii=False))
    key = problem.key
    parts = [problem.solution, key.explanation, key.rule.text, *key.hints.idea, *key.hints.code]
    return [part for part in parts + [each.summary for each in key.approaches] if letters(part) in text]
