"""When the web app is built again: the real script and npm, on an app of two files."""

import json
import shutil
import subprocess
import sys

import pytest

from support.cloud import DEPLOY

pytestmark = pytest.mark.node
BUNDLE = "../leetcode_coach_clients/web_dist"
BUILD = f"mkdir -p {BUNDLE} && cp -R src/. {BUNDLE}"


@pytest.fixture
def web(tmp_path, monkeypatch):
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_update_notifier", "false")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    folder = tmp_path / "clients" / "web"
    for each in (tmp_path / "deploy", folder / "src" / "assets", folder / "node_modules"):
        each.mkdir(parents=True)
    shutil.copy(DEPLOY / "build_web.py", tmp_path / "deploy")
    (folder / "package.json").write_text(json.dumps({"scripts": {"build": BUILD}}))
    (folder / "package-lock.json").write_text(json.dumps({"lockfileVersion": 3, "packages": {"": {}}}))
    (folder / "src" / "index.html").write_text("page")
    (folder / "src" / "assets" / "app.js").write_text("current")
    assert builds(folder)
    return folder


def builds(web):
    done = subprocess.run([sys.executable, web.parents[1] / "deploy" / "build_web.py"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return "npm run build" in done.stderr


def test_the_app_is_built_once_for_each_change_of_its_sources(web):
    assert not builds(web)
    (web / "src" / "assets" / "app.js").write_text("newer")
    assert builds(web)
    assert (web / BUNDLE / "assets" / "app.js").read_text() == "newer"
    assert not builds(web)


@pytest.mark.long
@pytest.mark.parametrize(
    "spoil",
    [lambda app: app.write_text("older"), lambda app: app.unlink(), lambda app: shutil.rmtree(app.parents[1])],
    ids=["another-version", "a-file-gone", "all-gone"],
)
def test_a_bundle_that_the_last_build_did_not_leave_is_built_again(web, spoil):
    app = (web / BUNDLE / "assets" / "app.js").resolve()
    spoil(app)
    assert builds(web)
    assert app.read_text() == "current"
    assert not builds(web)
