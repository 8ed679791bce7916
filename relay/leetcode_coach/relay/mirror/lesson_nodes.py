"""The lessons in the database. One that is not shared is not so much as listed there."""

from typing import TYPE_CHECKING, Any

from leetcode_coach.core.data import Data
from leetcode_coach.protocol.views import Draft
from leetcode_coach.relay.coach import Coach
from leetcode_coach.relay.mirror.link import Timing, as_text

if TYPE_CHECKING:
    from leetcode_coach.integrations.firebase.database import Database


class LessonNodes:
    """Lives as long as one connection."""

    def __init__(self, coach: Coach, timing: Timing) -> None:
        self._coach = coach
        self._timing = timing
        self._published: dict[str, tuple[object, str]] = {}
        """By lesson: the `rev` with the real file's state, and the draft's id, that were last written."""
        self._index: object = None
        self.home = Data()

    def survey(self, db: "Database") -> None:
        """Blocks."""
        stored = db.get("lessons", shallow=True)
        self._published = dict.fromkeys(stored if isinstance(stored, dict) else (), (-1, ""))
        self._index = db.get("lesson_index")

    def update(self, drafts: dict[str, Draft]) -> dict[str, Any]:
        """The paths that differ from what was last written."""
        lessons, since = self._coach.lessons, self._coach.deps.clock_ms() - self._timing.keep_ended * 1000
        wanted = {each.id: each for each in lessons.recent() if each.shared and (each.live or each.active_at > since)}
        update: dict[str, Any] = {f"lessons/{gone}": None for gone in self._published.keys() - wanted.keys()}
        versions = {lesson_id: (each.rev, lessons.file_state(each)) for lesson_id, each in wanted.items()}
        for lesson_id, lesson in wanted.items():
            version, draft_id = self._published.get(lesson_id, (-1, ""))
            if version != versions[lesson_id]:
                update[f"lessons/{lesson_id}/state"] = as_text(lessons.view(lesson))
            if draft_id != lesson.draft_id or draft_id in drafts:
                draft = drafts.get(lesson.draft_id) or self._coach.drafts.get(lesson.draft_id)
                update[f"lessons/{lesson_id}/draft"] = as_text({"session": lesson.draft_id, "draft": draft})
        self._published = {lesson_id: (versions[lesson_id], each.draft_id) for lesson_id, each in wanted.items()}
        if (index := as_text(self.home | {"lessons": [*map(lessons.summary, wanted.values())]})) != self._index:
            update["lesson_index"] = self._index = index
        return update
