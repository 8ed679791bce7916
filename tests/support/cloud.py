"""Firebase on loopback: the database under the real rules, Auth, OAuth and Hosting, served by firebase/."""

import base64
import contextlib
import http.client
import json
import secrets
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from leetcode_coach.integrations.firebase.deploy_folder import rules_for

STAND_IN = Path(__file__).parent / "firebase"
REPOSITORY = Path(__file__).parents[2]
DEPLOY = REPOSITORY / "deploy"
WEB_DIST = REPOSITORY / "clients" / "leetcode_coach_clients" / "web_dist"
PROJECT = "demo-coach"
API_KEY = "demo-api-key"
RELAY_UID = "leetcode-coach-relay"
_CUSTOM_TOKEN_AUDIENCE = "https://identitytoolkit.googleapis.com/google.identity.identitytoolkit.v1.IdentityToolkit"


@cache
def _key_pair():
    key = rsa.generate_private_key(65537, 2048)
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    public = key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
    return private.decode(), public.decode()


def _encode(value):
    return base64.urlsafe_b64encode(json.dumps(value).encode()).decode().rstrip("=")


def custom_token(uid):
    """Unsigned, which the Auth emulator accepts."""
    return f"{_encode({'alg': 'none', 'typ': 'JWT'})}.{_encode({'aud': _CUSTOM_TOKEN_AUDIENCE, 'uid': uid})}."


class Cloud:
    """A context manager. Paths are under the root, unless they start with a slash."""

    def __init__(self, root="coach", public=WEB_DIST):
        self.root = root
        self._public = public

    def __enter__(self):
        private_key, public_key = _key_pair()
        settings = {
            "project": PROJECT,
            "rules": rules_for(self.root),
            "public_key": public_key,
            "public": str(self._public),
            "headers": json.loads((DEPLOY / "firebase.json").read_text())["hosting"]["headers"],
        }
        with contextlib.ExitStack() as stack:
            self.key_file = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "key.json"
            command = ["node", STAND_IN / "main.js", json.dumps(settings)]
            process = stack.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
            stack.callback(process.kill)
            line = process.stdout.readline()
            assert line, f"The Firebase stand-in did not start. Has `npm ci` been run in {STAND_IN}?"
            urls = json.loads(line)
            key = {
                "type": "service_account",
                "project_id": PROJECT,
                "private_key_id": "generated",
                "private_key": private_key,
                "client_email": f"relay@{PROJECT}.invalid",
                "token_uri": f"{urls['oauth']}/token",
            }
            self.key_file.touch(0o600)
            self.key_file.write_text(json.dumps(key))
            self._stack = stack.pop_all()
        self._control = urls["control"].removeprefix("http://")
        self.database_url = f"{urls['database']}?ns={PROJECT}"
        self.auth_url = urls["auth"]
        self.app_url = urls["app"]
        self.env = {
            "LEETCODE_COACH_RTDB_URL": self.database_url,
            "LEETCODE_COACH_RTDB_ROOT": self.root,
            "LEETCODE_COACH_FIREBASE_KEY": str(self.key_file),
            "LEETCODE_COACH_FIREBASE_API_KEY": API_KEY,
            "LEETCODE_COACH_APP_URL": self.app_url,
            "LEETCODE_COACH_AUTH_EMULATOR_URL": self.auth_url,
        }
        return self

    def __exit__(self, *_):
        self._stack.close()

    def get(self, path=""):
        """As the owner, past the rules and the faults, and not counted as traffic. So is `put`."""
        return self._call("get", path=self._full(path))

    def put(self, path, value):
        self._call("put", path=self._full(path), value=value)

    def may_read(self, uid, path):
        """What the rules say. A `uid` of None is not signed in."""
        return self._call("may_read", auth=uid and {"uid": uid}, path=self._full(path))

    def may_write(self, uid, path, value, merge=False):
        """What the rules say; nothing is written."""
        auth = uid and {"uid": uid}
        return self._call("may_write", auth=auth, path=self._full(path), value=value, merge=merge)

    def pairing(self, uid="phone"):
        """Makes a device and a pairing, and gives the link."""
        secret, now = secrets.token_urlsafe(16), self.now()
        self.put(f"devices/{uid}", {"name": uid, "paired": now})
        self.put(f"pairings/{secret}", {"token": custom_token(uid), "uid": uid, "expires": now + 600_000})
        code = {"k": API_KEY, "d": self.database_url, "r": self.root, "s": secret, "a": self.auth_url}
        return f"{self.app_url}/#pair={_encode(code)}"

    def fault(self, name, **options):
        """Breaks the REST side. These last until `heal()`:

        error       every call gets `status` (503), and open streams are dropped
        hang        calls are never answered and open streams go silent; those stay so after `heal()`
        redirect    new streams get a 307 to the URL `to`, or else to a second port that wants the bearer too
        lose_reply  the next write is applied, and then its connection is dropped
        slow_puts   each PUT takes `ms` to arrive; `traffic()` counts them as `slowed`
        hold        the next update loses its connection, and is applied only at `land`

        These happen once:

        drop        open streams and hung calls lose their connections
        land        the updates that were held are applied
        cancel      open streams get `cancel`
        expire      the tokens issued so far die, and open streams get `auth_revoked`
        """
        self._call("fault", name=name, options=options)

    def heal(self):
        self._call("heal")

    def keep_alive(self, seconds):
        """How often the streams opened from now on get `keep-alive`; 30 seconds at first."""
        self._call("keep_alive", ms=seconds * 1000)

    def traffic(self):
        """Running counts. `rest_in`, `rest_out`, `ws_in` and `ws_out` are socket bytes, into and out of the
        database; `written` is the bodies of applied REST writes; `streams` is those open now."""
        return self._call("traffic")

    def now(self):
        return self._call("now")

    def skew(self, ms):
        """Moves the database's clock on by `ms`. Tokens keep to the real one."""
        self._call("skew", ms=ms)

    def _full(self, path):
        return path if path.startswith("/") else f"{self.root}/{path}"

    def _call(self, command, **arguments):
        with contextlib.closing(http.client.HTTPConnection(self._control, timeout=60)) as link:
            link.request("POST", f"/{command}", json.dumps(arguments))
            response = link.getresponse()
            answer = json.load(response)
        assert response.status == 200, answer["error"]
        return answer


@pytest.fixture
def cloud():
    with Cloud() as started:
        yield started
