"""Folders as a real coach leaves them at each step of a session and of a lesson, to start each input from."""

import hashlib
import shutil
import threading
from functools import cache
from pathlib import Path

from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from leetcode_coach.protocol.requests import Request
from leetcode_coach.relay.coach import Coach, Deps
from support import checks, lessons, pack
from support.desk import Clock

HOME = Path("home").absolute()
"""In the child's own folder. The harness points the settings at it."""
JUDGE = Judge(NativeSandbox())


def rid(number):
    return f"{number:026d}"


SESSION = f"start:{rid(0)}"
LESSON = f"l{hashlib.sha256(rid(0).encode()).hexdigest()[:8]}"
PASTED = "Sum the list.\n\nExample 1:\nInput: nums = [1,2]\nOutput: 3\n\nConstraints:\n1 <= nums.length <= 105"


def _session(start, *bodies):
    return [("session_start", start), *((kind, {"session": SESSION} | body) for kind, body in bodies)]


def _act(action, **body):
    return "lesson_act", {"lesson": LESSON, "action": action} | body


def _steps(rule, requirements, picks, code, postmortem, options):
    return [
        ("grade_step", {"step": 1, "answer": rule}),
        ("hint", {}),
        ("chat", {"text": requirements}),
        ("grade_step", {"step": 3, "picks": picks}),
        ("run_code", {"code": code}),
        ("grade_step", {"step": 5, "answer": postmortem}),
        *(("grade_step", {"step": 5, "answer": option}) for option in options),
    ]


SCRIPTS = {
    "algorithm": _session(
        {"slug": "missing-number"},
        *_steps(pack.RULE, pack.REQ, ["XOR"], pack.RIGHT, pack.POSTMORTEM, checks.right_options()),
    ),
    "sql": _session(
        {"slug": "duplicate-emails"},
        *_steps(
            pack.SQL_RULE,
            pack.SHAPE,
            ["GROUP BY", "HAVING"],
            pack.SQL_RIGHT,
            pack.SQL_POSTMORTEM,
            checks.sql_right_options(),
        ),
    ),
    "early check": _session(
        {"slug": "missing-number"},
        ("chat", {"text": pack.RULE}),
        ("chat", {"text": "grade it"}),
        *(("grade_step", {"step": 2, "answer": text}) for text in ("bananas are yellow", "cherries are red")),
    ),
    "pasted": _session(
        {"slug": "sum-it", "statement": PASTED},
        ("chat", {"text": "req: keep a running total, in one pass"}),
        ("grade_step", {"step": 3, "picks": ["Prefix sums"]}),
        ("reveal", {}),
    ),
    "interview": _session(
        {"slug": "missing-number", "interview": True}, ("grade_step", {"step": 1, "answer": pack.PLAN})
    ),
    "agent's lesson": [
        ("lesson_new", {"document": lessons.DOCUMENT}),
        _act("hint"),
        _act("submit", code=lessons.RIGHT),
        (
            "lesson_patch",
            {"lesson": LESSON, "patch": {"feedback": {"status": "pass", "md": "Good."}, "gaps": ["lists"]}},
        ),
        _act("ask", text="Why a new list?"),
        _act("end"),
    ],
    "bundled lesson": [
        ("lesson_start", {"goal": "python-counting", "level": "beginner", "guidance": "guided"}),
        _act("submit", code="def in_stock(shelf, item):\n    return shelf.get(item, 0)\n"),
        _act("pause"),
    ],
    "refusals": [("hint", {"session": "none"}), ("snooze", {"hours": 1}), ("chat", {}), ("snooze", {"hours": 0})],
}


def new_coach():
    return Coach(Deps(catalog=pack.CATALOG, box=pack.BOX, judge=JUDGE, clock_ms=Clock(), cards_dry_run=True))


def handled(coach, request):
    """Once any tutor that it woke has answered."""
    result = coach.handle(request)
    settle()
    return result


def settle():
    for thread in threading.enumerate():
        if thread.name == "tutor":
            thread.join()


def files():
    return {str(path.relative_to(HOME)): path.read_bytes() for path in sorted(HOME.rglob("*")) if path.is_file()}


def restore(held):
    shutil.rmtree(HOME, ignore_errors=True)
    for name, data in held.items():
        (HOME / name).parent.mkdir(parents=True, exist_ok=True)
        (HOME / name).write_bytes(data)


@cache
def played(script):
    """For each request of the script: the files after it, and its result."""
    restore({})
    coach, stages = new_coach(), []
    for number, (kind, body) in enumerate(SCRIPTS[script]):
        result = handled(coach, Request(rid(number), kind, "fuzz", body))
        stages.append((files(), result))
    return stages
