"""A tutor's documents and patches, the texts in them, and unified diffs."""

import copy
import difflib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from fuzz import mutate, stages
from fuzz.harness import Target
from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.lesson import pasteable_code, patch, rules, state, view
from leetcode_coach.core.lesson.document import Document, Feedback, Step, as_json
from leetcode_coach.core.lesson.events import Started, Taught
from leetcode_coach.core.limits import CODE_LIMIT, TEXT_LIMIT
from leetcode_coach.lessons import diffs, leak_check
from leetcode_coach.lessons.step_runner import Runner
from leetcode_coach.lessons.tutors import bundled
from support.lessons import DOCUMENT, STEP
from support.pack import CATALOG

_PATCHES = [
    DOCUMENT,
    {"feedback": {"status": " Pass", "md": "Good."}, "progress": {"step": 1, "total": 3}, "clear_inbox": True},
    {"steps_append": [STEP], "learned_append": {"topic": "lists"}, "gaps_append": "maps", "inbox": []},
    {"step_patch": {"index": 0, "hints.1": "Look again.", "files": {"a.b.txt": "x"}, "tests.cases.0.args": [None]}},
    {"steps.0.tests.cases.0.expected": {"a.b": None}, "feedback.md": None, "steps.0.files.in.txt": "1\r\n"},
]


@cache
def _documents():
    written = [{"title": each.title, "steps": [*map(as_json, each.steps[:2])]} for each in bundled.lessons().values()]
    return [Document(), *map(patch.created, [DOCUMENT, *written])]


def _make_patch(rng):
    number = rng.randrange(len(_documents()))
    seed = rng.choice([*_PATCHES, as_json(_documents()[number])])
    return number, mutate.as_json(mutate.value(rng, seed, others=_PATCHES))


def _check_patch(given):
    """A patch is refused, with a reason, or gives a document that is its own fixed point, that the log's event
    rebuilds, and that both views can show. Neither the old document nor the patch is changed."""
    before = _documents()[given[0]]
    try:
        changes = msgspec.json.decode(given[1], type=dict[str, Any])
    except (ValueError, RecursionError):
        return "malformed"
    kept = msgspec.json.encode([before, changes])
    try:
        after = patch.apply(before, changes).document if given[0] else patch.created(changes)
    except Refusal as refusal:
        assert refusal.code == "bad_patch" and len(refusal.error.encode()) < 2000
        return "refused"
    finally:
        assert msgspec.json.encode([before, changes]) == kept
    assert patch.apply(after, {}).document == patch.apply(Document(), as_json(after)).document == after
    logged = msgspec.json.decode(msgspec.json.encode(state.difference(before, after)), type=Taught)
    lesson = state.evolve(state.begin("l00000000", Started(before, "agent")), logged)
    assert lesson.document == after
    msgspec.json.encode([view.for_learner(lesson, {}), view.for_tutor(lesson), view.last_page(lesson, {})])
    return "applied"


@cache
def _sources():
    return [each.source("solution") for each in CATALOG.problems.values() if not each.spec.tables]


def _make_diff(rng):
    before = mutate.text(rng, rng.choice(_sources()), CODE_LIMIT // 2, pumping=0.1).replace("\r", "")
    after = mutate.text(rng, before + "done = True\n", CODE_LIMIT, _sources(), pumping=0.1).replace("\r", "")
    lines = [[f"{line}\n" for line in text.split("\n")] for text in (before, after)]
    if max(map(len, lines)) < 1000:
        body = "".join(difflib.unified_diff(*lines, "a/a.py", "b/a.py", n=rng.choice((1, 3))))
    else:  # too slow for difflib
        signed = (sign + line for sign, side in zip("-+", lines, strict=True) for line in side)
        body = "--- a/a.py\n+++ b/a.py\n@@ -1,{} +1,{} @@\n".format(*map(len, lines)) + "".join(signed)
    text = f"Subject: [PATCH] Change it\n\ndiff --git a/a.py b/a.py\n{body}"
    data = mutate.text(rng, text, 4 * CODE_LIMIT).encode()
    return rng.choice((None, before, after)), mutate.data(rng, data) if rng.random() < 0.1 else data


def _check_diff(given):
    """A patch file is refused, or gives steps that each begin where the last on that file ended. No file changes."""
    on_disk, data = given
    stages.restore(held := {"change.patch": data} | ({} if on_disk is None else {"a.py": on_disk.encode()}))
    try:
        material, title = diffs.material_of(stages.HOME, "change.patch")
    except Refusal as refusal:
        assert refusal.code == "bad_source" and refusal.error.encode()
        return "refused"
    finally:
        assert stages.files() == held
    reached = copy.copy(material.before)
    for step in (diffs.bare_step(material, n) for n in range(len(material.hunks))):
        assert step.starter_code == reached[step.file] != step.solution
        assert not Path(step.file).is_absolute()
        reached[step.file] = step.solution
    msgspec.json.encode([material, title])
    return "read"


def _make_texts(rng):
    step = rng.choice([step for each in bundled.lessons().values() for step in each.steps])
    seeds = [step.body_md, *step.hints, f"Try:\n```\n{step.solution}\n```", "I ran it, and all your tests pass. `a[0]`"]
    fields = {"text": rng.choice(seeds), "starter_code": step.starter_code, "solution": step.solution}
    name = rng.choice(("text", "text", "starter_code", "solution"))
    fields[name] = mutate.text(rng, fields[name], TEXT_LIMIT if name == "text" else CODE_LIMIT, seeds, pumping=0.6)
    return step.language, fields


def _check_texts(given):
    """The gate passes a step's texts or refuses them, without quoting them, and can put together what they offer."""
    lang, fields = given
    text, starter = fields["text"], fields["starter_code"]
    step = Step(heading="A step", hints=(text,), lang=lang, starter_code=starter, solution=fields["solution"])
    lesson = state.begin("l00000000", Started(Document(), "agent"))
    rules.wants_answer(text)
    next(pasteable_code.programs(pasteable_code.pieces(text, formulas=True)[:20], lang, "f", [starter]), None)
    try:
        leak_check.check(lesson, Document(steps=(step,)), Feedback(md=text), Runner(stages.JUDGE.sandbox))
    except Refusal as refusal:
        assert len(refusal.error) < 200
        return "refused"
    return "passed"


LESSON_PATCH = Target(_make_patch, _check_patch, quick=500)
UNIFIED_DIFF = Target(_make_diff, _check_diff, quick=60)
LESSON_GATE = Target(_make_texts, _check_texts, quick=60)
