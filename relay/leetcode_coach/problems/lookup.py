"""Which problem a session is about: one from the pack, or one known only by its slug and a pasted statement."""

import re
from collections.abc import Callable

from leetcode_coach.core import languages
from leetcode_coach.core.events import SessionStart
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.turn import Refusal
from leetcode_coach.errors import UnknownProblemError
from leetcode_coach.problems import reference
from leetcode_coach.problems.catalog import Catalog

_SAYS_SQL = re.compile(
    r"^[ *_-]*(?:(?:tags|category)\W.*\bdatabase\b|languages available\W.*\b(?:my|ms |postgre)sql)", re.I | re.M
)


def slug_of(text: str, catalog: Catalog, statement: str | None, is_live: Callable[[str], bool]) -> str:
    """Raises a Refusal when it is in neither the pack nor a live session, and no statement came."""
    try:
        return catalog.find(text).slug
    except UnknownProblemError as error:
        slug = reference.parse(re.sub(r"^\s*\d+\.\s", "", text))  # of "242. Valid Anagram", the title is of use
        if not isinstance(slug, str):
            raise Refusal("unknown_problem", str(error)) from None
        if statement or is_live(slug):
            return slug
        # A link shows that the problem exists; a bare name may be a slip.
        advice = f"{error} To work on it unjudged, give its statement (`--statement FILE`)."
        if "/problems/" in text:
            raise Refusal("needs_statement", advice) from None
        raise Refusal("unknown_problem", advice) from None


def problem_of(start: SessionStart, catalog: Catalog) -> Problem:
    if start.slug in catalog.problems:
        return catalog.problems[start.slug].problem
    statement = start.statement or ""
    sql = languages.canonical(start.lang or "") in languages.SQL or _SAYS_SQL.search(statement)
    return Problem(start.slug, start.slug.replace("-", " ").title(), "sql" if sql else "algorithm", statement)
