"""A push service and an ntfy server on loopback. The push service checks what a real one does, and decrypts.

with PushService() as service:
    phone = service.subscriber()
    relay.send("push_subscribe", **phone.subscription)
    ...
    assert phone.received == [{"title": ..., "body": ..., "tag": ..., "slug": ...}]
"""

import base64
import json
import os
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF


def _text(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def _bytes(text):
    return base64.urlsafe_b64decode(text + "==")


def _point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


def _derive(secret, salt, info, length):
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)


class _Server:
    def __enter__(self):
        take = self._take

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                status = take(self.path, self.headers, self.rfile.read(int(self.headers["Content-Length"])))
                status, body = status if isinstance(status, tuple) else (status, b"")
                self.send_response(status)
                self.send_header("Content-Length", str(len(body)))
                if 300 <= status < 400:
                    self.send_header("Location", self.path)
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class Subscriber:
    """A browser's end of a subscription.

    Statuses put in `answers`, or pairs of a status and a body, are given in turn in place of taking a push.
    """

    def __init__(self, endpoint, server_key):
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        self.subscription = {"endpoint": endpoint, "p256dh": _text(self._public), "auth": _text(self._secret)}
        self.server_key = server_key
        self.received, self.answers, self.tries, self.claims = [], [], 0, None

    def decrypt(self, body):
        """RFC 8291, written out here so that the sender's library does not check itself."""
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        secret = _derive(shared, self._secret, b"WebPush: info\0" + self._public + sender, 32)
        key = _derive(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = _derive(secret, salt, b"Content-Encoding: nonce\0", 12)
        return AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2")


class PushService(_Server):
    def __init__(self):
        self._subscribers = {}

    def subscriber(self, server_key=None):
        """Given the relay's public key, it takes only pushes signed with that."""
        path = f"/push/{_text(os.urandom(12))}"
        self._subscribers[path] = Subscriber(self.origin + path, server_key)
        return self._subscribers[path]

    def _take(self, path, headers, body):
        if not (to := self._subscribers.get(path)):
            return 404
        to.tries += 1
        if to.answers:
            return to.answers.pop(0)
        if len(body) > 4096:
            return 413
        if headers["Content-Encoding"] != "aes128gcm" or not int(
            headers["TTL"] or 0
        ):  # with none, a dozing phone misses it
            return 400
        if not self._is_signed(headers["Authorization"] or "", to):
            return 403
        to.received.append(json.loads(to.decrypt(body)))
        return 201

    def _is_signed(self, header, to):
        """RFC 8292."""
        found = re.fullmatch(r"vapid t=([\w-]+\.([\w-]+))\.([\w-]+), ?k=([\w-]+)", header)
        if not found or to.server_key not in (None, found[4]):
            return False
        pair = _bytes(found[3])
        signature = utils.encode_dss_signature(int.from_bytes(pair[:32]), int.from_bytes(pair[32:]))
        try:
            _point(_bytes(found[4])).verify(signature, found[1].encode(), ec.ECDSA(hashes.SHA256()))
        except InvalidSignature:
            return False
        to.claims = claims = json.loads(_bytes(found[2]))
        has_contact = claims["sub"].startswith(("mailto:", "https://")) and "localhost" not in claims["sub"]
        return has_contact and claims["aud"] == self.origin and 0 < claims["exp"] - time.time() <= 86400


class Ntfy(_Server):
    """`url` is the topic's. `received` has a `title`, `body` and `click` for each message; `answers` is as above."""

    def __init__(self, token=None):
        self._token = token
        self.received, self.answers, self.tries = [], [], 0
        self.on_message = lambda: None

    @property
    def url(self):
        return f"{self.origin}/practice"

    def _take(self, path, headers, body):
        self.tries += 1
        if self.answers:
            return self.answers.pop(0)
        if path != "/practice":
            return 404
        if self._token and headers["Authorization"] != f"Bearer {self._token}":
            return 403
        self.received.append({"title": headers["Title"], "body": body.decode(), "click": headers["Click"]})
        self.on_message()
        return 200
