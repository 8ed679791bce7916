"""How the grader reads: cues, typos, denials and costs."""

import pytest

from leetcode_coach.core.grading.costs import stated_costs
from leetcode_coach.core.grading.cues import Answer
from leetcode_coach.core.grading.words import Speller
from support.pack import BOX


def hears(cue, text):
    return Answer(text, BOX, (cue,)).says([cue])


@pytest.mark.parametrize(
    ("cue", "text"),
    [
        ("pair cancel", "The pairs cancelled"),
        ("pair cancel", "it cancels every pair"),
        ("pair cancel", "piars cancle"),
        ("pair|twin @cancel", "twins vanish"),
        ("so_far", "the best so far"),
        ("=sorted", "it is sortd"),
        ("order @not matter", "order doesn’t matter"),
        ("order @not matter", "order dosent matter"),
        ("@not recount", "adjust it instead of recounting"),
        ("pair cancel", "no sorting, pairs cancel"),
        ("pair cancel", "pairs cancel order does not matter"),
        ("pair cancel", "it is not hard to see that pairs cancel"),
        ("count greater_1", "count > 1"),
        ("denserank", "DENSE_RANK()"),
        ("row_per_person", "one row per persn"),
    ],
)
def test_a_cue_is_heard(cue, text):
    assert hears(cue, text)


@pytest.mark.parametrize(
    ("cue", "text"),
    [
        ("pair cancel", "I see a pair. Then I cancel"),
        ("pair cancel", "a pair one two three four five six seven eight nine ten cancels"),
        ("pair cancel", "pair, quick, neat, small, cancel"),
        ("pair pair", "one pair"),
        ("so_far", "so very far"),
        ("=sorted", "I sort it"),
        ("pair cancel", "pairs do not cancel"),
        ("count", "mark them rather than count them"),
        ("count", "mark them instead of counting"),
        ("count", "counts don't matter"),
        ("count", "counts are irrelevant"),
        ("count", "the count is not needed"),
        ("first", "it doesn't have to remember where each came first"),
        ("rank", "DENSE_RANK()"),
    ],
)
def test_a_cue_is_not_heard(cue, text):
    assert not hears(cue, text)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("persn", "person"), ("cancles", "cancels"), ("comutatve", "commutative"), ("pain", "pain"), ("part", "part")],
)
def test_the_speller_mends_typos_and_leaves_real_words(typed, meant):
    assert Speller(["per", "person", "cancel", "commutative", "pair", "party"]).mend(typed) == meant


@pytest.mark.parametrize(
    ("cost", "texts"),
    [
        ("1", ["O(1)", "constant", "O(26)", "in place", "no extra memory", "memory does not grow"]),
        ("1", ["a fixed number of variables", "the memory can't grow with the input", "I store nothing"]),
        ("log n", ["O(log n)", "O(log(n))", "logarithmic"]),
        ("k", ["O(k)", "O(min(n, k))", "O(alphabet)", "space bounded by the alphabet", "O(m) for m distinct letters"]),
        ("n", ["O(n)", "0(N)", "Θ(n)", "linaer", "O(m + n)", "O(n1 + n2)", "O(len1 + len2)", "O(len(s))", "O(26n)"]),
        ("n", ["n steps", "one pass", "complexity linear", "O(n * alphabet)", "I look at each wall once"]),
        ("n log n", ["O(n log n)", "nlogn", "O((n + m) log n)", "$O(n \\log n)$"]),
        ("n^2", ["O(n²)", "O(n**2)", "O(n2)", "n squared", "m^2", "O(n*m)", "O(nk)", "O(n x m)", "quadradic"]),
        ("n^2 log n", ["O(n^2 log n)", "n^2 log n"]),
        ("n^3", ["O(n^3)", "cubic"]),
        ("2^n", ["O(2^n)", "O(n!)", "factorial", "2 to the power n"]),
    ],
)
def test_cost_notations(cost, texts):
    assert {text: [each.cost for each in stated_costs(text)] for text in texts} == {text: [cost] for text in texts}


@pytest.mark.parametrize(
    ("text", "time", "space"),
    [
        ("O(n) time, O(1) space", ["n"], ["1"]),
        ("time O(n log n) space O(n)", ["n log n"], ["n"]),
        ("O(n log n) time and memory O(n)", ["n log n"], ["n"]),
        ("O(n) time and space", ["n"], ["n"]),
        ("O(n) both", ["n"], ["n"]),
        ("O(n), O(n)", ["n"], ["n"]),
        ("O(n log n) / O(n)", ["n log n"], ["n"]),
        ("complexity linear and the memory constant", ["n"], ["1"]),
        ("O(1) per item, so O(n)", ["n"], []),
        ("each lookup is O(1), so O(n) in all", ["n"], []),
    ],
)
def test_a_cost_is_of_time_or_of_space(text, time, space):
    stated = stated_costs(text)
    assert [[each.cost for each in stated if each.of == of] for of in ("time", "space")] == [time, space]


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        ("brute force, I think, is O(n^2); aim for O(n)", ["brute", "aim"]),
        ("brute force must take O(n^2)", ["brute"]),
        ("checking all needs O(n^2)", ["unsaid"]),
        ("it must be O(n)", ["aim"]),
        ("O(n) rather than O(n^2)", ["unsaid", "brute"]),
        ("O(n^2) is too slow", ["brute"]),
        ("O(n^2), which is fine", ["aim"]),
        ("O(n) is the goal", ["aim"]),
        ("the efficient one is O(n)", ["aim"]),
        ("it looks like O(n^2) but is O(n)", ["brute", "unsaid"]),
    ],
)
def test_a_cost_is_brute_forces_or_the_aim(text, roles):
    assert [each.role for each in stated_costs(text)] == roles
