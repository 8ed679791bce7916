"""The cryptography of Web Push, run as a script so that its libraries never settle in the daemon's memory.

It reads a job as JSON, and prints its answer as JSON. With no job it makes a VAPID key.
"""

import base64
import json
import re
import sys
from typing import Any

_SECONDS = 15
_LONGEST_BODY = 20_000


def _text(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def _new_key() -> dict[str, str]:
    from cryptography.hazmat.primitives.asymmetric import ec

    numbers = ec.generate_private_key(ec.SECP256R1()).private_numbers()
    point = b"\4" + numbers.public_numbers.x.to_bytes(32) + numbers.public_numbers.y.to_bytes(32)
    return {"private": _text(numbers.private_value.to_bytes(32)), "public": _text(point)}


def _reason(body: str) -> str:
    """Apple's service and Mozilla's answer in JSON, Google's in plain text, and a gateway with a page."""
    if field := re.search(r'"(?:reason|message)"\s*:\s*"((?:[^"\\]|\\.)+)"', body):
        return field[1]
    if body.lstrip().startswith("<"):
        from bs4 import BeautifulSoup

        return BeautifulSoup(body, "html.parser").get_text(" ")
    return body


def _send(job: dict[str, Any]) -> dict[str, Any]:
    import requests
    from py_vapid import Vapid, VapidException
    from pywebpush import WebPushException, webpush

    from leetcode_coach.integrations import http

    session = requests.Session()
    session.headers["User-Agent"] = "leetcode-coach"
    adapter = requests.adapters.HTTPAdapter()
    adapter.init_poolmanager(1, 1, ssl_context=http.tls_context())
    session.mount("https://", adapter)
    session.max_redirects = 0  # the endpoint was checked, and where it might point was not
    session.trust_env = job["subscription_info"]["endpoint"].startswith("https:")  # no proxy for loopback
    key = Vapid.from_raw(job.pop("private").encode())
    try:
        return {"status": webpush(**job, vapid_private_key=key, timeout=_SECONDS, requests_session=session).status_code}
    except WebPushException as error:
        if error.response is None:
            return {"error": error.message}
        return {"status": error.response.status_code, "reason": _reason(error.response.text[:_LONGEST_BODY])}
    except requests.TooManyRedirects:
        return {"error": "it redirects elsewhere"}
    except requests.exceptions.SSLError:
        return {"error": "its certificate is not trusted, or TLS failed"}
    except requests.Timeout:
        return {"error": "it did not answer in time"}
    except requests.RequestException:
        return {"error": "it cannot be reached"}
    except VapidException as error:
        return {"error": str(error)}


if __name__ == "__main__":
    given = json.load(sys.stdin)
    json.dump(_send(given) if given else _new_key(), sys.stdout)
