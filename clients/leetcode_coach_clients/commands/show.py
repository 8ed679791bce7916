"""`leetcode show`: a statement and its starter, with no session."""

import json
import sys
from typing import Annotated

from cyclopts import App, Parameter

from leetcode_coach.config import settings
from leetcode_coach.core import languages
from leetcode_coach.core.code import fenced
from leetcode_coach.core.errors import CoachError
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session import wording
from leetcode_coach.integrations.leetcode.client import Site
from leetcode_coach.problems import toolbox_file
from leetcode_coach.problems.lookup import Problems
from leetcode_coach.problems.packs.catalog import Catalog
from leetcode_coach_clients.commands.common.parameters import AsJson, Language, ProblemName
from leetcode_coach_clients.terminal.output import Terminal


def _language(asked: str | None, problem: Problem) -> str | None:
    offered = sorted(problem.starters)
    if not asked:
        return next((lang for lang in (*languages.for_kind(problem.kind), *offered) if lang in offered), None)
    lang = languages.canonical(asked) or asked.strip().lower()
    if offered and lang not in offered:
        raise CoachError(f"{problem.title} has no starter in {asked}. Choose from: {', '.join(offered)}.")
    return lang if offered else None


app = App(name="show", help_epilogue="In a pipe, it prints Markdown.")


@app.default
def show(
    *words: Annotated[ProblemName, Parameter(name="PROBLEM", required=True)],
    lang: Language = None,
    with_tags: Annotated[bool, Parameter(name="--tags")] = False,
    as_json: AsJson = False,
) -> None:
    """
    Args:
        lang: The language of the starter.
        with_tags: Show the tags, which give the approach away.
    """
    config = settings.load()
    problems = Problems(Catalog(), toolbox_file.load_safe(), config.data_dir, Site(config.leetcode_url))
    problem, _ = problems.find(" ".join(words))
    lang = _language(lang, problem)
    difficulty = None if config.hide_difficulty else problem.difficulty
    tags = problem.tags if with_tags else ()

    if as_json:
        facts = {name: getattr(problem, name) for name in ("slug", "number", "title", "kind", "url", "statement")}
        starter = {"languages": sorted(problem.starters), "lang": lang, "starter": problem.starters.get(lang or "")}
        print(json.dumps(facts | {"difficulty": difficulty, "tags": tags} | starter, indent=2))
        return
    heading, _, statement = wording.opening(problem, retest=False).partition("\n\n")
    parts = [
        heading,
        " · ".join(filter(None, (difficulty, problem.url))),
        f"Tags: {', '.join(tags) or 'none'}" if with_tags else None,
        statement,
        lang and f"**Starter ({lang})**\n\n{fenced(problem.starters[lang], lang)}",
    ]
    text = "\n\n".join(filter(None, parts))
    if sys.stdout.isatty():
        Terminal().markdown(text)
    else:
        print(text)
