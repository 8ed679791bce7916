"""The relay's VAPID key, which signs each push. A browser subscribes to its public half."""

import base64
import contextlib
from pathlib import Path
from typing import Annotated

import msgspec

from leetcode_coach.files import lines

FILE = "vapid.json"


class Key(msgspec.Struct, frozen=True):
    """Both halves are in base64url."""

    private: Annotated[str, msgspec.Meta(pattern=r"^[\w-]{43}$")]
    public: Annotated[str, msgspec.Meta(pattern=r"^[\w-]{87}$")]


def read(path: Path) -> Key | None:
    """Returns None if the file is missing or damaged."""
    with lines.as_advice(path), contextlib.suppress(FileNotFoundError, msgspec.DecodeError, ValueError):
        if path.stat().st_mode & 0o077:
            path.chmod(0o600)
        return msgspec.json.decode(path.read_bytes(), type=Key)
    return None


def create(path: Path) -> Key:
    from leetcode_coach.integrations.reminders import push_crypto  # 9 MB

    key = Key(*(base64.urlsafe_b64encode(half).rstrip(b"=").decode() for half in push_crypto.new_key_pair()))
    lines.replace_file(path, msgspec.json.encode(key))
    return key
