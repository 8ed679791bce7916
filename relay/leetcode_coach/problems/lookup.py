"""Which problem a session is about: one from the pack, or one known only by its slug and a pasted statement."""

from leetcode_coach.core import languages
from leetcode_coach.core.events import SessionStart
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.toolbox import Kind
from leetcode_coach.errors import UnknownProblemError
from leetcode_coach.problems import reference
from leetcode_coach.problems.catalog import Catalog


def slug_of(text: str, catalog: Catalog, *, pasted: bool) -> str:
    try:
        return catalog.find(text).slug
    except UnknownProblemError:
        if pasted and isinstance(slug := reference.parse(text), str):
            return slug
        raise


def problem_of(start: SessionStart, catalog: Catalog) -> Problem:
    if start.slug in catalog.problems:
        return catalog.problems[start.slug].problem
    kind: Kind = "sql" if languages.canonical(start.lang or "") in languages.SQL else "algorithm"
    return Problem(start.slug, start.slug.replace("-", " ").title(), kind, start.statement or "")
