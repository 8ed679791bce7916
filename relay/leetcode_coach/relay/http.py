"""The loopback transport. It decodes, calls and encodes, and holds no coaching rule."""

import asyncio
import contextlib
import os
import re
from dataclasses import replace

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from leetcode_coach.core.errors import CoachError
from leetcode_coach.protocol import requests
from leetcode_coach.protocol.views import Draft
from leetcode_coach.relay import static
from leetcode_coach.relay.access import Access
from leetcode_coach.relay.coach import Coach
from leetcode_coach.relay.dispatch import Dispatcher
from leetcode_coach.relay.event_stream import EventStream
from leetcode_coach.relay.lesson_routes import LessonRoutes
from leetcode_coach.relay.overview import Overview
from leetcode_coach.relay.responses import HEADERS, RejectedError, as_json, seconds_to_wait

_ABOUT_REMINDERS = ("snooze", "push_subscribe", "push_unsubscribe")


class Routes:
    def __init__(
        self, coach: Coach, dispatcher: Dispatcher, stream: EventStream, access: Access, overview: Overview
    ) -> None:
        self._coach = coach
        self._dispatcher = dispatcher
        self._stream = stream
        self._access = access
        self._overview = overview
        self._started = coach.deps.clock_ms()

    def app(self) -> web.Application:
        app = web.Application(middlewares=[self._guard], client_max_size=requests.REQUEST_LIMIT + 1)
        app.add_routes(
            [
                web.post("/coach/requests", self._submit),
                web.get("/coach/requests/{rid}", self._result),
                web.get("/coach/state", self._state),
                web.get("/coach/chat", self._chat),
                web.get("/coach/heartbeat", self._heartbeat),
                web.get("/coach/events", self._events, allow_head=False),
                web.get("/coach/sessions", self._sessions),
                web.get("/coach/problems", self._problems),
                web.get("/coach/progress", self._progress),
                web.get("/coach/toolbox", self._toolbox),
                web.get("/coach/pack", self._pack),
                web.get("/coach/draft", self._draft),
                *LessonRoutes(self._coach, self._overview).routes(),
                web.post("/coach/tickets", self._ticket),
                web.post("/coach/login", self._login),
                web.get("/{file:(?!coach/).*}", static.serve),
            ]
        )
        return app

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            if not self._access.is_own_origin(request):
                raise RejectedError(403, f"Use http://127.0.0.1:{self._access.port}, from no other origin.")
            if request.match_info.handler is not static.serve and not self._access.is_authorised(request):
                raise RejectedError(401, "Send `Authorization: Bearer` with the token in the relay's folder.")
            return await handler(request)
        except RejectedError as rejection:
            return as_json({"error": str(rejection)}, rejection.status)
        except CoachError as error:
            return as_json({"error": str(error)}, 500)

    async def _submit(self, request: web.Request) -> web.Response:
        if request.content_type != "application/json":
            raise RejectedError(415, "Send `Content-Type: application/json`.")
        wait = seconds_to_wait(request)
        try:
            decoded = requests.decode(await _body(request), "desktop")
        except requests.MalformedError as error:
            raise RejectedError(400, str(error)) from None
        if self._access.is_tunnelled(request):
            decoded = replace(decoded, tunnelled=True)
        future = self._dispatcher.submit(decoded)
        if decoded.kind in _ABOUT_REMINDERS:  # a wait of its own, since the client's may be cut short
            self._dispatcher.submit(decoded).add_done_callback(lambda _: self._overview.notify_watchers())
        if wait:
            await asyncio.wait([future], timeout=wait)
        if future.cancel():  # only the wait ends, and the request still runs
            return as_json({"rid": decoded.rid}, 202)
        return as_json(future.result())

    async def _result(self, request: web.Request) -> web.Response:
        rid = request.match_info["rid"]
        result = self._dispatcher.result(rid)
        if result is None and not self._dispatcher.is_pending(rid):
            raise RejectedError(404, "That request is not known here. Send it again, with the same `rid`.")
        return as_json({"result": result})

    async def _session_id(self, request: web.Request) -> str | None:
        """Returns the session that the query names, and loads its log into memory."""
        if not (sid := request.query.get("session")):
            return None
        if await asyncio.to_thread(self._coach.session, sid) is None:
            raise RejectedError(404, "There is no such session. /coach/sessions lists the recent ones.")
        return sid

    async def _state(self, request: web.Request) -> web.Response:
        return as_json(self._coach.state(await self._session_id(request)))

    async def _chat(self, request: web.Request) -> web.Response:
        after = request.query.get("after")
        if after and not re.fullmatch("m[0-9]{1,9}", after):
            raise RejectedError(400, "`after` must be a message's key, such as m0012.")
        return as_json(self._coach.chat_after(after, await self._session_id(request)))

    async def _heartbeat(self, _: web.Request) -> web.Response:
        coach, busy = self._coach, self._dispatcher.busy
        beat = {"beat": coach.deps.clock_ms(), "started": self._started, "state_rev": coach.sessions.rev}
        return as_json(
            beat | {"version": 1, "pid": os.getpid(), "phone": self._overview.phone} | ({"busy": busy} if busy else {})
        )

    async def _events(self, request: web.Request) -> web.StreamResponse:
        response = web.StreamResponse(headers=HEADERS | {"Content-Type": "text/event-stream"})
        with contextlib.suppress(ConnectionError):
            await response.prepare(request)
            async with contextlib.aclosing(self._stream.listen(request.headers.get("Last-Event-ID", ""))) as events:
                async for event in events:
                    await response.write(event)
        return response

    async def _sessions(self, _: web.Request) -> web.Response:
        return as_json(await asyncio.to_thread(self._overview.sessions))

    async def _problems(self, _: web.Request) -> web.Response:
        return as_json(await asyncio.to_thread(self._overview.problems))

    async def _progress(self, _: web.Request) -> web.Response:
        return as_json(await asyncio.to_thread(self._overview.progress))

    async def _toolbox(self, _: web.Request) -> web.Response:
        return as_json(self._overview.toolbox())

    async def _pack(self, _: web.Request) -> web.Response:
        return as_json(msgspec.Raw((await asyncio.to_thread(self._overview.pack)).json))

    async def _draft(self, request: web.Request) -> web.Response:
        if await asyncio.to_thread(self._coach.engine.lessons.of_draft, sid := request.query.get("session", "")):
            return as_json(self._coach.drafts.get(sid))
        session = self._coach.session(await self._session_id(request))
        return as_json(self._coach.drafts.get(session.id) if session else Draft())

    async def _ticket(self, _: web.Request) -> web.Response:
        return as_json({"ticket": self._access.new_ticket()})

    async def _login(self, request: web.Request) -> web.Response:
        response = as_json({})
        self._access.set_cookie(request, response)
        return response


async def _body(request: web.Request) -> bytes:
    if (request.content_length or 0) <= requests.REQUEST_LIMIT:
        try:
            if len(data := await request.read()) <= requests.REQUEST_LIMIT:
                return data
        except web.HTTPRequestEntityTooLarge:
            pass
        except (ConnectionError, web.RequestPayloadError):
            raise RejectedError(400, "The request's body did not arrive whole. Send it again.") from None
    raise RejectedError(413, requests.TOO_LARGE)
