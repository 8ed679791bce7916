"""A reminder by Web Push, to each browser that has subscribed."""

import base64
import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.commands import Subscribe
from leetcode_coach.core.errors import Refusal
from leetcode_coach.integrations import http
from leetcode_coach.integrations.reminders.channels.base import Check, DeliveryError, Destination, GoneError, Setup
from leetcode_coach.integrations.reminders.digest import Digest

# Stricter than a URL parser, since two of those can disagree on the host of a URL with `@` or `\` in it.
_ENDPOINT = re.compile(r"(https://[a-z0-9.-]+|http://(127\.0\.0\.1|localhost))(:[0-9]{1,5})?(/[!-~]*)?", re.I | re.A)
_CONTACT = re.compile(
    r"(?:mailto:)?([^\s@:]+@[\w-]+(?:\.[\w-]+)+)|(https://[\w-]+(?:\.[\w-]+)+)(?:[:/].*)?", re.I | re.A
)
_DEFAULT_CONTACT = "mailto:leetcode-coach@example.org"
"""Push services insist on a contact, and Apple's refuses one at localhost."""
_TTL_SECONDS = 12 * 60 * 60
_SECONDS = 15
_LONGEST_BODY = 20_000
_LONGEST_REASON = 200
_FAILURES = {"untrusted": "its certificate is not trusted", "timeout": "it did not answer in time"}


def destinations(setup: Setup) -> Iterator[Destination]:
    for device in setup.devices:
        to = device.subscription
        yield Destination(to.endpoint, f"push by {_host(to)}", partial(send, setup, to))


def check(setup: Setup) -> Iterator[Check]:
    if (contact := setup.settings.push_contact) and not _CONTACT.fullmatch(contact):
        yield Check("fail", f"`push_contact` must be an email address or an https:// URL, not {contact!r}.")
    for device in setup.devices:
        yield Check("ok", f"To a device, by {_host(device.subscription)}.", device.subscription.endpoint)
    if not setup.devices:
        yield Check("off", "No device has subscribed. Turn reminders on in the web app.")


def validated(subscription: Subscribe) -> Subscribe:
    """Returns the subscription with its keys in base64url, or raises a Refusal."""
    from leetcode_coach.integrations.reminders import push_crypto  # 9 MB

    if not _ENDPOINT.fullmatch(subscription.endpoint):
        raise Refusal("bad_request", "A push endpoint must be an https:// URL, or on loopback. Subscribe again.")
    point, secret = _decoded(subscription.p256dh), _decoded(subscription.auth)
    if not push_crypto.is_public_key(point) or len(secret) != 16:
        raise Refusal("bad_request", "Those are not the keys of a push subscription. Subscribe again.")
    return Subscribe(subscription.endpoint, *(base64.urlsafe_b64encode(each).decode() for each in (point, secret)))


def send(setup: Setup, to: Subscribe, digest: Digest) -> None:
    body, headers = _message(setup, to, digest)
    try:
        with http.request("POST", to.endpoint, body, headers, seconds=_SECONDS) as response:
            if (status := response.status) < 300:
                return
            reason = _without_secrets(_reason(response.excerpt(_LONGEST_BODY)), to)
    except http.HttpError as error:
        why = _FAILURES.get(error.failure, "it cannot be reached")
        raise DeliveryError(f"The push service failed: {why}. Check the network.") from error
    if status in (404, 410):
        raise GoneError("The subscription has ended. Turn reminders on again in the app.")
    if status < 400:
        raise DeliveryError("The push service failed: it redirects elsewhere. Check the network.")
    said = f"The push service answered {status}{f' ({reason})' if reason else ''}."
    advice = " Check this computer's clock and `push_contact`, or turn reminders off and on in the app."
    raise DeliveryError(said + advice if status in (401, 403) else said)


def _message(setup: Setup, to: Subscribe, digest: Digest) -> tuple[bytes, dict[str, str]]:
    """The encrypted body, and the headers."""
    from leetcode_coach.integrations.reminders import push_crypto  # 9 MB

    if not (key := setup.vapid_key()):
        raise GoneError("The key that this subscription was made for is lost. Turn reminders on again in the app.")
    text = json.dumps(asdict(digest), ensure_ascii=False).encode()
    origin = "/".join(to.endpoint.split("/")[:3])
    try:
        body = push_crypto.encrypt(text, _decoded(to.p256dh), _decoded(to.auth))
        signature = push_crypto.authorization(key.private, origin, _contact(setup.settings))
    except ValueError as error:
        raise DeliveryError("A stored key is damaged. Turn reminders off and on in the app.") from error
    return body, {"Authorization": signature, "Content-Encoding": "aes128gcm", "TTL": str(_TTL_SECONDS)}


def _decoded(text: str) -> bytes:
    try:
        return base64.urlsafe_b64decode(text + "==")
    except ValueError:
        return b""


def _host(subscription: Subscribe) -> str:
    return subscription.endpoint.split("/")[2]


def _contact(settings: Settings) -> str:
    found = _CONTACT.fullmatch(settings.push_contact) or _CONTACT.fullmatch(settings.app_url)
    return found[2] or f"mailto:{found[1]}" if found else _DEFAULT_CONTACT


def _reason(body: str) -> str:
    """Apple's service and Mozilla's answer in JSON, Google's in plain text, and a gateway with a page."""
    if field := re.search(r'"(?:reason|message)"\s*:\s*"((?:[^"\\]|\\.)+)"', body):
        return field[1]
    if body.lstrip().startswith("<"):
        from bs4 import BeautifulSoup  # 100 ms and 6 MB

        return BeautifulSoup(body, "html.parser").get_text(" ")
    return body


def _without_secrets(reason: str, subscription: Subscribe) -> str:
    """Makes it one short line. It may quote the endpoint, whose path is a secret."""
    for secret in re.findall(r"[\w:%+=-]{16,}", subscription.endpoint.partition(_host(subscription))[2]):
        reason = reason.replace(secret, "…")
    printable = "".join(each if each.isprintable() else " " for each in reason)
    return " ".join(printable.split())[:_LONGEST_REASON].rstrip(". ")
