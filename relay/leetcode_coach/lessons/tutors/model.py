"""A model as the tutor. It writes the steps and the feedback, but where code can run, the run decides what passes."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from leetcode_coach.core.data import Data
from leetcode_coach.core.lesson.document import MOST_STEPS, Case, Step, Tests
from leetcode_coach.core.lesson.equivalence import equivalent
from leetcode_coach.core.lesson.events import Acted
from leetcode_coach.core.lesson.patch import Json
from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.core.lesson.step_faults import RUNS_CASES
from leetcode_coach.integrations.models.backend import Message, Prompt
from leetcode_coach.integrations.models.chain import Chain
from leetcode_coach.integrations.models.replies import decoded, object_schema
from leetcode_coach.integrations.models.session_context import ROOM
from leetcode_coach.integrations.models.templates import filled
from leetcode_coach.lessons import diffs, repository
from leetcode_coach.lessons.step_runner import Runner
from leetcode_coach.lessons.tutors import follow_up, model_context, scripted
from leetcode_coach.lessons.tutors.scripted import say

T = TypeVar("T", bound=msgspec.Struct)
STEPS = {"minimal": 3, "balanced": 4, "guided": 6}


class NoAnswerError(Exception):
    """The message says why, to the learner."""


class _Case(msgspec.Struct):
    name: str
    args_json: str
    expected_json: str


class _Step(msgspec.Struct):
    heading: str
    concept: str
    body_md: str
    task_md: str
    lang: str
    starter_code: str
    solution: str
    entry: str
    cases: list[_Case]
    hints: tuple[str, ...]
    why: str


class _Words(msgspec.Struct):
    heading: str
    concept: str
    body_md: str
    task_md: str
    hints: tuple[str, ...]
    why: str


class _Review(msgspec.Struct):
    right: bool
    feedback: str


class _Reply(msgspec.Struct):
    reply: str


class _Summary(msgspec.Struct):
    learned: list[str]
    summary: str


def _instructions(name: str, **values: object) -> str:
    return filled(__file__, name, values)


def _schema(kind: Any) -> dict[str, Any]:
    """Builds a JSON schema without references or optional fields, since strict servers refuse those."""
    if kind in (str, bool):
        return {"type": "string" if kind is str else "boolean"}
    if items := getattr(kind, "__args__", ()):
        return {"type": "array", "items": _schema(items[0]), "maxItems": 6}
    return object_schema(**{each.name: _schema(each.type) for each in msgspec.structs.fields(kind)})


class ModelTutor:
    """Writes one answer. `brief` sums up the learner's profile, and `refused` says why the last try was refused."""

    def __init__(self, chain: Chain, runner: Runner, lesson: Lesson, brief: Data, refused: str) -> None:
        self._chain, self._runner, self._lesson, self._brief, self._refused = chain, runner, lesson, brief, refused
        self.notice = ""

    def answer(self, act: Acted) -> Json:
        """Raises NoAnswerError."""
        step = self._lesson.step
        if act.action in ("intake", "next", "skip"):
            return self._onward()
        if act.action == "ask" or not step:
            return say("comment", self._ask("ask", _Reply, act).reply)
        if act.action == "explain":
            job = "explain_last" if follow_up.is_last_try(self._lesson, act.text) else "explain"
            heard = self._ask(job, _Review, act)
            return follow_up.judged(self._lesson, act.text, heard.feedback, right=heard.right)
        review = self._ask("review", _Review, act)
        if act.action == "review":
            return say("comment", review.feedback)
        ran = act.results.verdict if act.results else "unjudged"
        is_the_change = self._lesson.document.mode == "diff" and equivalent(
            act.code or "", step.solution, step.language
        )
        if is_the_change and not review.right:
            return say("pass", "That does the same as the change.")
        passed = ran == "pass" or (ran == "unjudged" and review.right)
        return say("pass" if passed else "retry", review.feedback)

    def _onward(self) -> Json:
        lesson, material = self._lesson, self._lesson.start.material
        n, guidance = len(lesson.document.steps), lesson.document.guidance
        total = min(MOST_STEPS, len(material.hunks) or len(material.steps) or STEPS[guidance])
        if n >= total:
            summary = self._ask("summary", _Summary)
            return {"phase": "done", "learned": summary.learned, "summary_md": summary.summary}
        plan = {"n": n + 1, "total": total, "hints": scripted.HINTS[guidance]}
        if material.hunks:
            bare = diffs.bare_step(material, n)
            words = self._ask("hunk", _Words, more=model_context.change(bare, material.hunks[n].message), plan=plan)
            step = replace(bare, **msgspec.structs.asdict(words))
        elif material.steps:
            topic = material.steps[n].topic
            step = self._step(self._ask("step", _Step, more=model_context.topic(topic), plan=plan))
            return scripted.appended(lesson, replace(step, concept=topic, why=step.why or material.steps[n].why), total)
        elif material.file:
            source = repository.read(Path(lesson.start.root), material.file)[0] or ""
            step = self._step(
                self._ask("step", _Step, more=model_context.file(material.file, source), plan=plan), source
            )
            step = replace(step, file=material.file, lang="", starter_code="")
        else:
            step = self._step(self._ask("step", _Step, plan=plan))
        return scripted.appended(lesson, replace(step, why=step.why * (n % 2 == 0)), total)

    def _step(self, written: _Step, source: str | None = None) -> Step:
        """Only cases that the model's own solution meets are kept, so that right code is not failed by a slip."""
        kept = {name: getattr(written, name) for name in Step.__struct_fields__ if hasattr(written, name)}
        step = Step(**kept)
        cases = [case for each in written.cases if (case := _case(each))]
        if not (cases and step.language in RUNS_CASES and (written.entry.isidentifier() or step.language == "bash")):
            return step
        trial = replace(step, tests=Tests(lang=step.lang, entry=written.entry, cases=tuple(cases)))
        ticks = self._runner.run(trial, f"{source or ''}\n{step.solution}", {}).cases
        met = tuple(case for case, tick in zip(cases, ticks, strict=False) if tick.ok)
        return replace(step, tests=Tests(lang=step.lang, entry=written.entry, cases=met)) if met else step

    def _ask(
        self,
        job: str,
        into: type[T],
        act: Acted | None = None,
        more: model_context.Part | None = None,
        plan: dict[str, int] | None = None,
    ) -> T:
        def prompt(squeezes: int) -> Prompt:
            room = ROOM // 3**squeezes
            again = _instructions("again", why=self._refused) if self._refused else ""
            parts = (
                model_context.lesson(self._lesson, self._brief, act, room),
                more(room) if more else "",
                _instructions(job, **(plan or {})),
                again,
            )
            message = Message("user", "\n\n".join(filter(None, parts)))
            return Prompt(_instructions("tutor"), (message,), _schema(into), max_tokens=1500 if plan else 500)

        answer = self._chain.ask(
            prompt, lambda text: _unless_empty(decoded(text, into)), local=self._lesson.start.local
        )
        self.notice = answer.notice
        if answer.value is None:
            raise NoAnswerError(answer.notice.rpartition(". The written")[0] + ".")
        return answer.value


def _unless_empty(reply: T) -> T:
    if any(not getattr(reply, name, "x").strip() for name in ("task_md", "feedback", "reply")):
        raise ValueError("nothing was said")
    return reply


def _case(written: _Case) -> Case | None:
    try:
        args, expected = (msgspec.json.decode(text) for text in (written.args_json, written.expected_json))
    except (msgspec.DecodeError, RecursionError):
        return None
    return Case(name=written.name[:300], args=tuple(args), expected=expected) if isinstance(args, list) else None
