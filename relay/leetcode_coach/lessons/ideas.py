"""The answers to the questions that follow a pass, each with a check that tells it from what people believe instead."""

import random
from functools import cache
from pathlib import Path

from leetcode_coach.core.check import Check, Wrong
from leetcode_coach.core.text import listing
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.lessons.document import Part, Step
from leetcode_coach.problems.files import read_toml

FOLDER = Path(__file__).parent / "bundled" / "ideas"


class Idea(Part, frozen=True):
    why: str
    text: str
    check: Check


class _File(Part, frozen=True):
    ideas: tuple[Idea, ...]


@cache
def written() -> dict[str, Idea]:
    """By their question. They are no part of a step, so a lesson's log never holds a check's right option."""
    return {idea.why: idea for path in sorted(FOLDER.glob("*.toml")) for idea in read_toml(path, _File).ideas}


def of_step(step: Step, box: Toolbox) -> Idea | None:
    if step.decoys and step.concept in box.properties:
        name = step.concept
        return Idea(why=step.why, text=f"**{name}**: {box.properties[name]}", check=_property_check(step, box))
    return written().get(step.why)


def _property_check(step: Step, box: Toolbox) -> Check:
    """It asks what the step did not: for a tool if the step gave the meaning, and otherwise for the meaning."""
    name, meaning, chance = step.concept, box.properties[step.concept], random.Random(step.task_md)
    tools = [each for each in box.entries if name in each.properties]
    if tools and meaning in step.task_md:
        tool = chance.choice(tools)
        lacking = [each for each in box.entries if name not in each.properties]
        # A tool of the same kind might fairly be said to have the property too.
        unlike = sorted(lacking, key=lambda each: (each.kind == tool.kind, chance.random()))[:3]
        wrong = (
            Wrong(text=each.name, why=f"{each.name} is known for {listing([f'*{p}*' for p in each.properties])}.")
            for each in unlike
        )
        return Check(question=f"Which of these is known for **{name}**?", right=tool.name, wrong=tuple(wrong))
    others = sorted(box.properties.keys() - {name}, key=lambda p: (abs(len(box.properties[p]) - len(meaning)), p))
    wrong = (Wrong(text=box.properties[p], why=f"That is *{p}*.") for p in chance.sample(others[:6], 3))
    return Check(question=f"Which of these does **{name}** mean?", right=meaning, wrong=tuple(wrong))
