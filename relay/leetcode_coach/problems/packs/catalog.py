"""The pack: one folder a problem, loaded when first asked for. docs/pack.md gives the format."""

import copy
import difflib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from leetcode_coach.config.bundle import PACK
from leetcode_coach.core.errors import UnknownProblemError
from leetcode_coach.core.key import Key
from leetcode_coach.core.pack_record import Part
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.text import listing
from leetcode_coach.problems import reference
from leetcode_coach.problems.packs import checks, statement
from leetcode_coach.problems.packs.data_files import read_part, read_toml
from leetcode_coach.problems.packs.problem_order import OWN, mixed
from leetcode_coach.problems.packs.spec import Spec
from leetcode_coach.problems.packs.starters import starters

BUILT_IN = PACK / "problems"


class Cluster(Part, frozen=True):
    title: str
    problems: tuple[str, ...]


@dataclass(frozen=True)
class PackProblem:
    folder: Path
    cluster: str | None = None
    stamp: tuple[int, ...] = ()
    """For a problem of the learner's own, this changes when a file does, so that nothing cached outlives an edit."""

    @property
    def slug(self) -> str:
        return self.folder.name

    @cached_property
    def spec(self) -> Spec:
        return read_toml(self.folder / "problem.toml", Spec)

    @property
    def lang(self) -> str:
        """The language of its own solutions."""
        return "mysql" if self.spec.tables else "python3"

    def source(self, name: str) -> str:
        """One of its solutions, such as `solution`, `brute` or `wrong/off_by_one`."""
        return read_part(self.folder / f"{name}.{'sql' if self.spec.tables else 'py'}")

    def names_in(self, subfolder: str) -> list[str]:
        files = sorted((self.folder / subfolder).glob("[!.]*.*"))
        return [f"{subfolder}/{file.stem}" for file in files if file.suffix.lower() in (".py", ".sql")]

    @cached_property
    def problem(self) -> Problem:
        spec = self.spec
        return Problem(
            slug=self.slug,
            title=spec.title,
            kind="sql" if spec.tables else "algorithm",
            statement=statement.render(read_part(self.folder / "statement.md"), spec),
            number=spec.number or None,
            difficulty=spec.difficulty,
            cluster=self.cluster,
            tags=spec.tags,
            columns=spec.columns,
            table_columns=tuple(column for table in spec.tables.values() for column in table),
            starters=starters(spec),
            key=checks.added(read_toml(self.folder / "key.toml", Key), self.folder / "checks.toml", spec),
            solution=self.source("solution"),
        )


class Catalog:
    def __init__(self, root: Path = BUILT_IN) -> None:
        self.clusters = read_toml(root / "clusters.toml", dict[str, Cluster])
        cluster_of = {slug: name for name, cluster in self.clusters.items() for slug in cluster.problems}
        self.problems = {slug: PackProblem(root / slug, cluster_of[slug]) for slug in mixed(cluster_of.items())}
        """In the order in which they are offered."""
        self.broken: Mapping[str, str] = {}
        """For each of the learner's problems that did not load, its folder's name and a message with the cause."""

    def with_own(self, own: Iterable[PackProblem], broken: Mapping[str, str]) -> "Catalog":
        """Returns a copy with the learner's problems added. Each replaces a built-in problem with the same slug."""
        joined, added = copy.copy(self), []
        joined.problems, joined.broken = dict(self.problems), broken
        for each in own:
            ours = self.problems.get(each.slug)
            joined.problems[each.slug] = PackProblem(each.folder, ours.cluster if ours else OWN, each.stamp)
            added += [each.slug] * (not ours)
        if added:
            joined.clusters = self.clusters | {OWN: Cluster(title="Your own", problems=tuple(added))}
        return joined

    def get(self, wanted: reference.Reference) -> PackProblem | None:
        if wanted.number is not None:
            return next((each for each in self.problems.values() if (each.spec.number or None) == wanted.number), None)
        found = self.problems.get((wanted.slug or "").lower())
        titled = (each for each in self.problems.values() if reference.slugify(each.spec.title) == wanted.slug)
        return found or (next(titled, None) if wanted.title else None)

    def find(self, text: str) -> PackProblem:
        """Finds a problem by slug, URL, number or title."""
        wanted = reference.parse(text)
        if found := self.get(wanted):
            return found
        name = wanted.slug if wanted.number is None else wanted.number
        raise UnknownProblemError(f"{name} is not in the pack.{self.guess(wanted)} `leetcode list` shows what is.")

    def guess(self, wanted: reference.Reference, others: Iterable[str] = ()) -> str:
        """Returns " Did you mean ...?" if the slug looks like a typo for a known one, and otherwise ""."""
        close = difflib.get_close_matches(
            wanted.slug or "", {*self.problems, *others} - {wanted.slug or ""}, cutoff=0.7
        )
        return f" Did you mean {listing(close, 'or')}?" if close else ""
