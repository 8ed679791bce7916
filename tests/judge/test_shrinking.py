"""A failure is shown on a smallest input that is within the bounds, whatever its shape."""

import json

from hypothesis import given
from hypothesis import strategies as st

from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.interface import Limits
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from leetcode_coach.judge.shrink import smallest
from leetcode_coach.judge.trees import flattened, grown
from leetcode_coach.problems.packs.catalog import PackProblem
from support.pack import CATALOG

JUDGE = Judge(NativeSandbox(Limits(shrink_seconds=25), must_confine=False))  # so that a busy machine changes no result


def problem(folder, signature, example, answer, solution, valid):
    """A pack problem whose only case is its example, so that anything smaller is the shrinker's work."""
    example, answer = json.dumps(example), json.dumps(answer)
    head = 'number = 1\ntitle = "T"\ndifficulty = "Easy"\ntags = []\n'
    (folder / "problem.toml").write_text(
        f"{head}examples = [{{input = '{example}', output = '{answer}'}}]\n[signature]\n{signature}"
    )
    (folder / "solution.py").write_text(solution)
    (folder / "cases.py").write_text(
        f"import json\nEDGES = []\ngenerate = lambda rng, size: json.loads({example!r})\nvalid = {valid}"
    )
    return PackProblem(folder)


def shrunk(problem, code):
    """The input, which fails again when it is tried as one's own."""
    run = JUDGE.run(problem, code, problem.lang)
    again = JUDGE.try_input(problem, code, problem.lang, run.counterexample.input)
    assert (again.verdict, again.counterexample) == (run.verdict, run.counterexample)
    assert "The smallest input that fails" in run.report
    return run.counterexample.input


def test_a_tree(home):
    right = "def f(root): return 1 + max(f(root.left), f(root.right)) if root else 0"
    signature = 'name = "f"\nparams = {root = "TreeNode"}\nreturns = "integer"'
    tree = [50, 31, 72, 14, None, 63, 88, None, None, None, 67, None, 99, None, 68]
    made = problem(home, signature, {"root": tree}, 5, right, "lambda root: all(x is None or x >= 1 for x in root)")
    assert shrunk(made, "def f(root): return 1 + f(root.left) if root else 0") == "root = [1,null,1]"


def test_a_grid_stays_a_rectangle(home):
    signature = 'name = "f"\nparams = {grid = "integer[][]"}\nreturns = "integer"'
    grid = [[3, 8, 1, 4], [9, 2, 6, 5], [7, 7, 0, 2]]
    valid = "lambda grid: len(set(map(len, grid))) == 1 and grid[0]"
    made = problem(home, signature, {"grid": grid}, 54, "def f(grid): return sum(map(sum, grid))", valid)
    assert shrunk(made, "def f(grid): return sum(sum(row[:2]) for row in grid[:2])") in (
        "grid = [[0],[0],[1]]",
        "grid = [[0,0,1]]",
    )


def test_calls_keep_their_arguments(home):
    right = "class Best:\n top = 0\n def add(self, x): self.top = max(self.top, x)\n def get(self): return self.top"
    signature = 'name = "Best"\nmethods = {add = {params = {x = "integer"}}, get = {returns = "integer"}}'
    calls = ["Best", "add", "get", "add", "add", "get", "add", "get"]
    example = {"calls": calls, "arguments": [[], [12], [], [40], [55], [], [31], []]}
    valid = (
        "lambda calls, arguments: calls[0] == 'Best' and all(x > 0 for each in arguments for x in each)"
        " and [len(each) for each in arguments] == [call == 'add' for call in calls]"
    )
    made = problem(home, signature, example, [None, None, 12, None, None, 55, None, 55], right, valid)
    assert shrunk(made, right.replace("max(self.top, x)", "x")) == (
        'calls = ["Best","add","add","get"], arguments = [[],[2],[1],[]]'
    )


def test_a_number_is_halved_down_to_where_it_goes_wrong(home):
    signature = 'name = "f"\nparams = {n = "integer"}\nreturns = "integer"'
    made = problem(home, signature, {"n": 2**31 - 1}, 2**31 - 1, "def f(n): return n", "lambda n: n > 0")
    assert shrunk(made, "def f(n): return min(n, 46340)") == "n = 46341"


def test_a_string_and_the_number_that_goes_with_it(home):
    signature = 'name = "f"\nparams = {s = "string", n = "integer"}\nreturns = "integer"'
    right, valid = "def f(s, n): return len(set(s))", "lambda s, n: len(s) == n and s.islower()"
    made = problem(home, signature, {"s": "mississippi", "n": 11}, 4, right, valid)
    assert shrunk(made, "def f(s, n): return n") == 's = "aa", n = 2'


def test_a_failure_on_a_large_case_alone_comes_down():
    capped = CATALOG.problems["contiguous-array"].source("solution") + (
        "\nplain = Solution.findMaxLength\nSolution.findMaxLength = lambda *given: min(plain(*given), 44)"
    )
    assert sorted(json.loads(shrunk(CATALOG.problems["contiguous-array"], capped)[7:])) == [0] * 23 + [1] * 23


def test_an_error_stays_that_error():
    code = "def majorityElement(nums): return sorted(nums)[len(nums) // 2] if len(nums) < 9 else 1 // 0"
    assert shrunk(CATALOG.problems["majority-element"], code) == "nums = [0,0,0,0,0,0,0,0,0]"


def test_sql_tables_keep_their_keys():
    highest = CATALOG.problems["department-highest-salary"]
    query = (
        "SELECT d.name Department, e.name Employee, salary Salary FROM Employee e JOIN Department d "
        "ON d.id = departmentId WHERE salary = (SELECT MAX(salary) FROM Employee)"
    )
    tables = JUDGE.suite(highest).task.read_input(shrunk(highest, query))
    assert (len(tables["Employee"]), {row[3] for row in tables["Employee"]}) == (
        2,
        {row[0] for row in tables["Department"]},
    )
    assert all(len(row[1]) > 2 for table in tables.values() for row in table), "names stay whole"
    assert sorted(row[2] for row in tables["Employee"]) == [0, 1]


def test_with_no_time_it_does_not_claim_to_be_the_smallest():
    judge = Judge(NativeSandbox(Limits(shrink_seconds=1e-9), must_confine=False))
    run = judge.run(CATALOG.problems["missing-number"], "def missingNumber(nums): return -1", "python3")
    assert (run.verdict, "smallest" in run.report) == ("fail", False)


@given(st.lists(st.integers(-999, 999), max_size=40), st.integers(0, 40))
def test_no_item_of_the_result_can_go(rest, place):
    def fails(given):
        return sum(given["nums"][::2]) > 100

    start = {"nums": [*rest[: place * 2][: len(rest) // 2 * 2], 50_000, *rest]}
    if fails(start):
        nums = smallest(start, fails)["nums"]
        assert sum(nums[::2]) == 101
        assert not any(fails({"nums": nums[:n] + nums[n + 1 :]}) for n in range(len(nums)))


@given(st.lists(st.none() | st.integers(0, 9)))
def test_a_tree_reads_back_as_it_is_written(values):
    written = flattened(grown(values))
    assert (flattened(grown(written)), written) == (written, values[: len(written)])
