"""Python and JavaScript behave as on the site."""

import json
import sys

import pytest

from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.interface import Limits
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from support.shapes import question, solved_question

JUDGE = Judge(NativeSandbox(Limits(case_seconds=2), must_confine=False))
HASTY = Judge(NativeSandbox(Limits(case_seconds=0.3, print_limit=10_000), must_confine=False))
ANY = question("f(n:integer):any", [("n = 3", "0")])


def value_of(code, lang):
    run = JUDGE.run(ANY, code, lang)
    assert run.verdict != "error", run.report
    return json.loads(run.examples[0].got)


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("pow(2, 10, 7), pow(2, 3), e > 2, sub(5, 3), next(count(4))", [2, 8, True, 2, 4]),
        ("bisect.bisect([1], 1), random.randint(1, 1), datetime.date(2020, 1, 2).day, date.min.day", [1, 1, 2, 1]),
        ("type(Counter()) is Counter, ascii_lowercase[n], loads('[1]')", [True, "d", [1]]),
        ("batched(range(n), 2), math.sumprod([1, 2], [3, 4])", [[[0, 1], [2]], 11]),
        ("h := [1], heappush_max(h, 5), heappushpop_max(h, 3), heapq.heappop_max(h)", [[1], None, 5, 3]),
        (
            "(k for k in range(2)), {7}, deque('a'), SortedList([2, 1]), {1: 2}.values()",
            [[0, 1], [7], ["a"], [1, 2], [2]],
        ),
        ("inf, -inf, 2**70, 10**5000", ["inf", "-inf", 2**70, "a huge number"]),
    ],
)
def test_python_has_the_sites_names(expression, value):
    assert value_of(f"def f(n: NoSuchType): return ({expression})", "python3") == value


def test_a_class_keeps_its_state_between_cases_and_an_object_does_not():
    code = (
        "class Solution:\n    seen = []\n    def __init__(self): self.own = 0\n"
        "    def f(self, n):\n        self.seen.append(n)\n        self.own += 1\n"
        "        return len(self.seen), self.own"
    )
    problem = question("f(n:integer):integer[]", [("n = 1", "[1,1]"), ("n = 2", "[2,1]")])
    assert JUDGE.run(problem, code, "python3").verdict == "pass"


def test_syntax_of_a_newer_python_is_not_called_wrong():
    run = JUDGE.run(ANY, 'def f(n):\n    return len(f"{"a" * n}") - n', "python3")
    assert run.verdict == ("pass" if sys.version_info >= (3, 12) else "unjudged")


DRAIN = "const drain = (q) => { const out = []; while (!q.isEmpty()) out.push(q.dequeue()); return out; };"


@pytest.mark.parametrize(
    ("body", "value"),
    [
        (
            "return [2n ** 70n, new Int32Array(2), new Set([1]), -0, 1 / 0, undefined, NaN]",
            [2**70, [0, 0], [1], 0, "inf", None, "nan"],
        ),
        ("const down = (k) => (k ? down(k - 1) + 1 : 0); return down(40000)", 40000),
        ("const a = _.range(1e5); return [Math.max(...a), Math.min(5, ...a.map((k) => k + 9))]", [99999, 5]),
        (
            "const a = [[1], new Map([[1, [2]]])], b = structuredClone(a); b[0].pop(); return [a, b]",
            [[[1], [[1, [2]]]], [[], [[1, [2]]]]],
        ),
        ("return ['b', 'B', 'a', 'A'].sort((x, y) => x.localeCompare(y))", ["a", "A", "b", "B"]),
        ("undeclared = 4; return undeclared", 4),
        (
            "const q = new MaxPriorityQueue(); [1, 3, 2].forEach((k) => q.enqueue(k)); return [q.back(), ...drain(q)]",
            [1, 3, 2, 1],
        ),
        ("const q = new MinPriorityQueue(); q.enqueue(4); q.enqueue(3); return [q.front().element, q.size()]", [3, 2]),
        (
            "const q = new MinPriorityQueue(); q.enqueue('a', 2); q.enqueue('b', 1); return q.dequeue()",
            {"priority": 1, "element": "b"},
        ),
        ("const q = new MinPriorityQueue((p) => p[1]); q.push([1, 9]).push([2, 0]); return q.pop()", [2, 0]),
        (
            "const q = new MaxPriorityQueue({compare: (a, b) => a - b}); q.enqueue(2).enqueue(1); return drain(q)",
            [1, 2],
        ),
        ("return drain(PriorityQueue.fromArray([2, 5, 1, 4], (a, b) => b - a))", [5, 4, 2, 1]),
        ("return MinPriorityQueue.fromArray([2, 5, 1]).toArray()", [1, 2, 5]),
        ("const {Queue} = require('@datastructures-js/queue'); return drain(new Queue([1]).enqueue(2))", [1, 2]),
        (
            "const d = new Deque([2]); d.pushFront(1); d.pushBack(3); return [d.popBack(), d.front(), d.toArray()]",
            [3, 1, [1, 2]],
        ),
        (
            "return [_.sum([1, 2]), _.sortedIndex([1, 3, 3], 3), _.sortBy(['bb', 'a'], 'length'), _.countBy('aba')]",
            [3, 1, ["a", "bb"], {"a": 2, "b": 1}],
        ),
    ],
)
def test_javascript_has_the_sites_helpers(body, value):
    assert value_of(f"{DRAIN}\nvar f = function(n) {{ {body} }};", "javascript") == value


def test_javascript_may_declare_the_helpers_names_itself():
    code = "class Queue {}\nconst _ = 2, ListNode = 3;\nlet Deque = 4;\nconst f = () => _ * ListNode * Deque;"
    assert value_of(code, "javascript") == 24


@pytest.mark.parametrize(
    ("code", "error", "line", "text"),
    [
        ("\nvar f = (n) => {\n  return n.a.b;\n};", "runtime", 3, "TypeError"),
        ("var f = (n) => {\n  return (1;\n};", "syntax", 2, "SyntaxError"),
        ("var f = (n) => n;\nJSON.parse('{');", "runtime", 2, "SyntaxError"),
        ("var f = (n) =>\n  new PriorityQueue();", "runtime", 2, "compare function"),
        ("var f = (n) => { throw 'mine'; };", "runtime", None, "mine"),
        ("var g = (n) => n;", "no_entry", None, "`f`"),
        ("var f = (n) => { for (;;) try { console.log('flood'); } finally {} };", "output", 1, "printed too much"),
        ("var f = (n) => new Float64Array(2e8);", "memory", 1, "out of memory"),
        ("var f = (n) => _.debounce(n);", "unsupported", None, "debounce"),
        ("var f = (n) => require('fs');", "unsupported", None, "fs"),
        ("var f = (n) => [].push(...Array(1e5));", "unsupported", None, "spread"),
    ],
)
def test_a_javascript_fault_is_named_with_its_line(code, error, line, text):
    run = HASTY.run(ANY, code, "javascript")
    assert (run.error, run.line, text in run.report) == (error, line, True), run.report


def test_endless_recursion_in_javascript_is_an_error_and_no_crash():
    run = JUDGE.run(ANY, "var f = (n) => f(n) + 1;", "javascript")
    assert (run.error, "call stack" in run.report) == ("runtime", True), run.report


@pytest.mark.parametrize(
    ("slug", "code"),
    [
        ("reverse-bits", "var reverseBits = (n) => { try { for (;;); } catch { return 0; } };"),
        ("guess-number-higher-or-lower", "var guessNumber = (n) => { for (;;) guess(n); };"),
        ("flatten-nested-list-iterator", "class NestedIterator { hasNext() { return true; } next() {} }"),
    ],
)
def test_an_endless_loop_in_javascript_runs_out_of_time(slug, code):
    assert HASTY.run(solved_question(slug), code, "javascript").error == "timeout"


def test_what_javascript_prints_is_kept_apart():
    run = JUDGE.run(
        ANY, "var f = (n) => { console.log('n:', n, [1, 'a'], new Map([[1, {b: 2}]])); return 0; };", "javascript"
    )
    assert (run.verdict, "n: 3 [ 1, 'a' ] Map { 1 => { b: 2 } }" in run.report) == ("pass", True), run.report


@pytest.mark.parametrize(
    ("lang", "code"),
    [
        ("python3", "def f(head): return head and ListNode(head.val, f(head.next))"),
        ("javascript", "const f = (head) => head && new ListNode(head.val, f(head.next));"),
    ],
)
def test_a_long_list_goes_in_and_comes_back(lang, code):
    values = str(list(range(10_000)))
    assert JUDGE.run(question("f(head:ListNode):ListNode", [(values, values)]), code, lang).verdict == "pass"


@pytest.mark.parametrize(
    ("code", "printed"),
    [
        ("node = ListNode(1, ListNode(2))", "ListNode{val: 1, next: ListNode{val: 2, next: None}}"),
        ("node = ListNode(1); node.next = node", "Error - Found cycle in the ListNode"),
        ("node = TreeNode(1); node.right = TreeNode(2, node)", "Error - Found cycle in the TreeNode"),
        (
            "leaf = TreeNode(2); node = TreeNode(1, leaf, leaf)",
            "TreeNode{val: 1, left: TreeNode{val: 2, left: None, right: None}, "
            "right: TreeNode{val: 2, left: None, right: None}}",
        ),
    ],
)
def test_a_node_prints_with_all_that_hangs_from_it(code, printed):
    run = JUDGE.run(ANY, f"def f(n):\n    {code}\n    print(node)\n    return 0", "python3")
    assert (run.verdict, printed in run.report) == ("pass", True), run.report


@pytest.mark.parametrize(("lang", "code"), [("python3", "def f(n): return 'a' + “b”"), ("javascript", "'a' + “b”")])
def test_a_syntax_error_on_a_line_with_curly_quotes_names_them(lang, code):
    assert JUDGE.run(ANY, code, lang).report.endswith("Code needs straight ones.")
    assert "curly" not in JUDGE.run(ANY, code.replace("“b”", "+"), lang).report
