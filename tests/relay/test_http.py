"""The routes, limits and checks of the real relay."""

import fcntl
import json
import stat

import pytest

from leetcode_coach.relay import feed
from support.daemon import DEV, RelayProcess, cli, new_rid, until
from support.pack import CATALOG, RULE, secrets_in

ROUTES = [
    "state",
    "chat",
    "heartbeat",
    "events",
    "sessions",
    "problems",
    "toolbox",
    "pack",
    "draft",
    f"requests/{new_rid()}",
]


def test_every_route_needs_the_token_an_exact_host_and_an_exact_origin(relay):
    here = f"127.0.0.1:{relay.port}"
    calls = [("GET", f"/coach/{route}") for route in ROUTES] + [("POST", "/coach/requests"), ("POST", "/coach/login")]
    for method, route in calls:
        for token in (None, "Bearer", "Bearer é", f"Bearer {relay.token}x", f"Basic {relay.token}"):
            assert relay.http(method, route, Authorization=token)[0] == 401
        for host in ("example.test", f"{here}.example.test", "127.0.0.1", f"{here}0"):
            assert relay.http(method, route, Host=host)[0] == 403
        for origin in ("null", "", f"http://{here}.example.test", f"https://{here}", "http://127.0.0.1:1"):
            assert relay.http(method, route, Origin=origin)[0] == 403
    assert relay.http("GET", "/coach/state", Origin=f"http://{here}")[0] == 200
    assert relay.http("GET", "/coach/state", Host=f"localhost:{relay.port}")[0] == 200
    assert {stat.S_IMODE((relay.folder / name).stat().st_mode) for name in ("port", "token")} == {0o600}


def test_a_browser_gets_a_cookie_for_the_token(relay):
    link, response = relay.open("POST", "/coach/login")
    cookie = response.getheader("Set-Cookie")
    link.close()
    assert ("HttpOnly" in cookie, "SameSite=Strict" in cookie, relay.token in cookie) == (True, True, False)
    relay.stop(15)
    assert not (relay.folder / "port").exists()
    relay.start()
    value = cookie.split(";")[0].partition("=")[2]
    for given, status in ((value, 200), (value[::-1], 401)):
        jar = f"leetcode_coach_{relay.port}={given}"
        assert relay.http("GET", "/coach/state", Authorization=None, Cookie=jar)[0] == status


def test_a_malformed_request_is_an_http_error(relay):
    good = {"rid": new_rid(), "kind": "hint", "dev": DEV, "body": {}}
    for body in (b"{", b"[]", b"\xff", b"[" * 100_000, good | {"rid": "nope"}, good | {"rid": 5}, {}):
        assert relay.http("POST", "/coach/requests", body)[0] == 400
    assert relay.http("POST", "/coach/requests?wait=nan", good)[0] == 400
    assert relay.http("POST", "/coach/requests", good, Content_Type="text/plain")[0] == 415
    padded = json.dumps(good).encode().ljust(256 * 1024)
    assert relay.http("POST", "/coach/requests?wait=9", padded)[0] == 200
    assert relay.http("POST", "/coach/requests", padded + b" ")[0] == 413
    assert relay.http("POST", "/coach/requests", iter([padded, b" "]))[0] == 413
    assert relay.http("GET", "/coach/chat?after=x")[0] == 400
    assert relay.http("GET", "/coach/state?session=../x")[0] == 404


def test_a_bad_body_is_a_result_that_names_the_fault(relay):
    sid = relay.begin()
    for kind, body, named in [
        ("dance", {}, "session_start"),
        ("chat", {"session": sid}, "text"),
        ("chat", {"session": sid, "text": " "}, "empty"),
        ("chat", {"session": sid, "text": "é" * 4097}, "8 KiB"),
        ("grade_step", {"session": sid, "step": 1, "answer": "x" * 8193}, "8 KiB"),
        ("grade_step", {"session": sid, "step": True}, "step"),
        ("grade_step", {"session": sid, "step": 3, "picks": ["heap"] * 31}, "30"),
        ("run_code", {"session": sid, "code": "x" * 65537}, "64 KiB"),
        ("session_start", {"slug": "x", "statement": "x" * 65537}, "64 KiB"),
    ]:
        result = relay.send(kind, **body)
        assert (result["ok"], result["code"], result["retry"]) == (False, "bad_request", False)
        assert named in result["error"]
    assert relay.send("chat", session=sid, text="é" * 4096, unknown_field=1)["ok"]
    assert relay.send("hint", session="20200101-000000-0000")["code"] == "not_live"


def test_a_request_is_accepted_then_polled_and_a_resend_gets_the_same(relay):
    rid = new_rid()
    assert relay.http("GET", f"/coach/requests/{rid}")[0] == 404
    assert relay.post("session_start", rid, wait=0, slug="missing-number") == (202, {"rid": rid})
    result = until(lambda: relay.get(f"/coach/requests/{rid}")["result"])
    assert relay.post("session_start", rid, wait=0, slug="duplicate-emails") == (200, result)
    assert relay.get("/coach/heartbeat").items() >= {"state_rev": result["state_rev"], "version": 1}.items()


def test_sessions_run_side_by_side_and_the_latest_is_the_default(relay):
    assert relay.get("/coach/state").items() >= {"session": None, "step": None, "schema": 1}.items()
    first, second = relay.begin(), relay.begin("duplicate-emails")
    assert relay.send("session_start", slug="268").items() >= {"code": "session_live", "session": first}.items()
    assert relay.get("/coach/state")["session"].items() >= {"id": second, "kind": "sql"}.items()
    relay.send("grade_step", session=first, step=1, answer=RULE)
    assert (relay.get("/coach/state")["step"], relay.get(f"/coach/state?session={second}")["step"]) == (2, 1)
    chat = relay.get("/coach/chat?after=m0002")
    assert (list(chat), set(chat["m0003"])) == (["m0003"], {"role", "kind", "text", "at"})
    assert [each["id"] for each in relay.get("/coach/sessions")["sessions"]] == [first, second]


def test_a_session_queues_32_requests_in_order_and_holds_up_nobody(relay, home):
    sid, rids = relay.begin(), [new_rid() for _ in range(33)]
    with next((home / "sessions").iterdir()).open() as log:
        fcntl.flock(log, fcntl.LOCK_EX)
        *queued, (_, refusal) = [relay.post("chat", rid, wait=0, session=sid, text=rid) for rid in rids]
        assert {status for status, _ in queued} == {202}
        assert refusal.items() >= {"code": "rate_limited", "retry": True, "retry_after_ms": 1000}.items()
        assert relay.get(f"/coach/requests/{rids[1]}") == {"result": None}
        assert relay.get("/coach/heartbeat")["busy"] == rids[0]
        assert relay.send("hint", session=relay.begin("duplicate-emails"))["ok"]
    assert relay.send("chat", rids[31], session=sid, text=rids[31])["ok"]
    assert relay.send("chat", rids[32], session=sid, text=rids[32])["ok"]
    chat = relay.get(f"/coach/chat?session={sid}").values()
    assert [message["text"] for message in chat if message["role"] == "learner"] == rids


def test_changes_are_pushed_and_a_listener_can_resume(relay):
    sid = relay.begin()
    with relay.events() as events:
        _, name, data = next(events)
        assert (name, data) == ("snapshot", {"states": [relay.get("/coach/state")]})
        relay.send("hint", session=sid)
        last_id, name, data = next(events)
        assert (name, data["state"], list(data["chat"])) == ("change", relay.get("/coach/state"), ["m0002"])
    relay.send("hint", session=sid)
    relay.send("hint", session=sid)
    with relay.events(Last_Event_ID=last_id) as events:
        assert [next(events)[2]["state"]["rung"] for _ in range(2)] == ["H1", "H2"]


@pytest.mark.parametrize("gap", ["restart", "too far behind"])
def test_a_listener_that_cannot_resume_gets_a_snapshot(relay, gap):
    sid = relay.begin()
    with relay.events() as events:
        last_id = next(events)[0]
    if gap == "restart":
        relay.restart()
    for _ in range(1 if gap == "restart" else feed.BACKLOG + 1):
        relay.send("hint", session=sid)
    with relay.events(Last_Event_ID=last_id) as events:
        assert next(events)[1:] == ("snapshot", {"states": [relay.get("/coach/state")]})


def test_a_ticket_signs_in_once_and_opens_nothing_else(relay):
    bearer = f"Bearer {relay.http('POST', '/coach/tickets')[1]['ticket']}"
    assert relay.http("GET", "/coach/state", Authorization=bearer)[0] == 401
    assert [relay.http("POST", "/coach/login", Authorization=bearer)[0] for _ in range(2)] == [200, 401]


def test_an_allowed_host_still_needs_the_token_and_https(home, monkeypatch):
    monkeypatch.setenv("LEETCODE_COACH_ALLOWED_HOSTS", "https://Coach.example.test/")
    tunnel = {"Host": "coach.example.test", "Origin": "https://coach.example.test"}
    with RelayProcess(home / "relay") as relay:
        for changes, status in [
            ({}, 200),
            ({"Host": f"127.0.0.1:{relay.port}"}, 200),
            ({"Authorization": None}, 401),
            ({"Origin": "http://coach.example.test"}, 403),
            ({"Host": "my.coach.example.test"}, 403),
        ]:
            assert relay.http("GET", "/coach/state", **tunnel | changes)[0] == status
        link, response = relay.open("POST", "/coach/login", **tunnel)
        link.close()
        assert "Secure" in response.getheader("Set-Cookie")
        assert json.loads(cli("pair", "--json").stdout)["link"].startswith("https://coach.example.test/#login=")


def test_legacy_clients_waives_only_the_token_and_never_with_other_hosts(home, monkeypatch):
    monkeypatch.setenv("LEETCODE_COACH_LEGACY_CLIENTS", "1")
    with RelayProcess(home / "relay") as relay:
        assert relay.http("GET", "/coach/state", Authorization=None)[0] == 200
        assert relay.http("GET", "/coach/state", Host="example.test")[0] == 403
        assert relay.http("GET", "/coach/state", Origin="http://example.test")[0] == 403
    monkeypatch.setenv("LEETCODE_COACH_ALLOWED_HOSTS", "coach.example.test")
    assert "Remove one of them" in cli("relay").stderr


@pytest.mark.node
def test_the_app_is_served_under_a_strict_policy_and_nothing_beside_it(relay):
    def fetch(route, **headers):
        link, response = relay.open("GET", route, Authorization=None, **headers)
        link.close()
        return response

    policy = fetch("/").getheader("Content-Security-Policy")
    assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)
    assert fetch("/", Host="example.test").status == 403
    assert [fetch(route).status for route in ("/../cli.py", "/%2e%2e/cli.py", "//etc/passwd")] == [404] * 3
    assert fetch("/coach/nothing").status == 401


def test_the_pack_for_offline_use_holds_no_key(relay):
    pack = relay.get("/coach/pack")
    assert [each["slug"] for each in pack["problems"]] == list(CATALOG.problems)
    assert [secret for slug in CATALOG.problems for secret in secrets_in(pack, slug)] == []


@pytest.mark.parametrize("route", ["state", "chat", "draft"])
def test_a_session_whose_log_was_just_deleted_is_not_found(relay, home, route):
    sid = relay.begin()
    next((home / "sessions").iterdir()).unlink()
    assert relay.http("GET", f"/coach/{route}?session={sid}")[0] == 404
