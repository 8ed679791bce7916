"""What desktops and phones share: keeping a request until it has a result, over a network that mistreats it."""

import asyncio
import itertools
from dataclasses import dataclass, field

from simulation.learner import Learner
from simulation.record import NOT_REMEMBERED

_FATES = {"lost": 3, "reply lost": 3, "repeated": 3, "late": 3, "sent by the other transport too": 3, None: 85}
_PAUSE = 0.01
_LEAD = 60
"""Loopback is the quicker. It waits when it is so many requests ahead, or the phones would get few turns."""


@dataclass
class Picture:
    """One session, as a client has been told of it."""

    view: dict
    chat: dict = field(default_factory=dict)
    draft: dict | None = None


class Client:
    """A transport adds `exchange(request)`, `views()`, `pictures()` and `draft_version(sid)`."""

    transport = ""

    def __init__(self, world, number):
        self.world = world
        self.name = f"{self.transport} {number}"
        self.dice = world.dice(self.name)
        self._network = world.dice(f"{self.name}'s network")
        self._learner = Learner(self.dice, world.syllabus, self.new_request)
        self._numbers = itertools.count()
        self._prefix = f"{self.transport[0].upper()}{number}"
        self._latest_delivered = ""

    def new_request(self, kind, **body):
        request = {"rid": f"0{next(self._numbers):023d}{self._prefix}", "kind": kind, "dev": self.name, "body": body}
        self.world.record.asked(request)
        self.world.record.counts[f"request: from a {self.transport}"] += 1
        return request

    async def work(self, until):
        """Until so many requests have been made in all."""
        record = self.world.record
        while len(record.requests) < until and not record.enough:
            if (
                self.transport == "desktop"
                and 2 * record.counts["request: from a desktop"] > len(record.requests) + _LEAD
            ):
                await asyncio.sleep(_PAUSE)
                continue
            requests = self._learner.next_requests(self.views(), self.draft_version)
            await asyncio.gather(*map(self.see_through, requests))

    async def see_through(self, request):
        while True:
            result = await self._try(request)
            if result and result.get("code") not in NOT_REMEMBERED:
                return result
            await asyncio.sleep(_PAUSE)

    async def _try(self, request):
        world, dice = self.world, self._network
        fate = dice.choices(list(_FATES), list(_FATES.values()))[0] if world.stormy else None
        if fate == "lost":
            return self.count("request lost")
        if fate == "late":  # its sender gives up on it, and sends it again
            world.later(dice.uniform(0.02, 0.5), self._deliver, request, "request late")
            return None
        if fate == "repeated":
            world.later(0, self._deliver, request, "request repeated")
        if fate == "sent by the other transport too":
            other = dice.choice([each for each in world.clients if each.transport != self.transport])
            world.later(dice.choice([0, 0.005, 0.2]), other.exchange, request)
            self.count(f"request {fate}")
        result = await self._deliver(request)
        return self.count("reply lost") if result and fate == "reply lost" else result

    async def _deliver(self, request, fault=None):
        if fault:
            self.count(fault)
        if request["rid"] < self._latest_delivered and request["rid"] not in self.world.record.results:
            self.count("request overtaken")
        self._latest_delivered = max(self._latest_delivered, request["rid"])
        return await self.exchange(request)

    def count(self, fault):
        self.world.record.counts[f"{self.transport}: {fault}"] += 1
