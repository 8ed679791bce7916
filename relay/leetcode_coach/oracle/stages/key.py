"""A key for a verified solution. The model names the costs and the tools; each hint must pass the gate by itself."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from msgspec import Struct, structs

from leetcode_coach.core import fallback_key
from leetcode_coach.core.code import fenced, is_code
from leetcode_coach.core.grading.reasons import GENERIC
from leetcode_coach.core.key import Approach, Cost, Hints, Key, Need, Point, Postmortem, Rule
from leetcode_coach.core.names import find_entry, named_entries
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session.events import Graded, SessionStart
from leetcode_coach.core.session.reply_faults import faults
from leetcode_coach.core.session.state import RUNGS, Session, evolve
from leetcode_coach.core.toolbox import Entry, Toolbox, narrowed
from leetcode_coach.integrations.models.replies import decoded, object_schema
from leetcode_coach.oracle.model_calls import Model, prompt_text

_COSTS: tuple[Cost, ...] = get_args(Cost)
_LONGEST = 700
_CAVEAT = "(A model wrote this key. Its solution was run; these words were not checked.)"
_NEED = "What must the thing that you need do for you, and how cheaply?"
_WHY = Point(ask="Why must the answer be right, on every input?")


class _KeyReply(Struct):
    brute: Cost
    time: Cost
    space: Cost
    tools: list[str]
    summary: str
    explanation: str
    idea_hints: list[str]
    code_hints: list[str]


def obtain(model: Model, problem: Problem, box: Toolbox) -> Key | None:
    suited, code = narrowed(box, "algorithm"), model.record.best
    text, cost = {"type": "string"}, {"type": "string", "enum": list(_COSTS)}
    names = [entry.name for entry in suited.entries]
    ladder = {"type": "array", "items": text, "minItems": 4, "maxItems": 4}
    tools = {"type": "array", "items": {"type": "string", "enum": names}, "minItems": 1, "maxItems": 2}
    fields = dict(zip(_KeyReply.__struct_fields__, (cost, cost, cost, tools, text, text, ladder, ladder), strict=True))
    schema = object_schema(**fields)

    def read(reply: str) -> Key:
        return _key(decoded(reply, _KeyReply), replace(problem, key=None, solution=code), box)

    system = prompt_text("key", costs=", ".join(_COSTS), tools=", ".join(names))
    return model.ask("key", system, read, lambda _: f"The solution:\n{fenced(code, 'python')}", schema)


def _key(said: _KeyReply, problem: Problem, box: Toolbox) -> Key:
    found = (find_entry(name, narrowed(box, "algorithm")) for name in said.tools[:2])
    entries = list(dict.fromkeys(filter(None, found)))
    if not (own := _approach(said.summary[:_LONGEST], entries)) or not said.explanation.strip():
        raise ValueError("no tool that we know, or no explanation")
    # What the site's tags allow stays right: a model knows one way, and a learner may have another.
    tagged = [each for each in fallback_key.entries_for(problem, box) if [each] != entries]
    others = (_approach("The problem's tags point to it too.", [each]) for each in tagged)
    slower = _COSTS.index(said.brute) > _COSTS.index(said.time)
    aim = f"Aim for O({said.time}) time and O({said.space}) extra space."
    key = Key(
        explanation=f"{said.explanation.strip()[:_LONGEST]} {_CAVEAT}",
        rule=Rule(
            text=f"Brute force is O({said.brute}). {aim}" if slower else aim,
            brute=(said.brute,) if slower else (),
            time=(said.time,),
            space=_COSTS[: _COSTS.index(said.space) + 1],
        ),
        prompts=fallback_key.prompts_for(problem),
        hints=fallback_key.hints_for(problem, box),
        approaches=(own, *filter(None, others)),
        postmortem=Postmortem(points=(_WHY,)),
    )
    return structs.replace(key, hints=_gated(said, replace(problem, key=key), box))


def _approach(summary: str, entries: Sequence[Entry]) -> Approach | None:
    names = dict.fromkeys(name for entry in entries for name in entry.properties)
    needs = tuple(Need(property=name, ask=_NEED) for name in sorted(names, key=GENERIC.__contains__)[:3])
    return Approach(summary=summary, entries=tuple(each.name for each in entries), needs=needs) if needs[1:] else None


def _gated(said: _KeyReply, problem: Problem, box: Toolbox) -> Hints:
    """Gates each hint as at the earliest moment that it could be shown. A stock hint replaces one that leaks."""
    written, fresh = fallback_key.hints_for(problem, box), Session("", SessionStart())
    coding, below = evolve(fresh, Graded(3, forced=True)), (None, *RUNGS[:-1])

    def ladder(hints: list[str], spares: tuple[str, ...], sessions: list[Session]) -> tuple[str, ...]:
        rungs = zip([*map(str.strip, hints), *[""] * len(RUNGS)], spares, sessions, strict=False)
        return tuple(hint if is_safe(hint, problem, box, session) else spare for hint, spare, session in rungs)

    return Hints(
        ladder(said.idea_hints, written.idea, [structs.replace(fresh, idea_rung=rung) for rung in below]),
        ladder(said.code_hints, written.code, [structs.replace(coding, code_rung=rung) for rung in below]),
    )


def is_safe(text: str, problem: Problem, box: Toolbox, session: Session | None = None) -> bool:
    """Whether a learner may read a model's text; by default, one who has only just begun."""
    if not 0 < len(text) <= _LONGEST or is_code(text) or named_entries(text, narrowed(box, "algorithm")):
        return False
    return not faults(text, session or Session("", SessionStart()), problem, box)
