"""A client of loopback HTTP. It follows the feed, and fetches only after a snapshot or for a new session."""

import asyncio
import contextlib

import aiohttp
import msgspec

from simulation.client import Client, Picture

_BROKEN = (aiohttp.ClientError, ConnectionError)
_LISTS = ("sessions", "problems", "progress", "toolbox", "heartbeat", "pack")


class Desktop(Client):
    transport = "desktop"

    def __init__(self, world, number):
        super().__init__(world, number)
        self._pictures = {}
        self._last_id = ""
        self._feed_dice = world.dice(f"{self.name}'s feed")
        self.fetching = False

    def pictures(self):
        return self._pictures

    def views(self):
        return {sid: picture.view for sid, picture in self._pictures.items()}

    def draft_version(self, sid):
        return self._pictures[sid].draft["version"]

    def forget_ended(self):
        self._pictures = {sid: each for sid, each in self._pictures.items() if not each.view["session"]["ended"]}

    async def exchange(self, request):
        """Waits for the result, or polls for it. None means that it is to be sent again."""
        rid, wait = request["rid"], 0 if self.dice.random() < 0.1 else 30
        with contextlib.suppress(*_BROKEN):
            status, result = await self._call(
                "POST", f"requests?wait={wait}", rid=rid, data=msgspec.json.encode(request)
            )
            result = result if status == 200 else None
            while status != 404 and not result:
                await asyncio.sleep(0.005)
                status, answer = await self._call("GET", f"requests/{rid}", rid=rid)
                result = answer.get("result")
            if result:
                self.world.record.answered(rid, result)
            return result
        return self.count("request met a dead relay")

    async def browse(self):
        """The routes that are about no one session."""
        for route in _LISTS:
            await self._call("GET", route)

    async def _call(self, method, route, sid=None, rid=None, data=None):
        async with self.world.http.request(method, f"/coach/{route}", data=data) as response:
            body = await response.read()
        scan = self.world.leaks.scan_result if rid else self.world.leaks.scan
        scan(body.decode(), f"{method} /coach/{route}", rid or sid)
        if response.status not in (200, 202, 404):
            self.world.record.violate("answered", f"{method} /coach/{route} gave {response.status}: {body}")
        return response.status, msgspec.json.decode(body)

    async def listen(self):
        while True:
            with contextlib.suppress(*_BROKEN):
                await self._follow_feed()
            await asyncio.sleep(0.02)

    async def _follow_feed(self):
        dice, resuming = self._feed_dice, bool(self._last_id)
        async with self.world.http.get("/coach/events", headers={"Last-Event-ID": self._last_id}) as response:
            async for fields in _events(response.content):
                name, data = fields["event"], msgspec.json.decode(fields["data"])
                self._scan(name, data)
                if resuming:
                    self.count("feed began again with a snapshot" if name == "snapshot" else "feed resumed")
                    resuming = False
                if self.world.stormy and dice.random() < 0.004:  # this event is lost with the connection
                    self.count("feed cut")
                    break
                if self.world.stormy and dice.random() < 0.004:
                    self.count("feed late")
                    await asyncio.sleep(dice.uniform(0.02, 0.3))
                await self._take(name, data)
                self._last_id = fields["id"]
        await asyncio.sleep(dice.choice([0, 0, 0.05, 0.2]))

    def _scan(self, name, data):
        leaks = self.world.leaks
        if name == "snapshot":
            for view in data["states"]:
                leaks.scan(view, "a snapshot", view["session"]["id"])
                leaks.look_at(view)
            leaks.scan(data | {"states": []}, "a snapshot")
        else:
            leaks.scan(data, f"a `{name}` event", data["session"])
            leaks.look_at(data.get("state"))

    async def _take(self, name, data):
        if name == "snapshot":
            self.fetching = True
            views = {view["session"]["id"]: view for view in data["states"]}
            for sid in [*(self._pictures.keys() - views.keys()), *views]:
                await self._fetch(sid, views.get(sid))
            self.fetching = False
        elif not (picture := self._pictures.get(data["session"])):
            await self._fetch(data["session"], data.get("state"))
        elif name == "draft":
            picture.draft = max(picture.draft, data["draft"], key=lambda draft: draft["version"])
        else:
            picture.view = max(data["state"], picture.view, key=lambda view: view["rev"])
            picture.chat = data["chat"] | picture.chat

    async def _fetch(self, sid, view):
        chat = self._pictures[sid].chat if sid in self._pictures else {}
        routes = [f"chat?session={sid}&after={max(chat, default='m0')}", f"draft?session={sid}"]
        answers = [await self._call("GET", route, sid) for route in [f"state?session={sid}"] * (not view) + routes]
        if any(status == 404 for status, _ in answers):
            return self.world.record.violate("kept", f"{self.name} was told of session {sid}, which is now unknown")
        self._pictures[sid] = Picture(view or answers[0][1], answers[-2][1] | chat, answers[-1][1])
        return None


async def _events(content):
    unread = b""
    async for chunk in content.iter_any():
        *blocks, unread = (unread + chunk).split(b"\n\n")
        for block in blocks:
            fields = dict(line.split(": ", 1) for line in block.decode().split("\n"))
            if "event" in fields:
                yield fields
