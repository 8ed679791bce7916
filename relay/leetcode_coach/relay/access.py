"""Who may use the loopback routes."""

import hmac
from dataclasses import dataclass

from aiohttp import web


@dataclass(frozen=True)
class Access:
    token: str
    port: int

    @property
    def cookie_name(self) -> str:
        return f"leetcode_coach_{self.port}"  # browsers share cookies between ports

    @property
    def cookie(self) -> str:
        """Derived from the token, so a browser never stores the token itself."""
        return hmac.new(self.token.encode(), b"cookie", "sha256").hexdigest()

    def from_here(self, request: web.Request) -> bool:
        """Exact matches only. `Host` stops DNS rebinding; `Origin` stops other pages, local ones too."""
        host = request.headers.get("Host")
        ours = host in (f"127.0.0.1:{self.port}", f"localhost:{self.port}")
        return ours and all(origin == f"http://{host}" for origin in request.headers.getall("Origin", ()))

    def authorised(self, request: web.Request) -> bool:
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return _equal(token.strip(), self.token)
        return _equal(request.cookies.get(self.cookie_name, ""), self.cookie)


def _equal(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())
