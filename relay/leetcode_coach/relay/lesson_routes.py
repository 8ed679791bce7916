"""The routes that read lessons. Changing one is a request like any other."""

import asyncio
import contextlib

from aiohttp import web

from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.engine.feed import Change, LessonChanged
from leetcode_coach.relay.coach import Coach
from leetcode_coach.relay.overview import Overview
from leetcode_coach.relay.responses import RejectedError, as_json, seconds_to_wait


class LessonRoutes:
    def __init__(self, coach: Coach, overview: Overview) -> None:
        self._coach = coach
        self._overview = overview
        self._watchers: list[tuple[str, asyncio.Future[None]]] = []
        coach.feed.listeners.append(self._changed)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/coach/lessons", self._list),
            web.get("/coach/lessons/{id}", self._view),
            web.get("/coach/lessons/{id}/document", self._document),
            web.get("/coach/lessons/{id}/watch", self._watch),
        ]

    def _changed(self, change: Change) -> None:
        for lesson_id, future in tuple(self._watchers):
            if isinstance(change, LessonChanged) and lesson_id == change.lesson.id:
                future.get_loop().call_soon_threadsafe(_wake, future)

    async def _lesson(self, request: web.Request) -> Lesson:
        if lesson := await asyncio.to_thread(lambda: self._coach.lessons.get(request.match_info["id"])):
            return lesson
        raise RejectedError(404, "There is no such lesson. `leetcode lesson list` shows those that there are.")

    async def _list(self, _: web.Request) -> web.Response:
        return as_json(await asyncio.to_thread(self._overview.lessons))

    async def _view(self, request: web.Request) -> web.Response:
        lesson, lessons = await self._lesson(request), self._coach.lessons
        path = lessons.path(lesson) if lesson.live else None
        return as_json(lessons.view(lesson) | {"path": path and str(path)})

    async def _document(self, request: web.Request) -> web.Response:
        lesson = await self._lesson(request)
        if lesson.live and lesson.start.teacher != "agent":
            raise RejectedError(
                403, "Only an agent's lesson gives its document while it is live, since that holds the answers."
            )
        return as_json(self._coach.lessons.document(lesson))

    async def _watch(self, request: web.Request) -> web.Response:
        seconds, lesson, lessons = seconds_to_wait(request), await self._lesson(request), self._coach.lessons
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while True:
                    # The watcher is added before the lesson is read, so that no change falls between the two.
                    self._watchers.append(watcher := (lesson.id, asyncio.get_running_loop().create_future()))
                    try:
                        lesson = lessons.get(lesson.id) or lesson
                        if lesson.inbox or not lesson.live:
                            break
                        await watcher[1]
                    finally:
                        self._watchers.remove(watcher)
        return as_json(lessons.news(lesson))


def _wake(future: asyncio.Future[None]) -> None:
    if not future.done():
        future.set_result(None)
