"""Reads the public part of a file of tasks in LiveCodeBench's form. Only `hidden_tests` reads the rest."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

import msgspec
from msgspec import Struct

from leetcode_coach.core.errors import BadFileError
from leetcode_coach.core.text import unix_lines
from leetcode_coach.files.textfile import read_lines
from leetcode_coach.judge.task import Case
from leetcode_coach.judge.tasks.functions import signatures
from leetcode_coach.judge.tasks.functions.literals import read_values
from leetcode_coach.judge.tasks.functions.program import ProgramTask, program_task
from leetcode_coach.judge.tasks.functions.shape import Shape
from leetcode_coach.judge.tasks.functions.statement_rules import tolerance_of
from leetcode_coach.judge.tasks.functions.task import CallTask
from leetcode_coach.judge.tasks.functions.tolerance import Tolerance
from leetcode_coach.oracle.public_problem import PublicProblem, with_powers
from leetcode_coach.problems.packs.spec import Signature

LONGEST_ROW = 512 << 20
_LONGEST_NAME = 200


class Test(Struct):
    input: str
    output: str


class PublicRow(Struct):
    """It has no field for the hidden tests, so the decoder passes over them."""

    question_id: str | int
    question_content: str
    public_test_cases: str | list[Test]
    starter_code: str | None = None
    metadata: str | dict[str, Any] | None = None


Row = TypeVar("Row", bound=PublicRow)


@dataclass(frozen=True)
class BadRow:
    line: int
    question_id: str | None
    error: str

    def __str__(self) -> str:
        return f"Line {self.line}{f' ({self.question_id})' if self.question_id else ''} was left out: {self.error}."


@dataclass(frozen=True)
class Named:
    line: int
    id: str
    public: PublicProblem

    @property
    def stem(self) -> str:
        """The id, escaped for use in file names, so that it cannot lead out of the folder."""
        return quote(self.id, safe="")


class _Id(Struct):
    question_id: str | int


def read(path: Path, into: type[Row]) -> Iterator[tuple[Named, Row] | BadRow]:
    """A line at a time, since a real file runs to gigabytes."""
    first_at: dict[str, int] = {}
    for number, line in _lines(path):
        name = None
        try:
            name = str(msgspec.json.decode(line, type=_Id).question_id).strip()
            if not 0 < len(quote(name, safe="")) <= _LONGEST_NAME:
                name = None
                raise ValueError("its `question_id` is empty or too long")
            row = msgspec.json.decode(line, type=into)
            named = Named(number, name, _public_problem(row))
            if first_at.setdefault(name, number) != number:
                raise ValueError(f"line {first_at[name]} has the same `question_id`")
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            yield BadRow(number, name, str(error) if line[0] == "{" else "each line must be one JSON object")
        else:
            yield named, row


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    filled = ((number, line) for number, line in enumerate(read_lines(path, LONGEST_ROW), 1) if line)
    for count, (number, line) in enumerate(filled):
        if not count and (line == "{" or line[0] == "["):
            raise BadFileError(
                f"{path} is a JSON list, or indented JSON. It must have one task a line, as `jq -c` writes them."
            )
        yield number, line


def tests_in(field: str, value: str | list[Test]) -> list[Test]:
    try:
        return msgspec.json.decode(value.strip() or "[]", type=list[Test]) if isinstance(value, str) else value
    except (ValueError, msgspec.DecodeError):
        raise ValueError(f"`{field}` is not a JSON list of `input` and `output` texts") from None


def cases_of(tests: list[Test], signature: Signature | None) -> list[Case]:
    """With no signature, the tests are those of a program. An error never quotes a test, which may be hidden."""
    if signature is None:
        return list(program_task((test.input, test.output) for test in tests).examples)
    try:
        pairs = [(_values(test.input), _values(test.output)) for test in tests]
        return [Case(dict(zip(signature.params, given, strict=True)), expected) for given, (expected,) in pairs]
    except ValueError:
        count = len(signature.params)
        raise ValueError(f"a test does not hold {count} argument(s), one to a line, and one answer, as JSON") from None


def _values(text: str) -> list[Any]:
    try:
        return [json.loads(line) for line in unix_lines(text).split("\n") if line.strip()]
    except ValueError:
        return [value for _, value in read_values(text)]


def _public_problem(row: PublicRow) -> PublicProblem:
    statement, starter = with_powers(unix_lines(row.question_content)), unix_lines(row.starter_code or "")
    tests = tests_in("public_test_cases", row.public_test_cases)
    if not (statement.strip() and tests):
        raise ValueError("it needs a statement and at least one public test")
    if not starter.strip():
        several = tolerance_of(statement, "", Shape(Signature(name=""))).several
        return PublicProblem(statement, "", ProgramTask(cases_of(tests, None), several))
    shape = Shape(_signature(starter, row.metadata))
    said = tolerance_of(statement, "", shape)
    # Order is free only where the statement says so, since such data sets compare exactly.
    order = said.order if said.order.startswith("any_order") else "exact"
    tolerance = Tolerance(order, several=said.several, float_error=said.float_error)
    return PublicProblem(statement, starter, CallTask(shape, cases_of(tests, shape.signature), tolerance))


def _signature(starter: str, metadata: str | dict[str, Any] | None) -> Signature:
    name = (metadata if isinstance(metadata, dict) else signatures.read_meta(metadata)).get("func_name")
    found = [each for each in signatures.from_python(starter) if each.name == name or not name]
    if len(found) != 1:
        raise ValueError("`func_name` in `metadata` must name one function of `starter_code`")
    in_place = next(iter(found[0].params), "") if found[0].returns == "void" else ""
    return msgspec.structs.replace(found[0], in_place=in_place)
