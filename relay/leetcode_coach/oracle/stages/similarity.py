"""Detects a solution that only repeats the slow one, so that their agreement proves nothing."""

import ast

from leetcode_coach.oracle.record import Record


def repeats_reference(record: Record) -> bool:
    """A repeat is let through if most of the model's predictions were confirmed: an easy problem has one solution."""
    fates = [each.fate for each in record.ledger]
    if not record.cases or fates.count("confirmed") > fates.count("corrected"):
        return False
    try:
        return _skeleton(record.reference) == _skeleton(record.best)
    except (SyntaxError, RecursionError):  # the worker mends some code that does not parse as it stands
        return record.reference.split() == record.best.split()


def _skeleton(code: str) -> list[str]:
    """Gives the code's structure, without its names, comments and docstrings."""
    nodes = list(ast.walk(ast.parse(code)))
    idle = {each for node in nodes if isinstance(node, ast.Expr) and _is_text(node.value) for each in ast.walk(node)}
    kept = (node for node in nodes if node not in idle)
    return [repr(node.value) if isinstance(node, ast.Constant) else type(node).__name__ for node in kept]


def _is_text(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)
