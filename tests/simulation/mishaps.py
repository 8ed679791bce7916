"""What befalls the relay, its clock and the database. Faults in single messages are with each wire."""

import asyncio
import signal
from datetime import timedelta

_LATEST_REPEAT = 1500
"""In requests. The relay promises to remember only its last 2,000 refusals."""


class Mishaps:
    def __init__(self, world):
        self._world = world
        self._dice = world.dice("mishaps")
        self._deck = []
        self._due = 0

    async def happen(self, until, gap):
        """One about every `gap` requests. They are dealt from a deck, so that a short run has each of them."""
        record = self._world.record
        while self._due < until:
            while len(record.requests) < self._due:
                if record.enough:
                    return
                await asyncio.sleep(0.005)
            self._deck = self._deck or self._shuffled()
            mishap, *arguments = self._deck.pop()
            await mishap(*arguments)
            self._due += self._dice.randint(1, 2 * gap)

    def _shuffled(self):
        deck = [
            *((self._restart, each) for each in (signal.SIGKILL, signal.SIGKILL, signal.SIGTERM)),
            *((self._outage, each) for each in ("refuses", "fails", "hangs")),
            *((self._end_stream, each) for each in (None, "cancel", "auth_revoked")),
            *((self._jump, sign, far) for sign in (1, -1) for far in (False, True)),
            (self._jump, 1, True),
        ]
        self._dice.shuffle(deck)
        return deck

    async def _restart(self, how):
        world = self._world
        unanswered = len(world.record.requests) - len(world.record.results)
        status = await world.relay.stop(how)
        if status != (0 if how == signal.SIGTERM else -how):
            world.record.violate("answered", f"the relay's exit status after {how.name} was {status}")
        self._count(f"relay: {how.name}")
        self._count("relay: requests in flight when it stopped", unanswered)
        await asyncio.sleep(self._dice.uniform(0, 0.1))
        await world.relay.start()
        self._repeat_old_requests()

    def _repeat_old_requests(self):
        """As from an outbox that was never told of their results."""
        world, dice = self._world, self._world.dice(f"repeats at {self._due}")
        requests = list(world.record.requests.values())[-_LATEST_REPEAT:]
        for request in dice.sample(requests, min(10, len(requests))):
            world.later(0, dice.choice(world.clients).exchange, request)
            self._count("relay: an old request sent again after a restart")

    async def _outage(self, sort):
        database = self._world.database
        database.outage = sort
        if sort != "hangs":
            database.tell(None)
        await asyncio.sleep(self._dice.uniform(0.1, 0.6))
        database.outage = None
        self._count(f"database: outage in which it {sort}")

    async def _end_stream(self, event):
        while not self._world.database.tell(event):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        self._count(f"database: stream ended by {event or 'a cut'}")

    async def _jump(self, sign, over_midnight):
        relay, seconds = self._world.relay, self._dice.choice([1, 90, 3600])
        before = relay.now
        midnight = before.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=sign > 0)
        relay.now = (midnight if over_midnight else before) + timedelta(seconds=sign * seconds)
        self._count(f"clock: {'forward' if sign > 0 else 'back'}{' over midnight' * over_midnight}")

    def _count(self, what, times=1):
        self._world.record.counts[what] += times
