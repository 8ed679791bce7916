"""Runs the web app's own unit and property tests, which are in clients/web/tests."""

import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.node
WEB = Path(__file__).parents[3] / "clients" / "web"


@pytest.mark.parametrize("name", sorted(file.name for file in (WEB / "tests").glob("*.test.ts")))
def test_vitest_passes(name):
    done = subprocess.run(["npm", "test", "--", f"tests/{name}"], cwd=WEB, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
