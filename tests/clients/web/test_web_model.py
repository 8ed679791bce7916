"""Runs the web app's own unit and property tests, which are in clients/web/tests."""

import os
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.node
WEB = Path(__file__).parents[3] / "clients" / "web"


def vitest(*files, **variables):
    command = ["npm", "test", "--", *files]
    done = subprocess.run(command, cwd=WEB, env=os.environ | variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_vitest_passes_with_a_few_runs_of_each_property():
    vitest(RUNS="5")


@pytest.mark.long
@pytest.mark.parametrize("name", sorted(file.name for file in (WEB / "tests").glob("*.test.ts")))
def test_vitest_passes(name):
    vitest(f"tests/{name}")
