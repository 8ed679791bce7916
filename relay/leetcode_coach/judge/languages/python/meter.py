"""Counting the work that Python code does, and the memory that it holds, in place of taking its answer.

The code is rewritten to report each turn of a loop and each call, and what `builtin_costs` says that built-ins cost.
Every count is at most the true work, so code is never made to look slower than it is.
"""

import ast
import builtins
import contextlib
import gc
import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Any

from leetcode_coach.judge.languages.python.builtin_costs import BuiltinCosts, StepLimitReached

Run = Callable[[dict[str, Any]], Any]
_NAME = "_meter_"
_FRAME_BYTES = 100
"""About what a call in progress holds, which tracemalloc does not see."""


def _call(method: str, *args: ast.expr) -> ast.Call:
    return ast.Call(ast.Attribute(ast.Name(_NAME), method), list(args), [])


class _Rewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        self._kept: set[ast.AST] = set()
        """Slices that go into another variable, as in `best = s[left:right]`."""

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        targets = {ast.unparse(target) for target in node.targets}
        slices = (each for each in ast.walk(node.value) if isinstance(each, ast.Subscript))
        self._kept.update(each for each in slices if ast.unparse(each.value) not in targets)
        return self.generic_visit(node)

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
            return _call("built" if node in self._kept else "copied", node)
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


class _Meter(BuiltinCosts):
    def __init__(self, most_steps: int) -> None:
        super().__init__(most_steps)
        self._depth = self._deepest = self._peak = 0

    def enter(self) -> None:
        self._depth += 1
        if self._depth > self._deepest:
            self._deepest = self._depth
        self.add()

    def leave(self) -> None:
        self._depth -= 1

    def watched(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """Memory counts only while the code itself runs, which leaves out the nodes that a harness builds."""

        def call(*arguments: Any) -> Any:
            tracemalloc.start()
            tracemalloc.reset_peak()
            result = function(*arguments)
            self._peak = max(self._peak, tracemalloc.get_traced_memory()[1])
            return result

        return call

    def steps_of(self, run: Run, given: dict[str, Any]) -> int:
        self.steps = 0
        with contextlib.suppress(StepLimitReached):
            run(given)
        return self.steps

    def bytes_of(self, run: Run, given: dict[str, Any]) -> int:
        self.steps = self._depth = self._deepest = self._peak = 0
        gc.collect()  # empties Python's free lists, whose reused tuples and floats tracemalloc would not see
        try:
            run(given)
        finally:
            tracemalloc.stop()
        return self._peak + self._deepest * _FRAME_BYTES


def load(load_harness: Callable[[dict[str, Any]], Run], job: dict[str, Any]) -> Run:
    """Like a harness's `load`. The job's `meter` is the unit, and counting stops soon after its `most_steps`."""
    meter = _Meter(job["most_steps"])
    setattr(builtins, _NAME, meter)
    code = ast.unparse(ast.fix_missing_locations(_Rewriter().visit(ast.parse(job["code"]))))
    if job["meter"] == "bytes":
        return partial(meter.bytes_of, load_harness(job | {"code": code, "watch": meter.watched}))
    return partial(meter.steps_of, load_harness(job | {"code": code}))
