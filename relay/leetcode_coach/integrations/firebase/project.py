"""Checking what the settings say of a Firebase project, and explaining its errors."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlencode, urlsplit

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.errors import BadFileError, CoachError
from leetcode_coach.files import jsonfile
from leetcode_coach.files.textfile import read_text
from leetcode_coach.integrations.http import LOOPBACK

SERVER_TIME = {".sv": "timestamp"}
_DOMAINS = (".firebaseio.com", ".firebasedatabase.app")


def _is_real(url: str) -> bool:
    parts = urlsplit(url)
    return parts.scheme == "https" and (parts.hostname or "").endswith(_DOMAINS)


def _is_local(url: str) -> bool:
    parts = urlsplit(url)
    return parts.scheme == "http" and parts.hostname in LOOPBACK


@dataclass(frozen=True)
class Address:
    origin: str
    emulator: str | None
    """The namespace, when the database is an emulator."""
    root: str

    @staticmethod
    def of(settings: Settings) -> "Address":
        url, root = settings.rtdb_url, settings.rtdb_root.strip("/")
        if not url:
            raise CoachError("No database is set up. Run `leetcode setup`.")
        if not re.fullmatch(r"[\w-]+(/[\w-]+)*", root, re.ASCII):
            raise CoachError(f"`rtdb_root` may hold only letters, digits, -, _ and /, not {root!r}. Change it.")
        try:
            parts = urlsplit(url)
            namespace = parse_qs(parts.query).get("ns", [None])[0] if _is_local(url) else None
            if namespace or _is_real(url):
                return Address(f"{parts.scheme}://{parts.netloc.lower()}", namespace, root)
        except ValueError:
            pass
        raise CoachError(
            f"{url} is not a Realtime Database URL. Copy the one at the top of its Data tab, "
            f"which ends in {' or '.join(_DOMAINS)}."
        )

    @property
    def url(self) -> str:
        return f"{self.origin}?ns={self.emulator}" if self.emulator else self.origin

    def rest_url(self, path: str, query: dict[str, str]) -> str:
        namespace = {"ns": self.emulator} if self.emulator else {}
        return f"{self.origin}/{self.root}/{path}.json?{urlencode(namespace | query)}"

    def trusts(self, url: str) -> bool:
        """Whether a redirect may be given the bearer token, which opens the whole project."""
        if self.emulator:
            return _is_local(url) and urlsplit(url).hostname == urlsplit(self.origin).hostname
        return _is_real(url)


def read_key(path: Path) -> dict[str, Any]:
    key = jsonfile.loads(read_text(path), str(path))
    if not (isinstance(key, dict) and key.get("type") == "service_account" and key.get("project_id")):
        raise BadFileError(
            f"{path} is not a service-account key. In the Firebase console, get one from "
            "Project settings > Service accounts > Generate new private key."
        )
    return key


def advice(error: BaseException) -> str:
    """What a failed call to the database means for the user."""
    said = " ".join(str(error).split())[:160] or type(error).__name__
    signs = f"{getattr(error, 'code', '')} {said}".lower()
    if any(sign in signs for sign in ("permission", "unauthenticated", "answered 401", "invalid_grant")):
        return f"Firebase refused access ({said}). Check the key and the rules with `leetcode setup`."
    return f"Firebase cannot be reached ({said}). Check the network."
