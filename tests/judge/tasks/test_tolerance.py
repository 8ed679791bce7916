"""Which answers a statement's words allow. None is "cannot tell"."""

import json

import pytest

from leetcode_coach.judge.tasks.functions import task_for
from support.shapes import question

SEVERAL = "If there are multiple answers, return any of them."


def verdict(returns, prose, output, got, explanation=""):
    task = task_for(question(f"f(n:integer):{returns}", [("n = 1", output, explanation)], prose))
    return task.check(task.examples[0], got)


@pytest.mark.parametrize(
    ("prose", "ok"),
    [
        ("Return the two indices. You can return the answer in <strong>any order</strong>.", True),
        ("The order of the output does not matter.", True),
        ("Write a function to generate all the pairs.", True),
        ("Given a sorted grid, return an array of all the values in the range [1, n] that are absent.", True),
        ("Return the common values.", None),
        ("Return a list of the grid coordinates from which water runs off.", None),
        ("Return the cells in any order that keeps their distances rising.", None),
        ("Return all the values, sorted in ascending order.", False),
        ("Return all the safe nodes. The answer should be sorted.", False),
        ("Return an array ans, where ans[i] is the size of the i<sup>th</sup> group.", False),
        ("Return the array after rotating it.", False),
        ("You may do the steps in any order. Return the final array.", False),
    ],
)
def test_order_is_as_free_as_the_statement_says(prose, ok):
    check = verdict("integer[]", prose, "[1,2]", [2, 1])
    assert check.ok is ok
    assert verdict("integer[]", prose, "[1,2]", [1, 2]).ok is True
    assert verdict("integer[]", prose, "[1,2]", [1, 1, 2]).ok is (None if "any order that" in prose else False)
    assert ok is not False or check.note == "The items are right, but in a different order."


@pytest.mark.parametrize(
    ("prose", "output", "got", "ok"),
    [
        ("Return the subsets in any order.", "[[1,2],[3]]", [[3], [2, 1]], True),
        ("Return the permutations in any order.", "[[1,2],[2,1]]", [[2, 1], [1, 2]], True),
        ("Return the permutations in any order.", "[[1,2],[2,1]]", [[1, 2], [1, 2]], False),
        ("Return the bridges in any order.", "[[1,2],[3,4]]", [[3, 4], [2, 1]], None),
        ("Return the subsets in any order.", "[[1,2],[3]]", [[1], [2, 3]], False),
    ],
)
def test_order_inside_items_is_free_only_for_sets(prose, output, got, ok):
    assert verdict("list<list<integer>>", prose, output, got).ok is ok


@pytest.mark.parametrize(
    ("returns", "prose", "output", "got", "ok"),
    [
        ("double", "", "9.26100", 9.261000000000001, True),
        ("double", "", "0.33333", 1 / 3, True),
        ("double", "", "2", 2.000001, True),
        ("double", "", "0.33333", 0.3334, False),
        ("double", "Any answer within 10<sup>-2</sup> will be accepted.", "0.33", 1 / 3, True),
        ("double", "Any answer within 10<sup>-2</sup> will be accepted.", "0.33", 0.4, False),
        ("double[]", "Return them in any order.", "[0.50000,0.33333]", [1 / 3, 0.5], True),
        ("double", "", "1.0", "inf", False),
        ("double", "", "1.0", 10**400, False),
        ("integer", "", "2", 2.0, True),
        ("integer", "", "2", 2.000001, False),
        ("long", "", str(2**60 + 1), float(2**60), False),
        ("boolean", "", "True", 1, True),
        ("boolean", "", "false", None, True),
        ("boolean", "", "true", None, False),
        ("string", "", '"a\\"b"', 'a"b', True),
        ("string", "", "120", "120", True),
        ("string[]", "", "[\n  'a',\n  “b”,\n]", ["a", "b"], True),
        ("TreeNode", "", "[1,2,null,null]", [1, 2], True),
        ("ListNode", "Return it in any order.", "[1,2]", [2, 1], False),
    ],
)
def test_values_are_read_and_compared_by_their_type(returns, prose, output, got, ok):
    assert verdict(returns, prose, output, got).ok is ok


@pytest.mark.parametrize(
    ("prose", "output", "explanation", "got", "ok"),
    [
        (SEVERAL, '"ab"', "", "cd", None),
        (SEVERAL, '"ab"', "", "", False),
        (SEVERAL, '""', "", "cd", False),
        (SEVERAL, '"ab"', "", ["cd"], False),
        ("Return the longest such string.", '"ab"', '"cd" is also a valid answer.', "cd", True),
        ("Return the longest such string.", '"ab"', '"cd" is also a valid answer.', "ef", None),
        ("Return the longest such string.", '"ab"', '"cd" is also a valid answer.', "e", False),
        (SEVERAL, '"ab"', '"cd" is also accepted, but "ef" is not.', "ef", None),
        (SEVERAL, '"ab"', '"cd" is also accepted, but "ef" is not.', "cd", True),
        ("Return the index to any of the peaks.", "2", "", 5, None),
        ("Any valid answer within 10 flips will be judged as correct.", "2", "", 5, None),
        ("If there are multiple answers, return the smallest one.", '"ab"', "", "cd", False),
        ("Choose any index. Return the minimum gap between any two values, or -1 if any is odd.", "2", "", 5, False),
        ("Return the cost.", "2", "Going left is also correct.", 5, False),
    ],
)
def test_another_answer_is_wrong_only_where_that_is_sure(prose, output, explanation, got, ok):
    returns = "string" if isinstance(json.loads(output), str) else "integer"
    assert verdict(returns, prose, output, got, explanation).ok is ok


def test_any_rearrangement_must_keep_the_items():
    examples = [("a = [1,2,3]", "[2,1,3]"), ("a = [4,5]", "[4,5]")]
    task = task_for(question("f(a:integer[]):integer[]", examples, "Return any array with the even values first."))
    assert [task.check(task.examples[0], got).ok for got in ([2, 3, 1], [2, 3, 3])] == [None, False]


def test_the_sites_list_of_inputs_mends_the_statements():
    examples = [('s = "a b"', "1"), ("s = see the picture", "2"), ('s = "x"', "3"), ('s = "y"', "see the picture")]
    task = task_for(question("f(s:string):integer", examples, example_testcases='"a  b"\n"c"\n"z"\n"y"'))
    assert [(case.given["s"], case.expected) for case in task.examples] == [("a  b", 1), ("c", 2), ("x", 3)]
    assert [task.check(case, 9).ok for case in task.examples] == [False, False, None]


@pytest.mark.parametrize(
    ("slug", "made", "passed", "possible", "impossible"),
    [
        ("random-pick-index", [[7, 8, 7]], [7], 2, 1),
        ("random-pick-with-weight", [[1, 5]], [], 0, 2),
        ("random-point-in-non-overlapping-rectangles", [[[0, 0, 1, 1], [3, 3, 4, 4]]], [], [4, 3], [2, 2]),
    ],
)
def test_a_random_answer_must_be_a_possible_one(slug, made, passed, possible, impossible):
    examples = [(f'["Solution","pick"] {[made, passed]}', "[null,0]")]
    task = task_for(question("Solution(); pick():any", examples, slug=slug))
    answers = ([None, possible], [None, impossible], [None, None], {"always": [None, possible]})
    assert [task.check(task.examples[0], got).ok for got in answers] == [True, False, False, False]
