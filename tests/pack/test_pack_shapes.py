"""The pack's format holds every shape: small problems of our own, from their files to a verdict."""

import ast
import json
import re

import pytest

from leetcode_coach.core.errors import BadFileError
from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from leetcode_coach.problems.packs.catalog import PackProblem
from leetcode_coach.problems.packs.starters import starters
from leetcode_coach.problems.packs.statement import render
from support.shapes import SOLVED

JUDGE = Judge(NativeSandbox(must_confine=False))
LRU = """name = "LRUCache"
params = { capacity = "integer" }
methods.get = { params = { key = "integer" }, returns = "integer" }
methods.put = { params = { key = "integer", value = "integer" } }"""

# The signature, an example's input and output, a further input, and a line from each starter.
PROBLEMS = {
    "linked-list-cycle": (
        'name = "hasCycle"\nparams = { head = "ListNode", pos = "CyclePosition" }\nreturns = "boolean"',
        ({"pos": 0, "head": [1]}, True, {"head": [1, 2], "pos": -1}),
        (
            "def hasCycle(self, head: Optional[ListNode]) -> bool:",
            "var hasCycle = function(head) {",
            "public boolean hasCycle(ListNode head) {",
            " *     ListNode *next;",
        ),
    ),
    "lowest-common-ancestor-of-a-binary-tree": (
        'name = "lowestCommonAncestor"\nparams = { root = "TreeNode", p = "TreeNodeRef", q = "TreeNodeRef" }\n'
        'returns = "TreeNodeRef"',
        ({"root": [1, 2], "p": 1, "q": 2}, 1, {"root": [1, 2, None, 3], "p": 3, "q": 2}),
        (
            "# class TreeNode:",
            " * @param {TreeNode} p",
            "public TreeNode lowestCommonAncestor(TreeNode root, TreeNode p,",
            "TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {",
        ),
    ),
    "clone-graph": (
        'name = "cloneGraph"\nparams = { edges = "GraphNode" }\nreturns = "GraphNode"',
        ({"edges": []}, [], {"edges": [[2], [1]]}),
        (
            "def cloneGraph(self, node: Optional['Node']) -> Optional['Node']:",
            " * function _Node(val, neighbors) {",
            " *     List<Node> neighbors;",
            "Node* cloneGraph(Node* node) {",
        ),
    ),
    "merge-k-sorted-lists": (
        'name = "mergeKLists"\nparams = { lists = "ListNode[]" }\nreturns = "ListNode"',
        ({"lists": []}, [], {"lists": [[2], [1]]}),
        ("lists: List[Optional[ListNode]]", "{ListNode[]} lists", "ListNode[] lists", "vector<ListNode*>& lists"),
    ),
    "reverse-string": (
        'name = "reverseString"\nparams = { s = "character[]" }\nin_place = "s"',
        ({"s": ["a"]}, ["a"], {"s": ["a", "b"]}),
        (
            "modify s in-place instead.",
            " * @return {void} Do not",
            "public void reverseString(char[] s) {",
            "void reverseString(vector<char>& s) {",
        ),
    ),
    "remove-element": (
        'name = "removeElement"\nparams = { nums = "integer[]", val = "integer" }\n'
        'in_place = "nums"\nreturns = "integer"',
        ({"nums": [1, 2], "val": 2}, [1], {"nums": [2, 1], "val": 2}),
        (
            "val: int) -> int:",
            " * @return {number}\n",
            "int removeElement(int[] nums",
            "int removeElement(vector<int>& nums",
        ),
    ),
    "encode-and-decode-strings": (
        'name = "Codec"\nparams = { strs = "list<string>" }\ncodec = ["encode", "decode"]',
        ({"strs": ["a"]}, ["a"], {"strs": ["a,b"]}),
        (
            "class Codec:\n    def encode(self, strs: List[str]) -> str:",
            "var decode = function(data) {",
            "public List<String> decode(String data) {",
            "string encode(vector<string>& strs) {",
        ),
    ),
    "lru-cache": (
        LRU,
        (
            {"calls": ["LRUCache", "get"], "arguments": [[1], [4]]},
            [None, -1],
            {"calls": ["LRUCache", "put", "put", "get"], "arguments": [[1], [1, 1], [2, 2], [1]]},
        ),
        (
            "class LRUCache:\n    def __init__(self, capacity: int):",
            "LRUCache.prototype.put = function(key, value) {",
            "    public LRUCache(int capacity) {",
            "public:\n    LRUCache(int capacity) {",
        ),
    ),
}


def write(folder, signature, given, output, further=None, solution=""):
    folder.mkdir()
    head = 'number = 1\ntitle = "Ours"\ndifficulty = "Easy"\ntags = []'
    example = f"input = '{json.dumps(given)}'\noutput = '{json.dumps(output)}'"
    (folder / "problem.toml").write_text(f"{head}\n[signature]\n{signature}\n[[examples]]\n{example}\n")
    cases = f"EDGES = [{further!r}]\nvalid = lambda **given: given in EDGES\ngenerate = lambda rng, size: EDGES[0]\n"
    (folder / "cases.py").write_text(cases)
    (folder / "solution.py").write_text(solution)
    return PackProblem(folder)


@pytest.mark.sampled(2)
@pytest.mark.parametrize("slug", PROBLEMS)
def test_a_pack_problem_of_each_shape_is_judged_and_has_starters(tmp_path, slug):
    signature, values, lines = PROBLEMS[slug]
    problem = write(tmp_path / slug, signature, *values, SOLVED[slug]["python3"])
    assert (run := JUDGE.run(problem, SOLVED[slug]["javascript"], "javascript")).verdict == "pass", run.report

    run = JUDGE.run(problem, SOLVED[slug]["wrong"], "python3")  # right on the example, so the further input tells
    assert (run.verdict, run.examples[0].ok) == ("fail", True), run.report
    assert JUDGE.try_input(problem, SOLVED[slug]["python3"], "python3", run.counterexample.input).verdict == "pass"

    written = starters(problem.spec)
    for starter, line in zip(written.values(), lines, strict=True):
        assert line in starter
    ast.parse(re.sub(r"(?m)^ {8}$", " " * 8 + "pass", written["python3"]))
    assert JUDGE.run(problem, written["javascript"], "javascript").verdict == "fail"


@pytest.mark.parametrize(
    ("slug", "text"),
    [
        ("lru-cache", 'Input:  ["LRUCache","get"]\n        [[1],[4]]\nOutput: [null,-1]'),
        ("remove-element", "Output: 1, nums = [1,...]"),
    ],
)
def test_examples_are_shown_as_on_the_site(tmp_path, slug, text):
    signature, values, _ = PROBLEMS[slug]
    assert text in render("Prose.", write(tmp_path / slug, signature, *values).spec)


@pytest.mark.parametrize(
    ("signature", "advice"),
    [
        ('params = { a = "int[]" }\nreturns = "integer"', "int is no type"),
        ('params = { a = "integer[]" }\nin_place = "b"', "in_place must name a parameter"),
        ('params = { a = "integer[]" }', "give returns"),
        ('codec = ["a", "b"]', "one parameter"),
        ('params = { b = "integer" }\nreturns = "integer"', "input must give b"),
    ],
)
def test_a_signature_that_makes_no_sense_is_refused(tmp_path, signature, advice):
    with pytest.raises(BadFileError, match=advice):
        _ = write(tmp_path / "ours", f'name = "f"\n{signature}', {"a": []}, 0).spec
