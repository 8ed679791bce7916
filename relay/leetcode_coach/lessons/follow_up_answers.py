"""The answers to the questions that follow a pass, each with multiple-choice checks against common mistakes."""

from functools import cache

from leetcode_coach.config.bundle import PACK
from leetcode_coach.core.check import Check
from leetcode_coach.core.lesson.document import Part, Step
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.lessons import property_checks
from leetcode_coach.problems.packs.data_files import read_toml

FOLDER = PACK / "lessons" / "ideas"


class Idea(Part, frozen=True):
    why: str
    text: str
    checks: tuple[Check, ...]
    """In the order in which they are asked."""


class _File(Part, frozen=True):
    ideas: tuple[Idea, ...]


@cache
def written() -> dict[str, Idea]:
    """Maps each question to its answer. These are kept out of the steps, so that no log holds a right option."""
    return {idea.why: idea for path in sorted(FOLDER.glob("*.toml")) for idea in read_toml(path, _File).ideas}


@cache
def texts() -> dict[str, str]:
    return {why: idea.text for why, idea in written().items()}


def of_step(step: Step, box: Toolbox) -> Idea | None:
    if step.decoys and step.concept in box.properties:
        why, text = f"What does **{step.concept}** mean?", box.properties[step.concept]
        return Idea(why=why, text=text, checks=property_checks.of_step(step, box))
    return written().get(step.why)
