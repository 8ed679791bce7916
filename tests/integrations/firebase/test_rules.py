"""deploy/database.rules.json, judged by targaryen: every role against every node, at two roots."""

import pytest

from support.cloud import RELAY_UID, Cloud

pytestmark = pytest.mark.node

RID = "01ARZ3NDEKTSV4RRFFQ69G5FAV"
NEW_RID = "01BX5ZZKBKACTAV9WEVGEMMVRZ"
LIVE, EXPIRED, TABLETS = (letter * 22 for letter in "LET")
REQUEST = {"kind": "chat", "dev": "d", "uid": "phone", "created": 1, "body": {"session": "s", "text": "req: sorted"}}
MESSAGE = {"role": "coach", "kind": "chat", "text": "Go on.", "at": 1}

ROLES = {"relay": RELAY_UID, "device": "phone", "revoked": "lost", "stranger": "stranger", "nobody": None}
RELAY, PAIRED, ALL = {"relay"}, {"relay", "device"}, set(ROLES)

# For each node: who may read it, who may write it, and who may delete it.
ACCESS = {
    "/": (set(), set(), set()),
    "/elsewhere": (set(), set(), set()),
    "": (RELAY, RELAY, RELAY),
    "requests": (PAIRED, RELAY, RELAY),
    f"requests/{RID}": (PAIRED, RELAY, RELAY),
    f"requests/{RID}/req": (PAIRED, PAIRED, RELAY),
    f"requests/{RID}/result": (PAIRED, RELAY, RELAY),
    "sessions": (PAIRED, RELAY, RELAY),
    "sessions/s/state": (PAIRED, RELAY, RELAY),
    "sessions/s/draft": (PAIRED, RELAY, RELAY),
    "sessions/s/chat": (PAIRED, RELAY, RELAY),
    "sessions/s/chat/m0001": (PAIRED, RELAY, RELAY),
    "index": (PAIRED, RELAY, RELAY),
    "pack/hash": (PAIRED, RELAY, RELAY),
    "pack/data": (PAIRED, RELAY, RELAY),
    "heartbeat": (PAIRED, RELAY, RELAY),
    "state": (PAIRED, RELAY, RELAY),
    "chat": (PAIRED, RELAY, RELAY),
    "devices": (PAIRED, RELAY, RELAY),
    "devices/phone": (PAIRED, RELAY, RELAY),
    "devices/lost": (PAIRED, RELAY, RELAY),
    "devices/stranger": (PAIRED, RELAY, RELAY),
    "pairings": (RELAY, RELAY, RELAY),
    # To name a pairing is to hold its secret.
    f"pairings/{LIVE}": (ALL, RELAY, PAIRED),
    f"pairings/{LIVE}/expires": (ALL, RELAY, RELAY),
    f"pairings/{TABLETS}": (ALL, RELAY, RELAY),
    f"pairings/{EXPIRED}": (RELAY, RELAY, RELAY),
    f"pairings/{EXPIRED}/token": (RELAY, RELAY, RELAY),
    "pairings/unknown": (RELAY, RELAY, RELAY),
}


@pytest.fixture(scope="module", params=["coach", "people/ada"])
def rules(request):
    with Cloud(root=request.param) as cloud:
        now = cloud.now()
        data = {
            "requests": {RID: {"req": REQUEST, "result": "{}"}},
            "sessions": {"s": {"state": "{}", "draft": "{}", "chat": {"m0001": MESSAGE}}},
            "index": "{}",
            "pack": {"hash": "h", "data": "{}"},
            "heartbeat": {"beat": now},
            "state": "{}",
            "chat": {"m0001": MESSAGE},
            "devices": {uid: {"name": uid, "paired": now} for uid in ("phone", "tablet")},
            "pairings": {
                LIVE: {"token": "t", "uid": "phone", "expires": now + 600_000},
                TABLETS: {"token": "t", "uid": "tablet", "expires": now + 600_000},
                EXPIRED: {"token": "t", "uid": "lost", "expires": now - 1},
            },
        }
        cloud.put("", data)
        yield cloud


def who(allowed, *args):
    return {role for role, uid in ROLES.items() if allowed(uid, *args)}


def with_body(**fields):
    return REQUEST | {"body": {"session": "s", **fields}}


@pytest.mark.parametrize("node", ACCESS)
def test_who_may_read_write_and_delete(rules, node):
    value = rules.get(node) or {"name": "new"}
    found = who(rules.may_read, node), who(rules.may_write, node, value), who(rules.may_write, node, None)
    assert found == ACCESS[node]


WELL_FORMED = {
    "a chat": REQUEST,
    "server time": REQUEST | {"created": {".sv": "timestamp"}},
    "a start": REQUEST | {"kind": "session_start", "body": {"slug": 268, "lang": "python3", "retest": True}},
    "a queued session": with_body(session=f"start:{RID}"),
    "a dispute": with_body(step=2, force=True, dispute=True),
    "an emptied draft": with_body(code="", base=0),
    "the longest prose": with_body(text="x" * 8192, answer="x" * 8192),
    "the longest code": with_body(code="x" * 65536, statement="x" * 65536),
    "the longest input": with_body(code="x", input="x" * 8192),
    "the longest subscription": REQUEST | {"body": {"endpoint": "x" * 2048, "p256dh": "x" * 87, "auth": "x" * 22}},
    "the end of a snooze": REQUEST | {"kind": "snooze", "body": {"hours": 0}},
    "the most picks": with_body(picks=["hash map"] * 30),
    "a field of a later kind": with_body(lesson="x" * 500),
}

MALFORMED = {
    "text for a request": "hello",
    **{f"no {name}": REQUEST | {name: None} for name in REQUEST},
    "another child": REQUEST | {"result": "{}"},
    "another device's uid": REQUEST | {"uid": "tablet"},
    "an empty kind": REQUEST | {"kind": ""},
    "a long kind": REQUEST | {"kind": "x" * 33},
    "a number for kind": REQUEST | {"kind": 1},
    "a long dev": REQUEST | {"dev": "x" * 65},
    "an object for dev": REQUEST | {"dev": {"a": "b"}},
    "text for created": REQUEST | {"created": "1"},
    "text for body": REQUEST | {"body": "hello"},
    "long text": with_body(text="x" * 8193),
    "a long answer": with_body(answer="x" * 8193),
    "long code": with_body(code="x" * 65537),
    "a long statement": with_body(statement="x" * 65537),
    "a long input": with_body(input="x" * 8193),
    "a long endpoint": with_body(endpoint="x" * 2049),
    "a number for endpoint": with_body(endpoint=1),
    "a long other field": with_body(slug="x" * 501),
    "a long field name": with_body(**{"x" * 33: 1}),
    "an object for text": with_body(text={"a": "b"}),
    "an object in the body": with_body(extra={"a": "b"}),
    "a list in the body": with_body(extra=["a"]),
    "too many picks": with_body(picks=["hash map"] * 31),
    "text for picks": with_body(picks="hash map"),
    "named picks": with_body(picks={"first": "hash map"}),
    "a long pick": with_body(picks=["x" * 501]),
    "a list for a pick": with_body(picks=[["hash map"]]),
}


@pytest.mark.parametrize("name", WELL_FORMED)
def test_a_device_may_send(rules, name):
    assert who(rules.may_write, f"requests/{NEW_RID}/req", WELL_FORMED[name]) == PAIRED


@pytest.mark.parametrize("name", MALFORMED)
def test_a_device_may_not_send(rules, name):
    assert not rules.may_write("phone", f"requests/{NEW_RID}/req", MALFORMED[name])


@pytest.mark.parametrize("rid", ["x", RID[:-1], RID + "0", RID[:-1] + "U", RID[:-1] + "-"])
def test_the_key_must_be_a_ulid(rules, rid):
    assert not rules.may_write("phone", f"requests/{rid}/req", REQUEST)


@pytest.mark.parametrize(
    ("child", "value"), [("kind", None), ("uid", None), ("body", None), ("extra", 1), ("body/text", 1)]
)
def test_a_request_cannot_be_spoilt_piece_by_piece(rules, child, value):
    assert not rules.may_write("phone", f"requests/{RID}/req/{child}", value)


@pytest.mark.parametrize(
    ("child", "value"), [("", REQUEST | {"uid": "tablet"}), ("/uid", "tablet"), ("/kind", "reveal"), ("/body/text", "")]
)
def test_a_device_cannot_change_the_request_of_another(rules, child, value):
    assert rules.may_write("tablet", f"requests/{NEW_RID}/req", REQUEST | {"uid": "tablet"})
    assert not rules.may_write("tablet", f"requests/{RID}/req{child}", value)


def test_a_result_cannot_ride_along_with_a_request(rules):
    update = {f"{NEW_RID}/req": REQUEST}
    assert rules.may_write("phone", "requests", update, merge=True)
    assert not rules.may_write("phone", "requests", update | {f"{NEW_RID}/result": "{}"}, merge=True)


def test_the_relay_may_answer_and_clear_junk():
    with Cloud() as cloud:
        cloud.put("requests", {"junk": 1, RID: {"req": "junk"}})
        assert cloud.may_write(RELAY_UID, "requests", {"junk": None, f"{RID}/result": "{}"}, merge=True)


def test_a_secret_stops_working_after_ten_minutes():
    with Cloud() as cloud:
        cloud.pairing()
        (secret,) = cloud.get("pairings")
        assert cloud.may_read(None, f"pairings/{secret}")
        cloud.skew(600_000)
        assert not cloud.may_read(None, f"pairings/{secret}")
