"""Three read-only calls into leetcode-guard, where it is installed.

Its modules are looked up on each call, and only the four that are named here, so that its ledger, credits and
unlocks are out of the coach's reach. A call that cannot be answered raises: an empty answer would mean "not solved".
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module

from leetcode_coach.core.errors import CoachError


class GuardUnavailableError(CoachError):
    """leetcode-guard is not installed, or could not answer."""


@dataclass(frozen=True)
class Submission:
    title_slug: str
    timestamp: int
    """Unix seconds."""


@contextmanager
def _guarded() -> Iterator[None]:
    try:
        yield
    except GuardUnavailableError:
        raise
    except ImportError as error:
        advice = 'Install it beside leetcode-coach, or set `accepted_via = "client"`.'
        raise GuardUnavailableError(f"leetcode-guard cannot be loaded ({error}). {advice}") from error
    except Exception as error:  # another program's errors, whose types we cannot name without importing it
        advice = "Check that it works by itself and is up to date."
        raise GuardUnavailableError(f"leetcode-guard failed ({type(error).__name__}: {error}). {advice}") from error


def solved_slugs(slugs: Iterable[str]) -> frozenset[str]:
    """Those of the slugs that the learner has solved on LeetCode."""
    wanted = list(slugs)
    with _guarded():
        client = import_module("leetcode_guard._settings").build_client()
        return frozenset(import_module("leetcode_guard._live_solved").check_solved(client.post, wanted).solved)


def recent_accepted() -> tuple[Submission, ...]:
    with _guarded():
        client = import_module("leetcode_guard._settings").build_client()
        found = import_module("leetcode_guard._submissions").fetch_recent_ac(client.post, client.username)
        if not found.usable:
            raise GuardUnavailableError(f"leetcode-guard got no Accepted list ({found.reason}). Try again later.")
        return tuple(Submission(each.title_slug, int(each.timestamp)) for each in found.submissions)


def phone_id_token(app: str, timeout_seconds: float = 10) -> Callable[[], str]:
    """A callable that gives a current Firebase ID token."""
    with _guarded():
        connection = import_module("leetcode_guard._snapshot_auth").connect(app, timeout_seconds=timeout_seconds)
        token: Callable[[], str] = connection.auth.id_token
        return token
