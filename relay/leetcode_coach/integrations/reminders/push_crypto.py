"""The cryptography of Web Push. Its libraries take 9 MB, so this module is imported only where it is used."""

import time

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

_SIGNATURE_SECONDS = 12 * 60 * 60


def new_key_pair() -> tuple[bytes, bytes]:
    """The private number and the public point."""
    key = ec.generate_private_key(ec.SECP256R1())
    point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return key.private_numbers().private_value.to_bytes(32), point


def is_public_key(point: bytes) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return len(point) == 65  # RFC 8291 allows only the uncompressed form


def encrypt(message: bytes, point: bytes, secret: bytes) -> bytes:
    """Encrypts for one subscriber, as RFC 8291 describes."""
    once = ec.generate_private_key(ec.SECP256R1())
    return bytes(http_ece.encrypt(message, private_key=once, dh=point, auth_secret=secret, version="aes128gcm"))


def authorization(private_key: str, origin: str, contact: str) -> str:
    """The header that proves to a push service who is sending, as RFC 8292 describes."""
    claims = {"aud": origin, "sub": contact, "exp": int(time.time()) + _SIGNATURE_SECONDS}
    key = Vapid.from_raw(private_key.encode())
    key.conf["no-strict"] = True  # the contact is checked already, and py_vapid refuses some that are valid
    return str(key.sign(claims)["Authorization"])
