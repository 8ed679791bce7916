"""Whether a solution is only the slow one over again, so that their agreement shows nothing."""

import ast

from leetcode_coach.oracle.record import Record


def is_an_echo(record: Record) -> bool:
    """An easy problem has only one solution. Then the model's predictions are the only second opinion."""
    fates = [each.fate for each in record.ledger]
    if not record.cases or fates.count("confirmed") > fates.count("corrected"):
        return False
    try:
        return _skeleton(record.reference) == _skeleton(record.best)
    except (SyntaxError, RecursionError):  # the worker mends some code that does not parse as it stands
        return record.reference.split() == record.best.split()


def _skeleton(code: str) -> list[str]:
    """The code less its names, comments and docstrings."""
    nodes = list(ast.walk(ast.parse(code)))
    idle = {each for node in nodes if isinstance(node, ast.Expr) and _is_text(node.value) for each in ast.walk(node)}
    kept = (node for node in nodes if node not in idle)
    return [repr(node.value) if isinstance(node, ast.Constant) else type(node).__name__ for node in kept]


def _is_text(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)
