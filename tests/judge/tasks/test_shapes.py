"""Every shape of problem, in both languages, through real workers."""

import json

import pytest

from leetcode_coach.core.errors import BadInputError
from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from leetcode_coach.judge.task import Case
from leetcode_coach.judge.tasks.functions import task_for
from leetcode_coach.judge.tasks.functions.program import program_task
from leetcode_coach.problems.questions.question import Question, Snippet
from support.shapes import SOLVED, question, solved_question

JUDGE = Judge(NativeSandbox(must_confine=False))


@pytest.mark.parametrize("slug", SOLVED)
def test_right_code_passes_and_wrong_code_fails(slug):
    entry = SOLVED[slug]
    for lang, layout in (("python3", "pre"), ("javascript", "block")):
        run = JUDGE.run(solved_question(slug, layout), entry[lang], lang)
        assert (run.verdict, len(run.examples)) == ("pass", len(entry["examples"])), run.report
    run = JUDGE.run(problem := solved_question(slug), entry["wrong"], "python3")
    assert run.verdict == "fail", run.report
    task = task_for(problem)
    assert task.read_input(run.counterexample.input) in [case.given for case in task.examples]


@pytest.mark.parametrize(
    ("slug", "code", "text"),
    [
        ("clone-graph", "const cloneGraph = (node) => node;", "where a copy is wanted"),
        ("merge-k-sorted-lists", "const mergeKLists = ([a]) => a && (a.next = a);", "never ends"),
        ("merge-k-sorted-lists", "const mergeKLists = () => [2, 2, 3, 7];", "where a node is wanted"),
        ("merge-k-sorted-lists", "const mergeKLists = () => ({val: 1, next: 5});", "other than a node"),
        ("linked-list-cycle-ii", "const detectCycle = () => new ListNode(4);", "not a node of the list"),
        ("remove-element", "const removeElement = () => 9;", "number of items"),
    ],
)
def test_an_answer_that_cannot_be_written_down_is_described(slug, code, text):
    run = JUDGE.run(solved_question(slug), code, "javascript")
    assert (run.verdict, text in run.report) == ("fail", True), run.report


@pytest.mark.parametrize(
    "fields",
    [
        {"category_title": "Concurrency"},
        {"category_title": "Shell"},
        {"category_title": "pandas"},
        {
            "category_title": "JavaScript",
            "code_snippets": (Snippet("", "javascript", "Array.prototype.f = function() {"),),
        },
        {"starter": "class Solution:\n    def f(self, robot: 'Robot', more: int) -> None:"},
    ],
)
def test_what_cannot_run_here_says_so(fields):
    run = JUDGE.run(question("f(n:integer):integer", [("n = 1", "1")], **fields), "const f = (n) => n;", "javascript")
    assert (run.verdict, run.error, "cannot run this here" in run.report) == ("unjudged", "unsupported", True)


def test_a_javascript_only_problem_on_plain_values_runs():
    starter = Snippet("", "javascript", "/** @param {Object} obj */\nvar swap = function(obj) {\n};")
    examples = [('obj = {"val": "b"}', '{"b": "val"}'), ('obj = {"b": "val"}', '{"val": "b"}')]
    problem = question(None, examples, category_title="JavaScript", code_snippets=(starter,))
    code = "var swap = (obj) => Object.fromEntries(Object.entries(obj).map((pair) => pair.reverse()));"
    assert JUDGE.run(problem, code, "javascript").verdict == "pass"
    assert JUDGE.run(problem, "def swap(obj): pass", "python3").error == "language"


def test_a_statement_with_no_example_is_unjudged():
    assert JUDGE.run(question("f(n:integer):integer"), "def f(n): return n", "python3").error == "no_examples"


@pytest.mark.parametrize(
    ("text", "python3", "javascript"),
    [
        (
            "Add them.\r\n\r\n**Example 1:**\r\n\r\n```\r\nInput: nums = [1,2], word = “ab”\r\nOutput: 5\r\n```",
            "class Solution:\n    def size(self, a, b): return len(b)\n"
            "    def total(self, nums, word): return sum(nums) + self.size(0, word)",
            "function size(a, b) { return b.length; }\n"
            "var total = function(nums, w) { return _.sum(nums) + size(0, w); };",
        ),
        (
            "Drop the first node of the linked list.\n\n> **Input:** head = \\[1,2\\]\n> **Output:** \\[2\\]\n\n"
            "Input: head = [1] Output: []",
            "def rest(head): return head.next",
            "const rest = (head) => head.next;",
        ),
        (
            "INPUT: t = [1,2,3]\nOUTPUT: [2]",
            "class Solution:\n    def left(self, t: Optional[TreeNode]) -> TreeNode | None: return t.left",
            "/**\n * @param {TreeNode} t\n */\nvar left = function(t) { return t.left; };",
        ),
        (
            "Reverse it in place.\nInput: a = [1,2]\nOutput: [2,1]",
            "def f(a): a.reverse()",
            "function f(a) { a.reverse(); }",
        ),
        ("Input: 4\nOutput: 8", "def f(n): return 2 * n", "const f = n => 2 * n;"),
        (
            'Input\n["Box", "put", "get"]\n[[], [3], []]\nOutput\n[null, null, 3]\n\nExplanation\nIt holds one.',
            "class Box:\n    def put(self, n): self.n = n\n    def get(self): return self.n",
            "class Box { put(n) { return (this.n = n); } get() { return this.n; } }",
        ),
    ],
)
def test_a_pasted_statement_needs_no_metadata(text, python3, javascript):
    for lang, code in (("python3", python3), ("javascript", javascript)):
        run = JUDGE.run(Question("pasted", pasted=text), code, lang)
        assert run.verdict == "pass", run.report


CONTEST = Question(
    "contest",
    pasted="Add them.\n\nInput\nThe first line contains n.\n\nOutput\nPrint the sum and the mean.\n\nExamples\n"
    "Input\nCopy\n2\n3 4\nOutput\nCopy\n7\n3.500000\n\nSample Input 2\n1\n5\n\nSample Output 2\n5\n5.0\n\nNote\nEasy.",
)
_SAY = """const say = (n, ...a) => console.log(`${_.sum(a)} ${_.sum(a) / n}`);
const words = (text) => text.trim().split(/\\s+/).map(Number);
"""


@pytest.mark.parametrize(
    ("lang", "code"),
    [
        ("python3", "n = int(input())\ns = sum(map(int, input().split()))\nprint(s, s / n + 1e-9)\nexit()"),
        ("python3", "n, *a = map(int, open(0).read().split())\nif __name__ == '__main__': print(sum(a), sum(a) / n)"),
        (
            "python3",
            "import io, os, sys, threading\ndef main():\n"
            "    n, *a = map(int, io.BytesIO(os.read(0, os.fstat(0).st_size)).read().split())\n"
            "    print('debug', file=sys.stderr)\n    sys.stdout.buffer.write(b'%d %f' % (sum(a), sum(a) / n))\n"
            "threading.stack_size(1 << 26)\nthreading.Thread(target=main).start()",
        ),
        ("javascript", _SAY + "say(...words(require('fs').readFileSync(0, 'utf8'))); process.exit(0); say(1);"),
        ("javascript", _SAY + "say(...words(require('node:fs').readFileSync('/dev/stdin').toString()));"),
        (
            "javascript",
            _SAY + "let t = '';\nrequire('readline').createInterface({input: process.stdin})"
            ".on('line', (l) => { t += l + ' '; }).on('close', () => say(...words(t)));",
        ),
        (
            "javascript",
            _SAY + "(async () => { let t = '';\n"
            "for await (const l of require('readline').createInterface()) t += l + ' ';\nsay(...words(t)); })();",
        ),
        ("javascript", _SAY + "let t = ''; process.stdin.on('data', (d) => t += d).on('end', () => say(...words(t)));"),
    ],
)
def test_a_whole_program_reads_and_writes_text(lang, code):
    run = JUDGE.run(CONTEST, code, lang)
    assert (run.verdict, len(run.examples)) == ("pass", 2), run.report


@pytest.mark.parametrize(
    ("lang", "code", "verdict", "error"),
    [
        ("python3", "print(7, 3.51)", "fail", None),
        ("python3", "while True: print('x' * 9999)", "error", "output"),
        ("python3", "input(); input(); input()", "error", "runtime"),
        ("javascript", "console.log(7", "error", "syntax"),
        ("javascript", "process.exit(3)", "error", "runtime"),
    ],
)
def test_a_wrong_program_is_told_why(lang, code, verdict, error):
    run = JUDGE.run(CONTEST, code, lang)
    assert (run.verdict, run.error) == (verdict, error), run.report


def test_a_program_task_is_made_from_texts():
    task = program_task([("\ufeff1\r\n2", "YES\n10\n")])
    (case,) = task.examples
    assert case.given == task.read_input('stdin = "1\\n2\\n"') == task.read_input("1\n2") == {"stdin": "1\n2\n"}
    assert [task.check(case, got).ok for got in ("yes 10", "YES 10.0", "YES", "")] == [True, False, False, False]


@pytest.mark.parametrize(
    ("slug", "text", "advice"),
    [
        ("linked-list-cycle", "head = [1,2]", "takes 2 value(s)"),
        ("linked-list-cycle", "head = [1,2], pos = 2", "pos must be -1 or an index"),
        ("linked-list-cycle", 'head = "12", pos = 0', "head must be of the type ListNode"),
        ("linked-list-cycle", "head = [1,2, pos = 0", "cannot read"),
        ("linked-list-cycle", "[" * 5000, "cannot read"),
        ("linked-list-cycle", "1," * 40_000, "64 KiB"),
        ("lowest-common-ancestor-of-a-binary-tree", "[1,2]\n1\n3", "q must be a value in the tree"),
        ("flatten-binary-tree-to-linked-list", "[1,null,null,2]", "no parent"),
        ("clone-graph", "[[2]]", "from 1 to 1"),
        ("lru-cache", '["LRUCache","take"] [[1],[]]', "no method take"),
        ("lru-cache", '["LRUCache","put"] [[1],[2]]', "put takes [integer, integer]"),
        ("lru-cache", '["LRUCache"] [[]]', "LRUCache takes [integer]"),
    ],
    ids=lambda value: value[:30],
)
def test_an_input_that_does_not_fit_is_refused_with_advice(slug, text, advice):
    with pytest.raises(BadInputError) as refusal:
        task_for(solved_question(slug)).read_input(text)
    assert advice in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    ["\ufeffInput: s = ‘a b’, ok = True\r\n", '"a b"\n\ntrue', "ok=true; s='a b'", "S: “a b”\nOK: TRUE"],
)
def test_an_input_is_read_however_it_is_typed(text):
    task = task_for(question("f(s:string, ok:boolean):integer", [('s = "", ok = false', "0")]))
    assert list(task.read_input(text).items()) == [("s", "a b"), ("ok", True)]


def figures(markdown):
    return [
        json.loads(line.removeprefix("```figure ")) for line in markdown.split("\n") if line.startswith("```figure")
    ]


def test_lists_trees_grids_and_calls_are_drawn():
    cycle, tree, design = (
        task_for(solved_question(slug))
        for slug in ("linked-list-cycle", "flatten-binary-tree-to-linked-list", "lru-cache")
    )
    assert figures(cycle.show_input({"head": [1, 2], "pos": 0})) == [
        {"kind": "list", "label": "head", "value": [1, 2], "cycle": 0}
    ]
    drawn = figures(tree.show_answers([1, 2], Case({"root": [1]}, [1, None, 2]), answered=True))
    assert [(each["kind"], each["label"]) for each in drawn] == [("tree", "Yours"), ("tree", "Expected")]
    (table,) = figures(design.show_answers([None, None, None, 5, 7], design.examples[0], answered=True))
    assert (table["marks"], table["value"][3]) == ([3], ["get(4)", "5", "-1"])

    task = task_for(question("f(grid:integer[][], edges:integer[][]):integer[][]", [("[[1,2]], [[0,1]]", "[[2,1]]")]))
    assert [each["label"] for each in figures(task.show_input(task.examples[0].given))] == ["grid"]
    assert figures(task.show_answers([[2, 2]], task.examples[0], answered=True))[0]["marks"] == [[0, 1]]
