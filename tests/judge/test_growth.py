"""Code is held to a design rule by counted work, in real workers."""

import json

import pytest

from leetcode_coach.core.session.cost_target import CostTarget
from leetcode_coach.judge import growth
from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.interface import Limits
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from support.daemon import cli
from support.growth import MEASURED, efficient, growth_of, has_slower_brute
from support.pack import CATALOG, REQ, RIGHT, RULE

JUDGE = Judge(NativeSandbox(must_confine=False))
PROBLEM = CATALOG.problems["missing-number"]
SLOW_BUT_PASSES = CATALOG.problems["next-greater-element-i"].source("brute")


def each_number(*body):
    """Right and linear, but for the lines that are run for each number."""
    lines = "".join(f"        {line}\n" for line in body)
    return (
        "def missingNumber(nums):\n    rest, queue, text, seen = nums[:], deque(nums), 'ab' * len(nums), set(nums)\n"
        f"    for i, x in enumerate(nums):\n{lines}    return sum(range(len(nums) + 1)) - sum(nums)"
    )


def found(code, aim, problem=PROBLEM, lang="python3"):
    suite = JUDGE.suite(problem)
    over = growth.measure(suite, suite.task.job(code, lang), aim)
    return over and (over.of, over.grows)


@pytest.mark.sampled(6)
@pytest.mark.parametrize("problem", MEASURED, ids=lambda problem: problem.slug)
def test_efficient_solutions_are_never_flagged(problem):
    assert [name for name in efficient(problem) if growth_of(JUDGE, problem, problem.source(name))] == []


@pytest.mark.long
@pytest.mark.timeout(600)
def test_nine_in_ten_brute_forces_are_flagged():
    slower = list(filter(has_slower_brute, MEASURED))
    missed = [each.slug for each in slower if not growth_of(JUDGE, each, each.source("brute"))]
    assert len(missed) <= len(slower) / 10, missed


@pytest.mark.parametrize(
    "line",
    [
        "x in rest",
        "'c' not in text",
        "rest[i:]",
        "sum(rest)",
        "max(map(abs, rest))",
        "sorted(rest)",
        "rest.sort()",
        "Counter(text)",
        "''.join(text)",
        "rest.pop(0)",
        "rest.insert(0, x)",
        "del rest[0]",
        "rest.remove(x)",
        "rest.index(x)",
        "text.count('a')",
        "rest = rest + [x]",
        "[*rest]",
        "seen | {x}",
        "all(map(text.__contains__, text))",
    ],
)
def test_work_hidden_in_a_built_in_is_counted(line):
    assert found(each_number(line), CostTarget("n")) == ("time", "n^2")


@pytest.mark.parametrize(
    "line",
    [
        "x in seen",
        "x in range(len(nums))",
        "nums[0] in rest",
        "rest[i : i + 3]",
        "rest.pop()",
        "del rest[-1]",
        "queue.popleft()",
        "rest += [x]",
        "text += 'c'",
        "any(rest)",
        "text.find('b', i)",
        "heappush(rest, x); bisect_left(rest, x)",
        "for bit in range(len(nums).bit_length()): pass",
    ],
)
def test_cheap_built_ins_and_log_factors_are_not_flagged(line):
    assert found(each_number(line), CostTarget("n")) is None


def test_counting_leaves_the_meaning_of_code_alone():
    code = """
class Base:
    def __init__(self): self.__seen = []
    def has(self, x: int | None, xs: list[int]) -> bool:
        match x:
            case -1 | 1 + 2j: return False
        return f"{x in xs}" == "True" and not self.__seen
class Solution(Base):
    def __init__(self): super().__init__()
    def missingNumber(self, nums):
        def numbers():
            nonlocal nums
            yield from [last := n for n in range(len(nums) + 1)]
        return next(n for n in numbers() if not self.has(n, nums))
"""
    assert found(code, CostTarget("n")) == ("time", "n^2")


@pytest.mark.sampled(2)
@pytest.mark.parametrize(
    ("line", "grows"),
    [
        ("for (let j = 0; j < i; j++) total += j;", "n^2"),
        ("let j = i; while (j--) total += j;", "n^2"),
        ("for (const y of nums) total += y;", "n^2"),
        ("const f = (j) => { if (j) f(j - 1); }; f(i);", "n^2"),
        ("nums.some((y) => y < 0);", "n^2"),
        ("nums.includes(-1);", "n^2"),
        ("nums.indexOf(x);", "n^2"),
        ("nums.slice(i);", "n^2"),
        ("rest.shift();", "n^2"),
        ("new Set(nums);", "n^2"),
        ("Math.max(...nums);", "n^2"),
        (
            "for (const y of nums) { switch (y) { case 0: total++; } } /* { */ if (!/(a){2}/.test('aa')) throw '){';",
            "n^2",
        ),
        ("seen.has(x); rest.pop(); nums.slice(i, i + 2); nums.includes(nums[0]); nums.indexOf(x, i);", None),
        ("for (let j = nums.length; j; j >>= 1) { total += j; }", None),
        ("for (;;) break; do { [total] = [i]; } while (false);", None),
    ],
)
def test_javascript_is_counted_too(line, grows):
    code = f"""var missingNumber = function (nums) {{
        let total = 0, rest = [...nums], seen = new Set(nums);
        nums.forEach((x, i) => {{ {line} }});
        return nums.reduce((sum, x, i) => sum + i + 1 - x, 0);
    }};"""
    assert found(code, CostTarget("n"), lang="javascript") == (grows and ("time", grows))
    assert found(code, CostTarget("log n"), lang="javascript") is None


def test_exponential_work_is_named_so():
    doubling = "def missingNumber(nums):\n    f = lambda n: n and f(n - 1) + f(n - 1)\n    return f(len(nums))"
    assert found(doubling, CostTarget("n^2")) == ("time", "2^n")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("return min(set(range(len(nums) + 1)) - set(nums))", ("space", "n")),
        ("def f(i): return i and f(i - 1) + i\n    return f(len(nums)) - sum(nums)", ("space", "n")),
        ("return sum(i - x for i, x in enumerate(nums, 1))", None),
        ("table = [0] * 10**4\n    return sum(range(len(nums) + 1)) - sum(nums)", None),
    ],
)
def test_memory_is_held_to_the_rule_too(body, expected):
    assert found(f"def missingNumber(nums):\n    {body}", CostTarget("n", "1")) == expected


def test_the_answers_own_memory_does_not_count():
    problem = CATALOG.problems["daily-temperatures"]
    assert found(problem.source("right/jumps_by_known_answers"), CostTarget("n", "1"), problem) is None


@pytest.mark.parametrize("aim", [None, CostTarget("n^2"), CostTarget("2^n"), CostTarget(None, "n")])
def test_nothing_is_said_without_an_aim_or_within_it(aim):
    run = JUDGE.run(CATALOG.problems["next-greater-element-i"], SLOW_BUT_PASSES, "python3", aim)
    assert (run.verdict, run.growth, "rule" in run.report) == ("pass", None, False)


@pytest.mark.parametrize(
    ("slug", "code"),
    [
        (
            "longest-substring-without-repeating-characters",
            "def lengthOfLongestSubstring(s):\n"
            "    return max((len(list(takewhile(lambda c, seen=set(): c not in seen and not seen.add(c), s[i:])))\n"
            "        for i in range(len(s))), default=0)",
        ),
        (
            "permutation-in-string",
            "def checkInclusion(s1, s2):\n    wanted = Counter(s1)\n"
            "    return any(Counter(s2[i : i + len(s1)]) == wanted for i in range(len(s2) - len(s1) + 1))",
        ),
    ],
    ids=["copies the rest at each place", "counts each window"],
)
def test_a_brute_force_that_the_bounds_let_through_is_flagged(slug, code):
    assert found(code, CostTarget("n"), CATALOG.problems[slug]) == ("time", "n^2")


def test_a_time_out_on_a_large_case_is_explained():
    problem = CATALOG.problems["subarray-sum-equals-k"]
    run = Judge(NativeSandbox(Limits(case_seconds=1), must_confine=False)).run(
        problem, problem.source("brute"), "python3", CostTarget("n")
    )
    assert (run.error, "Your rule was `O(n)`; this grows like `n^3`." in run.report) == ("timeout", True)


@pytest.mark.confined
def test_a_session_holds_code_to_its_step_1_and_still_passes_it(relay):
    sid = relay.begin()
    relay.send("grade_step", session=sid, step=1, answer=RULE)
    relay.send("chat", session=sid, text=REQ)
    code = RIGHT.replace("return", "copy = nums[:]\n        return")
    data = relay.send("run_code", session=sid, code=code)["data"]
    said = relay.get("/coach/chat")[data["msg"]]["text"]
    assert (data["verdict"], "Your rule was `O(1)` for space" in said) == ("pass", True)
    assert '```figure {"kind":"plot"' in said


def test_leetcode_run_holds_code_to_the_keys_rule(home):
    (home / "mine.py").write_text(SLOW_BUT_PASSES)
    done = cli("run", "next-greater-element-i", home / "mine.py", "--json")
    run = json.loads(done.stdout)
    assert (done.returncode, run["growth"]["grows"], "The design rule is `O(n)`" in run["report"]) == (0, "n^2", True)
