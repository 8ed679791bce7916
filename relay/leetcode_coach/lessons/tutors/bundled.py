"""The lessons that come with the coach: one TOML file each in `pack/lessons/`."""

import re
from collections.abc import Iterable
from functools import cache

from leetcode_coach.config.bundle import PACK
from leetcode_coach.core import languages
from leetcode_coach.core.lesson.document import Part, Step
from leetcode_coach.problems.packs.data_files import read_toml

FOLDER = PACK / "lessons"
_FILLER = (
    "a about an at basic basics beginner beginners better code coding d for get help how i in intro introduction learn "
    "learning lesson like me of on please practice practise program programming scripting some start started teach the "
    "to use want with would write"
)


class Bundled(Part, frozen=True):
    title: str
    goal: str
    keywords: tuple[str, ...]
    """A goal that holds one of these, or its plural, asks for this lesson."""
    steps: tuple[Step, ...]
    drills: tuple[Step, ...] = ()
    """Further steps that practise the same concepts in other ways."""
    onward: str = ""


@cache
def lessons() -> dict[str, Bundled]:
    return {path.stem: read_toml(path, Bundled) for path in sorted(FOLDER.glob("*.toml"))}


def matching(goal: str) -> Bundled | None:
    """A lesson's name starts with its language, and a goal that names another language does not match it.

    A language alone asks for the lesson that has it as a keyword. With a topic that no lesson has, it asks for none.
    """
    words = _canonical(re.findall(r"[a-z+#]+", goal.lower()))
    named = words & languages.LANGUAGES.keys()
    topics = words - named - set(_FILLER.split()) or named
    topics |= {word.removesuffix("s") for word in topics}
    fitting = [each for name, each in lessons().items() if not named or named & _canonical(name.split("-")[:1])]
    best = max(fitting, key=lambda each: len(topics & _canonical(each.keywords)), default=None)
    return best if best and topics & _canonical(best.keywords) else None


def _canonical(words: Iterable[str]) -> set[str]:
    return {languages.canonical(word) or word for word in words}
