"""Whether an agent may offer a lesson in the middle of other work. Each fact is an empty file, made atomically."""

from pathlib import Path

from leetcode_coach.files.lines import as_advice
from leetcode_coach_clients.connection.api import Json, RefusedError

_OFFERS = ("offer-1", "offer-2")
_DECLINED = "declined"


def handle(folder: Path, verb: str) -> Json:
    with as_advice(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if verb == "offer":
            _take_one(folder)
        elif verb == "decline":
            (folder / _DECLINED).touch()
        elif verb == "reset":
            for name in (*_OFFERS, _DECLINED):
                (folder / name).unlink(missing_ok=True)
        declined = (folder / _DECLINED).exists()
        left = 0 if declined else sum(not (folder / name).exists() for name in _OFFERS)
    return {"ok": True, "offers_left": left, "declined": declined}


def _take_one(folder: Path) -> None:
    if (folder / _DECLINED).exists():
        raise RefusedError("declined", "The user has declined a detour. Do not offer one.")
    for name in _OFFERS:
        try:
            (folder / name).touch(exist_ok=False)
        except FileExistsError:
            continue
        return
    raise RefusedError("offered_twice", "A detour has been offered twice. Do not offer another.")
