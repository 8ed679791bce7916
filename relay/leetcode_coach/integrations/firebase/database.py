"""The Realtime Database through firebase-admin, under the rules. Every call blocks."""

import json
import uuid
from pathlib import Path
from typing import Any

import firebase_admin
from firebase_admin import credentials, db
from google.auth.credentials import AnonymousCredentials

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.integrations.firebase.project import SERVER_TIME, Address, read_key

_AS_RELAY = {"uid": "leetcode-coach-relay"}


class _NoCredential(credentials.Base):  # type: ignore[misc]
    """For an emulator. Given none at all, firebase-admin would go looking for one on the network."""

    def get_credential(self) -> AnonymousCredentials:
        return AnonymousCredentials()  # type: ignore[no-untyped-call]


class Database:
    """Paths are under the configured root."""

    def __init__(self, settings: Settings, timeout: float = 15) -> None:
        self.address = Address.of(settings)
        self._key = None
        if settings.firebase_key:
            self._key = _certificate(settings.firebase_key)
        elif not self.address.emulator:
            raise CoachError("The database needs a service-account key. Run `leetcode setup`.")
        options = {"databaseURL": self.address.url, "databaseAuthVariableOverride": _AS_RELAY, "httpTimeout": timeout}
        self._app = firebase_admin.initialize_app(self._key or _NoCredential(), options, name=uuid.uuid4().hex)

    def get(self, path: str, *, shallow: bool = False) -> Any:
        return self._at(path).get(shallow=shallow)

    def update(self, values: dict[str, Any]) -> None:
        """All of the paths or none. None deletes."""
        self._at("").update(values)

    def get_tagged(self, path: str) -> tuple[Any, str]:
        value, etag = self._at(path).get(etag=True)
        return value, etag

    def set_if_unchanged(self, path: str, etag: str, value: Any) -> tuple[bool, Any, str]:
        """Whether it was written, then the value and the tag that the node has now."""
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
        """Signed here, with no call to Google."""
        if self._key is None:
            raise CoachError("Pairing needs a service-account key. Run `leetcode setup`.")
        from firebase_admin import auth  # the relay never pairs, and is spared its memory

        token: bytes = auth.create_custom_token(uid, app=self._app)
        return token.decode()

    def _at(self, path: str) -> Any:
        return db.reference(f"{self.address.root}/{path}", self._app)


def _certificate(path: Path) -> Any:
    try:
        return credentials.Certificate(read_key(path))
    except ValueError:
        raise CoachError(f"The key in {path} is damaged. Download a new one, and run `leetcode setup`.") from None
