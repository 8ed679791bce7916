from dataclasses import replace

import pytest

from leetcode_coach.core.cards import Card, Learned, entry_card, fault, problem_card, without_code
from support.pack import BOX, CATALOG, RIGHT, SQL_RIGHT

MISSING = CATALOG.problems["missing-number"].problem


def test_every_entry_makes_a_fit_card():
    assert [each.name for each in BOX.entries if fault(entry_card(each, BOX), BOX)] == []


@pytest.mark.sampled(10)
@pytest.mark.parametrize("packed", CATALOG.problems.values(), ids=CATALOG.problems)
def test_a_post_mortem_keeps_its_words_and_loses_its_code(packed):
    problem = packed.problem
    for code in (problem.solution, f"```\n{problem.solution}```"):
        card = problem_card(problem, Learned(("XOR",), "The reason.", f"{problem.key.explanation}\n\n{code}"))
        assert fault(card, BOX) is None
        assert card.back.startswith(f"XOR\n\nThe reason.\n\nIn your words: {problem.key.explanation[:30]}")
        assert not [line for line in problem.solution.split("\n") if line.strip() and line in card.back.split("\n")]
        assert problem.title in card.front


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("x ^ x = 0, so pairs cancel. O(n) time; O(1) space", None),
        ("dp[i] = dp[i-1] + dp[i-2], since the last step is one or two", None),
        ("return the gap: total = n * (n + 1) / 2 is known", None),
        ("GROUP BY makes one row per address, and HAVING keeps some", None),
        ("O(n²) is too slow — it’s 10⁸ steps", None),
        ("I did `acc ^= x` for each, so pairs cancel", "I did … for each, so pairs cancel"),
        ("I store seen[x] = i as I go", "I store … as I go"),
        ("I filter with HAVING COUNT(*) > 1", "I filter with …"),
        (f"pairs cancel\r\n{RIGHT}\r\nso it is linear", "pairs cancel\n\nso it is linear"),
        (f"one row each\n\n{SQL_RIGHT}", "one row each"),
        ("it cancels\nacc ＾＝ x", "it cancels"),
        ("it cancels\nacc += x  # add it", "it cancels"),
    ],
)
def test_formulas_stay_and_statements_go(text, kept):
    assert without_code(text) == (kept or text)


def test_a_post_mortem_of_nothing_but_code_makes_no_card():
    assert problem_card(MISSING, Learned(("XOR",), words=RIGHT)) is None


def test_the_cue_is_the_opening_of_the_statement_as_plain_text():
    statement = "Given `a`, find **one** *peak*.\n![](https://example.org/a.png)\n\n**Example 1:**\nInput: 3"
    card = problem_card(replace(MISSING, statement=statement, number=None), Learned(reason="why"))
    assert card.front.split("\n\n")[:2] == ["Missing Number", "Given a, find one peak."]


@pytest.mark.parametrize(
    ("front", "back", "why"),
    [
        ("What is a priority queue called?", "heap", "its front gives the answer away"),
        ("What does Zobrist do?", "zobrist", "its front gives the answer away"),
        ("for x in xs: total += x", "a sum", "it holds code"),
        ("What?", " ", "a side of it is empty"),
    ],
)
def test_unfit_cards(front, back, why):
    assert fault(Card("mine", front, back), BOX) == why
