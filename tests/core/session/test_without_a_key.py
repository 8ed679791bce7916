"""Outside the pack and with no model: what the bounds, the tags and the example can still tell."""

import re
from dataclasses import replace

import pytest

from leetcode_coach.core import fallback_key
from leetcode_coach.core.fallback_key import ladders
from leetcode_coach.core.fallback_key.bounds import Size, size_of
from leetcode_coach.core.grading.answers import grade_answer, grade_toolbox
from leetcode_coach.core.names import leaked_names
from leetcode_coach.core.problem import Problem
from leetcode_coach.problems import toolbox_file
from support.pack import CATALOG

BOX = toolbox_file.load_safe()
LONG = "1 <= jars.length <= 10^5"
SQL = Problem("rain", "Rain", "sql", "Report the rain for each town.", columns=("town_id", "town_name", "totalMm"))


def outside(*bounds, tags=(), prose="Weigh the jars.", hints=()):
    statement = f"{prose}\n\n**Constraints:**\n\n" + "\n".join(f"- `{bound}`" for bound in bounds)
    return Problem("jars", "Jars", "algorithm", statement, tags=tags, hints=hints)


def outcome(grade):
    return "unverified" if grade.via == "unverified" and grade.passed and "unverified" in grade.feedback else grade.mark


@pytest.mark.parametrize(
    ("bounds", "size"),
    [
        ((LONG, "1 <= jars[i] <= 10^9"), Size(10**5, "jars.length", True)),
        (("1 ≤ a.length, b.length ≤ 50,000",), Size(50_000, "a.length", True)),
        (("1 <= s.length == n <= 2 * 10^5",), Size(200_000, "n", True)),
        (("1 <= n <= 2^31 - 1",), Size(2**31, "n", True)),
        (("The number of nodes is in the range [0, 5000].",), Size(5000, "the number of nodes", True)),
        ((LONG, "1 <= lids.length <= 100"), Size(10**5, "jars.length", False)),
        (("1 <= n <= 1e9", "1 <= lids.length <= 100"), Size(100, "lids.length", True)),
        (("1 <= m, n <= 10^5", "1 <= m * n <= 10^5"), Size(10**5, "n", False)),
        (("At most 3 * 10^4 calls will be made.",), Size(30_000, "the number of calls", False)),
        (("0 <= x <= 10^6", "1 <= y <= 9"), Size(10**6, "x", False)),
        (("board.length == 9",), None),
    ],
)
def test_the_size_comes_from_the_bounds(bounds, size):
    assert size_of(outside(*bounds).statement) == size


@pytest.mark.parametrize(
    ("bound", "rule"),
    [
        (LONG, "10^5, so O(n log n) fits"),
        ("1 <= n <= 2000", "2000, so O(n^2) fits"),
        ("1 <= n <= 16", "even O(2^n) fits"),
        ("1 <= n <= 2^31 - 1", "2 * 10^9, so counting up to it one by one is too slow"),
        ("1 <= x <= 99", "Work out your cost at those sizes"),
    ],
)
def test_the_design_rule_comes_from_the_size(bound, rule):
    assert rule in grade_answer(1, "no idea", outside(bound), BOX).feedback


@pytest.mark.parametrize(
    "text", ["I aim for O(n^2) time and O(1) space", "O(n²)", "brute force is cubic, I want quadratic", "aim O(2^n)"]
)
@pytest.mark.parametrize("step", [1, 5])
def test_a_cost_that_the_bounds_plainly_forbid_is_partial(step, text):
    grade = grade_answer(step, text, outside(LONG), BOX)
    assert (grade.mark, "jars.length can reach 10^5" in grade.feedback) == ("partial", True)


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (outside(LONG), "brute force is O(n^2); aim for O(n log n) time, O(n) space"),
        (outside(LONG), "All pairs is O(n^2). One pass will do."),
        (outside(LONG), "O(n^2) is too slow"),
        (outside(LONG), "aim for O(n*k) time"),
        (outside(LONG), "aim for O(n sqrt n)"),
        (outside(LONG), "aim for n times k"),
        (outside(LONG), "aim for O(26n) time"),
        (outside("1 <= n <= 10^9"), "a loop is O(n), a formula O(1)"),
        (outside("1 <= n <= 10^9"), "aim for O(n) time, where n is the number of digits"),
        (outside("1 <= n <= 10^4"), "aim for O(n^2)"),
        (outside("1 <= n <= 100"), "aim for exponential time with pruning"),
        (outside(LONG, "1 <= lids.length <= 100"), "aim for O(n^2)"),
        (outside(), "aim for O(n^3)"),
        (outside(prose="Each call must run in O(1) time."), "aim for O(n) time in all"),
        (outside(prose="Could you do it in O(log n) time?"), "aim for O(n) time"),
        (SQL, "ties stay; O(n^3)"),
    ],
)
def test_any_other_cost_is_unverified(problem, text):
    assert outcome(grade_answer(1, text, problem, BOX)) == "unverified"


def test_the_statements_own_demand_is_part_of_the_rule():
    problem = outside("1 <= n <= 100", prose="Find it. You must use `O(log n)` time.")
    grade = grade_answer(1, "aim for O(n) time", problem, BOX)
    assert (grade.mark, '"You must use O(log n) time."' in grade.feedback) == ("partial", True)
    assert outcome(grade_answer(1, "aim for O(log n) time", problem, BOX)) == "unverified"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("req: gives me the smallest quickly, and a cheap update", "pass"),
        ("req: halves the range and relies on order", "unverified"),
        ("req: a way to know which jar wins so far", "unverified"),
        ("req: a heap", "partial"),
        ("req: just use a hash map", "partial"),
        ("req: ", "fail"),
        ("req: " + ", ".join(BOX.properties), "fail"),
    ],
    ids=lambda text: text[:30],
)
def test_tags_can_back_a_list_and_never_sink_one(text, expected):
    assert outcome(grade_answer(2, text, outside(tags=("Heap (Priority Queue)",)), BOX)) == expected


@pytest.mark.parametrize(
    ("problem", "picks", "expected"),
    [
        (outside(tags=("Hash Table",)), {"hash set", "sorting"}, "pass"),
        (outside(tags=("Linked List", "Two Pointers")), {"fast and slow pointers"}, "pass"),
        (outside(hints=("Try a monotonic stack.",)), {"monotonic stack"}, "pass"),
        (outside(tags=("Hash Table",)), {"sorting"}, "unverified"),
        (outside(tags=("Math",)), {"XOR"}, "unverified"),
        (outside(tags=("Hash Table",)), {entry.name for entry in BOX.entries}, "partial"),
        (outside(), {"GROUP BY"}, "partial"),
        (SQL, {"heap"}, "partial"),
        (SQL, {"GROUP BY", "WHERE", "subquery"}, "unverified"),
    ],
)
def test_picks_against_tags(problem, picks, expected):
    assert outcome(grade_toolbox(list(picks), problem, BOX)[0]) == expected


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        ("columns town_id, town_name, totalMm; one row per town; grouped by town", ()),
        ("columns: the town's id and name, and the sum of its rain; a row for each town; group by town", ()),
        ("columns TOWN_ID, townname, totalmm; one row per town; grouped by town", ()),
        ("columns town_id, totalMm; one row per town; grouped by town", ("columns",)),
        ("columns town_id, totalMm; one row per town; grouped by town_name", ("columns",)),
        ("columns mm, town_id, town_name, totalMm; one row per town; grouped by town", ("columns",)),
        ("the id, the name and the total, one row per town, grouped by town", ()),
        ("columns town_id, town_name, totalMm", ("rows", "grouping")),
        ("columns foo, bar", ("columns", "rows", "grouping")),
        ("columns rows grouping", ("columns", "rows", "grouping")),
    ],
)
def test_a_shape_is_held_against_the_examples_columns(text, missing):
    grade = grade_answer(2, f"shape: {text}", replace(SQL, table_columns=("town_id", "mm")), BOX)
    assert (grade.passed, grade.missing, grade.via) == (not missing, missing, "shape")


def test_a_shape_says_what_could_not_be_checked():
    grade = grade_answer(2, "columns a, b; one row per town; no grouping", replace(SQL, columns=()), BOX)
    assert (grade.passed, "could not check whether they are right" in grade.feedback) == (True, True)


@pytest.mark.parametrize(
    "entry", [each for each in BOX.entries if each.kind == "algorithm"], ids=lambda each: each.name
)
def test_hints_lead_to_a_property_and_name_no_entry_or_tag(entry):
    problem = outside(tags=(entry.name, "Array", "String", "Math", "Matrix"))
    problem = replace(problem, hints=(f"Secret: use {entry.name.upper()}.",))
    hints = fallback_key.hints_for(problem, BOX)
    text = " ".join(hints.idea + hints.code)
    assert len(set(hints.idea)) == len(set(hints.code)) == 4
    assert any(f"**{name}**" in hints.idea[3] for name in entry.properties)
    assert not any(f"**{name}**" in rung for name in entry.properties for rung in hints.idea[:3])
    assert leaked_names(text, (), BOX) == []
    assert not re.search(rf"(?i)\b(?:{'|'.join(problem.tags)}|secret)\b", text)


def test_every_picture_is_for_an_entry():
    assert set(ladders.BY_ENTRY) <= {entry.name for entry in BOX.entries}


def test_hints_with_no_tags_and_for_sql():
    assert fallback_key.hints_for(outside(), BOX).idea == ladders.IDEA
    hints = fallback_key.hints_for(SQL, BOX)
    assert "**one row per group**" in hints.idea[3]
    assert leaked_names(" ".join(hints.idea + hints.code), (), BOX) == []


def test_prompts_fit_the_problem():
    prompts = fallback_key.prompts_for(outside(LONG, tags=("Tree",)))
    assert ("10^5" in prompts.constraint, "each call return" in prompts.requirements) == (True, True)


def test_a_key_outranks_what_is_derived():
    problem = CATALOG.problems["missing-number"].problem
    assert (fallback_key.hints_for(problem, BOX), fallback_key.prompts_for(problem)) == (
        problem.key.hints,
        problem.key.prompts,
    )


def test_the_summary_gives_what_was_held_back():
    text = fallback_key.summary(outside(LONG, tags=("Greedy",), hints=("Lift each.",)), BOX)
    assert all(part in text for part in ("unverified", "O(n log n)", "Greedy", "best choice now", "1. Lift each."))
    assert fallback_key.summary(outside(), BOX) == "I have no answer key for this problem."
