"""What the sdist and the wheel must hold, and must not."""

import tarfile
import zipfile

_LITTER = (
    ".venv/pyvenv.cfg",
    ".coverage",
    "my-notes.txt",
    "relay/leetcode_coach/__pycache__/config.cpython-311.pyc",
    "relay/leetcode_coach/.mypy_cache/meta.json",
    "clients/web/node_modules/left/index.js",
    "tests/support/firebase/node_modules/left/index.js",
)
_PACKAGES = ("relay/leetcode_coach/", "clients/leetcode_coach_clients/")
_FROM_ELSEWHERE = {
    "leetcode_coach/config/leetcode-coach-relay.service",
    "leetcode_coach/config/firebase.json",
    "leetcode_coach/config/database.rules.json",
}
_APP = "leetcode_coach_clients/web_dist/"


def litter(checkout):
    """As a checkout is after some work in it."""
    for name in _LITTER:
        (checkout / name).parent.mkdir(parents=True, exist_ok=True)
        (checkout / name).write_text("litter\n")


def check(dist, tracked):
    with tarfile.open(next(dist.glob("*.tar.gz"))) as sdist:
        held = {name.partition("/")[2] for name in sdist.getnames()}
    assert "LICENSE" in held, "The sdist has no licence."
    assert held - tracked == {"PKG-INFO"}, f"The sdist holds strays: {sorted(held - tracked)}"

    with zipfile.ZipFile(next(dist.glob("*.whl"))) as wheel:
        names = set(wheel.namelist())
    assert any(name.endswith(".dist-info/licenses/LICENSE") for name in names), "The wheel has no licence."
    assert {f"{_APP}index.html", f"{_APP}licences.txt"} <= names, "The wheel has no web app. Is Node.js installed?"
    held = {name for name in names if not name.startswith(_APP) and ".dist-info/" not in name}
    wanted = {name.partition("/")[2] for name in tracked if name.startswith(_PACKAGES)} | _FROM_ELSEWHERE
    assert held == wanted, f"The wheel lacks {sorted(wanted - held)}, and holds strays: {sorted(held - wanted)}"
