"""Stage 2: the model proposes doctests, and says of each how sure it is and why. None is believed yet."""

from typing import Any, get_args

from msgspec import Struct

from leetcode_coach.integrations.models.replies import decoded, object_schema
from leetcode_coach.judge.task import input_text
from leetcode_coach.oracle.model_calls import Model, prompt_text
from leetcode_coach.oracle.record import Confidence, Proposal
from leetcode_coach.problems.packs.statement import show_value

MOST = 12
_LONGEST_REASON = 200
_LEVELS: tuple[Confidence, ...] = get_args(Confidence)
_TEXT = {"type": "string"}
_CASE = object_schema(input=_TEXT, why=_TEXT, expected=_TEXT, confidence={"type": "string", "enum": list(_LEVELS)})
_SCHEMA = object_schema(cases={"type": "array", "items": _CASE, "minItems": 1, "maxItems": MOST})


class _Reply(Struct):
    cases: list[Any]


def propose(model: Model) -> list[Proposal]:
    public = model.public
    sample = (
        prompt_text("sample_program") if public.is_program else f"`{input_text(public.task.examples[0].given)[:200]}`"
    )
    return model.ask("doctests", prompt_text("doctests", sample=sample), _read, schema=_SCHEMA) or []


def _read(reply: str) -> list[Proposal]:
    """One odd proposal does not spoil the rest."""
    proposals = [_proposal(each) for each in decoded(reply, _Reply).cases[:MOST] if isinstance(each, dict)]
    if not proposals:
        raise ValueError("no cases")
    return proposals


def _proposal(said: dict[str, Any]) -> Proposal:
    given, why, sure = said.get("input", ""), said.get("why"), str(said.get("confidence")).strip().upper()
    return Proposal(
        input=input_text(given) if isinstance(given, dict) else _text(given),
        claimed=_text(said.get("expected", "")),
        confidence=next((level for level in _LEVELS if sure.startswith(level)), "LOW"),
        why=" ".join(why.split())[:_LONGEST_REASON] if isinstance(why, str) else "",
    )


def _text(value: Any) -> str:
    return value if isinstance(value, str) else show_value(value)
