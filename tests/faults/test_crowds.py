"""The real relay, with many clients at once and with clients that stall."""

import contextlib
import itertools
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

from leetcode_coach.relay import feed
from support.pack import CATALOG

SESSIONS, LISTENERS, TURNS = 100, 200, 2


def stalled(relay, method, route, more="\r\n"):
    """A connection that has sent this much, and reads nothing."""
    link = socket.socket()
    link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    link.connect(("127.0.0.1", relay.port))
    head = f"{method} {route} HTTP/1.1\r\nHost: 127.0.0.1:{relay.port}\r\nAuthorization: Bearer {relay.token}\r\n"
    link.sendall((head + more).encode())
    return link


def test_100_live_sessions_reach_200_listeners_in_order_and_outlive_a_restart(relay):
    with ThreadPoolExecutor(16) as pool, contextlib.ExitStack() as stack:
        sids = list(pool.map(relay.begin, list(CATALOG.problems)[:SESSIONS]))
        listeners = [stack.enter_context(relay.events()) for _ in range(LISTENERS)]
        assert {len(next(events)[2]["states"]) for events in listeners} == {SESSIONS}
        results = list(pool.map(lambda sid: relay.send("chat", session=sid, text=sid), sids * TURNS))
        assert [result["ok"] for result in results] == [True] * SESSIONS * TURNS
        states = {sid: relay.get(f"/coach/state?session={sid}") for sid in sids}
        for events in listeners:
            keys, seen = {sid: [] for sid in sids}, {}
            for _, _, change in itertools.islice(events, SESSIONS * TURNS):
                keys[change["session"]] += change["chat"]
                seen[change["session"]] = change["state"]
            assert keys == {sid: [f"m{n:04}" for n in range(2, 2 + 2 * TURNS)] for sid in sids}
            assert seen == states
    relay.restart()
    with relay.events() as events:
        assert {state["session"]["id"]: state for state in next(events)[2]["states"]} == states


def test_readers_that_never_read_hold_up_nobody_and_are_not_buffered_for(relay):
    sid, saves = relay.begin(), 2 * feed.BACKLOG
    half_a_request = "Content-Type: application/json\r\nContent-Length: 99\r\n\r\n{"
    with (
        stalled(relay, "GET", "/coach/events") as asleep,
        stalled(relay, "GET", "/coach/events"),
        stalled(relay, "GET", "/coach/pack"),
        stalled(relay, "POST", "/coach/requests", half_a_request),
        stalled(relay, "GET", "/coach/state", "X-Unfinished"),
        relay.events() as awake,
    ):
        next(awake)
        for base in range(saves):  # 30 MB, far more than the sockets hold
            assert relay.send("draft_save", session=sid, code=f"{base:60000}", base=base)["ok"]
            assert next(awake)[2]["draft"]["version"] == base + 1

        asleep.settimeout(60)
        asleep.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 20)
        names = (line for line in asleep.makefile("rb") if line.startswith(b"event: "))
        assert next(names) == b"event: snapshot\n"
        buffered = itertools.takewhile(lambda name: name != b"event: snapshot\n", names)
        assert len(list(buffered)) < saves - feed.BACKLOG
        assert relay.stop(signal.SIGTERM) == 0
    assert "Traceback" not in relay.output.read_text()


def test_a_client_that_hangs_up_in_mid_request_is_no_fault_of_the_relay(relay):
    stalled(relay, "POST", "/coach/requests", "Content-Type: application/json\r\nContent-Length: 99\r\n\r\n{").close()
    stalled(relay, "GET", "/coach/pack").close()
    assert relay.send("hint", session=relay.begin())["ok"]
    assert relay.stop(signal.SIGTERM) == 0
    assert "Traceback" not in relay.output.read_text()
