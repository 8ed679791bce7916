"""The list of the languages that run."""

from leetcode_coach.judge.languages.bash import BASH
from leetcode_coach.judge.languages.javascript import JAVASCRIPT
from leetcode_coach.judge.languages.python import PYTHON
from leetcode_coach.judge.languages.sql import MYSQL, POSTGRESQL

LANGUAGES = {language.name: language for language in (PYTHON, JAVASCRIPT, MYSQL, POSTGRESQL, BASH)}


def names_for(*kinds: str) -> tuple[str, ...]:
    """The names of the languages that solve any of these kinds of task."""
    return tuple(name for name, language in LANGUAGES.items() if language.solves in kinds)
