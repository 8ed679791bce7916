"""Where the files that ship beside the code are: the pack, the built web app, and the systemd unit."""

import importlib.util
from pathlib import Path

from leetcode_coach.core.errors import CoachError

PACK = Path(__file__).parents[1] / "pack"
UNIT = "leetcode-coach-relay.service"


def unit() -> Path:
    """Returns the systemd unit's path. A wheel has it in this package, and a checkout has it in `systemd/`."""
    shipped = Path(__file__).resolve().with_name(UNIT)
    return shipped if shipped.exists() else shipped.parents[3] / "systemd" / UNIT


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
