"""Which certificates an outgoing connection trusts."""

import ssl
import urllib.request
from functools import cache
from http.client import HTTPResponse, HTTPSConnection

import certifi


@cache
def context() -> ssl.SSLContext:
    """The system's roots, or those of SSL_CERT_FILE, and certifi's too: python.org's Python on a Mac has none."""
    trusted = ssl.create_default_context()
    trusted.load_verify_locations(certifi.where())
    return trusted


class Handler(urllib.request.HTTPSHandler):
    """For urllib. It loads the roots only when a request needs them, which one to a local model never does."""

    def https_open(self, req: urllib.request.Request) -> HTTPResponse:
        return self.do_open(HTTPSConnection, req, context=context())
