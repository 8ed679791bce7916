"""The learner's view of a lesson, and the tutor's. The learner's has no later step, unasked hint or solution."""

from collections.abc import Mapping
from dataclasses import asdict

from leetcode_coach.core.check import LETTERS
from leetcode_coach.core.data import Data
from leetcode_coach.core.lesson import comparison, rules
from leetcode_coach.core.lesson.document import OWN_FIELDS, Step, as_json
from leetcode_coach.core.lesson.events import Acted
from leetcode_coach.core.lesson.last_page import last_page
from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.core.pleas import wants_answer

_CHAT_SHOWN = 20


def summary(lesson: Lesson) -> Data:
    document = lesson.document
    return {
        "id": lesson.id,
        "title": document.name,
        "mode": document.mode,
        "phase": document.phase,
        "paused": lesson.paused,
        "progress": {"step": lesson.current, "total": max(document.progress.total, len(document.steps))},
    }


def for_learner(lesson: Lesson, ideas: Mapping[str, str], branch: str = "", file_state: str | None = None) -> Data:
    document, step = lesson.document, lesson.step
    learning = document.phase == "learning"
    chat = [each for each in lesson.chat if each.step in (0, lesson.current) or not learning][-_CHAT_SHOWN:]
    return summary(lesson) | {
        "rev": lesson.rev,
        "goal": document.goal,
        "level": document.level,
        "guidance": document.guidance,
        "teacher": lesson.start.teacher,
        "tutor_status": document.tutor_status,
        "waiting": lesson.live and any(act.action not in ("pause", "resume") for _, act in lesson.inbox),
        "shared": lesson.shared,
        "branch": branch or None,
        "step": _step(lesson, step) | {"file_state": file_state} if step and learning else None,
        "unsolved": [n for n in range(1, lesson.current) if not lesson.work_on(n).solved],
        "can_go_on": rules.can_go_on(lesson),
        "chat": [{name: value for name, value in asdict(each).items() if name != "step"} for each in chat],
        "page_md": None if lesson.live else last_page(lesson, ideas),
    }


def _step(lesson: Lesson, step: Step) -> Data:
    work, check = lesson.work, _check(lesson, step)
    return {
        "n": lesson.current,
        **{name: getattr(step, name) for name in ("heading", "body_md", "task_md", "file", "line", "files")},
        "lang": step.language,
        "hints": list(step.hints[: work.hints]),
        "hints_left": rules.hints_left(lesson),
        "cases": [case.name or f"case {n}" for n, case in enumerate(step.cases, 1)],
        "starter_code": step.starter_code if work.opened is None else work.opened,
        "code": work.code,
        "draft_id": lesson.draft_id,
        "reading": work.digest if lesson.real_file else None,
        "results": work.results and as_json(work.results),
        "passed": work.passed,
        "unchecked": work.passed and work.unchecked,
        "why": _lettered(check) if check else lesson.asking or None,
        "check": check,
    }


def _check(lesson: Lesson, step: Step) -> Data | None:
    """The closed question that is open, which a letter answers."""
    work, dialogue = lesson.work, lesson.work.dialogue
    if work.comparing:
        question = comparison.question(step, work.code or "")
        return {"question": question, "options": list(comparison.OPTIONS), "ruled_out": [], "n": None}
    if dialogue and (n := lesson.open_check):
        options, ruled_out = list(dialogue.options), list(dialogue.ruled_out)
        return {"question": dialogue.question, "options": options, "ruled_out": ruled_out, "n": n}
    return None


def _lettered(check: Data) -> str:
    options = (f"- **{letter}.** {option}" for letter, option in zip(LETTERS, check["options"], strict=False))
    return "\n".join((check["question"], "", *options))


def for_tutor(lesson: Lesson) -> Data:
    """The document, its inbox, and how each step has gone."""
    fields, blank = as_json(lesson.document), as_json(Step())
    fields["steps"] = [
        {name: value for name, value in step.items() if name not in OWN_FIELDS or value != blank[name]}
        for step in fields["steps"]
    ]
    works = ((n, lesson.work_on(n)) for n in range(1, lesson.current + 1))
    return fields | {
        "lesson": lesson.id,
        "rev": lesson.rev,
        "teacher": lesson.start.teacher,
        "paused": lesson.paused,
        "root": lesson.start.root or None,
        "inbox": inbox(lesson),
        "work": [{"step": n, "hints": w.hints, "retries": w.retries, "passed": w.passed} for n, w in works],
        "hunks": [as_json(hunk) for hunk in lesson.start.material.hunks],
    }


def inbox(lesson: Lesson) -> list[Data]:
    return [_item(lesson, act) for _, act in lesson.inbox]


def _item(lesson: Lesson, act: Acted) -> Data:
    item = {
        "action": act.action,
        "at": act.at,
        "step": act.step,
        "code": act.code,
        "text": act.text,
        "results": act.results and as_json(act.results),
        "hints_used": lesson.work_on(act.step).hints,
    }
    if act.action == "intake":
        item |= {name: getattr(lesson.document, name) for name in ("goal", "level", "guidance")}
    return item | ({"wants_answer": True} if act.action == "ask" and wants_answer(act.text) else {})


def news(lesson: Lesson) -> Data:
    """What a watcher is given: the whole inbox, and the fields of its latest item."""
    items = inbox(lesson)
    latest = items[-1] if items else {"action": None}
    return latest | {"lesson": lesson.id, "phase": lesson.document.phase, "paused": lesson.paused, "inbox": items}
