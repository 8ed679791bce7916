"""A problem whose statement a library caller gives. It may come with the site's tags and hints, which are spoilers."""

import re
from dataclasses import replace

from leetcode_coach.core.problem import Problem
from leetcode_coach.problems.questions.question import Question
from leetcode_coach.problems.questions.to_problem import problem_from

_TAGS = re.compile(r"(?im)(?:^[ \t>*_#-]*|[|·] *)(?:related |topic )?(?:tags?|topics)[*_ ]*\\?:[*_ ]*\w.*")
# From a heading such as "Hints", "Hint 2" or "Topics", or a line that starts "Hint 1:", to the next other heading.
_SECTION = re.compile(
    r"^[ \t>*_#-]*(?:hints?(?: \d+)?|(?:related )?topics|tags)[*_ ]*(?:\\?:|\\?$)"
    r".*?(?=^(?:#+ |\*\*)(?!hint)|^(?:example \d|constraints)|\Z)",
    re.IGNORECASE | re.MULTILINE | re.DOTALL,
)


def with_statement(known: Problem, text: str) -> Problem:
    """Adds the caller's statement to a problem, and keeps what is already known of it, such as the pack's key."""
    given = problem_from(Question(known.slug, pasted=text))
    statement = _without_spoilers(given.statement)
    if known.key:
        return replace(known, statement=f"{known.statement}\n\n{statement}")
    return replace(given, statement=statement, tags=given.tags or known.tags, hints=known.hints)


def typed_only(text: str) -> str:
    """Removes tags and hints from a rendered statement that a caller passed as the learner's first message."""
    return _without_spoilers(text) if _TAGS.search(text) else text


def _without_spoilers(text: str) -> str:
    return _SECTION.sub("", _TAGS.sub("", text))
