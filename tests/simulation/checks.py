"""What must hold whenever every request is answered and every client has caught up."""

import json
from functools import cache

import msgspec

from leetcode_coach.core.session import view
from leetcode_coach.store.log import Log
from leetcode_coach.store.session_format import SessionFormat
from simulation import blind
from simulation.learner import GRADE_IT
from support.pack import BOX

_NO_DRAFT = {"code": "", "version": 0, "dev": "", "at": 0}


def each_request_took_effect_once(world, logs, rids):
    record, versions = world.record, {}
    for rid in rids:
        request, result, commits = record.requests[rid], record.results[rid], logs.commits.get(rid, [])
        body = request["body"]
        if len(commits) > 1:
            record.violate("once", f"{request} is in the logs {len(commits)} times")
        elif commits and commits[0].result != result:
            record.violate("once", f"{request} got {result}, and is logged with {commits[0].result}")
        elif result["ok"] and request["kind"] == "draft_save":
            if versions.setdefault((body["session"], result["data"]["version"]), rid) != rid:
                record.violate("kept", f"{request} was saved as a version that another draft was given")
            stored = _stored_draft(world, body["session"])
            if stored["version"] <= result["data"]["version"] and stored["code"] != body["code"]:
                record.violate("kept", f"{request} got {result}, but the stored draft is {stored}")
        elif result["ok"] and not (commits and _holds(commits[0], body)):
            record.violate("kept", f"{request} got {result}, but the logs hold {commits}")
        record.counts["check: a request against the logs"] += 1
    for rid in logs.commits.keys() - record.requests.keys():
        if not rid.startswith("relay-"):
            record.violate("once", f"the logs hold {rid}, which nobody sent")


def _holds(commit, body):
    """Whether the learner's own words are there, in the session that they were meant for."""
    words = body.get("answer") or body.get("code") or body.get("text", "reveal")
    if "choice" in body:
        words = f"{'ABCD'[body['choice']]}. "
        if body["check"] != commit.check:
            return False
    if words == GRADE_IT and "step" in commit.result["data"]:
        words = commit.offer
    named = body.get("session", "start:")
    in_place = named.startswith("start:") or named == commit.sid
    return in_place and (words == "reveal" or sum(words in text for text in commit.said) == 1)


def clients_agree_with_a_replay(world, logs):
    record, replayed = world.record, cache(_replayed_views)
    live = {sid for sid, session in logs.sessions.items() if not session.end_reason}
    for client in world.clients:
        pictures = client.pictures()
        for sid in live - pictures.keys():
            record.violate("agreed", f"{client.name} does not know of the live session {sid}")
        for sid, picture in pictures.items():
            if not (logged := logs.sessions.get(sid)):
                record.violate("agreed", f"{client.name} knows of session {sid}, which is in no log")
                continue
            shown = picture.view
            for what, held, true in [
                ("view", shown, replayed(logs.folder / logged.file).get(sid, {})),
                ("chat", picture.chat, logged.chat),
                ("draft", picture.draft or _NO_DRAFT, _stored_draft(world, sid)),
                ("standing", _standing(shown, logged), _logged_standing(logged)),
            ]:
                if held != true:
                    record.violate("agreed", f"{client.name}'s {what} of {sid} has {_difference(held, true)}")
            record.counts[f"check: a {client.transport}'s session against a replay"] += 1
    listed = {each["id"] for each in json.loads(world.database.get("index"))["sessions"] if each["live"]}
    if listed != live:
        record.violate("agreed", f"the `index` node and the logs differ on whether {listed ^ live} is live")


def _replayed_views(path):
    """By the product's rules, in a process that has seen only the file, and is misled about the right options."""
    log = Log(path, SessionFormat())
    log.read()
    problem = blind.problem(log.last.start.slug)
    return json.loads(msgspec.json.encode({sid: view.view(each, problem, BOX) for sid, each in log.states.items()}))


def _standing(shown, logged):
    """A view's `rev` may be ahead of its last line's, as when it begins right after the file's last session ended."""
    held = {name: shown[name] for name in ("step", "chat_count", "revealed")}
    return held | {"rev": min(shown["rev"], logged.rev), "end_reason": shown["session"]["end_reason"]}


def _logged_standing(logged):
    """The part of a view that can be told with none of the product's code."""
    return {
        "rev": logged.rev,
        "step": min(logged.finished + 1, 5),
        "chat_count": len(logged.chat),
        "revealed": bool(logged.revealed_by),
        "end_reason": logged.end_reason,
    }


def _stored_draft(world, sid):
    path = world.relay.relay_dir / "drafts" / f"{sid}.json"
    return json.loads(path.read_bytes()) if path.exists() else _NO_DRAFT


def _difference(held, true):
    name = min(name for name in held.keys() | true.keys() if held.get(name, ...) != true.get(name, ...))
    return f"{name} = {held.get(name)!r:.200} in place of {true.get(name)!r:.200}"


def the_relay_never_failed(world):
    output = world.relay.output.read_text()
    if "Traceback" in output:
        world.record.violate("answered", f"the relay logged a fault:\n{output[output.index('Traceback') :][:3000]}")
