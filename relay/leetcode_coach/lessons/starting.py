"""Turning a request for a new lesson into the lesson's first event."""

import os
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.commands import LessonNew, LessonStart
from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.lesson import patch
from leetcode_coach.core.lesson.document import Document
from leetcode_coach.core.lesson.events import Material, Started, Teacher
from leetcode_coach.core.text import listing
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.files.textfile import path_of
from leetcode_coach.lessons import diffs, repository
from leetcode_coach.lessons.repository import bad_source
from leetcode_coach.lessons.tutors import bundled, drills
from leetcode_coach.reports.lesson_profile import Profile


def by_agent(command: LessonNew) -> Started:
    fields = dict(command.document)
    folder, change = fields.pop("root", None) or command.folder, fields.pop("diff", None)
    if not isinstance(folder, str | None) or not isinstance(change, str | None):
        raise patch.bad_patch("`root` and `diff` must be text.")
    document = patch.created(fields)
    if not (document.title.strip() or document.goal.strip() or document.steps):
        raise patch.bad_patch("A lesson needs a `title`, a `goal` or a step.")
    root = str(repository.root_of(_folder(folder, command.folder))) if document.mode == "repo" else ""
    wants_hunks = document.mode == "diff" and change is not None
    material = diffs.material_of(_folder(folder, command.folder), change or "")[0] if wants_hunks else Material()
    return Started(document, "agent", material, root, share=bool(command.share))


def by_learner(command: LessonStart, profile: Profile, settings: Settings, box: Toolbox, *, has_model: bool) -> Started:
    goal, root = " ".join((command.goal or "").split()), ""
    teacher: Teacher = "model" if has_model else "script"
    fields: dict[str, Any] = {"title": goal[:80], "goal": goal}
    if command.mode == "repo":
        path = (_folder(command.folder) / (command.file or "")).absolute()
        top = repository.root_of(next(filter(os.path.isdir, path.parents), path))
        name = str(repository.inside(top, str(path)).relative_to(top))
        if repository.read(top, name)[0] is None:
            raise bad_source(f"There is no file {path}. Check the name, or make it first.")
        if not has_model:
            raise _no_teacher("A lesson on your own file needs a model or a coding agent. `--diff` needs neither.")
        root, material = str(top), Material(file=name)
        fields = {"title": (goal or name)[:80], "goal": goal or f"Understand and improve {name}"}
    elif command.mode == "diff":
        material, title = diffs.material_of(_folder(command.folder), (command.change or "").strip())
        fields = {"title": title, "goal": goal or f"{diffs.USUAL_GOAL}{title}"}
    elif command.mode == "drill":
        if not (topics := drills.topics(profile, settings, box)):
            raise Refusal(
                "nothing_due", "No weak topic is due, so there is nothing to drill. Try a lesson or a problem."
            )
        material = Material(steps=tuple(drills.step_for(topic, profile, box) for topic in topics))
        fields = {"title": "A drill", "goal": f"Firm up {len(topics)} weak topic{'s' * (len(topics) > 1)}"}
        teacher = "script" if all(topic in box.properties for topic in topics) else teacher
    elif written := bundled.lessons().get(goal.lower()) or (None if has_model else bundled.matching(goal)):
        teacher, material = "script", Material(steps=written.steps, onward=written.onward)
        fields = {"title": written.title, "goal": written.goal}
    elif has_model:
        material = Material()
    else:
        raise _no_teacher(f"With no model I can teach {listing([f'`{name}`' for name in bundled.lessons()])}.")
    level, guidance = profile.chosen
    document = Document(mode=command.mode, level=command.level or level, guidance=command.guidance or guidance)
    return Started(replace(document, **fields), teacher, material, root, bool(command.share), bool(command.local))


def _no_teacher(why: str) -> Refusal:
    return Refusal("no_teacher", f"{why} `leetcode setup` adds a model.")


def _folder(name: str | None, base: str | None = None) -> Path:
    path = Path(base or "", path_of(name or ""))
    if not path.is_absolute() or "\0" in str(path):
        raise bad_source("Say which folder this is about: `folder` must be an absolute path.")
    return path
