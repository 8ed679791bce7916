"""One run: rounds of work in a storm, each followed by a calm in which everything is checked."""

import asyncio
import contextlib
import itertools
import random
from collections import Counter

import aiohttp
from aiohttp import web

from simulation import checks
from simulation.database import Database
from simulation.desktop import Desktop
from simulation.leaks import Leaks
from simulation.learner import RESERVED, Syllabus
from simulation.logs import Logs
from simulation.mishaps import Mishaps
from simulation.phone import Phone
from simulation.plants import PLANTS
from simulation.record import INVARIANTS, Record
from simulation.relay import RelayHost
from support.pack import CATALOG

_PATIENCE = 150
"""Seconds in which no learner's request is answered. It guards against a hang, and decides nothing else."""


class World:
    def __init__(self, folder, seed, plant=None):
        self.seed = seed
        self.record = Record(PLANTS[plant].invariant if plant else None)
        self.relay = RelayHost(folder, plant)
        self.logs = Logs(self.relay.sessions_dir)
        self.leaks = Leaks(self.record, self.logs)
        self.database = Database(self)
        self.syllabus = Syllabus(self.dice("syllabus"))
        self.desktops, self.phones = [Desktop(self, n) for n in range(3)], [Phone(self, n) for n in range(5)]
        self.clients = self.desktops + self.phones
        self.stormy = False
        """Whether messages are being mistreated."""
        self._under_way = set()
        self._roll_calls = 0

    def dice(self, name):
        return random.Random(f"{self.seed} {name}")

    def later(self, seconds, deliver, *arguments):
        """A message that nobody waits for."""

        async def arrive():
            await asyncio.sleep(seconds)
            await deliver(*arguments)

        self._under_way.add(task := self._tasks.create_task(arrive()))
        task.add_done_callback(self._under_way.remove)

    async def run(self, requests, *, a_round=1000, gap=400, on_round=lambda: None):
        """Stops early after a round that makes the record `enough`, or for which `on_round` returns true."""
        async with self._set_up(), asyncio.TaskGroup() as self._tasks:
            listeners = [self._tasks.create_task(desktop.listen()) for desktop in self.desktops]
            rounds = self._tasks.create_task(self._rounds(requests, a_round, gap, on_round))
            while not rounds.done():
                answered = self._answered
                await asyncio.wait([rounds], timeout=_PATIENCE)
                if not rounds.done() and self._answered == answered:
                    waiting = [each for rid, each in self.record.requests.items() if rid not in self.record.results]
                    self.record.violate("answered", f"nothing moves, with these unanswered: {waiting}")
                    break
            for task in (rounds, *listeners, *self._under_way):
                task.cancel()
        checks.the_relay_never_failed(self)
        return self.record

    @property
    def _answered(self):
        """Roll calls do not count, since a calm repeats them for as long as any desktop fails to catch up."""
        return len(self.record.results) - self._roll_calls

    @contextlib.asynccontextmanager
    async def _set_up(self):
        async with contextlib.AsyncExitStack() as stack:
            runner = web.AppRunner(self.database.app, access_log=None, shutdown_timeout=0.1)
            await runner.setup()
            stack.push_async_callback(runner.cleanup)
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            await stack.enter_async_context(self.relay.hosted(f"http://127.0.0.1:{runner.addresses[0][1]}?ns=coach"))
            self.http = await stack.enter_async_context(
                aiohttp.ClientSession(
                    f"http://127.0.0.1:{self.relay.port}",
                    headers={"Authorization": f"Bearer {self.relay.token}", "Content-Type": "application/json"},
                    timeout=aiohttp.ClientTimeout(),
                )
            )
            yield

    async def _rounds(self, requests, a_round, gap, on_round):
        record, mishaps, phone = self.record, Mishaps(self), self.phones[0]
        await self.relay.start()
        reserved = (await phone.see_through(phone.new_request("session_start", slug=RESERVED)))["data"]["session"]
        while (done := len(record.requests)) < requests and not record.enough:
            until, self.stormy = min(done + a_round, requests), True
            await asyncio.gather(mishaps.happen(until, gap), *(client.work(until) for client in self.clients))
            self.stormy = False
            await self._calm(reserved)
            await self.desktops[0].browse()
            self._check(self.logs.read_all(), itertools.islice(record.requests, done, None))
            self._count_sessions()
            for desktop in self.desktops:
                desktop.forget_ended()
            self.syllabus.move_on()
            if on_round():
                break
        if not record.enough:
            self._check(Logs(self.relay.sessions_dir).read_all(), record.requests)

    async def _calm(self, reserved):
        """Returns once every client has heard a message that came after all else, so no check depends on a wait."""
        while self._under_way:
            await asyncio.wait(self._under_way)
        beats = self.database.beats
        while self.database.beats < beats + 2:  # noqa: ASYNC110 (the relay learns of a late write at a heartbeat)
            await asyncio.sleep(0.02)
        phone, first = self.phones[0], None
        while True:
            result = await phone.see_through(phone.new_request("chat", session=reserved, text="Is everyone there?"))
            self._roll_calls += 1
            first = first or result["state_rev"]
            for _ in range(100):
                if all(each.views().get(reserved, {}).get("rev", 0) >= first for each in self.desktops) and not any(
                    each.fetching for each in self.desktops
                ):
                    return
                await asyncio.sleep(0.02)

    def _count_sessions(self):
        kinds = Counter(CATALOG.problems[each.slug].problem.kind for each in self.logs.sessions.values())
        for kind, count in kinds.items():
            self.record.counts[f"session: {kind}"] = count
        self.record.counts["session: done"] = sum(each.end_reason == "done" for each in self.logs.sessions.values())

    def _check(self, logs, rids):
        checks.each_request_took_effect_once(self, logs, rids)
        checks.clients_agree_with_a_replay(self, logs)


def report(record, seed):
    lines = [f"{count:>14,}  {what}" for what, count in sorted(record.counts.items())]
    lines.append(f"Seed {seed}: {len(record.requests):,} requests, {len(record.violations)} violations.")
    for invariant, promise in INVARIANTS.items():
        broken = [each.detail for each in record.violations if each.invariant == invariant]
        lines += [f"{'VIOLATED' if broken else 'Held'}: {promise}", *(f"    {detail}" for detail in broken[:5])]
    return "\n".join(lines)
