"""Whether a problem is SQL: by its tag, its category or a dialect on offer. pandas is not SQL."""

import re

from leetcode_coach.core import languages
from leetcode_coach.core.text import plain
from leetcode_coach.problems.questions.question import Question

_LINE = r"^[ \t>*_#-]*"
_SAYS_SQL = re.compile(
    rf"""{_LINE}(?:(?:tags?|topics|category)[*_ ]*:.*\bdatabase\b
                 | languages\ available[*_ ]*:.*\b(?:(?:my|ms\ ?|postgre|oracle)sql|oracle)\b
                 | sql\ schema(?=pandas|\W*$))""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_SCHEMA = re.compile(rf"{_LINE}table\W{{1,6}}\w[^|]{{0,400}}\| *column name *\| *type *\|", re.I | re.MULTILINE)


def is_sql(question: Question) -> bool:
    return (
        (question.category_title or "").lower() == "database"
        or any("database" in (tag.slug, tag.name.lower()) for tag in question.topic_tags or ())
        or any(lang in languages.SQL for lang in question.starters)
        or (not question.category_title and bool(question.pasted) and says_sql(question.text))
    )


def says_sql(statement: str) -> bool:
    """Whether a statement is for SQL. It may come from `fetch_problem.render`, or be copied from LeetCode's page."""
    text = plain(statement)
    if _SAYS_SQL.search(text):
        return True
    # With no word on its languages, the layout tells: a pandas problem heads its schema "DataFrame", not "Table".
    return not re.search(rf"(?im){_LINE}languages available", text) and bool(_SCHEMA.search(text))
