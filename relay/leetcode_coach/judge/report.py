"""A run's outcome in words."""

from dataclasses import dataclass
from typing import Any

from leetcode_coach.core.code import fenced
from leetcode_coach.core.run import Counterexample, ExampleResult, Run
from leetcode_coach.judge.compare import same
from leetcode_coach.judge.sandbox import Reply
from leetcode_coach.problems.spec import Input, Spec
from leetcode_coach.problems.statement import show_input, show_value, table

_LONGEST = 1200
_SHOWN = 100
"""Of a value longer than that. Nobody traces such an input by hand."""
_ERRORS = ("syntax", "no_entry", "runtime", "timeout", "memory", "output", "crash")


@dataclass(frozen=True)
class Tried:
    given: Input
    expected: Any
    reply: Reply
    ok: bool


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST else f"{text[:_SHOWN]} ... ({len(text):,} characters in all)"


def _json(value: Any) -> str:
    """Still JSON when it is cut: then it is a string that holds the start."""
    text = show_value(value)
    return text if len(text) <= _LONGEST else show_value(_cut(text))


def _got(tried: Tried) -> str | None:
    return None if tried.reply.error else _json(tried.reply.value)


def unjudged(word: str, why: str) -> Run:
    return Run("unjudged", f"**Not judged.** {why}", error=word)


def passed(examples: list[Tried], total: int) -> Run:
    report = f"**Pass.** All {total} cases are right: {len(examples)} from the statement, the rest generated."
    return Run("pass", report + _printed(examples[0].reply, "On example 1 it"), _results(examples))


def not_loaded(reply: Reply, code: str) -> Run:
    if reply.error == "unsupported":
        return unjudged(reply.error, _cut(reply.detail))
    return Run("error", _error(reply, code), error=_word(reply), line=reply.line)


def failed(worst: Tried, examples: list[Tried], spec: Spec, code: str) -> Run:
    reply = worst.reply
    if reply.error == "unsupported":
        return not_loaded(reply, code)
    head = _error(reply, code) if reply.error else f"**Wrong answer.**{_why_wrong(worst, spec)}"
    right = sum(example.ok for example in examples)
    report = (
        f"{head}\n\nExamples passed: {right} of {len(spec.examples)}. The smallest input that fails:\n\n"
        f"{fenced(_side_by_side(worst, spec))}{_printed(reply, 'It')}"
    )
    counter = Counterexample(_cut(show_input(worst.given, spec)), _got(worst), _json(worst.expected))
    return Run("error" if reply.error else "fail", report, _results(examples), _word(reply), counter, reply.line)


def _word(reply: Reply) -> str | None:
    """The worker's lines are written beside the learner's code, so only known words are passed on."""
    return reply.error if reply.error in (None, *_ERRORS) else "crash"


def _results(examples: list[Tried]) -> tuple[ExampleResult, ...]:
    return tuple(ExampleResult(n, t.ok, _got(t), show_value(t.expected)) for n, t in enumerate(examples, 1))


def _error(reply: Reply, code: str) -> str:
    title = "Too slow" if reply.error == "timeout" else "Error"
    lines, detail = code.split("\n"), _cut(reply.detail)
    if reply.line and 0 < reply.line <= len(lines):
        source = f"{reply.line} | {_cut(lines[reply.line - 1].strip())}"
        return f"**{title} at line {reply.line}.**\n\n{fenced(f'{source}{chr(10)}{detail}')}"
    return f"**{title}.**\n\n{fenced(detail)}"


def _why_wrong(tried: Tried, spec: Spec) -> str:
    got = tried.reply.value
    if spec.tables and isinstance(got, dict):
        return f" The result's columns must be named {', '.join(f'`{name}`' for name in spec.columns)}."
    if got is None:
        return " It returned nothing: is a `return` missing?"
    return " Same items, other order." if same(got, tried.expected, "any_order") else ""


def _side_by_side(tried: Tried, spec: Spec) -> str:
    given, got = _cut(show_input(tried.given, spec)), tried.reply.value
    if not spec.tables:
        yours = "" if tried.reply.error else f"\nYours:    {_cut(show_value(got))}"
        if tried.reply.error == "timeout":
            return f"Input:    {given}"
        return f"Input:    {given}{yours}\nExpected: {_cut(show_value(tried.expected))}"
    parts = [given]
    if not tried.reply.error:
        columns, rows = (got["columns"], got["rows"]) if isinstance(got, dict) else (spec.columns, got)
        parts.append(f"Yours\n{_cut(table(columns, rows))}")
    return "\n\n".join([*parts, f"Expected\n{_cut(table(spec.columns, tried.expected))}"])


def _printed(reply: Reply, subject: str) -> str:
    return f"\n\n{subject} printed:\n\n{fenced(reply.printed[:_LONGEST])}" if reply.printed.strip() else ""
