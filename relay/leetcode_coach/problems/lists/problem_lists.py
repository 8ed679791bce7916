"""Lists of problems: the well-known ones, and the learner's own in `lists/` of their data folder."""

import logging
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from leetcode_coach.core.errors import CoachError, StorageError
from leetcode_coach.files.textfile import read_text
from leetcode_coach.problems.packs.catalog import BUILT_IN, Catalog
from leetcode_coach.problems.packs.problem_order import mixed
from leetcode_coach.problems.reference import SLUG

ACCEPTED = "accepted"
"""The name of the list of problems that LeetCode has accepted. It is worked out, and has no file."""
LONGEST = 1000

logger = logging.getLogger(__name__)


class ProblemList(NamedTuple):
    title: str
    problems: tuple[str, ...]


@cache
def built_in() -> dict[str, ProblemList]:
    tables = tomllib.loads((BUILT_IN / "lists.toml").read_text("utf-8"))
    cluster_of = {slug: name for name, cluster in Catalog().clusters.items() for slug in cluster.problems}
    return {
        name: ProblemList(each["title"], tuple(mixed((slug, cluster_of[slug]) for slug in each["problems"])))
        for name, each in tables.items()
    }


def save(name: str, slugs: Iterable[str], data_dir: Path) -> None:
    path = data_dir / "lists" / f"{name}.txt"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        (draft := path.with_suffix(".new")).write_text("".join(f"{slug}\n" for slug in slugs), "utf-8")
        draft.replace(path)
    except OSError as error:
        raise StorageError(f"Cannot write {path}: {error.strerror}. Put that right and try again.") from error


def delete(name: str, data_dir: Path) -> None:
    path = data_dir / "lists" / f"{name}.txt"
    try:
        path.unlink()
    except OSError as error:
        raise StorageError(f"Cannot remove {path}: {error.strerror}. Put that right and try again.") from error


def own(data_dir: Path) -> dict[str, ProblemList]:
    """Reads the learner's lists, which have one slug on each line. A file that cannot be read is skipped."""
    found = {}
    for path in sorted((data_dir / "lists").glob("*.txt")):
        if SLUG.fullmatch(path.stem) and path.stem not in (*built_in(), ACCEPTED):
            try:
                slugs = filter(SLUG.fullmatch, map(str.strip, read_text(path, "replace").splitlines()))
            except CoachError as error:
                logger.warning("%s", error)
            else:
                found[path.stem] = ProblemList(path.stem, tuple(dict.fromkeys(slugs))[:LONGEST])
    return found
