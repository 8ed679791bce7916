"""Stage 4: the efficient solution, asked for with the trusted cases in view."""

from collections.abc import Sequence

from leetcode_coach.judge.task import Case
from leetcode_coach.oracle.model_calls import Code, Model, code_in, form, prompt_text
from leetcode_coach.oracle.stages.scoring import shown


def first(model: Model, trusted: Sequence[Case] = (), number: int = 0) -> Code | None:
    """With no cases, this is plain one-shot generation."""

    def more(room: int) -> str:
        return prompt_text("trusted", cases="\n".join(shown(case, room // 2) for case in trusted)) if trusted else ""

    public, system = model.public, prompt_text("solution", form=form(model.public))
    return model.ask(f"solution {number}", system, lambda text: code_in(text, public.entry), more)
