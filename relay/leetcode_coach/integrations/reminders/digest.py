"""What a reminder says. Of a problem it gives the title alone: its cluster or tags would give the approach away."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from urllib.parse import quote

from leetcode_coach.config.settings import Settings

_NAMED = 4
_LONGEST_TITLE = 100
TAG = "retests"
"""A device shows one notification for a tag, so today's takes the place of yesterday's."""


@dataclass(frozen=True)
class Digest:
    title: str
    body: str
    tag: str
    slug: str
    """The re-test that a tap opens."""


TRIAL = Digest("Reminders work", "Due re-tests will be announced like this.", "trial", "")


def digest(slugs: Sequence[str], title: Callable[[str], str], gaps: int = 0) -> Digest:
    """`slugs` are those of the due re-tests, oldest first. Gaps are only counted: a name may give an approach away."""
    drill = "1 topic is due for a drill" if gaps == 1 else f"{gaps} topics are due for a drill"
    if not slugs:
        return Digest(drill, "A few minutes will do. Open the app, or run: leetcode lesson --drill", TAG, "")
    slugs = list(dict.fromkeys(slugs))
    names = ", ".join(one_line(title(slug)) for slug in slugs[:_NAMED])
    more = f" and {len(slugs) - _NAMED} more" if len(slugs) > _NAMED else ""
    more += f". Also, {drill}." * bool(gaps)
    return Digest(
        "1 re-test is due" if len(slugs) == 1 else f"{len(slugs)} re-tests are due", names + more, TAG, slugs[0]
    )


def one_line(title: str) -> str:
    text = " ".join("".join(each if each.isprintable() else " " for each in title).split())
    return text if len(text) <= _LONGEST_TITLE else f"{text[: _LONGEST_TITLE - 1]}…"


def app_link(slug: str, settings: Settings) -> str | None:
    """Where a phone opens that re-test, if it has an app to open."""
    app = settings.app_url or next((f"https://{host}" for host in settings.allowed_hosts), "")
    return f"{app.rstrip('/')}/{f'#/retest/{quote(slug)}' if slug else ''}" if app else None
