"""Builds the `Run`, with the Markdown that the learner reads, for each way in which judging can end."""

from typing import Any

from leetcode_coach.core.code import fenced
from leetcode_coach.core.run import Counterexample, ExampleResult, Run, Verdict
from leetcode_coach.core.value_bounds import LONGEST, cut
from leetcode_coach.judge.sandbox.interface import Reply
from leetcode_coach.judge.shrink import Shrunk
from leetcode_coach.judge.suite import CaseResult
from leetcode_coach.judge.task import Task, input_text
from leetcode_coach.problems.packs.statement import show_value

_LONGEST_INPUT = 4000
_CURLY_QUOTES = "That line has curly quote marks. Code needs straight ones."
_KEEPS_STATE = (
    "Run alone, this input gives the right answer. So the code depends on chance, or keeps something from one case "
    "to the next: look for a class attribute, a global, a cache or a mutable default."
)


def unjudged(error: str, why: str) -> Run:
    return Run("unjudged", f"**Not judged.** {why}", error=error)


def passed(examples: list[CaseResult], further: int) -> Run:
    count = len(examples)
    if further:
        summary = f"All {count + further} cases are right: {count} from the statement, the rest generated."
    else:
        which = {1: "The example is", 2: "Both examples are"}.get(count, f"All {count} examples are")
        summary = f"{which} right. Only the statement's examples were run, and LeetCode's own tests are harder."
    notes = [
        f"Example {n}: {_sentence(t.check.note, capital=False)}" for n, t in enumerate(examples, 1) if t.check.note
    ]
    printed = _printed(examples[0].reply, "On example 1 it") if examples else ""
    return Run("pass", _paragraphs(f"**Pass.** {summary}", *notes, printed), _results(examples))


def undecided(task: Task, uncertain: CaseResult, examples: list[CaseResult]) -> Run:
    why = _sentence(uncertain.check.note or "I cannot tell whether this answer is right")
    head = f"**Not judged.** {why} Compare it yourself, or run it on LeetCode."
    report = _paragraphs(head, _score(task, examples), _shown(task, uncertain))
    return Run("unjudged", report, _results(examples), "uncertain")


def not_loaded(reply: Reply, code: str) -> Run:
    if reply.error == "unsupported":
        return unjudged(reply.error, cut(reply.detail))
    return Run("error", _paragraphs(_error(reply, code), _printed(reply, "It")), error=reply.error, line=reply.line)


def failed(task: Task, shrunk: Shrunk, examples: list[CaseResult], code: str) -> Run:
    worst, reply = shrunk.tried, shrunk.tried.reply
    if reply.error == "unsupported":
        return not_loaded(reply, code)
    number = next((n for n, each in enumerate(examples, 1) if each.case.given == worst.case.given), None)
    other = "It ran out of time on this input" if reply.error == "timeout" else "It fails on this input"
    which = "The smallest input that fails" if shrunk.minimal else f"Example {number}" if number else other
    report = _paragraphs(
        _headline(worst, code),
        f"{_score(task, examples)} {which}:",
        _shown(task, worst),
        _KEEPS_STATE if shrunk.passes_alone else "",
    )
    verdict: Verdict = "error" if reply.error else "fail"
    return Run(verdict, report, _results(examples), reply.error, _counterexample(worst), reply.line)


def other_columns(task: Task, shown: CaseResult, examples: list[CaseResult]) -> Run:
    """The learner has most often run part of a query to see what it gives, so the report shows its rows first."""
    report = _paragraphs(
        _headline(shown, ""),
        f"{_score(task, examples)} Your query's rows on example {examples.index(shown) + 1}:",
        task.show_answers(shown.reply.value, shown.case, answered=True),
        "The example's tables:",
        task.show_input(shown.case.given),
    )
    return Run("fail", report, _results(examples), counterexample=_counterexample(shown))


def own_input(task: Task, tried: CaseResult, code: str, why_unknown: str) -> Run:
    reply, check = tried.reply, tried.check
    if reply.error == "unsupported":
        return not_loaded(reply, code)
    verdict: Verdict
    if tried.failed:
        verdict, head = "error" if reply.error else "fail", _headline(tried, code)
    elif check.ok:
        verdict, head = "pass", f"**Right on this input.** {_sentence(check.note)}"
    else:
        verdict, head = "unjudged", f"**It ran.** {_sentence(check.note) if tried.case.known else why_unknown}"
    counter = _counterexample(tried) if tried.failed and tried.case.known else None
    return Run(verdict, _paragraphs(head, _shown(task, tried)), _results([tried]), reply.error, counter, reply.line)


def _paragraphs(*parts: str) -> str:
    return "\n\n".join(part.strip() for part in parts if part)


def _sentence(note: str, *, capital: bool = True) -> str:
    if not note:
        return ""
    return (note[0].upper() if capital else note[0]) + note[1:] + ("" if note[-1] in ".?!" else ".")


def _json(value: Any) -> str:
    """Writes a value as JSON. A long one becomes a JSON string that holds its start."""
    text = show_value(value)
    return text if len(text) <= LONGEST else show_value(cut(text))


def _got(tried: CaseResult) -> str | None:
    return None if tried.reply.error else _json(tried.reply.value)


def _results(examples: list[CaseResult]) -> tuple[ExampleResult, ...]:
    return tuple(ExampleResult(n, t.check.ok, _got(t), show_value(t.case.expected)) for n, t in enumerate(examples, 1))


def _counterexample(tried: CaseResult) -> Counterexample:
    return Counterexample(cut(input_text(tried.case.given), _LONGEST_INPUT), _got(tried), _json(tried.case.expected))


def _score(task: Task, examples: list[CaseResult]) -> str:
    return f"Examples passed: {sum(bool(each.check.ok) for each in examples)} of {len(task.examples)}."


def _headline(tried: CaseResult, code: str) -> str:
    if tried.reply.error:
        return _error(tried.reply, code)
    guess = "It returned nothing: is a `return` missing?" if tried.reply.value is None else ""
    return f"**Wrong answer.** {_sentence(tried.check.note) or guess}"


def _error(reply: Reply, code: str) -> str:
    title = "Too slow" if reply.error == "timeout" else "Error"
    lines, detail = code.split("\n"), cut(reply.detail)
    if reply.line and 0 < reply.line <= len(lines):
        source = f"{reply.line} | {cut(lines[reply.line - 1].strip())}"
        has_curly_quotes = reply.error == "syntax" and any(mark in lines[reply.line - 1] for mark in "‘’“”")
        return _paragraphs(
            f"**{title} at line {reply.line}.**", fenced(f"{source}\n{detail}"), _CURLY_QUOTES * has_curly_quotes
        )
    return f"**{title}.**\n\n{fenced(detail)}"


def _shown(task: Task, tried: CaseResult) -> str:
    reply = tried.reply
    answers = "" if reply.fatal else task.show_answers(reply.value, tried.case, answered=not reply.error)
    return _paragraphs(task.show_input(tried.case.given), answers, _printed(reply, "It"))


def _printed(reply: Reply, subject: str) -> str:
    return f"{subject} printed:\n\n{fenced(reply.printed[:LONGEST])}" if reply.printed.strip() else ""
