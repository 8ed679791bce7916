"""The Realtime Database through firebase-admin, subject to the database's rules. Every call blocks."""

import json
import uuid
from typing import Any

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.integrations.firebase.project import SERVER_TIME, Address, read_key

_AS_RELAY = {"uid": "leetcode-coach-relay"}


class Database:
    """Paths are under the configured root."""

    def __init__(self, settings: Settings, timeout: float = 15) -> None:
        # firebase-admin takes about 20 MB, which a relay with no phone never needs.
        import firebase_admin
        from firebase_admin import credentials, db
        from google.auth.credentials import AnonymousCredentials

        self.address = Address.of(settings)
        self._key = None
        if path := settings.firebase_key:
            try:
                self._key = credentials.Certificate(read_key(path))
            except ValueError:
                advice = "Download a new one, and run `leetcode setup`."
                raise CoachError(f"The key in {path} is damaged. {advice}") from None
        elif not self.address.emulator:
            raise CoachError("The database needs a service-account key. Run `leetcode setup`.")
        # An emulator needs no key, but with no credential at all firebase-admin would look for one on the network.
        credential = self._key or AnonymousCredentials()  # type: ignore[no-untyped-call]
        options = {"databaseURL": self.address.url, "databaseAuthVariableOverride": _AS_RELAY, "httpTimeout": timeout}
        self._app = firebase_admin.initialize_app(credential, options, name=uuid.uuid4().hex)
        self._reference = db.reference

    def get(self, path: str, *, shallow: bool = False) -> Any:
        return self._at(path).get(shallow=shallow)

    def update(self, values: dict[str, Any]) -> None:
        """Writes all of the paths or none of them. A value of None deletes its path."""
        self._at("").update(values)

    def get_tagged(self, path: str) -> tuple[Any, str]:
        value, etag = self._at(path).get(etag=True)
        return value, etag

    def set_if_unchanged(self, path: str, etag: str, value: Any) -> tuple[bool, Any, str]:
        """Returns whether it was written, and then the value and the tag that the node has now."""
        written, current, etag = self._at(path).set_if_unchanged(etag, value)
        return written, current, etag

    def server_time(self) -> int:
        self.update({"clock": SERVER_TIME})
        return int(self.get("clock"))

    def stream_request(self, path: str) -> tuple[str, str]:
        """The URL and bearer token with which to stream a node by hand, under the rules like every other call."""
        query = {"auth_variable_override": json.dumps(_AS_RELAY, separators=(",", ":"))}
        token = self._key.get_access_token().access_token if self._key else "owner"
        return self.address.rest_url(path, query), token

    def custom_token(self, uid: str) -> str:
        """The token is signed here, with no call to Google."""
        if self._key is None:
            raise CoachError("Pairing needs a service-account key. Run `leetcode setup`.")
        from firebase_admin import auth  # several more megabytes, and only pairing needs it

        token: bytes = auth.create_custom_token(uid, app=self._app)
        return token.decode()

    def _at(self, path: str) -> Any:
        return self._reference(f"{self.address.root}/{path}", self._app)
