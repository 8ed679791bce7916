"""The work of `leetcode pair` and `leetcode devices`."""

import contextlib
import json
import time
from collections.abc import Iterator
from dataclasses import asdict

import segno
from firebase_admin.exceptions import FirebaseError
from google.auth.exceptions import GoogleAuthError

from leetcode_coach.config import settings as settings_file
from leetcode_coach.config.settings import Settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.integrations.firebase import devices
from leetcode_coach.integrations.firebase.database import Database
from leetcode_coach.integrations.firebase.project import advice
from leetcode_coach.integrations.reminders import state
from leetcode_coach_clients.connection.daemon import connect


@contextlib.contextmanager
def database(settings: Settings) -> Iterator[Database]:
    try:
        yield Database(settings)
    except (FirebaseError, GoogleAuthError) as error:
        raise CoachError(advice(error)) from error


def pair(name: str, *, as_json: bool) -> None:
    settings = settings_file.load()
    if settings.allowed_hosts and not settings.rtdb_url:
        _pair_through_tunnel(settings, as_json=as_json)
        return
    with database(settings) as db:
        pairing = devices.pair(db, settings, name)
    if as_json:
        print(json.dumps(asdict(pairing)))
        return
    _show(pairing.link)
    phone = connect().phone()
    if phone["state"] == "off":
        print("\nThe relay was started before the database was set up. Run `leetcode relay --stop`, then `leetcode`.")
    elif phone["state"] != "online":
        print(f"\n{phone['detail']}")


def _pair_through_tunnel(settings: Settings, *, as_json: bool) -> None:
    link = f"https://{settings.allowed_hosts[0]}/#login={connect().api.ticket()}"
    if as_json:
        print(json.dumps({"link": link}))
    else:
        _show(link)


def _show(link: str) -> None:
    segno.make(link, error="l").terminal(compact=True, border=2)
    print(
        f"Scan that with the phone's camera, or paste this into the app:\n\n{link}\n\n"
        f"It works once, within {devices.PAIRING_MINUTES} minutes. On an iPhone, add the app to the Home Screen\n"
        "first and paste it there: Safari and the app share nothing."
    )


def show_devices(revoke: str | None, *, as_json: bool) -> None:
    settings = settings_file.load()
    with database(settings) as db:
        revoked = revoke and devices.revoke(db, revoke)
        ended = _end_pushes(settings, revoked) if revoked else []
        listed = devices.devices(db)
    if as_json:
        print(json.dumps(listed, indent=2))
        return
    if revoked:
        print(f"Revoked {revoked}.")
    if ended:
        print("It gets no more reminders.")
    if any(each.uid is None for each in ended):
        print("Reminders that were turned on in version 0.1.0 have ended too. Open the app on a device to renew them.")
    for each in listed:
        day = time.strftime("%Y-%m-%d", time.localtime(each["paired"] / 1000))
        print(f"{each['uid']}  {day}  {each['name']}{'  (link not opened)' * each['waiting']}")
    print("To revoke one: leetcode devices revoke ID" if listed else "No phone is paired. `leetcode pair` pairs one.")


def _end_pushes(settings: Settings, uid: str) -> list[state.Device]:
    """Ends the device's push subscriptions, and those of unknown devices. The app renews one that it finds gone."""
    subscribed = [each for each in state.read(settings.relay_dir / state.FILE).devices if each.uid in (uid, None)]
    try:
        for each in subscribed:
            connect().request("push_unsubscribe", endpoint=each.subscription.endpoint)
    except CoachError as error:
        raise CoachError(
            f"The device is revoked, but may still get reminders. {error} "
            f"To end them, stop the relay and delete {settings.relay_dir / 'vapid.json'}."
        ) from error
    return subscribed
