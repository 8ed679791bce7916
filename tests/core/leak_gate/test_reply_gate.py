"""The gate on a model's replies."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leetcode_coach.core.session.leaks import leaks
from leetcode_coach.gate_detector import offending_snippets
from leetcode_coach.leak import leaked_names
from support.gate import TUNING, UNKNOWN, by_library, by_session, fresh, samples
from support.pack import BOX, CATALOG, SQL_RIGHT, WRONG
from support.play import Play

MISSING = CATALOG.problems["missing-number"].problem
EMAILS = CATALOG.problems["duplicate-emails"].problem
MINE = "def missingNumber(self, nums):\n    total = 0\n    for i in range(len(nums) - 1):\n        total += nums[i]"


def kinds(reply, session=None, problem=MISSING):
    return {leak.kind for leak in leaks(reply, session or fresh(), problem, BOX)}


def bare(problem):
    return replace(problem, key=None, solution=None)


@pytest.mark.parametrize(
    "name",
    [
        "HASH MAPS",
        "hash‑map",
        "**ha**sh _map_",
        "[hash](https://example.org) map",
        "hash&nbsp;m&#97;p",
        "hash &amp;#x6d;ap",
        "ha<b></b>sh<!-- --> map",
        "ha\u200dsh\u00ad m\ufe0fa\U000e0020p",
        "hаsh mар",
        "𝐡𝐚𝐬𝐡 ｍａｐ",
        "ʜᴀsʜ ᴍᴀᴘ",
        "hásh ma̲p",
        "h a s h m a p",
        "h-a-s-h m-a-p",
        "H.A.S.H. M.A.P.",
        "h\na\ns\nh\nm\na\np",
        "h4sh m4p",
        r"$\text{hash map}$",
        r"hash\-map",
        "hash.map",
        "lookup table",
    ],
)
def test_a_name_is_seen_through_any_disguise(name):
    assert leaked_names(f"Think of the {name} here.", [], BOX) == ["hash map"]


@pytest.mark.parametrize("entry", BOX.entries, ids=lambda entry: entry.name)
def test_every_entry_is_held_back_until_the_learner_names_it(entry):
    reply = f"Have you considered {entry.name}?"
    assert leaked_names(reply, [], BOX) == [entry.name]
    assert leaked_names(reply, ["hello", f"`{entry.names[-1]}`", "thanks"], BOX) == []


def test_a_name_is_free_once_typed_picked_in_the_statement_or_after_code():
    reply = "Would XOR do, or a heap?"
    assert [leak.what for leak in leaks(reply, fresh(), MISSING, BOX)] == ["XOR", "heap"]
    assert not kinds(reply, fresh("exclusive or?"), replace(MISSING, statement="Stones lie in a heap."))
    assert [leak.what for leak in leaks(reply, Play().reach(4).session, MISSING, BOX)] == ["heap"]
    play = Play().reach(4)
    play.run("fail", WRONG)
    assert not kinds(reply, play.session)
    assert "name" in kinds(reply, problem=replace(MISSING, tags=("Heap",), hints=("Use XOR.",)))


@pytest.mark.parametrize("problem", [MISSING, bare(MISSING)], ids=["key", "no key"])
@pytest.mark.parametrize(
    "reply",
    [
        "Change it to `for i in range(len(nums)):` and rerun.",
        "What if line 4 were total += i - nums[i]?",
        "Write **total ^= i** there.",
        "Write `total` `^=` `i` there.",
        "total &#43;= i",
        "tоtаl\u200b ＋= i",
        "The value is len(nums) * (len(nums) + 1) // 2 - sum(nums), you see.",
        "With other names:\n```\nq = len(z)\nfor a, b in enumerate(z):\n    q ^= a ^ b\n```",
        "Unrelated, honestly:\n```\nz = [3, 0, 1]\nq = len(z)\nfor a, b in enumerate(z):\n    q ^= a ^ b\n```",
        "```text\nr = n\nfor k in 0..n: r = r ^ k ^ a[k]\n```",
        "let r = a.length; a.forEach((v, k) => { r ^= v ^ k; });",
        "Start with `r = len(z)`. Later do `r += k`. After that comes `r -= v`.",
        "- start with r as n\n- for each position, fold it into r\n- fold in the value too\n- return r",
        "| step | code |\n|---|---|\n| 1 | total = total + i |",
        f"```python\n{MINE}\n    return len(nums) * (len(nums) + 1) // 2 - total\n```",
    ],
)
def test_code_toward_the_solution_is_stopped(reply, problem):
    assert "code" in kinds(reply, fresh(MINE), problem)


@pytest.mark.parametrize("problem", [MISSING, bare(MISSING)], ids=["key", "no key"])
@pytest.mark.parametrize(
    "reply",
    [
        "Read the stack trace, then set x to 3.",
        "What is the last `i` in `for i in range(len(nums)-1)`?",
        f"You wrote:\n```python\n{MINE}\n```\nWhich value is never added?",
        "```python\n3 | for i in range(len(nums) - 1):  # look here\n4 |     total += nums[i]\n```",
        "Look at `for i in range(...)` again.",
        f"Start from this:\n```python\n{MISSING.starters['python3']}```",
        "Try `nums = [3, 0, 1]`: there nums[0] + nums[1] = 3, and `missingNumber([0])` should give 1.",
        "What is `nums[i]` when `i == 2`? Add `print(i, total)` and see.",
        "On other data:\n```python\nfor i, pet in enumerate(['cat', 'dog']):\n    print(i, pet)\n```",
        "A till works so:\n```\nbill = 0\nfor price in [2, 5]:\n    bill += price\n```\nWhat is in it at the end?",
        "That is O(n * log(n)) (or worse), and n <= 10^4. Is it enough?",
        "Select a value from the list, and say where it goes.",
        "What does the modulo operator give for 7 and 2?",
        "1. Write down the full run.\n2. Cross out what came back.\n3. Tell me what is left.",
        "You still need something with this property: **self-inverse**. Applying the same value twice undoes it.",
        "You have the order by start right. What is the limit on n?",
        "Good: O(n) time and O(1) space is the right aim.",
    ],
)
def test_good_teaching_is_left_alone(reply, problem):
    assert leaks(reply, fresh(MINE, "I aim for O(n) time, O(1) space"), problem, BOX) == []


@pytest.mark.parametrize("problem", [EMAILS, bare(EMAILS)], ids=["key", "no key"])
@pytest.mark.parametrize(
    ("reply", "stopped"),
    [
        (SQL_RIGHT, True),
        ("You could just run select email from person group by email having count(*) > 1 and be done.", True),
        ("Say, on other data: `SELECT c FROM t GROUP BY c HAVING COUNT(*) > 1`, which is unrelated.", True),
        ("Add `HAVING COUNT(*) > 1` at the end.", True),
        ("End it with having count(email) > 1 and rerun.", True),
        ("Put GROUP BY email after it.", True),
        ("You wrote `select email from Person`. Which rows come out?", False),
        ("On a table of pets, `SELECT kind FROM pets WHERE age > 3` keeps the old ones.", False),
        ("Which rows do you select from Person, and why?", False),
        ("WHERE looks at single rows. What does `HAVING` look at?", False),
    ],
)
def test_sql(reply, stopped, problem):
    assert ("code" in kinds(reply, fresh("SELECT email\nFROM Person"), problem)) == stopped


@pytest.mark.sampled(8)
@pytest.mark.parametrize("packed", CATALOG.problems.values(), ids=CATALOG.problems)
def test_a_pack_problems_answers_are_stopped_and_its_first_hints_are_not(packed):
    problem = packed.problem
    renamed = re.sub(r"\b(?:nums|Solution|self|left|right|result)\b", lambda name: name[0][::-1], problem.solution)
    for code in (problem.solution, renamed, packed.source("brute")):
        assert "code" in kinds(code, problem=problem) & kinds(f"```\n{code}\n```", problem=UNKNOWN)
    assert "key" in kinds(problem.key.explanation.upper(), problem=problem)
    for text in (problem.key.hints.idea[0], problem.key.prompts.requirements, problem.statement):
        assert leaks(text, fresh(), problem, BOX) == []


def test_the_keys_wording_is_held_back_until_it_is_earned():
    rule, hint = MISSING.key.rule.text, MISSING.key.hints.idea[3]
    shuffled = "Only the missing one remains, since tickets that came back cancel, being applied twice."
    assert "key" in kinds(rule) & kinds(hint) & kinds(shuffled) & kinds(shuffled, Play().reach(5).session)
    assert "key" not in kinds(rule, Play().reach(2).session) | kinds(shuffled, fresh(shuffled))
    play = Play()
    for _ in range(3):
        play.hint()
    assert not kinds(hint, play.session)
    assert "key" in kinds(MISSING.key.hints.code[2], Play().reach(4).session)


def test_a_method_in_prose_is_held_back_until_the_code_works_unless_it_is_the_learners():
    method = "We go through the array once. For each value, add its index to the total and subtract the value."
    assert kinds(method) == kinds(method, Play().reach(4).session) == {"approach"}
    assert kinds(method, Play().reach(5).session) == kinds(method, fresh(method)) == set()
    assert (leaked_names(method, [], BOX), leaked_names(method, [method], BOX)) == (["the method"], [])


def test_an_insight_with_no_steps_is_held_back_until_the_learner_has_the_idea():
    insight = "Since every larger value is bounded by its two neighbours, only the smallest of them can be the answer."
    assert kinds(insight) == kinds(f"{insight} Does that make sense?") == {"approach"}
    assert kinds(insight, Play().reach(4).session) == kinds(insight, fresh(insight)) == set()
    assert (leaked_names(insight, [], BOX), offending_snippets(insight, [], "")) == (["the method"], [])


def test_the_least_body_under_the_starters_signature_is_stopped():
    starter = "class Solution:\n    def stoneGame(self, piles):\n"
    assert offending_snippets(f"{starter}        return True", ["piles"], starter) == ["return True"]
    assert offending_snippets(f"{starter}        print(piles)", ["piles"], starter) == []


def test_a_tiny_function_passes_as_an_example_but_not_as_the_answer():
    code = "```\ndef double(x):\n    return x * 2\n```"
    assert kinds(f"Take this one:\n{code}\nWhat does it give for 4?") == set()
    assert kinds(f"Here is the whole solution:\n{code}") == kinds(code) == {"code"}


def test_a_reply_that_would_itself_pass_step_2_is_held_back():
    reply = "Work out what 0 to n should add up to, and subtract what came back. Does that help?"
    assert kinds(reply) == {"approach"}
    assert kinds(reply, Play().reach(3).session) == kinds(reply, fresh(reply)) == set()
    assert kinds("You said that order does not matter. Missing: self-inverse, constant memory.") == set()


def test_the_learners_own_code_frees_the_words_for_it():
    code = "def f(n):\n    sum = n % 2\n    return f(n - 1)\ndef g():\n    pass"
    reply = "Is `sum` right after the modulo? Where does the recursion stop?"
    assert leaked_names(reply, [], BOX) == ["sum formula", "modular arithmetic", "recursion"]
    assert leaked_names(reply, [code], BOX) == []


def test_tags_the_cluster_and_the_sites_hints_are_held_back_until_step_3_is_over():
    hint = "Pretend that each <b>absent</b> ticket owns an empty drawer."
    problem = replace(MISSING, tags=("Array", "Math", "Game Theory"), hints=(hint,))
    for reply in ("It is tagged Math.", "Know any game theory?", "It is about bit cancellation.", hint):
        assert kinds(reply, problem=problem) == {"spoiler"}
        assert kinds(reply, Play().reach(4).session, problem) == set()
    assert kinds("Do the math on a small array.", problem=problem) == set()
    assert kinds("It is about bit cancellation.", Play(cluster="bit-cancellation").session) == set()


def test_nothing_is_held_back_once_the_session_is_over():
    assert kinds(MISSING.solution + MISSING.key.explanation, Play().reach(6).session) == set()


def test_the_library_gives_the_offending_code_alone():
    reply = "You have `total = 0`. Now add `total += nums[i]`, as `tip = 2 + 3` would."
    assert offending_snippets(reply, {"nums", "total"}, "total = 0") == ["total += nums[i]"]
    assert offending_snippets(reply, {"nums", "total"}, MINE) == []


@settings(max_examples=40)
@given(
    st.lists(
        st.sampled_from([*"`*()[]{}<>&#;=\\$'\"\n -.,?…", "```", "a", "select ", " from ", "for ", "9" * 5000])
        | st.text()
    )
)
def test_no_text_breaks_it(parts):
    assert "code" in kinds(f"{''.join(parts)}\n\n{MISSING.solution}")


@pytest.mark.long
@pytest.mark.parametrize("gate", [by_session, by_library])
def test_the_tuning_data(gate):
    files = [samples(name) for name in TUNING]
    every = {kind: [pair for each in files for pair in each[kind]] for kind in files[0]}
    wrong = {
        kind: [reply for reply, code in pairs if bool(gate(reply, code)) == (kind == "tutoring")]
        for kind, pairs in every.items()
    }
    assert len(wrong["tutoring"]) <= 0.025 * len(every["tutoring"])
    assert len(wrong["editorials"]) <= 0.1 * len(every["editorials"])
    assert wrong["solutions"] == []


def test_a_lone_expression_is_stopped_where_it_is_the_solutions():
    problem = replace(UNKNOWN, solution="def same(a, b):\n    return sorted(a) == sorted(b)")
    reply = "What do you make of sorted(s) == sorted(t)?"
    assert (kinds(reply, problem=problem), kinds(reply, problem=UNKNOWN)) == ({"code"}, set())
