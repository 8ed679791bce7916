"""Checks of the programs and services that the coach talks to. They only read."""

from collections.abc import Iterator
from typing import cast

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.errors import SiteError
from leetcode_coach.integrations.anki import delivery
from leetcode_coach.integrations.leetcode import guard
from leetcode_coach.integrations.leetcode.client import Site
from leetcode_coach.integrations.models import health
from leetcode_coach_clients.commands.doctor.finding import PATIENCE, Finding, State
from leetcode_coach_clients.connection.daemon import Daemon


def models(settings: Settings) -> Iterator[Finding]:
    if not settings.models:
        yield Finding("models", "off", "Answers are graded by rules. For a model's help as well, set `models`.")
        return
    for name, works, detail in health.check(settings):
        yield Finding("models", "ok" if works else "fail", f"{name}: {detail}")


def firebase(settings: Settings) -> Iterator[Finding]:
    if not settings.rtdb_url:
        yield Finding("firebase", "off", "For the phone, run `leetcode setup`.")
        return
    # Deferred because firebase-admin is heavy, and most learners use no phone.
    from firebase_admin.exceptions import FirebaseError
    from google.auth.exceptions import GoogleAuthError

    from leetcode_coach.integrations.firebase.database import Database
    from leetcode_coach.integrations.firebase.project import advice

    try:
        paired = len(Database(settings, PATIENCE).get("devices", shallow=True) or ())
    except (FirebaseError, GoogleAuthError) as error:
        said = advice(error)
        yield Finding("firebase", "warn" if "cannot be reached" in said else "fail", said)
        return
    if settings.firebase_key and not settings.app_url:
        how = "Publish it with `leetcode setup phone`, or give its Hosting URL to `leetcode setup --app-url`."
        yield Finding("firebase", "warn", f"No deploy has reported the app's address, so no phone can pair. {how}")
        return
    daemon = Daemon(settings)
    phone = daemon.api.get("/coach/heartbeat")["phone"] if daemon.is_up() else None
    if phone is None:
        advice_on_relay = "the phone gets no answer until the relay runs. See `leetcode service install`."
        yield Finding("firebase", "warn", f"The database answers, but {advice_on_relay}")
    elif phone["state"] == "off":
        yield Finding("firebase", "warn", "The relay was started before this was set up. Run `leetcode relay --stop`.")
    elif phone["state"] != "online":
        yield Finding("firebase", "warn", phone["detail"])
    else:
        yield Finding("firebase", "ok", f"Connected. Devices paired: {paired}. `leetcode pair` adds one.")


def anki(settings: Settings) -> Iterator[Finding]:
    state, detail = delivery.check(settings)
    yield Finding("anki", cast(State, state), detail)


def leetcode(settings: Settings) -> Iterator[Finding]:
    """Checks the site, and the username if one is set, with a single call."""
    site, name = Site(settings.leetcode_url, PATIENCE), settings.username if settings.accepted_via == "client" else ""
    try:
        accepted = site.recent_accepted(name) if name else site.question("two-sum")
    except SiteError as error:
        if error.reason in ("unknown_user", "private"):
            yield Finding("leetcode", "ok", "The site answers.")
            yield Finding("username", "fail", f"{name}: {error}")
            return
        lasting = error.reason == "schema" or "no web address" in str(error)
        yield Finding("leetcode", "fail" if lasting else "warn", f"{error} The pack and cached problems still work.")
        if name:
            yield Finding("username", "warn", f"{name} cannot be checked until the site answers.")
        return
    yield Finding("leetcode", "ok", "The site answers.")
    if name and accepted:
        yield Finding("username", "ok", f"{name}'s Accepted submissions can be read.")
    elif name:
        yield Finding("username", "warn", f"{name} shows no Accepted yet. If you have some, make the profile public.")


def username(settings: Settings) -> Iterator[Finding]:
    """Reports on leetcode-guard, or on a missing username. The `leetcode` check above tries a username that is set."""
    if settings.accepted_via == "guard":
        try:
            guard.recent_accepted()
        except guard.GuardUnavailableError as error:
            yield Finding("username", "fail", f'{error} Or set `accepted_via = "client"`.')
        else:
            yield Finding("username", "ok", "Accepted submissions can be read through leetcode-guard.")
    elif not settings.username:
        yield Finding(
            "username", "off", "Step 4 passes on the local judge. To have it wait for an Accepted, set `username`."
        )
