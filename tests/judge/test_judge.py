"""Verdicts, from real workers."""

import json
import sys

import pytest

from leetcode_coach.config import settings
from leetcode_coach.core.errors import BadInputError
from leetcode_coach.core.session.cost_target import CostTarget
from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from leetcode_coach.judge.suite import Suite
from leetcode_coach.judge.tasks import task_for
from leetcode_coach.problems.questions.cache import Cache
from leetcode_coach.problems.questions.question import Question, Snippet
from support.daemon import cli
from support.pack import CATALOG, RIGHT, WRONG

# These two versions cap recursion through C, whatever the stack's size.
CACHE = "" if sys.version_info[:2] in ((3, 12), (3, 13)) else "cache"
JUDGE = Judge(NativeSandbox(must_confine=False))


def run(code, slug="missing-number", lang=None):
    problem = CATALOG.problems[slug]
    return JUDGE.run(problem, code, lang or problem.lang)


def method(*body):
    return "class Solution:\n    def missingNumber(self, nums: List[int]) -> int:\n" + "".join(
        f"        {line}\n" for line in body
    )


@pytest.mark.parametrize(
    "code",
    [
        method("return reduce(xor, chain(nums, range(len(nums) + 1)))"),
        method("seen = Counter(nums)", "return min(n if not seen[n] else inf for n in range(len(nums) + 1))"),
        method("n = len(nums)", "print('debug')", "return n * (n + 1) / 2 - sum(nums) + pow(2, 3, 8)"),
        method("import statistics, fractions, dataclasses", "return (set(range(len(nums) + 1)) - set(nums)).pop()"),
        method(f"f = {CACHE}(lambda i: i and f(i - 1) + i)", "return f(len(nums)) - sum(nums)"),
        method("return min(maxsize, (SortedSet(range(len(nums) + 1)) - set(nums))[mode([0])])"),
        f"from dataclasses import dataclass\n@dataclass\nclass Box:\n    n: 'int'\n{RIGHT}",
        "def missingNumber(nums):\n    return sum(range(len(nums) + 1)) - sum(nums)",
        "def missingNumber(self, nums):\n    return sum(range(len(nums) + 1)) - sum(nums)",
        f"{RIGHT}\nif __name__ == '__main__':\n    input()",
    ],
)
def test_right_code_passes_as_on_the_site(code):
    result = run(code)
    assert (result.verdict, result.error, result.counterexample) == ("pass", None, None), result.report


def test_a_wrong_answer_shows_the_smallest_failing_input():
    result = run(WRONG)
    assert [(each.n, each.ok, each.got, each.expected) for each in result.examples] == [
        (1, False, "4", "2"),
        (2, True, "3", "3"),
    ]
    counter = result.counterexample
    assert (result.verdict, counter.input, counter.got, counter.expected) == ("fail", "nums = [1]", "1", "0")


@pytest.mark.parametrize(
    ("code", "word", "line", "text"),
    [
        (method("x = 1", "return nums[x]"), "runtime", 4, "IndexError: list index out of range"),
        ("\n\n" + method("return heappop([])"), "runtime", 5, "IndexError"),
        (method("return (1"), "syntax", 3, "SyntaxError"),
        (method("return 1") + "    def", "syntax", 4, "SyntaxError"),
        ("import numpyy", "runtime", 1, "ModuleNotFoundError"),
        (method("return 1").replace("missingNumber", "solve"), "no_entry", None, "missingNumber"),
    ],
)
def test_an_error_is_the_learners_own_with_its_line(code, word, line, text):
    result = run(code)
    assert (result.verdict, result.error, result.line) == ("error", word, line)
    assert text in result.report
    assert "leetcode_coach" not in result.report


@pytest.mark.parametrize(
    ("body", "text"),
    [("pass", "is a `return` missing"), ("print('look'); return -1", "look"), ("return object()", "object")],
)
def test_a_wrong_answer_comes_with_what_helps(body, text):
    result = run(method(body))
    assert (result.verdict, text in result.report) == ("fail", True)


def test_order_is_free_only_where_the_problem_says():
    def reversing(slug, name):
        wrapper = f"\nplain = Solution.{name}\nSolution.{name} = lambda *given: tuple(plain(*given)[::-1])"
        return run(CATALOG.problems[slug].source("solution") + wrapper, slug)

    assert reversing("single-number-iii", "singleNumber").verdict == "pass"
    assert "right, but in a different order" in reversing("two-sum-ii-input-array-is-sorted", "twoSum").report


def test_a_language_that_we_cannot_run_is_unjudged():
    assert run("class Solution {}", lang="java").verdict == "unjudged"
    assert run(f"import numpy as np\n{RIGHT}").verdict == "unjudged"


def test_a_long_answer_is_cut_and_still_json():
    assert "characters in all" in json.loads(run(method("return [1] * 9999")).examples[0].got)


def fetched(*examples, prose="Give back the numbers."):
    """A problem from outside the pack, whose examples are pairs of `nums` and the output."""
    shown = "".join(
        f"<p><strong>Example {n}:</strong></p><pre><strong>Input:</strong> nums = {nums}\n"
        f"<strong>Output:</strong> {output}\n</pre>"
        for n, (nums, output) in enumerate(examples, 1)
    )
    meta = {"name": "echo", "params": [{"name": "nums", "type": "integer[]"}], "return": {"type": "integer[]"}}
    starter = Snippet("Python3", "python3", "class Solution:\n    def echo(self, nums: List[int]) -> List[int]:\n")
    cases = "\n".join(nums for nums, _ in examples)
    return Question(
        "echo",
        content=f"<p>{prose}</p>{shown}",
        meta_data=json.dumps(meta),
        example_testcases=cases,
        code_snippets=(starter,),
    )


ECHO = fetched(("[1,2]", "[1,2]"), ("[5]", "[5]"))


@pytest.mark.parametrize(
    ("answer", "verdict", "oks", "text"),
    [
        ("nums", "pass", [True, True], "Only the statement's examples were run"),
        ("nums[::-1]", "unjudged", [None, True], "a different order"),
        ("nums[:1]", "fail", [False, True], "Examples passed: 1 of 2. Example 1:"),
    ],
)
def test_a_problem_outside_the_pack_is_judged_on_its_examples(answer, verdict, oks, text):
    result = JUDGE.run(ECHO, f"def echo(nums): return {answer}", "python3")
    assert (result.verdict, [each.ok for each in result.examples]) == (verdict, oks)
    assert text in result.report


def test_with_no_examples_it_is_unjudged():
    assert JUDGE.run(fetched(), "def echo(nums): return nums", "python3").error == "no_examples"


class Echoes:
    """Further cases for a problem outside the pack."""

    reference = ("def echo(nums): return nums", "python3")
    trees = ()

    def small(self):
        return [{"nums": [3, 40, 5, 9]}]

    def large(self):
        return []

    def sized(self, n):
        return [{"nums": list(range(n))}]

    def valid(self, given):
        return len(given["nums"]) > 0

    def accepts(self, given, got):
        return False


def test_any_source_of_cases_gives_shrinking_and_growth():
    own = Suite(task_for(ECHO), Echoes(), JUDGE.sandbox)
    wrong = JUDGE.run(ECHO, "def echo(nums): return [x % 17 for x in nums]", "python3", own=own)
    slow = JUDGE.run(ECHO, "def echo(nums): return [x for x in nums if x in nums]", "python3", CostTarget("n"), own)
    assert (wrong.counterexample.input, slow.verdict, slow.growth.grows) == ("nums = [17]", "pass", "n^2")


def test_what_is_kept_between_cases_is_named():
    code = "class Solution:\n    seen = set()\n    def missingNumber(self, nums):\n        self.seen.update(nums)\n"
    result = run(f"{code}        return min(set(range(99)) - self.seen)")
    assert (result.verdict, "Run alone, this input gives the right answer" in result.report) == ("fail", True)


@pytest.mark.parametrize(
    ("code", "text", "verdict", "said"),
    [
        (RIGHT, "nums = [4,0,1,2]", "pass", "Expected: 3"),
        (WRONG, "[4, 0, 1, 2]", "fail", "Yours:    4\nExpected: 3"),
        (WRONG, "nums = [7,7]", "unjudged", "outside the problem's bounds"),
        (method("print('seen', nums)", "return nums[5]"), "nums = [0]", "error", "seen [0]"),
        (method("return (1"), "nums = [0]", "error", "SyntaxError"),
    ],
)
def test_an_input_of_ones_own(code, text, verdict, said):
    result = JUDGE.try_input(CATALOG.problems["missing-number"], code, "python3", text)
    assert (result.verdict, result.own_input, said in result.report) == (verdict, True, True), result.report
    assert ("Expected" in result.report) == (verdict != "unjudged" and "(1" not in code)


def test_outside_the_pack_only_an_examples_answer_is_known():
    known, other = (JUDGE.try_input(ECHO, "def echo(nums): return [0]", "python3", text) for text in ("[5]", "[6]"))
    assert (known.verdict, other.verdict, other.examples[0].got) == ("fail", "unjudged", "[0]")


@pytest.mark.parametrize("text", ["", "nums = ", "[1], [2]", '"text"', "[" * 9999, "__import__('os')"])
def test_an_input_that_does_not_fit_is_refused_with_a_sample(text):
    with pytest.raises(BadInputError, match=r"nums = \["):
        JUDGE.try_input(CATALOG.problems["missing-number"], RIGHT, "python3", text)


@pytest.mark.long
def test_leetcode_run_takes_an_input_as_text_a_file_or_a_pipe(home):
    (home / "mine.py").write_text(RIGHT)
    (home / "case.txt").write_text("nums = [2,0]\r\n", "utf-16")
    for given, stdin in (("nums = [2,0]", ""), (f"@{home / 'case.txt'}", ""), ("-", "\ufeff[2,0]\r\n")):
        done = cli("run", "268", home / "mine.py", "--input", given, stdin=stdin)
        assert (done.returncode, "Expected: 1" in done.stdout) == (0, True), done.stderr
    done = cli("run", "268", home / "mine.py", "--input", "oops")
    assert (done.returncode, "nums = [" in done.stderr) == (2, True)


def test_leetcode_run_knows_javascript_by_its_suffix(home):
    (home / "mine.js").write_text("missingNumber = nums => nums.reduce((sum, x, i) => sum + i + 1 - x, 0)")
    assert cli("run", "268", home / "mine.js").stdout.startswith("Pass.")


def test_leetcode_run_takes_a_problem_from_the_cache(home):
    Cache(settings.load().data_dir).put(ECHO)
    (home / "mine.py").write_text("def echo(nums): return nums")
    done = cli("run", "echo", home / "mine.py")
    assert (done.returncode, "Both examples are right" in done.stdout) == (0, True), done.stderr


@pytest.mark.sampled(1)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_leetcode_run_reads_a_file_as_people_save_it(home, encoding):
    (home / "mine.py").write_bytes(f"# café\n{RIGHT}".replace("\n", "\r\n").encode(encoding))
    done = cli("run", "268", home / "mine.py")
    assert (done.returncode, done.stdout[:5]) == (0, "Pass.")
    assert not (home / "relay").exists()


def test_leetcode_run_gives_json_and_an_exit_status(home):
    (home / "mine.py").write_text(WRONG)
    done = cli("run", "missing-number", home / "mine.py", "--json")
    assert done.returncode == 1
    assert json.loads(done.stdout)["counterexample"] == {"input": "nums = [1]", "got": "1", "expected": "0"}


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "Cannot read"), (b"\n", "empty"), (b"#" * 70_000, "64 KiB"), (b"a\0b", "not text")]
)
def test_leetcode_run_names_what_is_wrong_with_a_file(home, content, cause):
    if content:
        (home / "mine.py").write_bytes(content)
    done = cli("run", "missing-number", home / "mine.py")
    assert (done.returncode, cause in done.stderr, "Traceback" in done.stderr) == (2, True, False)
