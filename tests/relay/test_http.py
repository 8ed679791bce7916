"""The routes, limits and checks of the real application, on a real coach."""

import asyncio
import contextlib
import fcntl
import io
import json
import socket
import stat

import aiohttp
import pytest
from yarl import URL

from leetcode_coach.config import settings
from leetcode_coach.relay import event_stream
from leetcode_coach.relay.access import Access
from leetcode_coach.relay.coach import Coach, Deps
from leetcode_coach.relay.dispatch import Dispatcher
from leetcode_coach.relay.http import Routes
from leetcode_coach.relay.overview import Overview
from support.daemon import DEV, RelayProcess, cli, new_rid
from support.pack import CATALOG, RULE, secrets_in

TOKEN = "t" * 43
TUNNEL = {"Host": "coach.example.test", "Origin": "https://coach.example.test"}


class Api:
    """Shorthands on pytest-aiohttp's client. A header that is given as None is left out."""

    def __init__(self, client):
        self.client = client

    def open(self, method, route, body=None, **headers):
        given = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
        given |= {name.replace("_", "-"): value for name, value in headers.items()}
        given = {name: value for name, value in given.items() if value is not None}
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        url = URL(f"http://127.0.0.1:{self.client.port}{route}", encoded=True)  # so that `..` reaches the server
        return self.client.session.request(
            method, url, data=io.BytesIO(data) if isinstance(data, bytes) else data, headers=given
        )

    async def http(self, method, route, body=None, **headers):
        async with self.open(method, route, body, **headers) as response:
            return response.status, await response.json()

    async def status(self, method, route, body=None, **headers):
        return (await self.http(method, route, body, **headers))[0]

    async def get(self, route):
        status, answer = await self.http("GET", route)
        assert status == 200, answer
        return answer

    async def post(self, kind, rid=None, wait=60, **body):
        request = {"rid": rid or new_rid(), "kind": kind, "dev": DEV, "body": body}
        return await self.http("POST", f"/coach/requests?wait={wait}", request)

    async def send(self, kind, rid=None, **body):
        status, result = await self.post(kind, rid, **body)
        assert status == 200, result
        return result

    async def begin(self, slug="missing-number"):
        return (await self.send("session_start", slug=slug))["data"]["session"]


async def next_event(response):
    """Its id, name and data."""
    fields = {}
    while "data" not in fields:
        name, _, value = (await response.content.readline()).decode().rstrip("\n").partition(": ")
        assert not response.content.at_eof()
        fields[name] = value
    return fields["id"], fields["event"], json.loads(fields["data"])


@pytest.fixture
async def serve(home, aiohttp_client):
    """Serves a new application on the test's folders, with the settings of that moment."""

    async def start():
        listener = socket.create_server(("127.0.0.1", 0))
        coach = Coach(Deps())
        dispatcher = Dispatcher(coach)
        changes = event_stream.EventStream(coach)
        stack.push_async_callback(dispatcher.close)
        stack.callback(changes.close)
        access = Access(TOKEN, listener.getsockname()[1], coach.deps.settings)
        app = Routes(coach, dispatcher, changes, access, Overview(coach)).app()
        options = {"socket_factory": lambda *_: listener}
        return Api(await aiohttp_client(app, server_kwargs=options, cookie_jar=aiohttp.DummyCookieJar()))

    async with contextlib.AsyncExitStack() as stack:
        yield start


@pytest.fixture
async def api(serve):
    return await serve()


async def test_every_route_needs_the_token_an_exact_host_and_an_exact_origin(api):
    here = f"127.0.0.1:{api.client.port}"
    routes = [each for each in api.client.app.router.routes() if each.method != "HEAD"]
    calls = [(each.method, path) for each in routes if (path := each.resource.canonical).startswith("/coach/")]
    assert {("GET", "/coach/state"), ("POST", "/coach/login"), ("GET", "/coach/lessons")} <= set(calls)
    for method, path in calls:
        route = path.format(rid=new_rid(), id="l0")
        for token in (None, "Bearer", "Bearer é", f"Bearer {TOKEN}x", f"Basic {TOKEN}"):
            assert await api.status(method, route, Authorization=token) == 401
        for host in ("example.test", f"{here}.example.test", "127.0.0.1", f"{here}0"):
            assert await api.status(method, route, Host=host) == 403
        for origin in ("null", "", f"http://{here}.example.test", f"https://{here}", "http://127.0.0.1:1"):
            assert await api.status(method, route, Origin=origin) == 403
    assert await api.status("GET", "/coach/state", Origin=f"http://{here}") == 200
    assert await api.status("GET", "/coach/state", Host=f"localhost:{api.client.port}") == 200


async def test_a_browser_gets_a_cookie_for_the_token(api):
    async with api.open("POST", "/coach/login") as response:
        cookie = response.headers["Set-Cookie"]
    assert ("HttpOnly" in cookie, "SameSite=Strict" in cookie, TOKEN in cookie) == (True, True, False)
    name, _, value = cookie.split(";")[0].partition("=")
    for given, status in ((value, 200), (value[::-1], 401)):
        assert await api.status("GET", "/coach/state", Authorization=None, Cookie=f"{name}={given}") == status


async def test_a_malformed_request_is_an_http_error(api):
    async def in_chunks():
        yield padded
        yield b" "

    good = {"rid": new_rid(), "kind": "hint", "dev": DEV, "body": {}}
    for body in (b"{", b"[]", b"\xff", b"[" * 100_000, good | {"rid": "nope"}, good | {"rid": 5}, {}):
        assert await api.status("POST", "/coach/requests", body) == 400
    assert await api.status("POST", "/coach/requests?wait=nan", good) == 400
    assert await api.status("POST", "/coach/requests", good, Content_Type="text/plain") == 415
    padded = json.dumps(good).encode().ljust(256 * 1024)
    assert await api.status("POST", "/coach/requests?wait=9", padded) == 200
    assert await api.status("POST", "/coach/requests", padded + b" ") == 413
    assert await api.status("POST", "/coach/requests", in_chunks()) == 413
    assert await api.status("GET", "/coach/chat?after=x") == 400
    assert await api.status("GET", "/coach/state?session=../x") == 404


async def test_a_bad_body_is_a_result_that_names_the_fault(api):
    sid = await api.begin()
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
        result = await api.send(kind, **body)
        assert (result["ok"], result["code"], result["retry"]) == (False, "bad_request", False)
        assert named in result["error"]
    assert (await api.send("chat", session=sid, text="é" * 4096, unknown_field=1))["ok"]
    assert (await api.send("hint", session="20200101-000000-0000"))["code"] == "not_live"


async def test_a_request_is_accepted_then_polled_and_a_resend_gets_the_same(api):
    rid = new_rid()
    assert await api.status("GET", f"/coach/requests/{rid}") == 404
    assert await api.post("session_start", rid, wait=0, slug="missing-number") == (202, {"rid": rid})
    while not (result := (await api.get(f"/coach/requests/{rid}"))["result"]):  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    assert await api.post("session_start", rid, wait=0, slug="duplicate-emails") == (200, result)
    assert (await api.get("/coach/heartbeat")).items() >= {"state_rev": result["state_rev"], "version": 1}.items()


async def test_sessions_run_side_by_side_and_the_latest_is_the_default(api):
    assert (await api.get("/coach/state")).items() >= {"session": None, "step": None, "schema": 1}.items()
    first, second = await api.begin(), await api.begin("duplicate-emails")
    assert (await api.send("session_start", slug="268")).items() >= {"code": "session_live", "session": first}.items()
    assert (await api.get("/coach/state"))["session"].items() >= {"id": second, "kind": "sql"}.items()
    await api.send("grade_step", session=first, step=1, answer=RULE)
    assert [(await api.get(f"/coach/state{query}"))["step"] for query in ("", f"?session={second}")] == [2, 1]
    chat = await api.get("/coach/chat?after=m0002")
    assert (list(chat), set(chat["m0003"])) == (["m0003"], {"role", "kind", "text", "at"})
    assert [each["id"] for each in (await api.get("/coach/sessions"))["sessions"]] == [first, second]


async def test_a_session_queues_32_requests_in_order_and_holds_up_nobody(api, home):
    sid, rids = await api.begin(), [new_rid() for _ in range(33)]
    with next((home / "sessions").iterdir()).open() as log:
        fcntl.flock(log, fcntl.LOCK_EX)
        *queued, (_, refusal) = [await api.post("chat", rid, wait=0, session=sid, text=rid) for rid in rids]
        assert {status for status, _ in queued} == {202}
        assert refusal.items() >= {"code": "rate_limited", "retry": True, "retry_after_ms": 1000}.items()
        assert await api.post("chat", rids[1], wait=0.01, session=sid, text=rids[1]) == (202, {"rid": rids[1]})
        assert await api.get(f"/coach/requests/{rids[1]}") == {"result": None}
        assert (await api.get("/coach/heartbeat"))["busy"] == rids[0]
        assert (await api.send("hint", session=await api.begin("duplicate-emails")))["ok"]
    for rid in rids[31:]:
        assert (await api.send("chat", rid, session=sid, text=rid))["ok"]
    chat = (await api.get(f"/coach/chat?session={sid}")).values()
    assert [message["text"] for message in chat if message["role"] == "learner"] == rids


async def test_changes_are_pushed_and_a_listener_can_resume(api):
    sid = await api.begin()
    async with api.open("GET", "/coach/events") as events:
        assert (await next_event(events))[1:] == ("snapshot", {"states": [await api.get("/coach/state")]})
        await api.send("hint", session=sid)
        last_id, name, data = await next_event(events)
        assert (name, data["state"], list(data["chat"])) == ("change", await api.get("/coach/state"), ["m0002"])
    await api.send("hint", session=sid)
    await api.send("hint", session=sid)
    async with api.open("GET", "/coach/events", Last_Event_ID=last_id) as events:
        assert [(await next_event(events))[2]["state"]["rung"] for _ in range(2)] == ["H1", "H2"]


@pytest.mark.parametrize("gap", ["restart", "too far behind"])
async def test_a_listener_that_cannot_resume_gets_a_snapshot(api, serve, gap):
    sid = await api.begin()
    async with api.open("GET", "/coach/events") as events:
        last_id = (await next_event(events))[0]
    if gap == "restart":
        api = await serve()
    for _ in range(1 if gap == "restart" else event_stream.BACKLOG + 1):
        await api.send("hint", session=sid)
    async with api.open("GET", "/coach/events", Last_Event_ID=last_id) as events:
        assert (await next_event(events))[1:] == ("snapshot", {"states": [await api.get("/coach/state")]})


async def test_a_ticket_signs_in_once_and_opens_nothing_else(api):
    bearer = f"Bearer {(await api.http('POST', '/coach/tickets'))[1]['ticket']}"
    assert await api.status("GET", "/coach/state", Authorization=bearer) == 401
    assert [await api.status("POST", "/coach/login", Authorization=bearer) for _ in range(2)] == [200, 401]


async def test_an_allowed_host_still_needs_the_token_and_https(serve, monkeypatch):
    monkeypatch.setenv("LEETCODE_COACH_ALLOWED_HOSTS", "https://Coach.example.test/")
    api = await serve()
    for changes, status in [
        ({}, 200),
        ({"Host": f"127.0.0.1:{api.client.port}"}, 200),
        ({"Authorization": None}, 401),
        ({"Origin": "http://coach.example.test"}, 403),
        ({"Host": "my.coach.example.test"}, 403),
    ]:
        assert await api.status("GET", "/coach/state", **TUNNEL | changes) == status
    async with api.open("POST", "/coach/login", **TUNNEL) as response:
        assert "Secure" in response.headers["Set-Cookie"]


@pytest.mark.parametrize("value", ["true", "false"])
async def test_the_removed_legacy_clients_setting_opens_and_waives_nothing(serve, monkeypatch, value):
    settings.config_file().parent.mkdir(parents=True)
    settings.config_file().write_text(f"legacy_clients = {value}\n")
    monkeypatch.setenv("LEETCODE_COACH_LEGACY_CLIENTS", value)
    api = await serve()
    assert await api.status("GET", "/coach/state") == 200
    assert await api.status("GET", "/coach/state", Authorization=None) == 401


@pytest.mark.node
async def test_the_app_is_served_under_a_strict_policy_and_nothing_beside_it(api):
    async def fetch(route, **headers):
        async with api.open("GET", route, Authorization=None, **headers) as response:
            return response

    policy = (await fetch("/")).headers["Content-Security-Policy"]
    assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)
    assert (await fetch("/", Host="example.test")).status == 403
    outside = ("/../__init__.py", "/%2e%2e/__init__.py", f"/{__file__}")
    assert [(await fetch(route)).status for route in outside] == [404] * 3
    assert (await fetch("/coach/nothing")).status == 401


@pytest.mark.long
async def test_the_pack_for_offline_use_holds_no_key(api):
    pack = await api.get("/coach/pack")
    assert [each["slug"] for each in pack["problems"]] == list(CATALOG.problems)
    assert [secret for slug in CATALOG.problems for secret in secrets_in(pack, slug)] == []


@pytest.mark.sampled(1)
@pytest.mark.parametrize("route", ["state", "chat", "draft"])
async def test_a_session_whose_log_was_just_deleted_is_not_found(api, home, route):
    sid = await api.begin()
    next((home / "sessions").iterdir()).unlink()
    assert await api.status("GET", f"/coach/{route}?session={sid}") == 404


def test_the_process_keeps_its_token_private_and_across_a_restart(home, monkeypatch):
    monkeypatch.setenv("LEETCODE_COACH_ALLOWED_HOSTS", TUNNEL["Host"])
    with RelayProcess(home / "relay") as relay:
        assert {stat.S_IMODE((relay.folder / name).stat().st_mode) for name in ("port", "token")} == {0o600}
        assert json.loads(cli("pair", "--json").stdout)["link"].startswith("https://coach.example.test/#login=")
        link, response = relay.open("POST", "/coach/login", **TUNNEL)
        link.close()
        relay.stop(15)
        assert not (relay.folder / "port").exists()
        relay.start()
        cookie = response.getheader("Set-Cookie").split(";")[0]
        assert relay.http("GET", "/coach/state", Authorization=None, Cookie=cookie, **TUNNEL)[0] == 200
