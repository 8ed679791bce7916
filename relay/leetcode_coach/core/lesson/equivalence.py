"""Whether two spellings of code surely do the same. It may miss that they do, and then the learner judges."""

import ast
import contextlib
import re

from leetcode_coach.core.lesson.code_similarity import lines_of, python_tree, same_code

_MIRRORED: dict[type[ast.cmpop], type[ast.cmpop]] = {ast.Gt: ast.Lt, ast.GtE: ast.LtE}
_NEGATED: dict[type[ast.cmpop], type[ast.cmpop]] = {ast.In: ast.NotIn, ast.Is: ast.IsNot, ast.Eq: ast.NotEq}
_SYMMETRIC = (ast.Eq, ast.NotEq, ast.Is, ast.IsNot)
_EFFECTS = (ast.Call, ast.Await, ast.Yield, ast.YieldFrom, ast.NamedExpr)
_PURE_CALLS = ("len", "abs", "int", "float", "round")

_BRACED = ("javascript", "typescript", "java", "golang", "c", "cpp", "csharp", "rust", "kotlin", "swift")
_OPERAND = r"[\w$]+(?:\.\d+)?(?: \. [\w$]+| \[ [\w$]+ \])*"
_OPENS = {"(", "[", ",", "=", "return", "if", "while", "=>", "&&", "||", "?", ":", "+=", "-="}
_CLOSES = {")", "]", ",", ";", "}", "{", "&&", "||", "?", ":", ""}
_PAIR = re.compile(rf"(?<!\S)({_OPERAND}) (\*|===?|!==?|>=?) ({_OPERAND})(?!\S)")


def equivalent(one: str, other: str, lang: str) -> bool:
    if same_code(one, other, lang):
        return True
    if lang == "python3":
        return (first := _python(one)) is not None and first == _python(other)
    return lang in _BRACED and _braced(one) == _braced(other)


def _python(code: str) -> str | None:
    with contextlib.suppress(RecursionError):
        if tree := python_tree(code):
            return ast.dump(_Canonical().visit(tree))
    return None


def _is_number(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) in (int, float)


def _may_swap(one: ast.expr, other: ast.expr) -> bool:
    """A call might change what the other side reads."""
    return (
        isinstance(one, ast.Constant)
        or isinstance(other, ast.Constant)
        or not any(
            isinstance(node, _EFFECTS) and getattr(getattr(node, "func", None), "id", "") not in _PURE_CALLS
            for side in (one, other)
            for node in ast.walk(side)
        )
    )


class _Canonical(ast.NodeTransformer):
    """Rewrites a tree into a canonical form. `+` also joins strings and lists, so it is reordered only by a number."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        adds_number = isinstance(node.op, ast.Add) and (_is_number(node.left) or _is_number(node.right))
        if (adds_number or isinstance(node.op, ast.Mult)) and _may_swap(node.left, node.right):
            node.left, node.right = sorted((node.left, node.right), key=ast.dump)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        left, op, right = node.left, node.ops[0], node.comparators[0]
        if len(node.ops) > 1 or not _may_swap(left, right):
            return node
        if type(op) in _MIRRORED:
            return ast.Compare(right, [_MIRRORED[type(op)]()], [left])
        if isinstance(op, _SYMMETRIC) and ast.dump(right) < ast.dump(left):
            return ast.Compare(right, [op], [left])
        return node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        self.generic_visit(node)
        inner = node.operand
        is_simple = isinstance(node.op, ast.Not) and isinstance(inner, ast.Compare) and len(inner.ops) == 1
        if is_simple and isinstance(inner, ast.Compare) and (negated := _NEGATED.get(type(inner.ops[0]))):
            return ast.Compare(inner.left, [negated()], inner.comparators)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        """Only `+` and `-` of a number: on a list, `+=` and `*=` change it in place."""
        self.generic_visit(node)
        if isinstance(node.target, ast.Name) and isinstance(node.op, ast.Add | ast.Sub) and _is_number(node.value):
            value = self.visit_BinOp(ast.BinOp(ast.Name(node.target.id, ast.Load()), node.op, node.value))
            assert isinstance(value, ast.expr)
            return ast.Assign([node.target], value)
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        """A docstring does nothing."""
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)


def _braced(code: str) -> str:
    """Normalises code in a language that we cannot parse.

    Two plain operands are put in order only where no operator beside them binds as tightly.
    """
    # A line's end closes an expression only if a word or a brace begins the next, and no operator is left hanging.
    text = re.sub(r"(?<=[\w)\]'])\n(?=[\w}])", " ; ", "\n".join(lines_of(code))).replace("\n", " ")
    literals = [found.span() for found in re.finditer(r"'[^']*'|`[^`]*`", text)]

    def turned(pair: re.Match[str]) -> str:
        left, op, right = pair.groups()
        before, after = text[: pair.start()].rstrip().rpartition(" ")[2], text[pair.end() :].lstrip().partition(" ")[0]
        looser = {"+", "-"} if op == "*" else set()
        is_free = before in _OPENS | looser and after in _CLOSES | looser
        if not is_free or any(start < pair.start() < end for start, end in literals):
            return pair[0]
        return f"{right} {op.replace('>', '<')} {left}" if ">" in op or right < left else pair[0]

    return _PAIR.sub(turned, text)
