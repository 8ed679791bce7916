"""Where the built web app is. It ships as data of the clients' package."""

import importlib.util
from pathlib import Path

from leetcode_coach.errors import CoachError


def folder() -> Path:
    spec = importlib.util.find_spec("leetcode_coach_clients")
    found = Path(spec.origin).with_name("web_dist") if spec and spec.origin else None
    if found is None or not (found / "index.html").exists():
        raise CoachError(
            "The web app is not built, which needs Node.js 20.19 or newer with npm. Install those, then run "
            "`./leetcode web` in the checkout (or install the package again). The terminal works without it."
        )
    return found
