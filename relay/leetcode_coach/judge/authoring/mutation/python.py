"""Small faults planted in Python, one at a time."""

import ast
import copy
from collections.abc import Iterator
from typing import Any

_OPERATORS: dict[type[ast.AST], tuple[type[ast.AST], ...]] = {
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq, ast.GtE, ast.LtE),
    ast.NotEq: (ast.Eq, ast.Lt, ast.Gt),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add,),
    ast.Div: (ast.FloorDiv,),
    ast.FloorDiv: (ast.Mult,),
    ast.Mod: (ast.FloorDiv,),
    ast.BitAnd: (ast.BitOr,),
    ast.BitOr: (ast.BitAnd, ast.BitXor),
    ast.BitXor: (ast.BitOr,),
    ast.LShift: (ast.RShift,),
    ast.RShift: (ast.LShift,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
}
_PAIRS = (("min", "max"), ("any", "all"), ("left", "right"), ("bisect_left", "bisect_right"), ("pop", "popleft"))
_OPPOSITE = dict(_PAIRS) | {second: first for first, second in _PAIRS}


def mutants(code: str) -> Iterator[tuple[str, str]]:
    """What was changed, and the code with that change."""
    tree = ast.parse(code)
    for holder, index, node in list(_places(tree)):
        for other in _faults(node):
            holder[index] = other
            yield f"line {node.lineno}: `{_brief(node)}` as `{_brief(other)}`", ast.unparse(tree)
        holder[index] = node


def _places(parent: ast.AST) -> Iterator[tuple[Any, str | int, ast.expr | ast.stmt]]:
    """Each expression and statement with the list or dict that holds it. Annotations do not run."""
    for name, value in ast.iter_fields(parent):
        held: list[tuple[object, str | int, object]] = [(vars(parent), name, value)]
        if isinstance(value, list):
            held = [(value, index, each) for index, each in enumerate(value)]
        for holder, index, node in held if name not in ("annotation", "returns") else ():
            if isinstance(node, ast.expr | ast.stmt):
                yield holder, index, node
            if isinstance(node, ast.AST):
                yield from _places(node)


def _brief(node: ast.AST) -> str:
    return ast.unparse(node).partition("\n")[0]


def _with(node: ast.AST, **fields: object) -> ast.AST:
    other = copy.copy(node)
    vars(other).update(fields)
    return other


def _faults(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign):
        yield from (_with(node, op=op()) for op in _OPERATORS.get(type(node.op), ()))
    match node:
        case ast.Compare(ops=ops):
            for at, old in enumerate(ops):
                yield from (_with(node, ops=[*ops[:at], op(), *ops[at + 1 :]]) for op in _OPERATORS[type(old)])
        case ast.BoolOp(values=values):
            yield from (_with(node, values=values[:at] + values[at + 1 :]) for at in range(len(values)))
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Name(id=name, ctx=ast.Load()) if name in _OPPOSITE:
            yield _with(node, id=_OPPOSITE[name])
        case ast.Attribute(attr=name) if name in _OPPOSITE:
            yield _with(node, attr=_OPPOSITE[name])
        case ast.Call(func=ast.Name(id="min" | "max" | "abs" | "sorted" | "reversed"), args=args):
            yield from args
        case ast.While(test=test, body=body):
            yield ast.If(test, body, [])
        case ast.If():
            yield from (_with(node, test=ast.Constant(value)) for value in (True, False))
        case ast.Break():
            yield ast.Continue()
        case ast.Continue():
            yield ast.Break()
        case ast.AugAssign() | ast.Assign() | ast.Delete() | ast.Expr(value=ast.Call()):
            yield ast.Pass()
