"""The names that Tab offers. They are read from the disk: nothing is written, fetched or asked of the relay."""

import contextlib

from cyclopts.completion import CompletionContext

from leetcode_coach.config import settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.core.languages import LANGUAGES
from leetcode_coach.problems.lists import problem_lists
from leetcode_coach.problems.packs import own_pack
from leetcode_coach.problems.packs.catalog import Catalog
from leetcode_coach.problems.questions.cache import Cache
from leetcode_coach.reports import progress


def problems(_: CompletionContext | None = None) -> list[str]:
    """The pack's, the learner's own, the cached and the logged. They are sorted, since the pack's order is a hint."""
    found = list(Catalog().problems)
    with contextlib.suppress(CoachError, OSError):
        data_dir = settings.load().data_dir
        found += (each.name for each in own_pack.folders(data_dir))
        found += Cache(data_dir).slugs()
        found += progress.logged()
    return sorted(set(found))


def clusters(_: CompletionContext) -> list[str]:
    return list(progress.clusters())


def lists(_: CompletionContext) -> list[str]:
    return [*problem_lists.built_in(), *problem_lists.own(settings.load().data_dir), problem_lists.ACCEPTED]


def languages(_: CompletionContext) -> list[str]:
    return list(LANGUAGES)


def lessons(_: CompletionContext) -> list[str]:
    """The ids of the lessons that were begun."""
    return sorted(path.stem for path in (settings.load().data_dir / "lessons").glob("l????????.jsonl"))
