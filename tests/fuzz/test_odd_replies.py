"""What a client makes of another program on the relay's old port."""

import pytest

from fuzz.replying import replying
from leetcode_coach.core.errors import RelayError
from leetcode_coach_clients.connection.api import RelayApi, RelayDownError

CALLS = {
    "get": lambda api: api.get("/coach/heartbeat"),
    "post": lambda api: api.post("rid", "hint", {}),
    "ticket": RelayApi.ticket,
    "events": lambda api: list(api.events()),
}


def reply(status, body, length=None):
    return [b"HTTP/1.1 %d OK\r\nContent-Length: %d\r\n\r\n%s" % (status, length or len(body), body)]


@pytest.mark.parametrize(
    ("call", "chunks"),
    [
        ("get", reply(200, b"[]")),
        ("get", reply(200, b"[" * 5000)),
        ("get", reply(200, b"{", 2**62)),
        ("get", reply(404, b'{"detail": "Not Found"}')),
        ("post", reply(302, b"{}")),
        ("ticket", reply(200, b"{}")),
        ("events", reply(200, b"data: 1\n\n")),
    ],
)
def test_it_is_no_relay(home, call, chunks):
    with replying(home, chunks), pytest.raises(RelayDownError):
        CALLS[call](RelayApi(home))


def test_the_relay_s_own_error_is_passed_on(home):
    with replying(home, reply(404, b'{"error": "Do this."}')), pytest.raises(RelayError, match=r"^Do this\.$"):
        CALLS["get"](RelayApi(home))
