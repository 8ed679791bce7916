"""The one client for outgoing HTTP.

- It follows no redirect, which would take a key or the learner's text to a host that they did not choose.
- It never sends a request for this computer through a proxy.
- It asks for no compression and undoes none, so a size limit counts the bytes that end up in memory.
- Its time limit covers the whole call, however slowly the server sends.
"""

import contextlib
import socket
import ssl
import threading
import urllib.request
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal
from urllib.parse import urlsplit

import certifi

USER_AGENT = "leetcode-coach"
LOOPBACK = ("127.0.0.1", "::1", "localhost")
_HEADERS = {"User-Agent": USER_AGENT, "Accept-Encoding": "identity"}

Failure = Literal["invalid", "unreachable", "untrusted", "timeout", "dropped", "too_large"]
"""`invalid` means that the URL or a header cannot be sent, and `untrusted` that the certificate was refused."""


class HttpError(Exception):
    """No whole response arrived. The message is a short phrase that quotes neither the URL's path nor a header."""

    def __init__(self, failure: Failure, reason: str, *, connected: bool = False) -> None:
        self.reason = " ".join(reason.split())[:80]
        super().__init__(f"its certificate is not trusted: {self.reason}" if failure == "untrusted" else self.reason)
        self.failure = failure
        self.connected = connected
        """False when the server cannot have received the request."""


@dataclass(frozen=True)
class Response:
    status: int
    headers: Mapping[str, str]
    chunks: Iterator[bytes]
    """The body as it arrives. It can be read once, and raises HttpError."""

    def read(self, limit: int) -> bytes:
        """The whole body. Raises HttpError if it is over `limit` bytes."""
        body = bytearray()
        for chunk in self.chunks:
            body += chunk
            if len(body) > limit:
                raise HttpError("too_large", "the reply is too large", connected=True)
        return bytes(body)

    def excerpt(self, limit: int) -> str:
        """As much of the body's start as arrives. It suits an error page, where the status matters more."""
        body = bytearray()
        with contextlib.suppress(HttpError):
            while len(body) < limit and (chunk := next(self.chunks, b"")):
                body += chunk
        return body[:limit].decode(errors="replace")


@contextlib.contextmanager
def request(
    method: str,
    url: str,
    body: bytes | None = None,
    headers: Mapping[str, str] | None = None,
    *,
    seconds: float,
    endless: bool = False,
    proxy: bool = True,
) -> Iterator[Response]:
    """Sends a request and gives the response, whatever its status. Raises HttpError.

    With `endless`, which is for a stream of events, `seconds` limits each silence and not the whole call.
    """
    import httpx  # 150 ms and 12 MB, which an idle relay and most commands never need

    watchdog = _Watchdog(seconds)

    @contextlib.contextmanager
    def as_http_error() -> Iterator[None]:
        try:
            yield
        except (ValueError, httpx.InvalidURL, httpx.LocalProtocolError):
            raise HttpError("invalid", "the address or a header is not valid") from None
        except httpx.TransportError as error:
            if watchdog.expired or isinstance(error, httpx.TimeoutException):
                raise watchdog.error() from error
            if isinstance(error, httpx.ConnectError | httpx.ProxyError):
                raise _connection_error(error) from error
            raise HttpError("dropped", "the connection was dropped", connected=True) from error

    def chunks(response: httpx.Response) -> Iterator[bytes]:
        with as_http_error():
            yield from response.iter_raw()
        if watchdog.expired:  # a body of no stated length seems whole when it is cut off
            raise watchdog.error()

    with contextlib.ExitStack() as stack:
        with as_http_error():
            parts = urlsplit(url)
            if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
                raise ValueError(url)
            given = {name: value.strip() for name, value in (headers or {}).items()}
            extensions = {"timeout": httpx.Timeout(seconds).as_dict(), "trace": watchdog.trace}
            sent = httpx.Request(method, url, content=body, headers=_HEADERS | given, extensions=extensions)
            # Plain HTTP gets a context that trusts nobody, which saves loading the roots.
            trusted = tls_context() if parts.scheme == "https" else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            # Not httpx.Client, which logs each URL: a push endpoint and an ntfy topic are secrets.
            transport = stack.enter_context(httpx.HTTPTransport(trusted, proxy=_proxy_for(url) if proxy else None))
            stack.callback(watchdog.close)
            if not endless:
                watchdog.start()
            response = stack.enter_context(contextlib.closing(transport.handle_request(sent)))
        yield Response(response.status_code, response.headers, chunks(response))


@cache
def tls_context() -> ssl.SSLContext:
    """Trusts the system's roots, or those of SSL_CERT_FILE, and certifi's too: python.org's Mac Python has none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


class _Watchdog:
    """Cuts the connection when the time is up. The timeouts of httpx start afresh with each byte that arrives."""

    def __init__(self, seconds: float) -> None:
        self.expired = False
        self._socket: socket.socket | None = None
        self._timer = threading.Timer(seconds, self._expire)
        self._timer.daemon = True

    def start(self) -> None:
        self._timer.start()

    def trace(self, event: str, info: dict[str, Any]) -> None:
        if event.endswith("connect_tcp.complete"):
            self._socket = info["return_value"].get_extra_info("socket").dup()  # TLS takes the original over
            if self.expired:
                self._expire()

    def error(self) -> HttpError:
        return HttpError("timeout", "timed out", connected=self._socket is not None)

    def close(self) -> None:
        self._timer.cancel()
        if self._socket:
            self._socket.close()

    def _expire(self) -> None:
        self.expired = True
        if self._socket:
            with contextlib.suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)


def _proxy_for(url: str) -> str | None:
    parts = urlsplit(url)
    proxy = urllib.request.getproxies().get(parts.scheme)
    if not proxy or parts.hostname in LOOPBACK or urllib.request.proxy_bypass(parts.netloc):
        return None
    if "://" in proxy and not proxy.lower().startswith(("http://", "https://")):
        raise HttpError("unreachable", f"{parts.scheme}_proxy does not name an HTTP proxy")
    return proxy if "://" in proxy else f"http://{proxy}"


def _connection_error(error: BaseException) -> HttpError:
    while not isinstance(error, OSError) and (cause := error.__cause__ or error.__context__):
        error = cause
    if isinstance(error, ssl.SSLCertVerificationError):
        return HttpError("untrusted", error.verify_message)
    return HttpError("unreachable", getattr(error, "strerror", None) or str(error))
