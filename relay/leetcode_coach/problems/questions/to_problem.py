"""Converting LeetCode's `question` object to the `Problem` that the rules work with."""

import re

from pyrsistent import pmap

from leetcode_coach.core.problem import Problem
from leetcode_coach.core.text import unix_lines
from leetcode_coach.problems.packs.starters import ready_to_type
from leetcode_coach.problems.questions.question import Question
from leetcode_coach.problems.questions.sql_detection import is_sql
from leetcode_coach.problems.statements import pasted
from leetcode_coach.problems.statements.convert import html_to_markdown

_OUTPUT_HEADER = re.compile(
    r"^\W{0,4}(?:output|result(?: table)?)\W*?\n(?:[^|\n]*\n){0,6}?[ \t]*\|(.+)\|[ \t]*$", re.I | re.MULTILINE
)
_SCHEMA = re.compile(r"\| *column name *\|.*\n((?:[ \t]*[|+].*\n)+)", re.IGNORECASE)
_MISSING = "The statement is no longer on this computer. Start the problem again while online to fetch it."


def title_from(slug: str) -> str:
    return slug.replace("-", " ").title() if slug == slug.lower() else slug


def problem_from(question: Question, *, sql: bool = False) -> Problem:
    """`sql` says that the learner chose a SQL dialect. It decides the kind if the question has no category."""
    own = pasted.read(question.pasted or "")
    sql = is_sql(question) or (sql and not question.category_title)
    text = question.text if sql else ""
    return Problem(
        slug=question.title_slug,
        title=question.title or own.title or title_from(question.title_slug),
        kind="sql" if sql else "algorithm",
        statement=own.markdown or html_to_markdown(question.content) or question.pasted or _MISSING,
        number=question.number or own.number,
        difficulty=question.difficulty,
        tags=tuple(tag.name or tag.slug for tag in question.topic_tags or ()) or own.tags,
        columns=result_columns(text),
        table_columns=tuple(
            name for rows in _SCHEMA.findall(text) for name in re.findall(r"(?m)^[ \t]*+\| *(\w+)", rows)
        ),
        starters=pmap({lang: _starter(code, lang) for lang, code in question.starters.items()}),
        hints=tuple(filter(None, map(html_to_markdown, question.hints or ()))),
    )


def result_columns(text: str) -> tuple[str, ...]:
    """Reads the header of the first example's result. Returns () if there is none, or if "..." omits columns."""
    header = _OUTPUT_HEADER.search(text)
    names = tuple(name.strip() for name in header[1].split("|")) if header else ()
    return names if all(re.search(r"\w", name) for name in names) else ()


def _starter(code: str, lang: str) -> str:
    """A few starters come as the removed side of a diff, with a dash before every line."""
    code = unix_lines(code)
    dashed = all(re.match("-(?!-)", line) for line in code.rstrip().split("\n"))
    code = re.sub("(?m)^-", "", code) if dashed else code
    return ready_to_type(code) if lang in ("python", "python3", "pythondata") else code
