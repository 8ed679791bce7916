"""The two checks for a drill on a toolbox property. Neither asks about what the learner has already been shown."""

import random
from functools import cache

from leetcode_coach.config.bundle import PACK
from leetcode_coach.core.check import Check, Wrong
from leetcode_coach.core.lesson.document import Part, Step
from leetcode_coach.core.text import listing
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.problems.packs.data_files import read_toml

_EXAMPLES = PACK / "lessons" / "properties" / "examples.toml"


class _File(Part, frozen=True):
    groups: tuple[dict[str, str], ...]


@cache
def example_groups() -> tuple[dict[str, str], ...]:
    """Each group maps a few clearly different properties to an example of each."""
    return read_toml(_EXAMPLES, _File).groups


def of_step(step: Step, box: Toolbox) -> tuple[Check, ...]:
    """Returns two checks, or one if the property has no example."""
    name, rng = step.concept, random.Random(step.task_md)
    has_tool = any(name in each.properties for each in box.entries)
    first = (_of_tool if has_tool and box.properties[name] in step.task_md else _of_meaning)(name, box, rng)
    group = next((each for each in example_groups() if name in each), None)
    return (first, _of_example(name, group, rng)) if group else (first,)


def _of_tool(name: str, box: Toolbox, rng: random.Random) -> Check:
    tool = rng.choice([each for each in box.entries if name in each.properties])
    lacking = [each for each in box.entries if name not in each.properties]
    # A tool of the same kind might fairly be said to have the property too.
    unlike = sorted(lacking, key=lambda each: (each.kind == tool.kind, rng.random()))[:3]
    wrong = (
        Wrong(text=each.name, why=f"{each.name} is known for {listing([f'*{p}*' for p in each.properties])}.")
        for each in unlike
    )
    return Check(question=f"Which of these is known for **{name}**?", right=tool.name, wrong=tuple(wrong))


def _of_meaning(name: str, box: Toolbox, rng: random.Random) -> Check:
    meaning = box.properties[name]
    others = sorted(box.properties.keys() - {name}, key=lambda p: (abs(len(box.properties[p]) - len(meaning)), p))
    wrong = (Wrong(text=box.properties[p], why=f"That is *{p}*.") for p in rng.sample(others[:6], 3))
    return Check(question=f"Which of these does **{name}** mean?", right=meaning, wrong=tuple(wrong))


def _of_example(name: str, group: dict[str, str], rng: random.Random) -> Check:
    others = rng.sample([each for each in group if each != name], 3)
    wrong = (Wrong(text=group[p], why=f"That is an example of *{p}*.") for p in others)
    return Check(question=f"Which of these is an example of **{name}**?", right=group[name], wrong=tuple(wrong))
