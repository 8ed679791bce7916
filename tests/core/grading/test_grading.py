"""What passes each step with no model, and what the learner is told otherwise."""

import time
from dataclasses import replace

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from msgspec.structs import replace as changed

from leetcode_coach.core.grading.answers import grade_answer, is_step2_answer
from leetcode_coach.core.grading.picks import grade_picks
from leetcode_coach.core.grading.shape import missing_parts
from leetcode_coach.core.key import Point
from leetcode_coach.core.names import named_entries
from support.pack import BOX, CATALOG, POSTMORTEM, REQ, RULE, SHAPE, SQL_POSTMORTEM, SQL_RULE

MISSING, EMAILS, TABLES = "missing-number", "duplicate-emails", "combine-two-tables"
DAYS, TANK, LONGEST = (
    "daily-temperatures",
    "container-with-most-water",
    "longest-substring-without-repeating-characters",
)
ALGORITHMS = [slug for slug, pack in CATALOG.problems.items() if pack.problem.kind == "algorithm"]
COST = "O(n) time, O(1) space."


def problem(slug):
    return CATALOG.problems[slug].problem


def grade(step, text, slug=MISSING):
    result = grade_answer(step, text, problem(slug), BOX)
    assert set(named_entries(result.feedback, BOX)) <= set(named_entries(text, BOX))
    return result


@pytest.mark.parametrize(
    ("slug", "step", "text"),
    [
        (MISSING, 1, RULE),
        (MISSING, 1, "serching is qaudratic, shoud be linaer time and constnat spce"),
        (MISSING, 1, "Trying each is quadratic. I'm aiming for a single pass with a few variables"),
        (TANK, 1, "Checking all pairs needs O(n^2). One walk should do"),
        (MISSING, 2, REQ),
        (MISSING, 2, "req: same valeu twice cancles, ordr dosent matter"),
        (MISSING, 2, "req: I know the expected total, and subtract what is there"),
        (MISSING, 2, "req: self-inverse, constant memory, like XOR"),
        (MISSING, 5, POSTMORTEM),
        (MISSING, 5, "Instead of sorting, I let pairs cancel, so the missing one remains. n steps, one variable"),
        (MISSING, 5, f"Searching would be O(n^2). XOR makes pairs cancel. {COST}"),
        (MISSING, 5, f"XOR makes pairs cancel. {COST} Sorting would be O(n log n)"),
        (EMAILS, 1, SQL_RULE),
        (EMAILS, 2, SHAPE),
        (EMAILS, 2, "req: Email, one per duplicated address, grouping on the address"),
        (EMAILS, 5, SQL_POSTMORTEM),
        (TABLES, 2, "shape: colums firstname lastname city state, one row per persn, no groupng"),
    ],
)
def test_right_answers_pass_or_lead_to_checks(slug, step, text):
    result = grade(step, text, slug)
    assert (result.passed, result.ready) == (step != 5, step == 5)


@pytest.mark.parametrize(
    ("slug", "step", "text", "mark", "told"),
    [
        (MISSING, 1, "it should be quick", "fail", "I found no big-O cost"),
        (MISSING, 1, "O(log n) or O(n) or O(n log n) or O(n^3) or O(2^n)", "fail", "too many costs"),
        (MISSING, 1, "brute force is O(n^2)", "partial", "What running time"),
        (MISSING, 1, "Going round is O(n); the efficient one is O(n^2)", "partial", "can you do better?"),
        (MISSING, 1, "aim for O(log n)", "partial", "faster than"),
        (MISSING, 1, "aim for O(n) time and O(n) space", "partial", "Look again at `O(n)` for space"),
        (MISSING, 1, "brute force is O(n^2), aim for O(n)", "partial", "How much extra space"),
        (TANK, 1, "aim for O(n)", "partial", "what does brute force cost?"),
        (TANK, 1, "aim for O(n) time, O(1) space", "pass", "also say what brute force costs"),
        (EMAILS, 1, "be careful", "fail", "three times"),
        (EMAILS, 1, "there are no NULLs", "partial", "three times"),
        (EMAILS, 1, "an empty table returns NULL", "partial", "different things"),
        (MISSING, 2, "req: efficient and clean", "fail", "not recognise any"),
        (MISSING, 2, "req: pairs do not cancel, and it must depend on the order", "fail", "not recognise any"),
        (MISSING, 2, "req: pairs cancel", "partial", "You touched on: **self-inverse**. The tickets"),
        (MISSING, 2, "req: fast lookup, no repeats", "partial", "can you do better?"),
        (MISSING, 2, "req: pairs cancel, constant memory, with a trie", "partial", "another solution"),
        (MISSING, 2, "req: for x in nums:\n    total ^= x", "fail", "That is code"),
        (TANK, 2, "req: both ends inward, always discard the taller wall", "partial", "That sounds like this idea"),
        (LONGEST, 2, "req: never goes back, fast lookup", "partial", "You touched on"),
        ("subarray-sums-divisible-by-k", 2, "req: it counts the runs of elements", "fail", "not recognise any"),
        (MISSING, 5, "it passed the tests", "fail", "What does it cost,"),
        (MISSING, 5, "pairs cancel, so the missing one remains", "partial", "What does it cost,"),
        (MISSING, 5, "pairs cancel, the missing one remains. O(log n)", "partial", "less time than"),
        (MISSING, 5, "pairs cancel, the missing one remains. O(n^2)", "partial", "can you do better?"),
        (MISSING, 5, "XOR cancels pairs. O(log n) or O(n) or O(n^3) or O(2^n)", "partial", "one figure"),
        (MISSING, 5, "I sort in O(n log n) and then scan for the gap in O(n)", "partial", "can you do better?"),
        (MISSING, 5, "A hash set has fast lookup. O(n) time, O(n) space", "partial", "can you do better?"),
        ("contiguous-array", 5, f"A running total, and a value per key. {COST}", "partial", "Look again at `O(1)` for"),
        (MISSING, 5, "pairs cancel, so the missing one remains. O(1) space", "partial", "What does it cost in time?"),
        (MISSING, 5, "pairs cancel, and it costs a step a ticket", "partial", "could not tell what cost"),
        (EMAILS, 2, "select email from Person group by email;", "fail", "what the result looks like"),
        (EMAILS, 2, "shape: Email, one row per person, grouped by id", "partial", "Group the rows by id"),
    ],
)
def test_feedback_says_what_to_do_next(slug, step, text, mark, told):
    result = grade(step, text, slug)
    assert (result.mark, told in result.feedback) == (mark, True), result.feedback


@pytest.mark.parametrize(
    ("slug", "text", "told"),
    [
        (MISSING, f"A trie makes pairs cancel, so only the missing number remains. {COST}", "another solution"),
        (MISSING, f"XOR, in constant memory. {COST}", "Say more"),
        (DAYS, "Monotonic stack, each element once. O(n) time and space", "Say more"),
        ("merge-intervals", "Sorting. O(n log n) time, O(n) space", "Say more"),
        (MISSING, f"Pairs cancel as the list is sorted, so the missing one remains. {COST}", "Is it sorted?"),
    ],
)
def test_with_no_checks_a_post_mortem_needs_two_reasons_and_no_trap(slug, text, told):
    key = changed(problem(slug).key, checks=(), traps=(Point("Is it sorted?", cues=("list =sorted",)),))
    result = grade_answer(5, text, replace(problem(slug), key=key), BOX)
    assert (result.ready, told in result.feedback) == (False, True), result.feedback


def test_one_word_is_not_two_properties():
    key = problem(MISSING).key
    needs = tuple(changed(need, cues=("magic",)) for need in key.approaches[0].needs)
    key = changed(key, approaches=(changed(key.approaches[0], needs=needs),))
    result = grade_answer(2, "magic", replace(problem(MISSING), key=key), BOX)
    assert result.mark == "partial"
    assert "Say more exactly" in result.feedback


@pytest.mark.sampled(8)
@pytest.mark.parametrize("slug", ALGORITHMS)
def test_the_properties_of_any_good_approach_pass_by_name_or_by_meaning(slug):
    for approach in problem(slug).key.best:
        names = [name for entry in approach.entries for name in BOX.entry(entry).properties]
        assert grade(2, ", ".join(names), slug).passed
        assert grade(2, " ".join(BOX.properties[name] for name in names), slug).passed


@pytest.mark.sampled(8)
@pytest.mark.parametrize("slug", ALGORITHMS)
def test_virtues_recitals_and_the_statement_do_not_pass(slug):
    for text in (
        "fast, one pass, constant memory",
        "quick, O(1) lookups, cheap updates, touches each element once and never goes back, no extra space",
        ", ".join(BOX.properties),
        " ".join(BOX.properties.values()),
        ", ".join(entry.name for entry in BOX.entries),
        problem(slug).statement,
        problem(slug).key.prompts.requirements,
    ):
        assert not grade(2, text, slug).passed, text


@pytest.mark.parametrize("step", [1, 2, 5])
def test_a_recital_fails_at_every_step(step):
    assert grade(step, f"{RULE}. {', '.join(BOX.properties)}").mark == "fail"


def test_with_no_key_a_step_passes_as_unverified():
    assert grade_answer(5, "anything", replace(problem(MISSING), key=None), BOX).via == "unverified"


def test_a_step_2_answer_is_told_by_its_label():
    assert is_step2_answer(" REQ ： pairs cancel")
    assert not is_step2_answer("is that a req: or not?")


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        ("columns rows grouping", ("columns", "rows", "grouping")),
        ("columns: id, Email; one row per repeated address; grouped by email", ("columns",)),
        ("columns: Email and count; one row per repeated address; grouped by email", ("columns",)),
        ("columns: Email; one row for each address; grouped by email", ("rows",)),
        ("columns: Email; one row per repeated address; no grouping", ("grouping",)),
        ("columns: Email; one row per repeated address; grouped by name", ("grouping",)),
    ],
)
def test_a_shape_is_compared_with_the_key(text, missing):
    result = grade(2, text, EMAILS)
    assert (result.passed, result.via, result.missing) == (False, "shape", missing)


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        ("columns rows grouping", ("columns", "rows", "grouping")),
        ("the columns, some rows and any grouping", ("columns", "rows", "grouping")),
        ("columns: name, total", ("rows", "grouping")),
        ("name and total; one row per customer", ("grouping",)),
        ("email, one row per address, grouped by address", ()),
        ("columns: email. rows: every address. grouping: none", ()),
    ],
)
def test_with_no_key_a_shape_needs_its_three_parts(text, missing):
    assert missing_parts(text) == missing
    assert grade_answer(2, text, replace(problem(EMAILS), key=None), BOX).passed == (not missing)


@pytest.mark.parametrize(
    ("slug", "picks", "mark", "told"),
    [
        (MISSING, {"XOR"}, "pass", "has the properties"),
        (MISSING, {"XOR", "bit mask", "heap"}, "pass", "has the properties"),
        (MISSING, {"XOR", "trie", "heap"}, "partial", "more tools than"),
        (MISSING, {"hash set"}, "partial", "can you do better?"),
        (MISSING, {"heap"}, "fail", "**self-inverse**"),
        ("single-number-iii", {"XOR"}, "partial", "**splits into two groups**"),
    ],
)
def test_picks(slug, picks, mark, told):
    result = grade_picks(picks, problem(slug).key, BOX)
    assert (result.mark, told in result.feedback) == (mark, True), result.feedback


STEPS = [(MISSING, 1), (LONGEST, 2), (DAYS, 5), (EMAILS, 1), ("department-highest-salary", 2), (EMAILS, 5)]
PIECES = ["O(", "(", ")", "n", "^2", "+", "log ", "§", "not ", "time ", "space ", "pair cancel ", "group by ", "row "]
PIECES += ["no need to ", "a, ", ". ", "\n", " ", "_", "keep first each count left right end start one "]


@pytest.mark.long
@seed(0)
@settings(max_examples=300, deadline=None, database=None)
@given(st.sampled_from(STEPS), st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=40).map("".join))
def test_no_answer_raises(case, text):
    slug, step = case
    assert grade(step, text, slug).feedback


@pytest.mark.sampled(1)
@pytest.mark.parametrize(("slug", "step"), STEPS)
def test_no_flood_is_slow(slug, step):
    grade(step, "warm up", slug)
    for piece in PIECES:
        start = time.process_time()
        grade(step, (piece * 8192)[:8192], slug)
        assert time.process_time() - start < 2, piece  # room for a slow machine that also measures coverage
