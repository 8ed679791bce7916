"""The real relay, with many clients at once and with clients that stall."""

import contextlib
import itertools
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from leetcode_coach.relay import event_stream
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


def heard_on(events):
    """By session: the keys of its messages in the order of their coming, and its last view."""
    keys, views = {}, {}
    for _, _, change in itertools.islice(events, SESSIONS * TURNS):
        keys.setdefault(change["session"], []).extend(change["chat"])
        views[change["session"]] = change["state"]
    return keys, views


@pytest.mark.long
def test_100_live_sessions_reach_200_listeners_in_order_and_outlive_a_restart(relay):
    with ThreadPoolExecutor(16) as senders, ThreadPoolExecutor(LISTENERS) as readers, contextlib.ExitStack() as stack:
        sids = list(senders.map(relay.begin, list(CATALOG.problems)[:SESSIONS]))
        listeners = [stack.enter_context(relay.events()) for _ in range(LISTENERS)]
        stack.callback(relay.stop)  # a kill, which also ends any reader that still waits
        assert {len(next(events)[2]["states"]) for events in listeners} == {SESSIONS}
        # All read at once. A socket left to fill up may wait for TCP's next window probe, and those waits double.
        heard = readers.map(heard_on, listeners, timeout=120)
        results = list(senders.map(lambda sid: relay.send("chat", session=sid, text=sid), sids * TURNS))
        assert [result["ok"] for result in results] == [True] * SESSIONS * TURNS
        states = {sid: relay.get(f"/coach/state?session={sid}") for sid in sids}
        for keys, views in heard:
            assert keys == {sid: [f"m{n:04}" for n in range(2, 2 + 2 * TURNS)] for sid in sids}
            assert views == states
    relay.start()
    with relay.events() as events:
        assert {state["session"]["id"]: state for state in next(events)[2]["states"]} == states


@pytest.mark.long
def test_readers_that_never_read_hold_up_nobody_and_are_not_buffered_for(relay):
    sid, saves = relay.begin(), 2 * event_stream.BACKLOG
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
        assert len(list(buffered)) < saves - event_stream.BACKLOG
        assert relay.stop(signal.SIGTERM) == 0
    assert "Traceback" not in relay.output.read_text()


def test_a_client_that_hangs_up_in_mid_request_is_no_fault_of_the_relay(relay):
    stalled(relay, "POST", "/coach/requests", "Content-Type: application/json\r\nContent-Length: 99\r\n\r\n{").close()
    stalled(relay, "GET", "/coach/pack").close()
    assert relay.send("hint", session=relay.begin())["ok"]
    assert relay.stop(signal.SIGTERM) == 0
    assert "Traceback" not in relay.output.read_text()
