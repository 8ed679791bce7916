"""Requests of every kind, by each way in, to a coach at any step."""

import contextlib
import json
from pathlib import Path

import msgspec

from fuzz import mutate, stages
from fuzz.harness import Target
from leetcode_coach.core.limits import CODE_LIMIT, TEXT_LIMIT
from leetcode_coach.protocol import requests
from support import lessons, pack

_PROJECT = Path("project").absolute()
_PATHS = ("folder", "file", "change", "root", "diff")
_LONG = ("text", "answer", "input", "code", "statement", "document", "patch")
_IN_SESSION = [
    ("session_end", {}),
    ("reveal", {}),
    ("case_dispute", {}),
    *(("chat", {"text": text}) for text in ("why?", "hint", pack.REQ, pack.SHAPE, f"```\n{pack.WRONG}\n```")),
    *(("grade_step", {"step": n, "answer": pack.PLAN, "force": False, "dispute": False}) for n in range(1, 6)),
    ("grade_step", {"step": 1, "force": True, "dispute": True}),
    *(("grade_step", {"step": n, "choice": choice}) for n, choice in ((2, 0), (2, 3), (5, 1), (5, 2))),
    ("grade_step", {"step": 5, "choice": 0, "check": "0badc0de"}),
    *(("grade_step", {"step": n, "answer": text}) for n in (2, 5) for text in ("b", "I think (D)", "no idea")),
    *(("chat", {"text": text}) for text in ("A", "3", "grade it", pack.RULE)),
    ("grade_step", {"step": 3, "picks": ["XOR", "hash set"]}),
    ("run_code", {"code": pack.WRONG, "lang": "python3", "input": "nums = [3,0,1]"}),
    ("run_code", {"code": pack.SQL_RIGHT, "lang": "mysql", "input": 'Person = [[1, "a@b.c"]]'}),
    ("draft_save", {"code": pack.WRONG, "base": 0}),
]
_ACTIONS = ("intake", "hint", "run", "review", "ask", "explain", "next", "skip", "resume", "reload", "branch", "share")
_ACT = {"step": 1, "code": lessons.WRONG, "text": "Why?", "level": "advanced", "guidance": "minimal"}
_PATCHES = (
    {"steps_append": [lessons.STEP], "progress.step": 2, "clear_inbox": True},
    {"rev": 1, "progress": {"step": 1}, "step_patch": {"index": 0, "files": {"a.txt": "b"}, "file": "src/a.py"}},
    {"step_patch": {"file": "a.py", "files": {"data/in.txt": "1"}, "tests": None}},
    {"phase": "done", "summary_md": "Done.", "learned": ["Lists", {"topic": "maps"}]},
)
_IN_LESSON = [
    *(("lesson_act", {"lesson": stages.LESSON, "action": action} | _ACT) for action in _ACTIONS),
    *(("lesson_patch", {"lesson": stages.LESSON, "patch": patch}) for patch in _PATCHES),
    ("draft_save", {"session": f"{stages.LESSON}-1-0", "code": "", "base": 0}),
]
_ANYWHERE = [
    ("session_start", {"slug": "1", "lang": "js", "retest": True, "cluster": "xor", "local": False, "minutes": 5}),
    ("session_start", {"slug": "https://leetcode.com/problems/two-sum/", "interview": True, "minutes": 20}),
    ("session_start", {"slug": "Add Them", "statement": f"9001. Add Them\nEasy\nTopics: Array\n{stages.PASTED}"}),
    ("session_start", {"slug": 9002, "statement": "<p>Add <code>a</code>, 10<sup>4</sup>.</p><pre>Input: a = 1</pre>"}),
    ("push_subscribe", {"endpoint": "https://127.0.0.1:1/a", "p256dh": "BAAA", "auth": "AAAA"}),
    ("push_unsubscribe", {"endpoint": "https://127.0.0.1:1/a"}),
    ("snooze", {"hours": 1.5}),
    ("lesson_start", {"mode": "drill", "share": True}),
    ("lesson_start", {"mode": "repo", "folder": "", "file": "a.py", "goal": "Tidy it"}),
    ("lesson_start", {"mode": "diff", "folder": "", "change": "HEAD", "level": "beginner", "guidance": "guided"}),
    ("lesson_new", {"document": lessons.DOCUMENT | {"mode": "repo", "root": ""}, "folder": "", "share": True}),
    ("lesson_new", {"document": {"mode": "diff", "title": "A change", "diff": "HEAD"}, "folder": ""}),
]
_LOGGED_REFUSALS = ("session_live", "phase_locked", "step_locked")
"""These keep the learner's text in the chat, or note that the session was resumed."""


def _make(rng):
    script = rng.choice([name for name in stages.SCRIPTS if name != "refusals"])
    fitting = _IN_LESSON if "lesson" in script else [(kind, {"session": stages.SESSION} | b) for kind, b in _IN_SESSION]
    stage, sent = rng.randrange(len(stages.played(script))), []
    for number in range(100, 100 + rng.randint(1, 4)):
        kind, body = rng.choice(rng.choice((fitting, fitting, stages.SCRIPTS[script][stage:][:2], _ANYWHERE)))
        limit = CODE_LIMIT if rng.random() < 0.3 else TEXT_LIMIT
        fields = {"rid": stages.rid(number), "kind": kind, "dev": "fuzz", "body": body}
        if (roll := rng.random()) < 0.1:
            fields = mutate.value(rng, fields)
        elif roll < 0.4:
            fields["body"] = mutate.value(rng, body, limit, [each for _, each in fitting])
        elif roll < 0.9 and (free := [name for name in body if name not in ("session", "lesson", "action")]):
            part = body[name := rng.choice(free)]  # most of these get past the checks on types
            spoil = mutate.text if isinstance(part, str) else mutate.value
            fields["body"] = body | {name: spoil(rng, part, limit if name in _LONG else 500)}
        data = mutate.as_json(fields)
        sent.append((rng.choice(("desktop", "phone", "library")), mutate.data(rng, data) if roll > 0.96 else data))
    return script, stage, sent


def _kept_inside(holder):
    """A lesson reads and writes where it is told to, so every path is put under a project of our own."""
    for name in _PATHS if isinstance(holder, dict) else ():
        if isinstance(path := holder.get(name), str):
            path = path.replace("..", "").lstrip("/")
            holder[name] = f"{_PROJECT}/{path}" if name in ("folder", "root") else path
    if isinstance(holder, dict):
        _kept_inside(holder.get("document"))


def _request(data, transport):
    if transport == "library":  # a program's own values, which may hold what the wire's decoder refuses
        with contextlib.suppress(ValueError, RecursionError):
            if isinstance(fields := json.loads(data), dict):
                return requests.from_fields(fields, "desktop")
    with contextlib.suppress(requests.MalformedError):
        return requests.decode(data, transport.replace("library", "desktop"))
    return None


def _logs():
    return {name: data for name, data in stages.files().items() if name.endswith(".jsonl") and "results" not in name}


def _seen(coach):
    """All that a client could be shown, as JSON."""
    sessions = {each.id: (coach.view(each), coach.chat_after(None, each.id)) for each, _ in coach.sessions.recent()}
    taught = {each.id: (coach.lessons.view(each), coach.lessons.document(each)) for each in coach.lessons.recent()}
    return json.loads(msgspec.json.encode([sessions, taught]))


def _check(given):
    """A request is malformed, refused or done, and never a fault in the coach. A refusal changes no log, a resend
    gets the same result, and a restart shows what was shown before it."""
    script, stage, sent = given
    if not _PROJECT.exists():
        lessons.repository(_PROJECT, ("Begin", {"a.py": lessons.WRONG}), ("Double", {"a.py": lessons.RIGHT}))
    stages.restore(stages.played(script)[stage][0])
    coach, outcome = stages.new_coach(), "malformed"
    for transport, data in sent:
        if not (request := _request(data, transport)):
            continue
        assert request.lane
        _kept_inside(request.body)
        before, result = _logs(), stages.handled(coach, request)
        assert result["ok"] or (result["error"] and not result["retry"]), result
        outcome, after = "done" if result["ok"] else "refused", _logs()
        assert result["ok"] or result["code"] in _LOGGED_REFUSALS or after == before, result
        assert stages.handled(coach, request) == json.loads(msgspec.json.encode(result))
        assert _logs() == after
    assert _seen(coach) == _seen(stages.new_coach())
    return outcome


REQUESTS = Target(_make, _check, quick=100)
