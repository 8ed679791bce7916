"""`./leetcode` builds the web app only for the commands that show it, since that takes a while and the network."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def launcher(tmp_path):
    """The real script, in a checkout that is set up, and whose Python prints what it was asked to run."""
    (tmp_path / "deploy").mkdir()
    (tmp_path / "deploy/venv.sh").write_text("need_venv() { :; }\n")
    python = tmp_path / ".venv/bin/python"
    python.parent.mkdir(parents=True)
    python.symlink_to(shutil.which("echo"))
    return shutil.copy(ROOT / "leetcode", tmp_path)


@pytest.mark.parametrize(
    ("line", "builds"),
    [
        ("web", True),
        ("setup", True),
        ("lesson heaps --web", True),
        ("lesson heaps", False),
        ("missing-number", False),
        ("web --help", False),
        ("setup -h", False),
    ],
)
def test_the_web_app_is_built_only_when_it_is_wanted(launcher, line, builds):
    *before, last = subprocess.check_output([launcher, *line.split()], text=True).splitlines()
    assert [Path(script).name for script in before] == (["build_web.py"] if builds else [])
    assert last.endswith(f"leetcode_coach_clients {line}")
