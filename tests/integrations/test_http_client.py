"""The one HTTP client, against servers on loopback that behave badly."""

import contextlib
import gzip
import itertools
import logging
import os
import socketserver
import threading
import time

import pytest

from leetcode_coach.integrations import http

OK = b"HTTP/1.1 200 OK\r\n"


@pytest.fixture
def serve():
    """Starts a server that answers with the given pieces, a moment apart. `heard` has each request's head."""

    class Handler(socketserver.StreamRequestHandler):
        def handle(self):
            self.server.heard.append(b"".join(itertools.takewhile(bytes.strip, self.rfile)).decode())
            with contextlib.suppress(OSError):
                for piece in self.server.pieces:
                    self.wfile.write(piece)
                    time.sleep(0.02)

    def start(pieces):
        server = stack.enter_context(socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler))
        server.pieces, server.heard, server.url = pieces, [], f"http://127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        stack.callback(server.shutdown)
        return server

    with contextlib.ExitStack() as stack:
        yield start


@pytest.fixture(autouse=True)
def _no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


def get(url, headers=None, *, seconds=30, **options):
    with http.request("GET", url, None, headers, seconds=seconds, **options) as response:
        return response.status, response.read(5000)


def error_of(url, headers=None, **options):
    with pytest.raises(http.HttpError) as caught:
        get(url, headers, **options)
    return caught.value


@pytest.mark.parametrize(
    "start",
    [OK + b"X-Slow: ", OK + b"\r\n", OK + b"Content-Length: 4000\r\n\r\n"],
    ids=["in a header", "in a body of no stated length", "in a body"],
)
def test_a_server_that_drips_is_cut_off(serve, start):
    server = serve(itertools.chain([start], itertools.repeat(b"a")))
    assert error_of(server.url, seconds=0.3).failure == "timeout"


def test_an_endless_stream_outlasts_the_time_limit(serve):
    server = serve([OK + b"\r\n", *[b"a"] * 75])
    assert get(server.url, seconds=1, endless=True) == (200, b"a" * 75)


def test_a_body_without_end_is_refused_and_an_error_page_is_cut(serve):
    server = serve(itertools.chain([OK + b"\r\n"], itertools.repeat(b"a" * 4096)))
    assert error_of(server.url).failure == "too_large"
    server.pieces = itertools.chain([b"HTTP/1.1 500 No\r\n\r\n"], itertools.repeat(b"a" * 4096))
    with http.request("GET", server.url, seconds=30) as response:
        assert (response.status, response.excerpt(3)) == (500, "aaa")


def test_a_compressed_body_is_not_asked_for_and_never_inflated(serve):
    packed = gzip.compress(bytes(1_000_000))
    server = serve([OK + b"Content-Encoding: gzip\r\n\r\n" + packed])
    assert get(server.url) == (200, packed)
    assert "Accept-Encoding: identity" in server.heard[0]


def test_a_redirect_is_not_followed_and_the_url_is_not_logged(serve, caplog):
    caplog.set_level(logging.INFO)
    elsewhere = serve([OK + b"\r\n"])
    server = serve([f"HTTP/1.1 307 Go\r\nLocation: {elsewhere.url}\r\n\r\n".encode()])
    assert get(f"{server.url}/secret-topic") == (307, b"")
    assert (elsewhere.heard, "secret-topic" in caplog.text) == ([], False)


def test_a_proxy_is_used_for_other_hosts_and_never_for_this_computer(serve, monkeypatch):
    proxy, server = serve([OK + b"\r\nproxy"]), serve([OK + b"\r\ndirect"])
    monkeypatch.setenv("http_proxy", proxy.url.removeprefix("http://"))
    monkeypatch.setenv("all_proxy", proxy.url)
    assert get(server.url) == (200, b"direct")
    assert get("http://model.invalid/v1") == (200, b"proxy")
    assert [head.split()[1] for head in proxy.heard] == ["http://model.invalid/v1"]
    monkeypatch.setenv("http_proxy", proxy.url.replace("http", "socks5"))
    assert str(error_of("http://model.invalid/v1")) == "http_proxy does not name an HTTP proxy"


def test_a_refused_connection_is_told_from_a_dropped_one(serve, nobody):
    refused, dropped = error_of(nobody), error_of(serve([OK + b"Content-Length: 9\r\n\r\nhalf"]).url)
    assert (refused.failure, refused.connected, str(refused)) == ("unreachable", False, "Connection refused")
    assert (dropped.failure, dropped.connected) == ("dropped", True)


@pytest.mark.parametrize("url", ["", "graphql", "ftp://127.0.0.1", "http://", "http://127.0.0.1:99999", "http://[::1"])
def test_what_is_no_web_address_is_invalid(url):
    assert error_of(url).failure == "invalid"


@pytest.mark.parametrize("key", ["sk-secret\nX: y", "sk-secret…"])
def test_a_key_that_cannot_be_sent_is_not_quoted(serve, key):
    error = error_of(serve([]).url, {"Authorization": key})
    assert (error.failure, "secret" in str(error)) == ("invalid", False)
