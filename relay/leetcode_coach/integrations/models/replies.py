"""Reading what a model wrote. Each reader raises ValueError for a reply that cannot be used."""

import re
from typing import Any, TypeVar

import msgspec

from leetcode_coach.core.commands import Rung
from leetcode_coach.core.grading.grade import Grade, Mark
from leetcode_coach.core.session.effects import Opinion
from leetcode_coach.core.session.state import RUNGS
from leetcode_coach.core.toolbox import Toolbox

T = TypeVar("T")
LONGEST_REPLY = 4000
_LONGEST_FEEDBACK = 800
_MARK = re.compile(r"<!--\s*rung\s*:\s*H([0-3])\s*-->", re.IGNORECASE)
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|</?coach>|^\*\*Hint \d of 4\.\*\*", re.DOTALL)


class _Grade(msgspec.Struct):
    grade: Mark
    feedback: str = ""
    missing: list[str] | None = None


class _Kind(msgspec.Struct):
    is_code: bool


def object_schema(**properties: object) -> dict[str, Any]:
    """Every property is required and no other is allowed, as strict servers demand."""
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


KIND_SCHEMA = object_schema(is_code={"type": "boolean"})


def grade_schema(vocabulary: list[str]) -> dict[str, Any]:
    return object_schema(
        grade={"type": "string", "enum": ["pass", "partial", "fail"]},
        missing={"type": "array", "items": {"type": "string", "enum": vocabulary}, "maxItems": 3},
        feedback={"type": "string"},
    )


def decoded(text: str, into: type[T]) -> T:
    """A server that ignores the schema lets the model put a fence or a sentence round the object."""
    try:
        return msgspec.json.decode(text[text.index("{") : text.rindex("}") + 1], type=into)
    except msgspec.DecodeError as error:
        raise ValueError(str(error)) from error


def _shown(text: str) -> str:
    return _UNSEEN.sub("", text).encode(errors="replace").decode().strip()


def reply(text: str) -> Opinion:
    shown = _shown(text)
    if not shown or len(shown) > LONGEST_REPLY:
        raise ValueError("the reply is empty or too long")
    return Opinion(reply=shown, rung=marked_rung(text))


def marked_rung(text: str) -> Rung | None:
    return max((RUNGS[int(n)] for n in _MARK.findall(text)), default=None)


def unmarked(text: str) -> str:
    return _MARK.sub("", text).strip() if _MARK.search(text) else text


def grade(text: str, box: Toolbox) -> Opinion:
    said = decoded(text, _Grade)
    vocabulary = {name.lower(): name for name in box.properties}
    named = (vocabulary.get(name.strip().lower()) for name in said.missing or ())
    missing = () if said.grade == "pass" else tuple(dict.fromkeys(filter(None, named)))
    feedback = _shown(said.feedback)
    return Opinion(grade=Grade(said.grade, feedback if len(feedback) <= _LONGEST_FEEDBACK else "", missing=missing))


def kind(text: str) -> Opinion:
    return Opinion(is_code=decoded(text, _Kind).is_code)
