"""Obtains and tests a model's checker of answers, for a problem that has several right ones."""

from typing import Any

from leetcode_coach.judge.task import Case, input_text
from leetcode_coach.oracle.code_runner import CodeRunner
from leetcode_coach.oracle.model_calls import Model, cut, inputs, prompt_text
from leetcode_coach.oracle.stages.bounds import corrupted
from leetcode_coach.problems.packs.statement import show_value

_REPAIRS = 1


def obtain(model: Model, runner: CodeRunner) -> str:
    system = prompt_text("checker", inputs=inputs(runner.public))
    return model.ask_for_tested_code("checker", system, r"\bdef accepts\b", lambda code: _fault(runner, code), _REPAIRS)


def _fault(runner: CodeRunner, code: str) -> str:
    examples = runner.public.task.examples
    with runner.tool("accepts", code) as tool:
        for case in examples:
            if (reply := tool.of(input=case.given, answer=case.expected)).value is not True:
                return f"It must accept {_pair(case, case.expected)}. {reply.detail}"
            if tool.accepts(case.given, wrong := corrupted(case.expected)):
                return f"It accepts {_pair(case, wrong)}, which is plainly wrong."
        # Any one of these may happen to be right. All of them are not.
        near = [(case, each) for case in examples for each in _near(case.expected, [e.expected for e in examples])]
        if near and all(tool.accepts(case.given, each) for case, each in near):
            return f"It accepts every answer that merely looks right, such as {_pair(*near[0])}."
    return ""


def _near(answer: Any, others: list[Any]) -> list[Any]:
    """Makes plausible wrong answers. They keep the length if they can, so that a test of length alone fails."""
    if isinstance(answer, str) and len(answer.split()) > 1:
        return [" ".join(each) for each in _near(answer.split(), [])]
    if isinstance(answer, list | str):
        changed: list[Any] = [answer[:1] * len(answer), answer[-1:] * len(answer), answer[::-1]]
    else:
        changed = [answer + 1, answer - 1] if isinstance(answer, int | float) else []
    return [each for each in changed if each != answer] or [each for each in others if each != answer]


def _pair(case: Case, answer: Any) -> str:
    return f"the answer {cut(show_value(answer))} for {cut(input_text(case.given))}"
