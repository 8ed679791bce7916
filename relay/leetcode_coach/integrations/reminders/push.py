"""Web Push: our VAPID key, checking a subscription, and sending to it."""

import base64
import contextlib
import json
import re
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import msgspec

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.commands import Subscribe
from leetcode_coach.core.errors import CoachError, Refusal
from leetcode_coach.files import lines
from leetcode_coach.integrations.reminders.channel import DeliveryError, GoneError
from leetcode_coach.integrations.reminders.digest import Digest

# Stricter than a URL parser, since two of those can disagree on the host of a URL with `@` or `\` in it.
_ENDPOINT = re.compile(r"(https://[a-z0-9.-]+|http://(127\.0\.0\.1|localhost))(:[0-9]{1,5})?(/[!-~]*)?", re.I | re.A)
_CONTACT = re.compile(
    r"(?:mailto:)?([^\s@:]+@[\w-]+(?:\.[\w-]+)+)|(https://[\w-]+(?:\.[\w-]+)+)(?:[:/].*)?", re.I | re.A
)
_NOBODY = "mailto:leetcode-coach@example.org"
"""Push services insist on a contact, and Apple's refuses one at localhost."""
_LIFE_SECONDS = 12 * 60 * 60
_PATIENCE_SECONDS = 40
_LONGEST_REASON = 200
_P256_PRIME = 2**256 - 2**224 + 2**192 + 2**96 - 1
_P256_B = 0x5AC635D8AA3A93E7B3EBBD55769886BC651D06B0CC53B0F63BCE3C3E27D2604B


class Key(msgspec.Struct, frozen=True):
    """Both halves in base64url. The public one is stored so that telling it takes no cryptography."""

    private: Annotated[str, msgspec.Meta(pattern=r"^[\w-]{43}$")]
    public: Annotated[str, msgspec.Meta(pattern=r"^[\w-]{87}$")]


def read_key(path: Path) -> Key | None:
    with lines.as_advice(path), contextlib.suppress(FileNotFoundError, msgspec.DecodeError, ValueError):
        if path.stat().st_mode & 0o077:
            path.chmod(0o600)
        return msgspec.json.decode(path.read_bytes(), type=Key)
    return None


def make_key(path: Path) -> Key:
    key = Key(**_courier({}))
    lines.replace_file(path, msgspec.json.encode(key))
    return key


def checked(subscription: Subscribe) -> Subscribe:
    """The same, with its keys in base64url."""
    if not _ENDPOINT.fullmatch(subscription.endpoint):
        raise Refusal("bad_request", "A push endpoint must be an https:// URL, or on loopback. Subscribe again.")
    point, secret = _decoded(subscription.p256dh), _decoded(subscription.auth)
    if not _is_on_curve(point) or len(secret) != 16:
        raise Refusal("bad_request", "Those are not the keys of a push subscription. Subscribe again.")
    return Subscribe(subscription.endpoint, *(base64.urlsafe_b64encode(each).decode() for each in (point, secret)))


def _decoded(text: str) -> bytes:
    try:
        return base64.urlsafe_b64decode(text + "==")
    except ValueError:
        return b""


def _is_on_curve(point: bytes) -> bool:
    x, y = int.from_bytes(point[1:33]), int.from_bytes(point[33:])
    return len(point) == 65 and point[0] == 4 and (x**3 - 3 * x + _P256_B - y**2) % _P256_PRIME == 0


def host(subscription: Subscribe) -> str:
    return subscription.endpoint.split("/")[2]


def contact(settings: Settings) -> str:
    found = _CONTACT.fullmatch(settings.push_contact) or _CONTACT.fullmatch(settings.app_url)
    return found[2] or f"mailto:{found[1]}" if found else _NOBODY


def check_contact(settings: Settings) -> None:
    if settings.push_contact and not _CONTACT.fullmatch(settings.push_contact):
        raise CoachError(f"`push_contact` must be an email address or an https:// URL, not {settings.push_contact!r}.")


def send(subscription: Subscribe, key: Key, settings: Settings, digest: Digest) -> None:
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    answer = _courier(
        {
            "private": key.private,
            "subscription_info": {"endpoint": subscription.endpoint, "keys": keys},
            "data": json.dumps(asdict(digest), ensure_ascii=False),
            "vapid_claims": {"sub": contact(settings)},
            "ttl": _LIFE_SECONDS,
        }
    )
    status = answer.get("status")
    if status in (404, 410):
        raise GoneError("The subscription has ended. Turn reminders on again in the app.")
    if not status:
        raise DeliveryError(f"The push service failed: {answer['error']}. Check the network.")
    if status >= 300:
        reason = _shown(answer.get("reason", ""), subscription)
        said = f"The push service answered {status}{f' ({reason})' if reason else ''}."
        advice = " Check this computer's clock and `push_contact`, or turn reminders off and on in the app."
        raise DeliveryError(said + advice if status in (401, 403) else said)


def _shown(reason: str, subscription: Subscribe) -> str:
    """As one short line. It may quote the endpoint, whose path is a secret."""
    for secret in re.findall(r"[\w:%+=-]{16,}", subscription.endpoint.partition(host(subscription))[2]):
        reason = reason.replace(secret, "…")
    printable = "".join(each if each.isprintable() else " " for each in reason)
    return " ".join(printable.split())[:_LONGEST_REASON].rstrip(". ")


def _courier(job: dict[str, Any]) -> dict[str, Any]:
    """The job goes by a pipe, since anyone on the computer can read a command's arguments."""
    command = [sys.executable, "-P", str(Path(__file__).with_name("courier.py"))]
    try:
        done = subprocess.run(command, input=json.dumps(job), capture_output=True, text=True, timeout=_PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        raise DeliveryError("The push service did not answer in time. Check the network.") from None
    except OSError as error:
        raise DeliveryError(f"The push sender could not start: {error.strerror}.") from error
    if done.returncode:
        raise DeliveryError(f"The push sender failed: {done.stderr.strip().rpartition(chr(10))[2]}")
    answer: dict[str, Any] = json.loads(done.stdout)
    return answer
