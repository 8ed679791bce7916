"""Where `leetcode setup phone` publishes, and where a pairing link then leads. See support/firebase/deploy.js."""

import json
import os
import subprocess

import pytest

from leetcode_coach.config import settings
from leetcode_coach.integrations.firebase import deploy_folder
from leetcode_coach.integrations.firebase.project import Address
from leetcode_coach.integrations.reminders.digest import app_link
from support.cloud import STAND_IN
from support.daemon import cli

pytestmark = [pytest.mark.node, pytest.mark.long]
API_KEY = "AIza" + "x" * 35
GUESS, REPORTED = "https://demo-coach.web.app", "https://demo-coach-4f2a1.web.app"


@pytest.fixture(autouse=True)
def tool(home, monkeypatch):
    tool = home / "bin" / "firebase"
    tool.parent.mkdir()
    tool.write_text(f'#!/bin/sh\nexec node "{STAND_IN}/deploy.js" "$@"\n')
    tool.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tool.parent}:{os.environ['PATH']}")
    monkeypatch.setenv("DEPLOYED", str(home / "deployed"))
    monkeypatch.setenv("SITE", "demo-coach-4f2a1")
    return tool


def set_up(cloud, *flags):
    return cli("setup", "--key", cloud.key_file, "--database-url", cloud.database_url, "--api-key", API_KEY, *flags)


def as_0_1_0_left_it(cloud, app_url=GUESS):
    settings.config_file().parent.mkdir(parents=True)
    settings.config_file().write_text(
        f'rtdb_url = "{cloud.database_url}"\nfirebase_api_key = "{API_KEY}"\n'
        f'app_url = "{app_url}"\nfirebase_key = "{cloud.key_file}"\n'
    )


def pairs_at():
    return json.loads(cli("pair", "--json").stdout)["link"].partition("/#pair=")[0]


def refuses_to_pair(cloud):
    done = cli("pair")
    return (done.returncode, done.stdout, cloud.get("pairings")) == (2, "", None) and "leetcode setup" in done.stderr


@pytest.mark.parametrize(
    ("url", "instance"),
    [
        ("https://second.firebaseio.com", "second"),
        ("https://Second-EU.europe-west1.firebasedatabase.app/", "second-eu"),
    ],
)
def test_the_rules_go_to_the_database_in_the_settings_and_to_no_other(home, url, instance):
    deploy_folder.write(home / "site", Address.of(settings.Settings(rtdb_url=url)))
    command = ["firebase", "deploy", "--only", "database,hosting", "--project", "demo-coach"]
    subprocess.run(command, cwd=home / "site", check=True)
    assert json.loads((home / "deployed").read_text()) == {instance: deploy_folder.rules_for("coach")}


@pytest.mark.parametrize("colour", ["NO_COLOR", "FORCE_COLOR"])
def test_a_pairing_link_leads_to_the_address_that_the_deploy_reported(cloud, monkeypatch, colour):
    monkeypatch.setenv(colour, "1")
    done = set_up(cloud, "--deploy")
    assert ("Deploy complete" in done.stdout, "The relay is connected" in done.stdout) == (True, True), done.stderr
    assert pairs_at() == REPORTED


def test_after_a_deploy_by_hand_there_is_no_link_until_the_address_is_given(cloud):
    assert "leetcode setup --app-url" in set_up(cloud, "--no-deploy").stdout
    assert refuses_to_pair(cloud)
    for wrong in ("", "demo-coach", "http://demo-coach.web.app", "https://console.firebase.google.com/project/demo"):
        assert "Hosting URL" in cli("setup", "--app-url", wrong).stderr
    assert cli("setup", "--app-url", f" Hosting URL: {REPORTED}/ ").returncode == 0
    assert pairs_at() == REPORTED
    set_up(cloud, "--no-deploy")
    assert pairs_at() == REPORTED
    cli("setup", "--key", cloud.key_file, "--database-url", "https://other.firebaseio.com", "--no-deploy", stdin="\n")
    assert settings.load().app_url == ""


@pytest.mark.parametrize("script", ["echo Deploy complete", f"echo Hosting URL: {GUESS}; [ $1 = login ]"])
def test_a_deploy_that_fails_or_names_no_address_leaves_none(cloud, tool, script):
    tool.write_text(f"#!/bin/sh\n{script}\n")
    done = set_up(cloud, "--deploy")
    assert (done.returncode, "leetcode setup" in done.stderr) == (2, True)
    assert refuses_to_pair(cloud)


@pytest.mark.parametrize("reported", [REPORTED, GUESS])
def test_the_address_that_0_1_0_guessed_is_not_used_until_a_deploy_reports_it(cloud, monkeypatch, reported):
    as_0_1_0_left_it(cloud)
    assert refuses_to_pair(cloud)
    assert app_link("two-sum", settings.load()) is None
    assert "--app-url" in cli("doctor").stdout
    monkeypatch.setenv("SITE", reported.removeprefix("https://").removesuffix(".web.app"))
    cli("setup", "phone", stdin="\n\n\ny\n")
    assert pairs_at() == reported


def test_a_domain_of_the_users_own_is_kept(cloud):
    as_0_1_0_left_it(cloud, "https://coach.example.org")
    assert pairs_at() == "https://coach.example.org"
    assert set_up(cloud, "--deploy").returncode == 0
    assert pairs_at() == "https://coach.example.org"
