"""Makes each kind of outgoing call to the origin given, under a path of its own, and prints how each failed."""

import asyncio
import sys
from types import SimpleNamespace

import aiohttp

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.commands import Subscribe
from leetcode_coach.core.errors import CoachError
from leetcode_coach.integrations.anki.connect import Anki
from leetcode_coach.integrations.leetcode.client import Site
from leetcode_coach.integrations.models.backend import BackendError, Deadline, Prompt
from leetcode_coach.integrations.models.openai import OpenAI
from leetcode_coach.integrations.reminders.channels import ntfy, push
from leetcode_coach.integrations.reminders.channels.base import Setup
from leetcode_coach.integrations.reminders.digest import Digest
from leetcode_coach.integrations.reminders.vapid_key import Key
from leetcode_coach.relay.mirror import stream
from leetcode_coach.relay.mirror.link import LinkError, Timing
from support.push import Subscriber

DIGEST = Digest("Due", "One re-test", "tag", "two-sum")


def by_push(url):
    setup = Setup(Settings(), (), lambda: Key("A" * 42 + "E", ""))
    push.send(setup, Subscribe(**Subscriber(url, None).subscription), DIGEST)


async def by_stream(url):
    database = SimpleNamespace(stream_request=lambda _: (url, "token"), address=SimpleNamespace(emulator=None))
    await anext(stream.follow(database, "requests", Timing()))


CALLS = {
    "anki": lambda url: Anki(url, "")._post(b"{}"),
    "leetcode": lambda url: Site(url, 30).question("two-sum"),
    "model": lambda url: OpenAI(url, "", "").complete(Prompt("", ()), Deadline(30)),
    "ntfy": lambda url: ntfy.send(Settings(ntfy_url=url), DIGEST),
    "push": by_push,
    "stream": lambda url: asyncio.run(by_stream(url)),
}

if __name__ == "__main__":
    for name, call in CALLS.items():
        try:
            call(f"{sys.argv[1]}/{name}")
        except (CoachError, BackendError, LinkError, aiohttp.ClientError) as error:
            print(f"{name}: {error}")
