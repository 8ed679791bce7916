"""Which problem a session is about: from the pack, the cache, the site, or a pasted statement."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace
from rapidfuzz.distance import OSA

from leetcode_coach.core import languages
from leetcode_coach.core.errors import Refusal, SiteError, UnknownProblemError
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session.events import SessionStart
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.problems import reference
from leetcode_coach.problems.packs.catalog import Catalog, PackProblem
from leetcode_coach.problems.packs.own_pack import OwnPack
from leetcode_coach.problems.questions.cache import Cache
from leetcode_coach.problems.questions.fetcher import Fetch, Fetcher, Site
from leetcode_coach.problems.questions.question import Question
from leetcode_coach.problems.questions.to_problem import problem_from, title_from
from leetcode_coach.problems.reference import Reference
from leetcode_coach.problems.statements import pasted
from leetcode_coach.problems.statements.visible_text import visible

_CACHED_PROBLEMS = 32
"""This is more than the sessions that a learner has open. Each problem takes about 30 KB."""


class Problems:
    """Safe to use from many threads."""

    def __init__(self, catalog: Catalog, box: Toolbox, data_dir: Path, site: Site, fetch: Fetch | None = None) -> None:
        self._own, self.box = OwnPack(catalog, data_dir, box), box
        self.catalog = self._own.catalog()
        """It includes the learner's own problems, as of the last call of `refreshed`."""
        self._fetcher = Fetcher(Cache(data_dir), site, fetch)
        self._built = lru_cache(_CACHED_PROBLEMS)(self._build)

    def refreshed(self) -> Catalog:
        """Returns the catalog after rereading the learner's own pack, which may be edited while the relay runs."""
        self.catalog = self._own.catalog()
        return self.catalog

    def slug_of(self, text: str, statement: str | None, is_live: Callable[[str], bool]) -> str:
        """May call the site, and fills the cache. Raises a Refusal when there is nothing to work from."""
        try:
            wanted = reference.parse(text)
        except UnknownProblemError as error:
            raise Refusal("unknown_problem", str(error)) from None
        if packed := self.refreshed().get(wanted):
            return packed.slug
        known = self._fetcher.offline(wanted)
        if known and (known.content or is_live(known.title_slug)):
            return known.title_slug
        site_error = None
        try:
            known = self._fetcher.online(wanted) or known
        except SiteError as error:
            site_error = error
        if statement and visible(statement).strip() and not (known and known.content):
            # It is kept, so that a re-test does not ask for it again.
            known = self._fetcher.keep(replace(known or _pasted_question(wanted, statement), pasted=statement))
        if known and (known.content or known.pasted):
            return known.title_slug
        for slug in (known and known.title_slug, wanted.slug, wanted.title):
            if slug and reference.SLUG.fullmatch(slug) and is_live(slug):
                return slug
        raise self._refusal(wanted, known, site_error)

    def problem(self, start: SessionStart) -> Problem:
        """Never calls the site. If the cache was deleted, the problem has only what the session's log holds."""
        if packed := self.catalog.problems.get(start.slug):
            return packed.problem
        sql = languages.canonical(start.lang or "") in languages.SQL
        return self._built(start.slug, start.statement or None, sql, self._fetcher.cache.stamp(start.slug))

    def judged(self, start: SessionStart) -> PackProblem | Question:
        return self.catalog.problems.get(start.slug) or self._question(start.slug, start.statement)

    def find(self, text: str) -> tuple[Problem, PackProblem | Question]:
        """Looks a problem up for a command that has no session. Raises a CoachError."""
        try:
            start = SessionStart(slug=self.slug_of(text, None, lambda _: False))
        except Refusal as refusal:
            how = f" {reference.paste_by_file(text)}" if refusal.extra else ""
            raise UnknownProblemError(refusal.error + how) from None
        return self.problem(start), self.judged(start)

    def known(self, wanted: Reference) -> str | None:
        """The slug, if the problem is in the pack or the cache."""
        if packed := self.catalog.get(wanted):
            return packed.slug
        kept = self._fetcher.offline(wanted)
        return kept.title_slug if kept else None

    def title(self, slug: str) -> str:
        if packed := self.catalog.problems.get(slug):
            return packed.spec.title
        known = self._fetcher.kept(slug)
        return (known and known.title) or title_from(slug)

    def _question(self, slug: str, statement: str | None) -> Question:
        known = self._fetcher.kept(slug) or Question(slug)
        own = statement if statement and visible(statement).strip() else None if known.content else known.pasted
        return replace(known, title_slug=slug, pasted=own)

    def _build(self, slug: str, statement: str | None, sql: bool, _stamp: object) -> Problem:
        return problem_from(self._question(slug, statement), sql=sql)

    def _refusal(self, wanted: Reference, known: Question | None, site_error: SiteError | None) -> Refusal:
        if fault := self.catalog.broken.get(wanted.slug or ""):
            return Refusal("unknown_problem", f"Your own problem {wanted.slug} does not load. {fault}")
        if known:
            why = "is a premium problem, so LeetCode withholds its statement" if known.is_paid_only else "has no text"
            advice = f"{known.title or known.title_slug} {why}. If you can open it, paste the statement."
            return Refusal("needs_statement", advice, reason="premium" if known.is_paid_only else "empty")
        cached = self._fetcher.cache.slugs()
        guess = self.catalog.guess(wanted, cached)
        name = wanted.slug if wanted.number is None else f"problem {wanted.number}"
        if site_error:
            advice = f"I have no copy of {name}.{guess} {site_error} Or paste the statement."
            typo = any(_is_typo(wanted.slug or "", slug) for slug in (*self.catalog.problems, *cached))
            return Refusal("unknown_problem" if typo else "needs_statement", advice, reason=site_error.reason)
        if wanted.chinese:
            advice = f"{name} seems to be on leetcode.cn alone, which I do not fetch from. Paste the statement."
            return Refusal("needs_statement", advice, reason="unknown")
        name = f"problem called {name}" if wanted.number is None else name
        advice = f"LeetCode has no {name}.{guess} Check the name, or paste the statement if it is from elsewhere."
        return Refusal("unknown_problem", advice, reason="unknown")


def _is_typo(typed: str, slug: str) -> bool:
    """Whether they differ by one letter that is not at either end, where a series differs: 3sum, 4sum; -ii, -iii."""
    return OSA.distance(typed, slug) == 1 and typed[:1] == slug[:1] and typed.rstrip("iv") != slug.rstrip("iv")


def _pasted_question(wanted: Reference, statement: str) -> Question:
    """Makes the question for a problem that is known only from its pasted statement."""
    own = pasted.read(statement)
    slug = wanted.slug or reference.slugify(own.title or "")[:150] or f"problem-{wanted.number}"
    number = wanted.number or own.number
    return Question(slug, own.title or "", question_frontend_id=str(number) if number else None)
