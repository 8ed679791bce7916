"""Where the files that ship beside the code are: the pack, the web app, the systemd unit and Firebase's files."""

import importlib.util
from pathlib import Path

from leetcode_coach.core.errors import CoachError

PACK = Path(__file__).parents[1] / "pack"
UNIT = "leetcode-coach-relay.service"


def shipped(folder: str, name: str) -> Path:
    """Finds a file that a checkout has in that top-level folder, and a wheel has in this package."""
    in_wheel = Path(__file__).resolve().with_name(name)
    return in_wheel if in_wheel.exists() else in_wheel.parents[3] / folder / name


def unit() -> Path:
    return shipped("systemd", UNIT)


def web_app() -> Path:
    """Returns the folder of the built web app, which ships in the clients' package."""
    spec = importlib.util.find_spec("leetcode_coach_clients")
    found = Path(spec.origin).with_name("web_dist") if spec and spec.origin else None
    if found is None or not (found / "index.html").exists():
        raise CoachError(
            "The web app is not built, which needs Node.js 20.19 or newer with npm. Install those, then run "
            "`./leetcode web` in the checkout (or install the package again). The terminal works without it."
        )
    return found
