"""Pairing a phone, and revoking it.

A custom token can be used again and an ID token outlives its user, so neither can be revoked in time. Each
device therefore has a uid of its own, and the rules admit it only while `devices/<uid>` exists. They also make it sign
each request with that uid, which the relay looks up just before it runs the request.
"""

import base64
import json
import secrets
from dataclasses import dataclass
from typing import Any

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.integrations.firebase.database import Database

PAIRING_MINUTES = 10


@dataclass(frozen=True)
class Pairing:
    uid: str
    link: str
    code: str


def pair(db: Database, settings: Settings, name: str) -> Pairing:
    """The token would not fit a terminal's QR code, so it waits in the database under a short secret."""
    if not settings.firebase_api_key:
        raise CoachError("Pairing needs `firebase_api_key` in the settings. Run `leetcode setup phone`.")
    if not settings.app_url:
        raise CoachError(
            "No deploy has reported the app's address, and a link to a guessed one could reach a stranger. "
            "Publish the app with `leetcode setup phone`, or give its Hosting URL to `leetcode setup --app-url URL`."
        )
    uid, secret, now = f"device-{secrets.token_hex(4)}", secrets.token_urlsafe(16), db.server_time()
    offer = {"token": db.custom_token(uid), "uid": uid, "expires": now + PAIRING_MINUTES * 60_000}
    lapsed: dict[str, Any] = {}
    for old, each in _nodes(db, "pairings"):
        if each.get("expires", 0) < now:  # never opened, so its device goes with it
            lapsed |= {f"pairings/{old}": None, f"devices/{each.get('uid')}": None}
    db.update(lapsed | {f"devices/{uid}": {"name": name[:60], "paired": now}, f"pairings/{secret}": offer})

    fields = {"k": settings.firebase_api_key, "d": db.address.url, "r": db.address.root, "s": secret}
    if settings.auth_emulator_url:
        fields["a"] = settings.auth_emulator_url
    code = base64.urlsafe_b64encode(json.dumps(fields, separators=(",", ":")).encode()).decode().rstrip("=")
    return Pairing(uid, f"{settings.app_url.rstrip('/')}/#pair={code}", code)


def devices(db: Database) -> list[dict[str, Any]]:
    """Oldest first. `waiting` means that its link has not been opened."""
    waiting = {each.get("uid") for _, each in _nodes(db, "pairings")}
    listed = [
        {"uid": uid, "name": each.get("name", ""), "paired": each.get("paired", 0), "waiting": uid in waiting}
        for uid, each in _nodes(db, "devices")
    ]
    return sorted(listed, key=lambda each: each["paired"])


def revoke(db: Database, which: str) -> str:
    """Revokes the device with that uid or name, and returns its uid."""
    found = [each["uid"] for each in devices(db) if which.lower() in (each["uid"].lower(), each["name"].lower())]
    if len(found) != 1:
        why = "Several devices have that name" if found else f"No device is called {which}"
        raise CoachError(f"{why}. `leetcode devices` shows each one's id.")
    offers = {f"pairings/{secret}": None for secret, each in _nodes(db, "pairings") if each.get("uid") == found[0]}
    db.update(offers | {f"devices/{found[0]}": None})
    _refuse_unsigned(db)
    return str(found[0])


def _refuse_unsigned(db: Database) -> None:
    """The rules of 0.1.0 took requests that name no device, and any of those may be the revoked one's."""
    unsigned = [
        rid
        for rid, node in _nodes(db, "requests")
        if "result" not in node and isinstance(node.get("req"), dict) and not node["req"].get("uid")
    ]
    if unsigned:
        error = "A device was revoked while this waited, so it was not run. Send it again."
        result = {"ok": False, "at": db.server_time(), "code": "revoked", "error": error, "retry": False}
        db.update({f"requests/{rid}/result": json.dumps(result) for rid in unsigned})


def _nodes(db: Database, path: str) -> list[tuple[str, dict[str, Any]]]:
    value = db.get(path)
    return [(key, each) for key, each in value.items() if isinstance(each, dict)] if isinstance(value, dict) else []
