"""Finding a problem from outside the pack: in the cache, else on the site."""

import logging
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from leetcode_coach.core.errors import SiteError, StorageError
from leetcode_coach.problems.questions.cache import Cache, decode
from leetcode_coach.problems.questions.question import Question
from leetcode_coach.problems.reference import Reference, slugify

Fetch = Callable[[str], dict[str, Any] | None]

logger = logging.getLogger(__name__)


class SearchResult(Protocol):
    @property
    def title(self) -> str: ...
    @property
    def title_slug(self) -> str: ...


class Site(Protocol):
    """What this module needs from a LeetCode client. Each call raises SiteError when it gets no usable answer."""

    def question(self, slug: str) -> dict[str, Any] | None: ...
    def search(self, words: str) -> Sequence[SearchResult]: ...
    def numbered(self, number: int) -> SearchResult | None: ...


class Fetcher:
    def __init__(self, cache: Cache, site: Site, fetch: Fetch | None = None) -> None:
        self.cache, self._site, self._fetch = cache, site, fetch
        self._unsaved: dict[str, Question] = {}
        """Questions that could not be cached. A full disk must not stop a session that has its statement."""

    def kept(self, slug: str) -> Question | None:
        return self._unsaved.get(slug.lower()) or self.cache.get(slug)

    def keep(self, question: Question) -> Question:
        try:
            question = self.cache.put(question)
            self._unsaved.pop(question.title_slug.lower(), None)
        except StorageError as error:
            logger.warning("%s", error)
            self._unsaved[question.title_slug.lower()] = question
        return question

    def offline(self, wanted: Reference) -> Question | None:
        if wanted.number is not None:
            return self.cache.named(wanted.number)
        slug = wanted.slug or ""
        # A title may be the slug of another problem, which had that title once.
        return (self.cache.named(slug) if wanted.title else None) or self.kept(slug)

    def online(self, wanted: Reference) -> Question | None:
        """None when the site knows of no such problem. Raises SiteError."""
        found = self._fetched(wanted.slug) if wanted.slug else None
        if wanted.number is not None and not (found and found.number == wanted.number):
            listed = self._site.numbered(wanted.number)
            return self._fetched(listed.title_slug) if listed else None
        if wanted.title and not found and not self._fetch:
            rows = (row for row in self._site.search(wanted.title) if slugify(row.title) == wanted.slug)
            return next((self._fetched(row.title_slug) for row in rows), None)
        return found

    def _fetched(self, slug: str) -> Question | None:
        record = (self._fetch or self._site.question)(slug)
        if not record:
            return None
        try:
            return self.keep(decode(record | {"titleSlug": record.get("titleSlug") or slug}))
        except ValueError as error:
            raise SiteError("bad_reply", f"LeetCode's reply made no sense: {error}. Try again later.") from error
