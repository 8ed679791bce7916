"""No text from a file's name, a file, a log or a server can drive the terminal."""

import io
import re

import pytest
from rich.text import Text

from leetcode_coach.files import streams
from leetcode_coach_clients.terminal.output import Terminal
from support.daemon import RelayProcess, cli
from support.logs import write_log

ODD = "a\x1b]0;title\x07\x1b[2J\x9b2J\rb"
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


@pytest.mark.parametrize("content", [None, b"\0\1", b"{"], ids=["missing", "binary", "broken"])
@pytest.mark.parametrize("command", ["list import", "import", "run two-sum", "pack check", "service"])
def test_a_files_name_in_an_error(home, command, content):
    path = home / f"{ODD}.py"
    if content:
        path.write_bytes(content)
    done = cli(*command.split(), path)
    said = done.stdout + done.stderr
    assert not CONTROL.search(said)
    assert content or "a\ufffd]0;title\ufffd" in said


def test_the_relays_own_output(home):
    write_log(home / "sessions", "2026-03-02", ODD, {"event": "grade", "step": 9}, "code")
    with RelayProcess(home / "relay") as relay:
        said = relay.output.read_bytes().decode()
    assert ("a\ufffd]0;title" in said, CONTROL.search(said)) == (True, None)


def test_what_is_drawn_keeps_its_own_colours_and_no_others(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr("sys.stdout", shown := io.StringIO())
    with streams.inert_streams():
        Terminal().table([(ODD, ODD)])
        Terminal().line(Text(ODD, "red"))
        print("\x1b[8mhidden\x1b[0m\r\n\tand 順序")
    assert "\x1b[31m" in shown.getvalue()
    assert not CONTROL.search(re.sub(r"\x1b\[[0-9]+m", "", shown.getvalue()))
    assert shown.getvalue().endswith("\nhidden\n\tand 順序\n")
