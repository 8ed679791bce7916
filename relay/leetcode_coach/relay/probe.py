"""Looking at the learner's Accepted list: only while a session waits for one, and once a minute at most."""

import contextlib
import logging
import threading
from collections.abc import Callable, Iterable

import msgspec

from leetcode_coach.core.errors import CoachError, StorageError
from leetcode_coach.core.session.events import ProbeNews
from leetcode_coach.core.session.state import Session
from leetcode_coach.files import lines
from leetcode_coach.integrations.leetcode import guard
from leetcode_coach.integrations.leetcode.client import Site
from leetcode_coach.relay.deps import Deps

EVERY = 60_000
IDLE = 2 * 3_600_000

Tell = Callable[[Session, int | None, ProbeNews | None, str], None]
"""Takes a session, the time of its problem's latest Accepted, the news otherwise, and why it is `unknown`."""

logger = logging.getLogger(__name__)


class _Record(msgspec.Struct):
    at: int | None = None
    """When the last call began."""
    user: str = ""
    slugs: dict[str, int] = {}
    """The latest Accepted of each problem ever seen: the site lists only twenty."""


class Probe:
    def __init__(self, deps: Deps, sessions: Callable[[], Iterable[Session]], tell: Tell) -> None:
        self._deps = deps
        self._sessions = sessions
        self._tell = tell
        self._path = deps.relay_dir / "accepted.json"
        self._record = _Record()
        self._back_at: dict[str, int] = {}
        self._mutex = threading.Lock()
        self.enabled = bool(deps.probe or deps.settings.username or deps.settings.accepted_via == "guard")
        self.on_wanted: Callable[[], object] = lambda: None
        """Called, from any thread, when a sweep should not wait for its minute."""
        if self.enabled:
            self._reload()

    @property
    def at(self) -> int | None:
        return self._record.at

    def needed_by(self, session: Session) -> bool:
        """Whether step 4 takes an Accepted, and no local pass will do."""
        start = session.start
        return self.enabled and not (start.retest or start.interview or self._deps.settings.local_pass)

    def wait_ms(self) -> int:
        """Until the next call is allowed."""
        return 0 if self.at is None else min(EVERY, max(0, self.at + EVERY - self._deps.clock_ms()))

    def changed(self, session: Session) -> None:
        if self.enabled and session.awaits_accepted and not self.wait_ms():
            self.on_wanted()

    def learner_is_back(self, session: Session) -> None:
        """For signs of life that the log does not record."""
        if self.enabled and session.awaits_accepted:
            self._back_at[session.id] = self._deps.clock_ms()
            self.changed(session)

    def sweep(self) -> None:
        """Blocks for the call, if one is due."""
        if not self.enabled:
            return
        with self._mutex:
            watched = self._watched()
            if not watched:
                return
            news, why = self._look() if self._take_turn() else (None, "")
            for session in watched:
                self._tell(session, self._record.slugs.get(session.start.slug), news, why)

    def _watched(self) -> list[Session]:
        now, watched = self._deps.clock_ms(), []
        waiting = {session.id: session for session in self._sessions() if session.awaits_accepted}
        for sid in self._back_at.keys() - waiting.keys():
            del self._back_at[sid]
        for session in waiting.values():
            if now - max(session.active_at, self._back_at.get(session.id, 0)) < IDLE:
                watched.append(session)
            elif session.probe and not session.probe_paused:
                self._tell(session, None, "paused", "")
        return watched

    def _take_turn(self) -> bool:
        """The time is stored before the call, so that neither a crash nor a second process makes another."""
        with contextlib.ExitStack() as stack:
            with contextlib.suppress(StorageError):
                stack.enter_context(lines.Locked(self._path.with_suffix(".lock"), write=True))
                self._reload()
            now, last = self._deps.clock_ms(), self.at
            if last is not None and 0 <= now - last < EVERY:
                return False
            self._record.at = now
            self._save()
            return last is None or now > last  # else the clock was set back, and the minute starts again

    def _look(self) -> tuple[ProbeNews, str]:
        try:
            recent = self._recent()
        except CoachError as error:
            return "unknown", str(error)
        except Exception:
            logger.exception("The look at the Accepted list failed")
            recent = None
        if recent is None:
            return "unknown", "The list of Accepteds could not be had."
        known = self._record.slugs
        if new := {slug: at for slug, at in sorted(recent) if at > known.get(slug, 0)}:
            known.update(new)
            self._save()
        return "not_yet", ""

    def _recent(self) -> list[tuple[str, int]] | None:
        deps = self._deps
        if deps.probe:
            recent = deps.probe()
            return None if recent is None else [(slug, int(at)) for slug, at in recent]
        if deps.settings.accepted_via == "guard":
            return [(each.title_slug, int(each.timestamp) * 1000) for each in guard.recent_accepted()]
        return [
            (each.slug, each.at) for each in Site(deps.settings.leetcode_url).recent_accepted(deps.settings.username)
        ]

    def _reload(self) -> None:
        user, mine = self._deps.settings.username, self._record
        with contextlib.suppress(OSError, msgspec.DecodeError, ValueError):
            stored = msgspec.json.decode(self._path.read_bytes(), type=_Record)
            mine.at = max(filter(None, (mine.at, stored.at)), default=None)
            mine.slugs = stored.slugs | mine.slugs if stored.user == user else mine.slugs
        mine.user = user

    def _save(self) -> None:
        try:
            lines.replace_file(self._path, msgspec.json.encode(self._record))
        except StorageError as error:
            logger.warning("%s", error)
