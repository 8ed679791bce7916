"""The task of a problem from outside the pack."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from leetcode_coach.judge.task import CannotJudgeError, Case, Check, Task
from leetcode_coach.judge.tasks.functions import random_designs, shape_from_examples, signatures, special_problems
from leetcode_coach.judge.tasks.functions.examples import (
    WrittenExample,
    listed_inputs,
    prose_of,
    stated_input,
    stated_output,
    written_examples,
)
from leetcode_coach.judge.tasks.functions.literals import values_in
from leetcode_coach.judge.tasks.functions.program import program_task
from leetcode_coach.judge.tasks.functions.shape import Shape, as_type
from leetcode_coach.judge.tasks.functions.shape_from_metadata import shape_of
from leetcode_coach.judge.tasks.functions.statement_rules import sentences_naming_other_answers, tolerance_of
from leetcode_coach.judge.tasks.functions.task import CallTask
from leetcode_coach.judge.tasks.functions.tolerance import IMPOSSIBLE, Tolerance
from leetcode_coach.problems.packs.spec import Input, Signature
from leetcode_coach.problems.questions.question import Question

_NO_EXAMPLES = (
    "I found no example with an input and an output in the statement, so there is nothing to run the code on. "
    "Run it on LeetCode."
)


@dataclass(frozen=True)
class _Example:
    case: Case
    explanation: str
    doubtful: bool
    """The statement and the site's list of test inputs disagree on its input."""


def question_task(question: Question) -> Task:
    slug, meta = question.title_slug, signatures.read_meta(question.meta_data)
    text = question.text
    listed = question.example_testcases or question.sample_test_case or ""
    if slug in ("reverse-bits", "number-of-1-bits"):
        text, listed = special_problems.bits_as_numbers(text), special_problems.bits_as_numbers(listed)
    written, prose = written_examples(text), prose_of(text)
    known = shape_of(question, meta, written)
    shape = known or shape_from_examples.shape_from_examples(written, prose)
    if shape is None:
        if meta or question.starters:
            raise CannotJudgeError("no_examples", _NO_EXAMPLES)
        return _program(written, prose)
    if slug in random_designs.RULES and shape.signature.methods:
        shape = replace(shape, driver="chance")
    examples = _paired(written, listed_inputs(listed, shape.signature), shape)
    if not examples:
        raise CannotJudgeError("no_examples", _NO_EXAMPLES)
    tolerance = tolerance_of(prose, "\n\n".join(f"{each.output}\n\n{each.explanation}" for each in written), shape)
    cases = [example.case for example in examples]
    overrule = _statement_exceptions(slug, shape, examples, tolerance)
    return CallTask(shape, cases, tolerance, overrule, None if known else shape_from_examples.refined_by_code)


def _program(written: list[WrittenExample], prose: str) -> Task:
    # A contest's statement describes its formats under the same headings as its samples, in sentences.
    samples = [each for each in written if not re.search(r"(?i)\b(line|contains?|print|given|format)\b", each.input)]
    if not (samples := samples or written[1:]):
        raise CannotJudgeError("no_examples", _NO_EXAMPLES)
    formats = set(written) - set(samples)
    described = "\n\n".join([prose, *(each.output for each in written if each in formats)])
    tests = [(_sample(each.input), _sample(each.output).split("\n\n")[0]) for each in samples]
    return program_task(tests, several=tolerance_of(described, "", Shape(Signature(name=""))).several)


def _sample(text: str) -> str:
    return re.sub(r"\A\s*Copy\n", "", text).strip()  # the label of a button, which comes along when copied


def _paired(written: list[WrittenExample], listed: list[Input], shape: Shape) -> list[_Example]:
    """Pairs inputs with outputs. The statement's own inputs are preferred, and the site's list fills their gaps."""
    stated = [stated_input(each, shape.signature) for each in written]
    examples = []
    for index, (each, given) in enumerate(zip(written, stated, strict=True)):
        spare = listed[index] if len(listed) == len(written) and listed[index] not in stated else None
        if given and spare and _letters(given) == _letters(spare):
            given = spare  # the page lost a space or a backslash, or has the values in another order
        doubtful = given is not None and spare is not None and given not in listed
        if given is None and (given := spare) is None:
            continue
        if output := stated_output(each, shape, given):
            remark = each.output.strip().partition("\n")[2]  # an explanation may lack its label
            examples.append(_Example(Case(given, output[0]), f"{remark}\n\n{each.explanation}", doubtful))
    inputs = listed or [given for given in stated if given]
    return examples or [_Example(Case(given, known=False), "", False) for given in inputs]


def _letters(given: Input) -> list[str]:
    return sorted(re.sub(r"[\s\\]", "", repr(value)) for value in given.values())


def _items(value: Any) -> list[str]:
    """The letters of a string, or the values in a list or a tree, in no order."""
    if isinstance(value, list):
        return sorted(item for each in value if each is not None for item in _items(each))
    return sorted(value) if isinstance(value, str) else [repr(value)]


def _rearranges(case: Case, answer: Any) -> bool:
    return any(isinstance(each, list | str) and _items(each) == _items(answer) for each in case.given.values())


def _other_answers(example: _Example, shape: Shape, tolerance: Tolerance) -> list[Any]:
    """Finds the lists and strings that the explanation calls right too. A number there could mean anything."""
    said = (
        each.partition(" but ")[0]
        for each in sentences_naming_other_answers(example.explanation, several=tolerance.several)
    )
    sure = [each for each in said if not re.search(r"\bnot\b(?! the only)|n't|invalid|incorrect|wrong", each)]
    values = [as_type(value, shape.signature.answer_type) for each in sure for value in values_in(each)]
    expected, inputs = example.case.expected, example.case.given.values()
    alike = [value for value in values if type(value) is type(expected) and isinstance(value, list | str)]
    return [value for value in alike if len(value) * 2 > len(expected) and value not in inputs]


def _statement_exceptions(
    slug: str, shape: Shape, examples: list[_Example], tolerance: Tolerance
) -> Callable[[Case, Any, Check], Check]:
    solvable = [each.case for each in examples if each.case.expected not in IMPOSSIBLE]
    rearranging = len(solvable) > 1 and all(_rearranges(case, case.expected) for case in solvable)

    def overrule(case: Case, got: Any, found: Check) -> Check:
        if shape.driver == "chance":
            return random_designs.check_random_answers(random_designs.RULES[slug], case.given, got, case.expected)
        if shape.driver == "rand10":
            return Check(isinstance(got, list) and all(value in range(1, 11) for value in got))
        example = next((each for each in examples if each.case.given == case.given), None)
        if found.ok or example is None:
            return found
        if any(tolerance.check(got, other).ok for other in _other_answers(example, shape, tolerance)):
            return Check(True, "The statement names this answer as right too.")
        if found.ok is None and rearranging and not _rearranges(case, got):
            return Check(False, "Several answers are right, but each holds just the items of the input.")
        if example.doubtful and got is not None:
            return Check(None, "The statement and the site's own test disagree on this example's input.")
        return found

    return overrule
