"""The names that a command can be given, read off the disk. Nothing is written, fetched or asked of the relay."""

import contextlib
from pathlib import Path

from leetcode_coach.config import settings
from leetcode_coach.core.errors import CoachError


def problems() -> list[str]:
    """The pack's, the learner's own, those in the cache and those with a log. The pack's order would be a hint."""
    from leetcode_coach.problems.packs import own_pack
    from leetcode_coach.problems.packs.catalog import Catalog
    from leetcode_coach.problems.questions.cache import Cache
    from leetcode_coach.reports import progress

    found = list(Catalog().problems)
    with contextlib.suppress(CoachError, OSError):
        found += (each.name for each in own_pack.folders(_data_dir()))
        found += Cache(_data_dir()).slugs()
        found += progress.logged()
    return sorted(set(found))


def clusters() -> list[str]:
    from leetcode_coach.reports import progress

    return list(progress.clusters())


def lists() -> list[str]:
    from leetcode_coach.problems.lists import problem_lists as files

    return [*files.built_in(), *files.own(_data_dir()), files.ACCEPTED]


def languages() -> list[str]:
    from leetcode_coach.core.languages import LANGUAGES

    return [name for name, language in LANGUAGES.items() if language.kind]


def lessons() -> list[str]:
    """The ids of those that were begun."""
    return sorted(path.stem for path in (_data_dir() / "lessons").glob("l????????.jsonl"))


def bundled_lessons() -> list[str]:
    from leetcode_coach.lessons.tutors import bundled

    return sorted(path.stem for path in bundled.FOLDER.glob("*.toml"))


def _data_dir() -> Path:
    return settings.load().data_dir
