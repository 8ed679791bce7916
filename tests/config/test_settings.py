import os
import subprocess
import sys
from pathlib import Path

import pytest

from leetcode_coach.config import settings
from leetcode_coach.core.errors import CoachError


def load(text, encoding="utf-8", **environ):
    settings.config_file().parent.mkdir(parents=True, exist_ok=True)
    settings.config_file().write_bytes(text.encode(encoding))
    return settings.load(environ)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_file_is_read_as_people_save_it_and_the_environment_wins(encoding):
    text = '\r\nRelay-Port = 9000\r\nrtdb_url = ""\r\nhide_difficulty = "TRUE"\r\n'
    text += '\r\nsessions_dir = "~/logs"\r\ncluster = "a"'
    loaded = load(text, encoding, LEETCODE_COACH_CLUSTER="b", LEETCODE_COACH_RELAY_PORT="")
    assert (loaded.relay_port, loaded.hide_difficulty, loaded.cluster) == (9000, True, "b")
    assert loaded.sessions_dir == Path.home() / "logs"


def test_odd_quotes_and_spaces_inside_a_value_are_kept():
    assert load("cluster = '“a\u00a0b”'").cluster == "“a\u00a0b”"


def test_a_file_with_a_setting_that_was_removed_still_opens():
    assert load('legacy_clients = true\nallowed_hosts = ["a.example"]') == load('allowed_hosts = ["a.example"]')


def test_a_path_in_the_file_means_the_same_from_every_folder(home, monkeypatch):
    monkeypatch.chdir(home)
    loaded = load('sessions_dir = "logs"\nrelay_dir = "$XDG_DATA_HOME/r"', LEETCODE_COACH_DATA_DIR="here")
    right = [settings.config_file().parent / "logs", home / "data" / "r", home / "here"]
    assert [loaded.sessions_dir, loaded.relay_dir, loaded.data_dir] == right


def test_a_time_may_be_written_without_quotes():
    loaded = load("remind_at = 09:30:00\nquiet_hours = false\nmodel_seconds = 0.5")
    assert (loaded.remind_at, loaded.quiet_hours, loaded.model_seconds) == ("09:30:00", "False", 0.5)


PRINT_FOLDERS = """
import sys
sys.platform = sys.argv[1]
from leetcode_coach.config import settings
loaded = settings.load({})
print(settings.config_file(), loaded.data_dir, loaded.sessions_dir, loaded.relay_dir, sep="\\n")
"""
MAC = "/users/me/Library/Application Support"
USUAL = {"linux": ("/users/me/.config", "/users/me/.local/share"), "darwin": (MAC, MAC)}


@pytest.mark.parametrize("platform", USUAL)
@pytest.mark.parametrize("xdg", [None, "", "relative", "~/tilde", "/my disk/"])
def test_the_default_folders_are_where_the_first_release_kept_them(platform, xdg):
    environ = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")} | {"HOME": "/users/me"}
    if xdg is not None:
        environ |= {"XDG_CONFIG_HOME": xdg and f"{xdg}/c", "XDG_DATA_HOME": xdg and f"{xdg}/d/"}
    config, data = ("/my disk/c", "/my disk/d") if xdg == "/my disk/" else USUAL[platform]
    printed = subprocess.check_output([sys.executable, "-c", PRINT_FOLDERS, platform], env=environ, text=True)
    assert printed.splitlines() == [
        f"{config}/leetcode-coach/config.toml",
        *(f"{data}/leetcode-coach{below}" for below in ("", "/sessions", "/relay")),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("relay_prot = 1", "relay_prot"),
        ("relay_port = 70000", "port number"),
        ("hide_difficulty = 3", "true or false"),
        ("model_seconds = 0", "above 0"),
        ("model_seconds = nan", "above 0"),
        ("cluster = 3", "in quotes"),
        ('username = "b"\ncluster = “a”', "line 2, column 11.*straight quotes"),
        ("username = bob", 'line 1, column 12.*name = "text"'),
        ("hide_difficulty = True", "line 1, column 19.*name = true"),
        ("username: bob", "line 1, column 9"),
        (r'data_dir = "C:\Users\me"', "line 1, column"),
        (r"data_dir = 'C:\Users\me'", "no path on this system"),
        ('data_dir = "$NO_SUCH_VARIABLE/logs"', "no path on this system"),
        ('data_dir = "~no-such-user/logs"', "no path on this system"),
        ('[settings]\nusername = "b"', "Take that heading out"),
        ("relay_port = 1\nRelay-Port = 2", "given twice"),
        pytest.param(f"relay_port = {'9' * 5000}", "too long a number", id="long number"),
        pytest.param(f"relay_port = '{'9' * 5000}'", "port number", id="long text"),
        ('learner_role = "coach"', "another role"),
    ],
)
def test_a_bad_setting_is_named_with_its_file(text, cause):
    with pytest.raises(CoachError, match=cause) as error:
        load(text)
    assert "config.toml" in str(error.value)


def test_the_guard_on_connections_can_fail(home):
    with pytest.raises(ConnectionRefusedError):
        sys.audit("socket.connect", None, ("elsewhere.invalid", 80))  # only the announcement: no socket is made
    assert (home / "stray-connections").read_text().split() == ["elsewhere.invalid"]
    (home / "stray-connections").unlink()
