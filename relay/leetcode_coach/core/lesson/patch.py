"""Applying a tutor's patch to a document."""

import difflib
import re
from dataclasses import dataclass
from typing import Any

import msgspec

from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.lesson.document import Document, Feedback, Step, as_json
from leetcode_coach.core.lesson.step_faults import fault_among
from leetcode_coach.core.text import unix_lines
from leetcode_coach.core.value_bounds import is_deeper

Json = dict[str, Any]
_VERBS = ("steps_append", "learned_append", "gaps_append", "step_patch", "clear_inbox")
_READ_ONLY = ("lesson", "rev", "teacher", "paused", "root", "work", "hunks", "inbox")
"""`lesson show` gives these too, and its output may come back as a patch."""
_WORDS = ("mode", "level", "guidance", "phase")
_DATA = ("args", "expected")
"""A case's own values, in which nothing merges and null is a value."""
_DEEPEST = 40


def bad_patch(why: str) -> Refusal:
    return Refusal("bad_patch", f"{why} Nothing was changed.")


@dataclass(frozen=True)
class Patched:
    document: Document
    said: Feedback | None
    """What this patch itself tells the learner. An earlier `pass` that it merged into is not said again."""
    clears_inbox: bool


def apply(document: Document, patch: Json) -> Patched:
    """Applies a patch to the document. Raises a Refusal that names the field if the patch is invalid."""
    if is_deeper(patch, _DEEPEST):
        raise bad_patch(f"It is nested more than {_DEEPEST} deep.")
    fields, spoken = as_json(document), Json()
    for key, value in patch.items():
        if key not in (*_VERBS, *_READ_ONLY):
            _put(fields, key, value)
            if key.split(".")[0] == "feedback":
                _put(spoken, key, value)
    for name in ("steps", "learned", "gaps"):
        added, held = patch.get(f"{name}_append"), fields.get(name, [])
        if added is not None and isinstance(held, list):
            fields[name] = held + (added if isinstance(added, list) else [added])
    if patch.get("step_patch") is not None:
        _patch_step(fields, patch["step_patch"], document.current or 1)
    if not isinstance(clears := patch.get("clear_inbox") or False, bool):
        raise bad_patch("`clear_inbox` must be true or false.")
    after = _converted(fields)
    if after.steps != document.steps and (why := fault_among(after.steps, document.steps)):
        raise bad_patch(why)
    given = spoken.get("feedback", {})
    status = after.feedback.status if "status" in given else "comment"
    said = Feedback(status=status, md=after.feedback.md if "md" in given else "")
    is_news = said.md or status in ("pass", "retry")
    return Patched(after, said if is_news else None, clears or patch.get("inbox", True) in ([], None))


def created(fields: Json) -> Document:
    """A new lesson begins at its first step, if it has one and does not say otherwise."""
    document = apply(Document(), fields).document
    named = {key.split(".")[0] for key, value in fields.items() if value is not None}
    usual = {"phase": "learning", "progress": {"step": 1, "total": len(document.steps)}} if document.steps else {}
    return apply(document, {name: value for name, value in usual.items() if name not in named}).document


def _put(target: Any, key: str, value: Any) -> None:
    """Objects merge, null restores the default, and anything else replaces. A number in a key counts from 0."""
    path = key.split(".", _DEEPEST)
    if "files" in path[:-1]:  # a file's name has dots of its own
        at = path.index("files") + 1
        path[at:] = [".".join(path[at:])]
    for depth, name in enumerate(path, 1):
        place: Any = name
        if isinstance(target, list):
            if not (re.fullmatch("[0-9]{1,4}", name) and (place := int(name)) < len(target)):
                raise bad_patch(f"In `{key[:100]}`, `{name[:40]}` is no place in a list of {len(target)}, from 0.")
        elif not isinstance(target, dict):
            raise bad_patch(f"In `{key[:100]}`, `{path[depth - 2][:40]}` has no parts.")
        held = target[place] if isinstance(target, list) else target.get(place)
        if depth < len(path):
            target[place] = target = {} if held is None else held
        elif isinstance(value, dict) and name not in _DATA and not isinstance(held, list):
            target[place] = held if isinstance(held, dict) else {}
            for inner, part in value.items():
                _put(target, f"{name}.{inner}", part)
        elif value is None and isinstance(target, dict):
            target.pop(place, None)
        else:
            target[place] = value


def _patch_step(fields: Json, changes: Any, current: int) -> None:
    if not isinstance(changes, dict):
        raise bad_patch("`step_patch` must be an object of the step's fields.")
    index = current - 1 if changes.get("index") is None else changes["index"]
    steps = fields.get("steps")
    if not (type(index) is int and isinstance(steps, list) and 0 <= index < len(steps)):
        raise bad_patch("`step_patch` is for the open step, or the one at `index` (from 0), and there is none.")
    for key, value in changes.items():
        if key != "index":
            _put(steps, f"{index}.{key}", value)


def _converted(fields: Json) -> Document:
    fields = _without_nulls(fields)
    for holder, names in ((fields, _WORDS), (fields.get("feedback"), ("status",))):
        for name in names:
            if isinstance(holder, dict) and isinstance(holder.get(name), str):
                holder[name] = holder[name].strip().lower()
                if not holder[name]:
                    del holder[name]
    if isinstance(steps := fields.get("steps"), list):
        fields["steps"] = [_tidied(step) for step in steps]
    try:
        document = msgspec.convert(fields, Document)
        msgspec.json.encode(document)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise bad_patch(_explained(str(error))) from None
    return document


def _tidied(step: Any) -> Any:
    if not isinstance(step, dict):
        return step
    return {name: unix_lines(each) if isinstance(each, str) else each for name, each in step.items()}


def _without_nulls(value: Any) -> Any:
    if isinstance(value, list):
        return [_without_nulls(each) for each in value if each is not None]
    if not isinstance(value, dict):
        return value
    given = {name: each for name, each in value.items() if each is not None}
    return {name: each if name in _DATA else _without_nulls(each) for name, each in given.items()}


def _explained(error: str) -> str:
    what, _, where = error.partition(" - at ")
    place = re.sub(r"\[(\d+)\]", r".\1", where).replace("$.", "")
    unknown = re.search(r"unknown field `(.*)`", what)
    known = (*Document.__struct_fields__, *Step.__struct_fields__, *_VERBS)
    close = difflib.get_close_matches(unknown[1], known, 1) if unknown else []
    guess = f" Did you mean `{close[0]}`?" if unknown and close and close[0] != unknown[1] else ""
    return f"{what[:200]}{f', at {place}' if place else ''}.{guess}"
