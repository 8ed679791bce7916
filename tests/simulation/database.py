"""As much of the Realtime Database's REST interface as the relay uses, with a fault possible in every message.

tests/support/firebase is the faithful stand-in, with the rules. This one is in the run's own process, so that it sees
each write, can hold one back, and is quick enough for a long run.
"""

import asyncio
import hashlib
import time

import msgspec
from aiohttp import web

ROOT = "coach"
_FATES = {"call lost": 3, "reply lost": 3, "call slow": 10, None: 981}
_FATES_OF_UPDATES = _FATES | {"write late": 3}
_KEEP_ALIVE = 0.5


class Database:
    def __init__(self, world):
        self._world = world
        self._dice, self._call_dice, self._update_dice = map(world.dice, ("database", "calls", "updates"))
        self._tree = {}
        self._streams = set()
        self._watched = {}
        self.outage = None
        """`refuses`, `fails` or `hangs`."""
        self.beats = 0
        self.app = web.Application(client_max_size=64 << 20)
        self.app.router.add_route("*", f"/{ROOT}{{path:.*}}.json", self._handle)

    def get(self, path):
        node = self._tree
        for key in filter(None, path.split("/")):
            node = node.get(key) if isinstance(node, dict) else None
        return node

    def write(self, values):
        """All of the paths at once. As in the real one, a write that changes nothing is no news."""
        news = {}
        for path, value in values.items():
            if (value := _resolved(value)) != self.get(path):
                _set(self._tree, path.split("/"), value)
                if path.startswith("requests/"):
                    news[path.removeprefix("requests/")] = value
        for path in news:
            if changed := self._watched.pop(path.partition("/")[0], None):
                changed.set()
        if news:
            self.tell("patch", {"path": "/", "data": news})

    async def change_of(self, rid):
        await self._watched.setdefault(rid, asyncio.Event()).wait()

    def tell(self, event, data=None):
        """Sends an event to each open stream, and returns how many there are. With no event, it cuts them."""
        for stream in self._streams:
            stream.put_nowait(event and _event(event, data))
        return len(self._streams)

    async def _handle(self, request):
        try:
            body, path = await request.read(), request.match_info["path"].strip("/")
        except ConnectionError:  # the relay was killed while it sent this
            return web.Response()
        values = self._values(request.method, path, body)
        if self.outage:
            self._count(f"call while it {self.outage}")
            if self.outage == "fails":
                return web.json_response({"error": "The database is unavailable."}, status=502)
            while self.outage == "hangs":  # noqa: ASYNC110
                await asyncio.sleep(0.02)
            return _cut(request)
        fate = self._fate(request.method) if self._world.stormy else None
        if fate == "call lost":
            self._count(fate)
            return _cut(request)
        if fate == "write late":  # it outlives its connection somewhere on the way
            self._world.later(self._dice.uniform(0.05, 1), self._land, values)
            return _cut(request)
        if fate == "call slow":
            self._count(fate)
            await asyncio.sleep(self._dice.uniform(0.01, 0.2))
        if "text/event-stream" in request.headers.get("Accept", ""):
            return await self._stream(request, path)
        response = self._answer(request, path, values)
        if fate == "reply lost":
            self._count(fate)
            return _cut(request)
        return response

    def _fate(self, method):
        """Updates have dice of their own, so the seed alone says which is late, however other calls fall between."""
        fates = _FATES_OF_UPDATES if method == "PATCH" else _FATES
        dice = self._update_dice if method == "PATCH" else self._call_dice
        return dice.choices(list(fates), list(fates.values()))[0]

    def _values(self, method, path, body):
        """What a call would write. It has left the relay, whatever becomes of it now."""
        if method == "GET":
            return {}
        values = msgspec.json.decode(body) if method == "PATCH" else {"": msgspec.json.decode(body)}
        values = {f"{path}/{key}".strip("/"): value for key, value in values.items()}
        for key, value in values.items():
            node, sid, *_ = [*key.split("/"), None]
            if node != "requests":
                self._world.leaks.scan(value, f"the node {key}", sid if node == "sessions" else None)
            if node == "requests" and value:
                self._world.leaks.scan_result(value, f"the node {key}", sid)
                self._world.record.answered(sid, msgspec.json.decode(value))
            elif "/chat/" in key and self.get(key) not in (None, value):
                self._world.record.violate("agreed", f"{key} was {self.get(key)}, and is now {value}")
        return values

    async def _land(self, values):
        self._count("write late")
        self.write(values)

    def _answer(self, request, path, values):
        if request.method == "PATCH":
            self.write(values)
            return web.Response(status=204)
        stale = values and request.headers["If-Match"] != _tag(self.get(path))
        if values and not stale:
            self.write(values)
            self.beats += 1
        value = self.get(path)
        if "shallow" in request.query and isinstance(value, dict):
            value = dict.fromkeys(value, True)
        return web.json_response(value, status=412 if stale else 200, headers={"ETag": _tag(value)})

    async def _stream(self, request, path):
        response, events = web.StreamResponse(headers={"Content-Type": "text/event-stream"}), asyncio.Queue()
        events.put_nowait(_event("put", {"path": "/", "data": self.get(path)}))
        self._streams.add(events)
        try:
            await response.prepare(request)
            while event := await _next(events):
                if self._world.stormy and self._dice.random() < 0.005:
                    self._count("event late")
                    await asyncio.sleep(self._dice.uniform(0.02, 0.2))
                repeated = self._world.stormy and self._dice.random() < 0.02
                if repeated:
                    self._count("event repeated")
                await response.write(event * (1 + repeated))
        except ConnectionError:
            pass
        finally:
            self._streams.remove(events)
        return _cut(request)

    def _count(self, fault):
        self._world.record.counts[f"database: {fault}"] += 1


async def _next(events):
    try:
        async with asyncio.timeout(_KEEP_ALIVE):
            return await events.get()
    except TimeoutError:
        return _event("keep-alive", None)


def _event(name, data):
    return f"event: {name}\ndata: ".encode() + msgspec.json.encode(data) + b"\n\n"


def _cut(request):
    if request.transport:
        request.transport.abort()
    return web.Response()


def _tag(value):
    return hashlib.sha256(msgspec.json.encode(value, order="sorted")).hexdigest()


def _resolved(value):
    if value == {".sv": "timestamp"}:
        return time.time_ns() // 1_000_000
    if isinstance(value, dict):
        return {key: _resolved(child) for key, child in value.items() if child is not None} or None
    return value


def _set(node, keys, value):
    """A node with no children does not exist."""
    key, *rest = keys
    if rest:
        _set(child := node.get(key, {}), rest, value)
        value = child or None
    if value is None:
        node.pop(key, None)
    else:
        node[key] = value
