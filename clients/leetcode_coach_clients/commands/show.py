"""`leetcode show`: a statement and its starter, with no session."""

import argparse
import json
import sys
from collections.abc import Sequence

from leetcode_coach.config import settings
from leetcode_coach.core import languages
from leetcode_coach.core.code import fenced
from leetcode_coach.core.errors import CoachError
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session import wording
from leetcode_coach.core.text import inert
from leetcode_coach.integrations.leetcode.client import Site
from leetcode_coach.problems import toolbox_file
from leetcode_coach.problems.lookup import Problems
from leetcode_coach.problems.packs.catalog import Catalog
from leetcode_coach_clients.terminal.output import Terminal


def _language(asked: str | None, problem: Problem) -> str | None:
    offered = sorted(problem.starters)
    if not asked:
        return next((lang for lang in (*languages.for_kind(problem.kind), *offered) if lang in offered), None)
    lang = languages.canonical(asked) or asked.strip().lower()
    if offered and lang not in offered:
        raise CoachError(f"{problem.title} has no starter in {asked}. Choose from: {', '.join(offered)}.")
    return lang if offered else None


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser("leetcode show", description="Print a statement. In a pipe it is Markdown.")
    parser.add_argument("problem", nargs="+", help="a slug, URL, number or title")
    parser.add_argument("--lang", help="the language of the starter")
    parser.add_argument("--tags", action="store_true", help="show the tags, which give the approach away")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_intermixed_args(argv)

    config = settings.load()
    problems = Problems(Catalog(), toolbox_file.load_safe(), config.data_dir, Site(config.leetcode_url))
    problem, _ = problems.find(" ".join(args.problem))
    lang = _language(args.lang, problem)
    difficulty = None if config.hide_difficulty else problem.difficulty
    tags = problem.tags if args.tags else ()

    if args.json:
        facts = {name: getattr(problem, name) for name in ("slug", "number", "title", "kind", "url", "statement")}
        starter = {"languages": sorted(problem.starters), "lang": lang, "starter": problem.starters.get(lang or "")}
        print(json.dumps(facts | {"difficulty": difficulty, "tags": tags} | starter, indent=2))
        return 0
    heading, _, statement = wording.opening(problem, retest=False).partition("\n\n")
    parts = [
        heading,
        " · ".join(filter(None, (difficulty, problem.url))),
        args.tags and f"Tags: {', '.join(tags) or 'none'}",
        statement,
        lang and f"**Starter ({lang})**\n\n{fenced(problem.starters[lang], lang)}",
    ]
    text = "\n\n".join(filter(None, parts))
    if sys.stdout.isatty():
        Terminal().markdown(text)
    else:
        print(inert(text))
    return 0
