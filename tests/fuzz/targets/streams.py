"""Both readers of server-sent events: the relay's of the database, and the clients' of the relay."""

import asyncio
import contextlib
from pathlib import Path

import msgspec

from fuzz import mutate, stages
from fuzz.harness import Target
from fuzz.replying import replying
from leetcode_coach.core.errors import RelayError
from leetcode_coach.protocol import requests as protocol
from leetcode_coach.relay.mirror import intake, stream
from leetcode_coach.relay.mirror.link import LinkError
from leetcode_coach_clients.connection.api import RelayApi

_REQ = {"kind": "chat", "dev": "phone", "created": 1, "body": {"session": "s", "text": "é\u2028data: x"}}
_GOOD, _OTHER = stages.rid(1), stages.rid(2)
_DEEPEST_NODE = 32
"""Firebase holds nothing deeper."""


def _make_database_stream(rng):
    """The whole node, with a good request beside a spoilt one, and then changes to the spoilt one."""
    node = {"req": _REQ, "result": '{"ok": true, "at": 5}'} if rng.random() < 0.3 else {"req": _REQ}
    while b"[" * _DEEPEST_NODE in mutate.as_json(spoilt := mutate.value(rng, node)):
        pass
    changes = [
        ("put", {"path": "/", "data": {_GOOD: {"req": _REQ}, _OTHER: spoilt}}),
        ("keep-alive", None),
        ("put", {"path": rng.choice((f"/{_OTHER}", f"/{_OTHER}/req", f"/{_OTHER}/req/body", "/0")), "data": spoilt}),
        ("patch", {"path": "/", "data": {f"{_OTHER}/result": spoilt, "junk": [1, 2]}}),
    ]
    end = rng.choice((b"\n", b"\r\n"))
    whole = b"".join(b"event: %s%sdata: %s%s" % (n.encode(), end, mutate.as_json(d), end * 2) for n, d in changes)
    is_whole = rng.random() < 0.7
    return is_whole, mutate.chunks(rng, whole if is_whole else mutate.data(rng, whole))


async def _events(chunks):
    async def arriving():
        for chunk in chunks:
            yield chunk

    return [event async for event in stream.events(arriving())]


def _check_database_stream(given):
    """Where the bytes are cut makes no difference. Damage on the way is a LinkError at worst, and nothing that one
    request holds keeps another from being read: the stream would begin with it again at every reconnection."""
    is_whole, chunks = given
    events, requests = asyncio.run(_events(chunks)), {}
    assert events == asyncio.run(_events([b"".join(chunks)]))
    with contextlib.suppress(*() if is_whole else (LinkError,)):
        for name, data in events:
            for rid, node in intake.by_request(stream.writes_in(name, data)).items():
                if protocol.is_rid(rid) and isinstance(node, dict) and isinstance(node.get("req"), dict):
                    requests[rid] = request = protocol.from_fields(node["req"] | {"rid": rid}, "phone")
                    msgspec.json.encode([request.lane, request.dev, request.body])
    if is_whole:
        assert [name for name, _ in events] == ["put", "keep-alive", "put", "patch"]
        assert requests[_GOOD].body == _REQ["body"]
    return "whole" if is_whole else "damaged"


_PUSHED = [
    {"states": []},
    {"session": "s", "state": {"thinking": True}, "chat": {"m0001": {"text": "é\u2028\ndata: "}}},
]


def _make_relay_stream(rng):
    """What the relay sends, or what another program might that has taken its port."""
    call, is_whole = rng.choice(("events", "events", "get", "ticket")), rng.random() < 0.3
    status = 200 if is_whole else rng.choice((200, 200, 400, 401, 500))
    sent = _PUSHED if call == "events" else [{"ticket": "t", "error": "Do this."}]
    parts = [mutate.as_json(each if is_whole else mutate.value(rng, each)) for each in sent]
    if call == "events":
        parts = [b": beat\n\nid: a-1\nevent: change\ndata: %s\n\n" % part for part in parts]
    if rng.random() < 0.5:
        framing, body = b"Content-Length: %d" % len(b"".join(parts)), b"".join(parts)
    else:
        pieces = [*mutate.chunks(rng, b"".join(parts)), b""]
        framing, body = b"Transfer-Encoding: chunked", b"".join(b"%x\r\n%s\r\n" % (len(each), each) for each in pieces)
    reply = b"HTTP/1.1 %d OK\r\n%s\r\n\r\n%s" % (status, framing, body)
    if not is_whole and (roll := rng.random()) < 0.4:
        reply = mutate.data(rng, reply) if roll < 0.2 else mutate.text(rng, reply.decode(), 1 << 16).encode()
    return call, is_whole, mutate.chunks(rng, reply)


def _check_relay_stream(given):
    """What the relay sends arrives as it was sent, however it is cut. Anything else gives objects or a RelayError."""
    call, is_whole, chunks = given
    api = RelayApi(Path())
    calls = {
        "events": lambda: [*api.events()],
        "get": lambda: [api.get("/")],
        "ticket": lambda: [{"": api.ticket()}],
    }
    try:
        with replying(Path(), chunks):
            heard = calls[call]()
    except RelayError as error:
        assert str(error) and not is_whole
        return "refused"
    assert all(isinstance(each, dict) for each in heard), heard
    if is_whole:
        assert heard == {"events": _PUSHED, "get": [{"ticket": "t", "error": "Do this."}], "ticket": [{"": "t"}]}[call]
    return "read"


DATABASE_STREAM = Target(_make_database_stream, _check_database_stream, quick=300)
RELAY_STREAM = Target(_make_relay_stream, _check_relay_stream, quick=300)
