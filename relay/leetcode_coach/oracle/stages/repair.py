"""Stage 6: the model sees every failing case, explains the cause and tries again. Only a better attempt is kept."""

from collections.abc import Callable, Sequence

from leetcode_coach.core.code import fenced
from leetcode_coach.judge.task import Case, input_text
from leetcode_coach.oracle.code_runner import CodeRunner
from leetcode_coach.oracle.model_calls import Code, Model, code_in, cut, form, prompt_text
from leetcode_coach.oracle.record import Attempt
from leetcode_coach.oracle.stages import solution
from leetcode_coach.oracle.stages.reference import hard_codes
from leetcode_coach.oracle.stages.scoring import Score, score

REPAIRS = 5


def best_of(
    model: Model, runner: CodeRunner, trusted: Sequence[Case], timed: Sequence[Case], tell: Callable[[], None]
) -> bool:
    """Fills in the record's `attempts` and `best`, and returns whether that one passes everything."""
    record, cases = model.record, [*runner.public.task.examples, *trusted, *timed]
    best: Score | None = None
    for number in range(REPAIRS + 1):
        code = _repaired(model, number, best) if best else solution.first(model, trusted, number)
        if code is None:
            continue
        found = score(runner, code.text, cases, record.checker)
        # It has seen the cases, so it could pass by looking them up.
        kept = (best is None or found.passed > best.passed) and not hard_codes(code.text, cases)
        failing = [cut(input_text(each.case.given), 100) for each in found.failures]
        record.attempts.append(Attempt(found.passed, found.total, failing, cut(code.prose) if best else "", kept))
        if kept:
            best, record.best = found, code.text
            if not found.failures:
                return True
        tell()
    return False


def _repaired(model: Model, number: int, best: Score) -> Code | None:
    public, record = model.public, model.record
    last = record.attempts[-1]
    worse = "" if last.kept else prompt_text("no_better", passed=str(last.passed), cause=last.cause or "none given")

    def more(room: int) -> str:
        counts = {"passed": str(best.passed), "total": str(best.total)}
        return prompt_text(
            "failed", code=fenced(record.best, "python"), failures=best.describe(room // 2), worse=worse, **counts
        )

    system = prompt_text("repair", form=form(public))
    return model.ask(f"solution {number}", system, lambda text: code_in(text, public.entry), more)
