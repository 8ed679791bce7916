"""The learner's own pack, in `pack/` of their data folder. A broken problem is left out, and the rest load."""

import ast
import contextlib
import os
from pathlib import Path

from leetcode_coach.core.errors import BadFileError, CoachError
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.problems.packs.catalog import Catalog, PackProblem
from leetcode_coach.problems.packs.data_files import read_part
from leetcode_coach.problems.reference import SLUG, slugify

_IN_CASES = ("EDGES", "generate", "valid")


def folders(data_dir: Path) -> list[Path]:
    try:
        return sorted(each for each in (data_dir / "pack").iterdir() if each.is_dir() and each.name[0] not in "._")
    except OSError:
        return []


class OwnPack:
    """Safe to use from many threads."""

    def __init__(self, built_in: Catalog, data_dir: Path, box: Toolbox) -> None:
        self._built_in, self._data_dir, self._box = built_in, data_dir, box
        self._loaded: tuple[dict[PackProblem, str], Catalog] = {}, built_in
        """Each problem's fault, and the catalog. One assignment replaces both, so threads need no lock."""

    def catalog(self) -> Catalog:
        """Returns the built-in problems with the learner's own. It is the same object until a file changes."""
        known, catalog = self._loaded
        found = [PackProblem(folder, stamp=_stamp(folder)) for folder in folders(self._data_dir)]
        if found != list(known):
            faults = {each: known[each] if each in known else fault(each, self._box) for each in found}
            broken = {each.slug: why for each, why in faults.items() if why}
            catalog = self._built_in.with_own([each for each in found if each.slug not in broken], broken)
            self._loaded = faults, catalog
        return catalog


def fault(problem: PackProblem, box: Toolbox) -> str:
    """Returns why the problem cannot be practised, or "". It runs none of its code: `leetcode pack check` does."""
    try:
        _load(PackProblem(problem.folder), box)
    except CoachError as error:
        return str(error)
    return ""


def _load(problem: PackProblem, box: Toolbox) -> None:
    # Deferred because the grader is slow to import, and few learners have a pack of their own.
    from leetcode_coach.core.grading.key_faults import unusable

    folder = problem.folder
    if not SLUG.fullmatch(problem.slug) or problem.slug != slugify(problem.slug):
        raise BadFileError(f"{folder}: its name must be a slug. Rename it {slugify(problem.slug) or 'my-problem'}.")
    key = problem.problem.key
    assert key
    for why in unusable(key, box):
        raise BadFileError(f"{folder / 'key.toml'}: {why}. Correct that and try again.")
    if problem.spec.tables and not key.shape:
        raise BadFileError(f"{folder / 'key.toml'}: a SQL problem needs [shape]. Correct that and try again.")
    if problem.lang == "python3":
        _parsed(folder / "solution.py")
    nodes = (
        each for each in ast.walk(_parsed(folder / "cases.py")) if not isinstance(getattr(each, "ctx", 0), ast.Load)
    )
    defined = {getattr(node, field, None) for node in nodes for field in ("id", "name", "asname")}
    if lacking := [name for name in _IN_CASES if name not in defined]:
        raise BadFileError(f"{folder / 'cases.py'}: it does not define {lacking[0]}. Correct that and try again.")


def _parsed(path: Path) -> ast.Module:
    try:
        return ast.parse(read_part(path))
    except SyntaxError as error:
        raise BadFileError(f"{path}, line {error.lineno}: {error.msg}. Correct that and try again.") from error
    except (RecursionError, MemoryError):
        raise BadFileError(f"{path} is nested too deeply for Python. Correct that and try again.") from None


def _stamp(folder: Path) -> tuple[int, ...]:
    stats: list[os.stat_result] = []
    with contextlib.suppress(OSError):  # loading it then says why
        stats += (each.stat() for each in sorted(folder.iterdir()) if each.is_file())
    return tuple(stat.st_ctime_ns + stat.st_size for stat in stats)
