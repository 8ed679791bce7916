"""The stand-in serves the real clients, and breaks in the ways that it says."""

import asyncio
import contextlib
import json
import subprocess
from urllib.parse import urlsplit

import aiohttp
import firebase_admin
import pytest
from firebase_admin import credentials, db, exceptions

from support.cloud import RELAY_UID, STAND_IN, Cloud
from support.daemon import until

pytestmark = [pytest.mark.node, pytest.mark.long]


@pytest.fixture
def cloud(tmp_path):
    with Cloud(root="people/ada", public=tmp_path) as started:
        yield started


@pytest.fixture
def key(cloud):
    return credentials.Certificate(cloud.key_file)


@pytest.fixture
def root(cloud, key):
    options = {"databaseURL": cloud.database_url, "databaseAuthVariableOverride": {"uid": RELAY_UID}}
    app = firebase_admin.initialize_app(key, options, name=cloud.app_url)
    yield db.reference(cloud.root, app)
    firebase_admin.delete_app(app)


@pytest.fixture
async def call(cloud):
    async with aiohttp.ClientSession() as session:

        def request(method="GET", path="requests", token="owner", stream=False, **options):
            url = cloud.database_url.replace("?", f"/{cloud.root}/{path}.json?")
            headers = {"Authorization": f"Bearer {token}", "Accept": "text/event-stream" if stream else "*/*"}
            return session.request(method, url, headers=headers, **options)

        yield request


async def event(stream):
    name, data = (await stream.content.readuntil(b"\n\n")).decode().strip().split("\n")
    data = data.removeprefix("data: ")
    with contextlib.suppress(ValueError):
        data = json.loads(data)
    return name.removeprefix("event: "), data


def test_the_js_sdk_pairs_sends_follows_and_is_revoked(cloud):
    cloud.skew(3_600_000)
    command = ["node", STAND_IN / "sdk-check.js", cloud.pairing()]
    done = subprocess.run(command, capture_output=True, text=True, timeout=90)
    assert done.returncode == 0, done.stderr
    assert int(done.stdout) == pytest.approx(3_600_000, abs=30_000)
    assert cloud.get("pairings") is None
    assert cloud.traffic()["ws_in"] > 120_000


def test_firebase_admin_reads_back_what_the_database_would_keep(cloud, root):
    root.set({"gone": {"a": None, "b": [], "c": {}}, "list": {"0": "a", "2": "c"}, "sparse": {"9": 1}})
    root.update({"a/b": 1, "a/at": {".sv": "timestamp"}, "sparse/9/under": None})
    at = root.child("a/at").get()
    assert at == pytest.approx(cloud.now(), abs=30_000)
    root.child("a/b").delete()
    assert root.get() == {"a": {"at": at}, "list": ["a", None, "c"], "sparse": {"9": 1}}
    assert root.get(shallow=True) == {"a": True, "list": True, "sparse": True}
    assert root.order_by_key().limit_to_last(1).get() == {"sparse": {"9": 1}}


def test_firebase_admin_gets_etags(root):
    _, tag = root.get(etag=True)
    assert root.set_if_unchanged(tag, {"n": 1})[0]
    stored, value, tag = root.set_if_unchanged(tag, {"n": 2})
    assert (stored, value) == (False, {"n": 1})
    assert root.get_if_changed(tag) == (False, None, None)
    assert root.child("n").transaction(lambda n: n + 1) == 2


@pytest.mark.parametrize("update", [{"a": {"b.c": 1}}, {"a$": 1}, {"a": {"": 1}}, {"a": 1, "a/b": 2}])
def test_an_illegal_update_is_refused(root, update):
    with pytest.raises(exceptions.InvalidArgumentError):
        root.update(update)


def test_one_forbidden_path_refuses_a_whole_update(cloud, root):
    with pytest.raises(exceptions.UnauthenticatedError):
        root.parent.update({"ada/index": "mine", "bob/index": "theirs"})
    assert cloud.get("/") is None


async def test_a_stream_gets_only_what_changed(cloud, call):
    cloud.put("requests/a", 1)
    async with call(stream=True) as stream:
        assert await event(stream) == ("put", {"path": "/", "data": {"a": 1}})
        cloud.put("index", "elsewhere")
        cloud.put("requests/b", [1])
        assert await event(stream) == ("put", {"path": "/b", "data": [1]})
        await call("PATCH", "", json={"requests/a": None, "requests/c/result": "r", "index": "x"})
        assert await event(stream) == ("patch", {"path": "/", "data": {"a": None, "c/result": "r"}})
        assert cloud.traffic()["streams"] == 1
        cloud.fault("cancel")
        assert await event(stream) == ("cancel", None)
    until(lambda: cloud.traffic()["streams"] == 0)


async def test_a_token_works_until_it_expires(cloud, call, key):
    cloud.keep_alive(0.05)
    token = key.get_access_token().access_token
    async with call(token=token, stream=True) as stream:
        assert [(await event(stream))[0] for _ in range(2)] == ["put", "keep-alive"]
        cloud.fault("expire")
        assert b"event: auth_revoked" in await stream.read()
    assert (await call(token=token)).status == 401
    assert (await call(token=key.get_access_token().access_token)).status == 200
    assert cloud.traffic()["tokens_issued"] == 2


async def test_errors_last_until_healed(cloud, call):
    async with call(stream=True) as stream:
        cloud.fault("error", status=502)
        with pytest.raises(aiohttp.ClientPayloadError):
            await stream.read()
    assert (await call()).status == 502
    cloud.heal()
    assert (await call()).status == 200


async def test_a_hang_silences_calls_and_streams(cloud, call):
    async with call(stream=True) as stream:
        await event(stream)
        cloud.fault("hang")
        cloud.put("requests/a", 1)
        for silent in (event(stream), call()):
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(silent, 0.2)


async def test_a_redirect_leads_to_a_port_that_wants_the_bearer(cloud, call):
    cloud.fault("redirect")
    response = await call(stream=True, allow_redirects=False)
    assert response.status == 307
    assert urlsplit(response.headers["Location"]).port != response.url.port
    assert (await call(stream=True)).status == 401  # aiohttp drops the bearer on the way
    headers = {"Authorization": "Bearer owner", "Accept": "text/event-stream"}
    async with aiohttp.request("GET", response.headers["Location"], headers=headers) as stream:
        assert await event(stream) == ("put", {"path": "/", "data": None})


async def test_a_lost_reply_still_writes(cloud, call):
    cloud.fault("lose_reply")
    with pytest.raises(aiohttp.ServerDisconnectedError):
        await call("PATCH", data='{"a":1}')
    assert (await call("PUT", "requests/b", data="2", params={"print": "silent"})).status == 204
    assert cloud.get("requests") == {"a": 1, "b": 2}
    assert cloud.traffic()["written"] == 8


async def test_hosting_serves_with_the_deployed_headers(cloud, tmp_path):
    (tmp_path / "assets").mkdir()
    for name, path, caching in [("index.html", "", "no-cache"), ("assets/a.js", "assets/a.js", "immutable")]:
        (tmp_path / name).write_text(name)
        async with aiohttp.request("GET", f"{cloud.app_url}/{path}") as response:
            assert await response.text() == name
            assert caching in response.headers["Cache-Control"]
            assert cloud.auth_url in response.headers["Content-Security-Policy"]
