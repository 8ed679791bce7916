"""Counting the work that Python code does, and the memory that it holds, in place of taking its answer.

The code is rewritten to report each turn of a loop and each call, and what `prices` knows built-ins to cost.
Every count is at most the true work, so code is never made to look slower than it is.
"""

import ast
import builtins
import tracemalloc
from collections.abc import Callable
from typing import Any

from leetcode_coach.judge.worker.prices import Prices, Spent

Run = Callable[[dict[str, Any]], Any]
_NAME = "_meter_"
_FRAME_BYTES = 100
"""About what a call in progress holds, which tracemalloc does not see."""


def _call(method: str, *args: ast.expr) -> ast.Call:
    return ast.Call(ast.Attribute(ast.Name(_NAME), method), list(args), [])


class _Rewriter(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        node.body = [ast.Expr(_call("enter")), ast.Try(node.body, [], [], [ast.Expr(_call("leave"))])]
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        node.body = ast.BoolOp(ast.And(), [_call("add"), node.body])
        return node

    def visit_For(self, node: ast.For | ast.While) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, ast.Expr(_call("add")))
        return node

    visit_While = visit_For

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.ifs.insert(0, _call("add"))
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if not (isinstance(node.func, ast.Name) and node.func.id == "super"):
            node.func = _call("priced", node.func)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if len(node.ops) > 1 or not isinstance(node.ops[0], ast.In | ast.NotIn):
            return node
        found = _call("contains", node.left, node.comparators[0])
        return found if isinstance(node.ops[0], ast.In) else ast.UnaryOp(ast.Not(), found)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Del):
            node.value = _call("deleting", node.value)
        elif isinstance(node.ctx, ast.Load) and isinstance(node.slice, ast.Slice):
            return _call("copied", node)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        builds = isinstance(node.op, ast.Add | ast.Sub | ast.Mult | ast.BitOr | ast.BitAnd)
        return _call("built", node) if builds else node

    def visit_Starred(self, node: ast.Starred) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            node.value = _call("walked", node.value)
        return node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return node  # an annotation does no work

    def visit_MatchValue(self, node: ast.MatchValue) -> ast.AST:
        return node  # and a pattern may hold no call


class _Meter(Prices):
    """Memory is watched only while the code's own functions run, which leaves out what the harness builds."""

    def __init__(self, most_steps: int, *, watch_memory: bool) -> None:
        super().__init__(most_steps)
        self._watch_memory = watch_memory
        self._depth = self._deepest = self._peak = 0

    def enter(self) -> None:
        if self._watch_memory:
            if not self._depth:
                tracemalloc.start()
                tracemalloc.reset_peak()
            self._depth += 1
            self._deepest = max(self._deepest, self._depth)
        self.add()

    def leave(self) -> None:
        if self._watch_memory:
            self._depth -= 1
            if not self._depth:
                self._peak = max(self._peak, tracemalloc.get_traced_memory()[1])

    def measure(self, run: Run, given: dict[str, Any]) -> int:
        self.steps = self._depth = self._deepest = self._peak = 0
        tracemalloc.stop()
        try:
            run(given)
        except Spent:
            if self._watch_memory:
                raise
        return self._peak + self._deepest * _FRAME_BYTES if self._watch_memory else self.steps


def load(load_harness: Callable[[dict[str, Any]], Run], job: dict[str, Any]) -> Run:
    """Like a harness's `load`. The job's `meter` is the unit, and counting stops soon after its `most_steps`."""
    meter = _Meter(job["most_steps"], watch_memory=job["meter"] == "bytes")
    setattr(builtins, _NAME, meter)
    code = ast.unparse(ast.fix_missing_locations(_Rewriter().visit(ast.parse(job["code"]))))
    run = load_harness(job | {"code": code})
    return lambda given: meter.measure(run, given)
