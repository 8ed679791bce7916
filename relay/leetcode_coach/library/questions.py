"""Any LeetCode problem as a `question` object: from the pack, else the cache, else the site."""

import logging
from collections.abc import Mapping
from typing import Any

import msgspec

from leetcode_coach.config import settings
from leetcode_coach.core import languages, markdown_escape
from leetcode_coach.core.code import fenced
from leetcode_coach.core.errors import BadInputError, SiteError, UnknownProblemError
from leetcode_coach.integrations.leetcode.client import Site
from leetcode_coach.problems import reference
from leetcode_coach.problems.packs.catalog import Catalog, PackProblem
from leetcode_coach.problems.questions.cache import Cache, decode
from leetcode_coach.problems.questions.fetcher import Fetcher
from leetcode_coach.problems.questions.from_pack import question_from
from leetcode_coach.problems.questions.question import Question
from leetcode_coach.problems.questions.sql_detection import is_sql
from leetcode_coach.problems.questions.to_problem import problem_from

logger = logging.getLogger(__name__)


def slug_from(url_or_slug: str) -> str:
    """A number alone has to be looked up, and may call the site. Raises a CoachError when it names no problem."""
    wanted = reference.parse(url_or_slug)
    if wanted.slug and wanted.number is None:
        return wanted.slug
    try:
        found = _find(wanted)
    except SiteError:
        if not wanted.slug:
            raise
        found = None
    if slug := found.title_slug if found else wanted.slug:
        return slug
    raise UnknownProblemError(f"LeetCode has no problem {wanted.number}. Check the number.")


def fetch(slug: str) -> dict[str, Any] | None:
    """None when the problem is unknown or out of reach. Then, or with `isPaidOnly` and no content, paste it."""
    try:
        found = _find(reference.parse(slug))
    except (SiteError, UnknownProblemError) as error:
        logger.warning("%s", error)
        return None
    return as_dict(found) if found else None


def render(q: Mapping[str, Any], lang: str | None = None) -> str:
    """Markdown, for a program or a model: it holds the tags, which give the approach away."""
    try:
        question = decode(
            {**q, "titleSlug": q.get("titleSlug") or reference.slugify(q.get("title") or "") or "problem"}
        )
    except ValueError as error:
        raise BadInputError(f"That is no `question` object: {error}.") from None
    problem = problem_from(question)
    facts = {
        "Link": problem.url,
        "Difficulty": problem.difficulty,
        "Category": question.category_title,
        "Tags": ", ".join(problem.tags) or "none",
        "Languages available": ", ".join(question.starters) or "none",
    }
    wanted = [languages.canonical(lang or "") or lang, "mysql" if is_sql(question) else "python3", *question.starters]
    shown = next((name for name in wanted if name in problem.starters), None)
    parts = [
        f"# {f'{problem.number}. ' if problem.number else ''}{markdown_escape.inline(problem.title)}",
        "\n\n".join(f"{label}: {value}" for label, value in facts.items() if value),
        problem.statement if question.content or question.pasted else "The statement is withheld. Paste it.",
        shown and f"**Starter ({shown})**\n\n{fenced(problem.starters[shown], shown)}",
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _find(wanted: reference.Reference) -> Question | None:
    if packed := Catalog().get(wanted):
        return as_question(packed)
    config = settings.load()
    fetcher = Fetcher(Cache(config.data_dir), Site(config.leetcode_url))
    known = fetcher.offline(wanted)
    if known and known.content:
        return known
    # What was only pasted is the learner's, and no answer of the site's.
    known = known if known and (known.is_paid_only or known.category_title) else None
    try:
        return fetcher.online(wanted) or known
    except SiteError:
        if not known:
            raise
        return known


def as_question(problem: PackProblem | Question) -> Question:
    return problem if isinstance(problem, Question) else question_from(problem)


def as_dict(question: Question) -> dict[str, Any]:
    record = msgspec.json.decode(msgspec.json.encode(question), type=dict[str, Any])
    return {name: value for name, value in record.items() if name != "pasted"}
