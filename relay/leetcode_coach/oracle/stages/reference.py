"""Stage 3: a slow, obviously right solution. It is believed only if it works out the statement's own examples."""

import ast
import contextlib
from collections.abc import Iterator, Sequence
from typing import Any

from leetcode_coach.judge.task import Case
from leetcode_coach.oracle.code_runner import CodeRunner
from leetcode_coach.oracle.model_calls import Model, form, prompt_text
from leetcode_coach.oracle.stages import scoring

REPAIRS = 2


def obtain(model: Model, runner: CodeRunner, checker: str) -> str:
    public = runner.public

    def fault_of(code: str) -> str:
        if hard_codes(code, public.task.examples):
            return "It looks the examples up. It must work every answer out."
        return scoring.score(runner, code, public.task.examples, checker).describe()

    return model.ask_for_tested_code(
        "reference", prompt_text("reference", form=form(public)), public.entry, fault_of, REPAIRS
    )


def hard_codes(code: str, cases: Sequence[Case]) -> bool:
    """Whether the code compares its input with these cases. One match may be a true special case, so it takes two."""
    literals = list(_compared(code))
    inputs = [list(case.given.values()) for case in cases]
    if all(len(values) == 1 and type(values[0]) is int for values in inputs):
        # Small numbers are everywhere in honest code, so here it takes them all.
        numbers = [number for (number,) in inputs if abs(number) > 2]
        return len(numbers) > 1 and all(number in literals for number in numbers)
    return sum(any(_is_among(value, literals) for value in values) for values in inputs) >= min(2, len(inputs))


def _is_among(value: Any, literals: list[Any]) -> bool:
    if isinstance(value, str):
        return len(value.strip()) > 2 and value.split() in [each.split() for each in literals if isinstance(each, str)]
    return bool(value and isinstance(value, list)) and (value in literals or tuple(value) in literals)


def _compared(code: str) -> Iterator[Any]:
    """The literals that it tests for equality or uses as keys, outside its own assertions. Nothing is run."""
    try:
        nodes: list[ast.AST] = [ast.parse(code)]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return
    while nodes:
        node = nodes.pop()
        if not isinstance(node, ast.Assert):
            nodes += ast.iter_child_nodes(node)
        equality = isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Eq)
        for each in filter(None, node.keys) if isinstance(node, ast.Dict) else ast.iter_child_nodes(node):
            if equality or isinstance(node, ast.Dict):
                with contextlib.suppress(ValueError, TypeError, RecursionError):
                    yield ast.literal_eval(each)
