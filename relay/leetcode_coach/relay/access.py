"""Who may use the HTTP routes."""

import hmac
import secrets
import time

from aiohttp import web

from leetcode_coach.config.settings import Settings

TICKET_SECONDS = 600
_YEAR = 365 * 24 * 3600


class Access:
    def __init__(self, token: str, port: int, settings: Settings) -> None:
        self.port = port
        self._token = token
        self._loopback = (f"127.0.0.1:{port}", f"localhost:{port}")
        self._tunnels = settings.allowed_hosts
        self._tickets: dict[str, float] = {}
        self._cookie = hmac.new(token.encode(), b"cookie", "sha256").hexdigest()
        """Derived from the token, so a browser never stores the token itself."""

    def is_own_origin(self, request: web.Request) -> bool:
        """Exact matches only. `Host` stops DNS rebinding; `Origin` stops other pages, local ones too."""
        host = request.headers.get("Host")
        if host not in self._loopback and host not in self._tunnels:
            return False
        if "Origin" not in request.headers:
            return True
        # Some tunnels keep the browser's Host and some put ours in its place.
        ours = (f"http://{host}", *(f"https://{tunnel}" for tunnel in self._tunnels))
        return all(origin in ours[host in self._tunnels :] for origin in request.headers.getall("Origin"))

    def is_tunnelled(self, request: web.Request) -> bool:
        headers = request.headers
        return headers.get("Host") in self._tunnels or headers.get("Origin", "").startswith("https:")

    def is_authorised(self, request: web.Request) -> bool:
        scheme, _, given = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return _equal(request.cookies.get(self._cookie_name(request), ""), self._cookie)
        if request.path == "/coach/login" and self._tickets.pop(given.strip(), 0) > time.time():
            return True
        return _equal(given.strip(), self._token)

    def new_ticket(self) -> str:
        """A ticket is good for one login. Links show in `ps` and in browser history, so they never carry the token."""
        ticket = secrets.token_urlsafe(16)
        self._tickets = dict([*self._tickets.items(), (ticket, time.time() + TICKET_SECONDS)][-16:])
        return ticket

    def set_cookie(self, request: web.Request, response: web.Response) -> None:
        name, secure = self._cookie_name(request), request.headers.get("Origin", "").startswith("https:")
        response.set_cookie(name, self._cookie, httponly=True, samesite="Strict", secure=secure, max_age=_YEAR)

    def _cookie_name(self, request: web.Request) -> str:
        """Browsers share cookies between ports, and one computer may run two relays."""
        return "leetcode_coach" if request.host in self._tunnels else f"leetcode_coach_{self.port}"


def _equal(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())
