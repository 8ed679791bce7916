"""Logs that the coach wrote, with one line damaged or one more put in."""

import json
from datetime import date

import msgspec

from fuzz import mutate, stages
from fuzz.harness import Target
from leetcode_coach.library import session_log
from leetcode_coach.protocol.requests import Request
from leetcode_coach.relay.overview import Overview
from leetcode_coach.reports import progress, report
from support import lessons


def _damage(scripts, place):
    def make(rng):
        script = rng.choice(scripts)
        stage = rng.randrange(len(stages.played(script)))
        lines = _log(stages.played(script)[stage][0], place)[1]
        at = rng.randrange(len(lines))
        whole = [json.loads(line) for line in _log(stages.played(script)[-1][0], place)[1]]
        adds = rng.random() < 0.3
        fields = rng.choice(whole) if adds else whole[at]
        if adds:  # as another program writes it
            fields = {name: each for name, each in fields.items() if name not in ("rid", "part", "result")}
        if rng.random() < 0.2:
            line = mutate.data(rng, mutate.as_json(fields))
        else:
            line = mutate.as_json(mutate.value(rng, fields, others=whole))
        return script, stage, at, adds, line

    return make


def _log(files, place):
    name = next(name for name in files if place in name and name.endswith(".jsonl"))
    return name, files[name].split(b"\n")[:-1]


def _damaged(given, place):
    """Writes the files. Returns the log's path, and the results of the requests that the line has no part in."""
    script, stage, at, adds, line = given
    files = stages.played(script)[stage][0]
    name, lines = _log(files, place)
    lost = b"" if adds else lines[at]
    lines[at : at + (not adds)] = [line]
    stages.restore(files | {name: b"\n".join(lines) + b"\n"})
    results = {stages.rid(n): result for n, (_, result) in enumerate(stages.played(script)[: stage + 1])}
    spared = {rid: result for rid, result in results.items() if rid.encode() not in lost + line}
    return stages.HOME / name, json.loads(msgspec.json.encode(spared))


def _send(coach, number, kind, **body):
    result = stages.handled(coach, Request(stages.rid(number), kind, "fuzz", body))
    assert result.get("code") not in ("worker_error", "storage_error"), result
    msgspec.json.encode(result)
    return result


def _check_session_log(given):
    """The relay, progress, the report and the library all read it. No other request loses its result, the problem
    can still be worked on, and the damaged line is kept."""
    path, spared = _damaged(given, "sessions/")
    before, coach = path.read_bytes(), stages.new_coach()
    overview = Overview(coach)
    listed = overview.sessions()
    msgspec.json.encode([listed, overview.progress(), coach.state(), coach.chat_after()])
    json.dumps([report.report(), progress.upcoming(today=date(2026, 3, 9))], ensure_ascii=False, default=str).encode()
    session_log.state(session_log.read(path))
    assert {rid: coach.engine.result(rid) for rid in spared} == spared

    started = _send(coach, 100, "session_start", **stages.SCRIPTS[given[0]][0][1])
    sid = started.get("data", started)["session"]
    assert _send(coach, 101, "chat", session=sid, text="Where were we?")["ok"]
    assert stages.new_coach().state(sid) == coach.state(sid)
    assert path.read_bytes().startswith(before)
    return "skipped" if any(each["warnings"] for each in listed["sessions"]) else "read"


def _check_journal(given):
    """The relay starts, no other request loses its result, and each request that is sent again gets one."""
    _, spared = _damaged(given, "relay/results")
    coach = stages.new_coach()
    assert {rid: coach.engine.result(rid) for rid in spared} == spared
    known = sum(bool(coach.engine.result(stages.rid(number))) for number in range(given[1] + 1))
    for number, (kind, body) in enumerate(stages.SCRIPTS["refusals"]):
        _send(coach, number, kind, **body)
    return "read" if known > given[1] else "skipped"


def _check_lesson_log(given):
    """Both views and the profile read it. No other request loses its result, and the lesson goes on and ends."""
    _, spared = _damaged(given, "/lessons/")
    coach = stages.new_coach()
    school = coach.lessons
    school.recent()  # as the relay does when it starts
    stages.settle()
    assert {rid: coach.engine.result(rid) for rid in spared} == spared
    for number, action in enumerate(("hint", "submit", "skip", "end"), 100):
        for lesson in school.recent():
            msgspec.json.encode([school.view(lesson), school.document(lesson), school.news(lesson)])
        _send(coach, number, "lesson_act", lesson=stages.LESSON, action=action, code=lessons.WRONG)
    msgspec.json.encode([school.profile().full(), school.home(), *map(school.view, school.recent())])
    assert stages.new_coach().lessons.recent() == school.recent()
    return "read" if school.recent() else "no lesson"


SESSION_LOG = Target(_damage(("algorithm", "sql", "pasted", "interview"), "sessions/"), _check_session_log, quick=60)
JOURNAL = Target(_damage(("refusals",), "relay/results"), _check_journal, quick=100)
LESSON_LOG = Target(_damage(("agent's lesson", "bundled lesson"), "/lessons/"), _check_lesson_log, quick=40)
