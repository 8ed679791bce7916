"""The cryptography of Web Push, run as a script so that its libraries never settle in the daemon's memory.

It reads a job as JSON, and prints its answer as JSON. With no job it makes a VAPID key.
"""

import base64
import json
import sys
from typing import Any

_SECONDS = 15


def _text(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def _new_key() -> dict[str, str]:
    from cryptography.hazmat.primitives.asymmetric import ec

    numbers = ec.generate_private_key(ec.SECP256R1()).private_numbers()
    point = b"\4" + numbers.public_numbers.x.to_bytes(32) + numbers.public_numbers.y.to_bytes(32)
    return {"private": _text(numbers.private_value.to_bytes(32)), "public": _text(point)}


def _send(job: dict[str, Any]) -> dict[str, Any]:
    import requests
    from py_vapid import Vapid, VapidException
    from pywebpush import WebPushException, webpush

    session = requests.Session()
    session.max_redirects = 0  # the endpoint was checked, and where it might point was not
    session.trust_env = job["subscription_info"]["endpoint"].startswith("https:")  # no proxy for loopback
    key = Vapid.from_raw(job.pop("private").encode())
    try:
        return {"status": webpush(**job, vapid_private_key=key, timeout=_SECONDS, requests_session=session).status_code}
    except WebPushException as error:
        return {"error": error.message} if error.response is None else {"status": error.response.status_code}
    except requests.TooManyRedirects:
        return {"error": "it redirects elsewhere"}
    except requests.Timeout:
        return {"error": "it did not answer in time"}
    except requests.RequestException:
        return {"error": "it cannot be reached"}
    except VapidException as error:
        return {"error": str(error)}


if __name__ == "__main__":
    given = json.load(sys.stdin)
    json.dump(_send(given) if given else _new_key(), sys.stdout)
