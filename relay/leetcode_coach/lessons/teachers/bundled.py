"""The lessons that come with the coach: one TOML file each in `bundled/`."""

import re
from functools import cache
from pathlib import Path

from leetcode_coach.lessons.document import Part, Step
from leetcode_coach.problems.files import read_toml

FOLDER = Path(__file__).parents[1] / "bundled"


class Bundled(Part, frozen=True):
    title: str
    goal: str
    keywords: tuple[str, ...]
    """A goal that holds one of these, or its plural, asks for this lesson."""
    steps: tuple[Step, ...]
    drills: tuple[Step, ...] = ()
    """The steps' concepts again, from other angles."""
    onward: str = ""


@cache
def lessons() -> dict[str, Bundled]:
    return {path.stem: read_toml(path, Bundled) for path in sorted(FOLDER.glob("*.toml"))}


def matching(goal: str) -> Bundled | None:
    """A lesson's name starts with its language, and a goal that names another language does not match it."""
    words = set(re.findall(r"[a-z+#]+", goal.lower().replace("js", "javascript").replace("shell", "bash")))
    words |= {word.removesuffix("s") for word in words}
    named = words & {"python", "javascript", "bash", "java", "rust", "go", "c", "c++", "c#", "ruby", "sql"}
    fitting = [each for name, each in lessons().items() if not named or name.split("-")[0] in named]
    best = max(fitting, key=lambda each: len(words & set(each.keywords)), default=None)
    return best if best and words & set(best.keywords) else None
