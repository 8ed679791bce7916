"""Importing and removing the learner's own lists."""

import json
import sys
from typing import Annotated

from cyclopts import Parameter

from leetcode_coach.config import settings
from leetcode_coach.core.errors import BadFileError, CoachError
from leetcode_coach.files.textfile import read_text
from leetcode_coach.integrations.leetcode.client import Site
from leetcode_coach.problems import toolbox_file
from leetcode_coach.problems.lists import list_file, problem_lists
from leetcode_coach.problems.lookup import Problems
from leetcode_coach.problems.packs.catalog import Catalog
from leetcode_coach.problems.questions.cache import Cache
from leetcode_coach.problems.reference import slugify
from leetcode_coach.reports import progress
from leetcode_coach_clients.commands.common.parameters import AsJson, File, ListName
from leetcode_coach_clients.plain_output import inert

_MOST_NAMED = 20
_RESERVED = (problem_lists.ACCEPTED, "import", "remove")


def import_file(
    file: File,
    /,
    *,
    name: Annotated[str | None, Parameter(metavar="NAME")] = None,
    replace: bool = False,
    as_json: AsJson = False,
) -> int:
    """Import a list of your own.

    It never calls LeetCode, and exits with 1 if a line was skipped.

    Args:
        file: Slugs, links, numbers or titles.
        name: What to call the list. The default is the file's name.
        replace: Import over a list of that name.
    """
    chosen, text = settings.load(), read_text(file, "replace")
    name = slugify((name or file.stem).replace("_", "-"))[:60].strip("-")
    if not name or name in (*problem_lists.built_in(), *_RESERVED):
        why = f"The name {name} is taken" if name else "A list's name needs a letter from a to z, or a digit"
        raise CoachError(f"{why}. Give another with --name NAME.")
    problems = Problems(Catalog(), toolbox_file.load_safe(), chosen.data_dir, Site(chosen.leetcode_url))
    listed = list_file.read(text, problems.known, str(file), Cache(chosen.data_dir).slugs())
    if not as_json:
        _tell_skipped(listed.skipped)
    if not listed.slugs:
        raise BadFileError(f"{file} names no problem. Put a slug or a LeetCode link on each line.")
    before = problem_lists.own(chosen.data_dir).get(name)
    if before and list(before.problems) != listed.slugs and not replace:
        raise CoachError(f"You have another list called {name}. Add --replace to import over it, or --name NAME.")
    problem_lists.save(name, listed.slugs, chosen.data_dir)
    outside = [slug for slug in listed.slugs if slug not in problems.catalog.problems]
    if as_json:
        skipped = [{"line": line, "text": text} for line, text in listed.skipped]
        print(json.dumps({"name": name, "problems": listed.slugs, "outside": outside, "skipped": skipped}, indent=2))
    else:
        count = len(listed.slugs)
        note = f" Not in the pack, so fetched from LeetCode when you start them: {len(outside)}." * bool(outside)
        print(f"Imported {count} problem{'s' * (count != 1)} as {name}.{note}\nTo begin: leetcode next --list {name}")
    return int(bool(listed.skipped))


def _tell_skipped(skipped: list[tuple[int, str]]) -> None:
    for line, text in skipped[:_MOST_NAMED]:
        advice = "does not clearly name a problem that I know. Give its link or slug."
        print(inert(f'Skipped line {line}: "{text[:60]}" {advice}'), file=sys.stderr)
    if len(skipped) > _MOST_NAMED:
        print(f"Skipped {len(skipped) - _MOST_NAMED} more; --json lists them all.", file=sys.stderr)


def remove(
    *words: Annotated[ListName, Parameter(name="NAME", required=True)],
    as_json: Annotated[AsJson, Parameter(show=False)] = False,
) -> None:
    """Remove a list that you imported."""
    name, data_dir = progress.list_named(" ".join(words)), settings.load().data_dir
    if name not in problem_lists.own(data_dir):
        raise CoachError(f"{name} is built in. Only a list that you imported can be removed.")
    problem_lists.delete(name, data_dir)
    print(f"Removed the list {name}. Your progress in its problems stays.")
