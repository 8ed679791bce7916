"""A reminder by ntfy, for a phone with no Firebase project."""

import re
from collections.abc import Iterator
from functools import partial
from urllib.parse import quote

from leetcode_coach.config.settings import Settings
from leetcode_coach.integrations import http
from leetcode_coach.integrations.reminders.channels.base import Check, DeliveryError, Destination, Setup
from leetcode_coach.integrations.reminders.digest import Digest, app_link

_TOPIC = re.compile(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?(/[\w.~-]+)+/?(\?[!-~]*)?", re.I | re.A)
_SECONDS = 15


def destinations(setup: Setup) -> Iterator[Destination]:
    if setup.settings.ntfy_url:
        yield Destination("ntfy", "ntfy", partial(send, setup.settings))


def check(setup: Setup) -> Iterator[Check]:
    if not setup.settings.ntfy_url:
        yield Check("off", "For reminders on a phone with no Firebase, set `ntfy_url`.")
        return
    try:
        yield Check("ok", f"To your topic at {_checked_host(setup.settings)}.", "ntfy")
    except DeliveryError as error:
        yield Check("fail", str(error))


def _checked_host(settings: Settings) -> str:
    if not (found := _TOPIC.fullmatch(settings.ntfy_url)):
        raise DeliveryError("`ntfy_url` must be the whole URL of a topic, such as https://ntfy.sh/a-long-secret-name.")
    if not re.fullmatch("[!-~]*", settings.ntfy_token):
        raise DeliveryError("`ntfy_token` has a space or an odd character in it. Copy it again.")
    if settings.ntfy_token and found[1].lower() == "http" and found[2].strip("[]") not in http.LOOPBACK:
        raise DeliveryError("`ntfy_token` would cross the network unencrypted. Use https:// in `ntfy_url`.")
    return found[2]


def send(settings: Settings, digest: Digest) -> None:
    _checked_host(settings)
    headers = {"Title": digest.title, "Content-Type": "text/plain; charset=utf-8"}
    if link := app_link(digest.slug, settings):
        headers["Click"] = quote(link, safe=":/#%?=&")
    if settings.ntfy_token:
        headers["Authorization"] = f"Bearer {settings.ntfy_token}"
    try:
        url = settings.ntfy_url.rstrip("/")
        with http.request("POST", url, digest.body.encode(), headers, seconds=_SECONDS) as response:
            status = response.status
    except http.HttpError as error:
        raise DeliveryError(f"ntfy cannot be reached ({error}). Check the network and `ntfy_url`.") from error
    if status >= 300:
        advice = " Check `ntfy_token`." if status in (401, 403) else " Check `ntfy_url`." if status < 429 else ""
        raise DeliveryError(f"ntfy answered {status}.{advice}")
