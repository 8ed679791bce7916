"""The real relay, killed again and again under load. `KILLS=200` makes it the long run."""

import contextlib
import http.client
import itertools
import os
import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.daemon import new_rid, until

pytestmark = pytest.mark.long
KILLS = int(os.environ.get("KILLS", "10"))
SLUGS = ("missing-number", "two-sum", "duplicate-emails")
DOWN = (OSError, ValueError, http.client.HTTPException)


def insist(relay, kind, rid, **body):
    """As a client does: the same request, until it has a result."""

    def attempt():
        with contextlib.suppress(*DOWN):
            return relay.send(kind, rid, **body)

    return until(attempt, 120)


def chat_on(relay, sid, stop):
    results = {}
    while not stop.is_set():
        rid = new_rid()
        results[rid] = insist(relay, "chat", rid, session=sid, text=rid)
    return results


def start_and_end(relay, stop):
    sids, slugs = [], itertools.cycle(("climbing-stairs", "valid-anagram", "contains-duplicate"))
    while not stop.is_set():
        sids.append(insist(relay, "session_start", new_rid(), slug=next(slugs))["data"]["session"])
        assert insist(relay, "session_end", new_rid(), session=sids[-1])["ok"]
    return sids


def save_drafts(relay, sid, stop):
    version = 0
    while not stop.is_set():
        saved = insist(relay, "draft_save", new_rid(), session=sid, code=f"# {version + 1}", base=version)
        version += 1
        assert saved["data"] == {"version": version}
    return version


def listen(relay, stop):
    """Every message that was pushed, by session and key."""
    heard = {}
    while not stop.wait(0.01):
        with contextlib.suppress(*DOWN), relay.events() as events:
            for _, _, data in events:
                for key, message in data.get("chat", {}).items():
                    assert heard.setdefault((data["session"], key), message) == message
    return heard


@pytest.mark.timeout(180 + 20 * KILLS)
def test_after_kill_9_under_load_each_request_has_taken_effect_once(relay, home):
    rng, stop, sids = random.Random(1), threading.Event(), [relay.begin(slug) for slug in SLUGS]
    with ThreadPoolExecutor(9) as pool:
        talkers = [(sid, pool.submit(chat_on, relay, sid, stop)) for sid in sids * 2]
        starter, drafter = pool.submit(start_and_end, relay, stop), pool.submit(save_drafts, relay, sids[0], stop)
        listener, busy = pool.submit(listen, relay, stop), 0
        try:
            for _ in range(KILLS):
                stop.wait(rng.uniform(0, 0.15))
                busy += "busy" in relay.get("/coach/heartbeat")
                relay.restart()
        finally:
            stop.set()
            for _, talker in talkers:
                talker.exception()
            starter.exception(), drafter.exception()
            relay.restart()  # which ends the listener's stream

    chats = {sid: relay.get(f"/coach/chat?session={sid}") for sid in (*sids, *starter.result())}
    for sid in sids:
        results = {rid: result for each, talker in talkers if each == sid for rid, result in talker.result().items()}
        typed = [message["text"] for message in chats[sid].values() if message["role"] == "learner"]
        assert typed == sorted(results, key=lambda rid: results[rid]["state_rev"])
        assert [results[rid]["data"]["msg"] for rid in typed] == list(chats[sid])[2::2]
        assert {rid: relay.get(f"/coach/requests/{rid}")["result"] for rid in results} == results
    assert listener.result()
    assert {(sid, key): chats[sid].get(key) for sid, key in listener.result()} == listener.result()
    assert relay.get(f"/coach/draft?session={sids[0]}")["code"] == f"# {drafter.result()}"
    logs = b"".join(path.read_bytes() for path in (home / "sessions").iterdir())
    assert {sid for sid in chats if sid.encode() in logs} == set(chats)
    assert sum(each["live"] for each in relay.get("/coach/sessions")["sessions"]) == len(sids)
    assert "Traceback" not in relay.output.read_text()
    sent = sum(len(talker.result()) for _, talker in talkers) + 2 * len(starter.result()) + drafter.result()
    print(f"{KILLS} kills, {busy} of them just after it was seen at work; {sent} requests")
