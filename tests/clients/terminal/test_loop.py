"""What the loop does alike for problems and for lessons."""

import os

import pytest

from support.daemon import cli
from support.lessons import DOCUMENT
from support.models import FakeModel
from support.pack import REQ, RULE
from support.terminal import Terminal

CTRL_C, CTRL_D = "\x03", "\x04"


@pytest.fixture(params=["problem", "lesson"])
def session(request, relay):
    """The arguments that open one, and its first prompt."""
    if request.param == "problem":
        return ["missing-number"], "rule>"
    return ["lesson", "open", relay.send("lesson_new", document=DOCUMENT)["data"]["lesson"]], "step 1>"


def test_slips_in_commands_get_advice(session):
    said = " ".join(cli(*session[0], stdin="/hnit\n/zzz\n/ask\n/HINT\nexit\n/hint\n").stdout.split())
    for advice in ("Did you mean /hint?", "no /zzz here. /help lists", "Put your words after it", "Hint 1 of"):
        assert advice in said
    assert "Hint 2 of" not in said


def test_a_narrow_window_breaks_no_word_of_a_question_and_no_command(session):
    args, prompt = session
    with Terminal(*args, columns=30) as term:
        term.at(prompt)
        term.enter("/end")
        term.sees("[y/N]")
        assert "session unfinished?" in term.text or "good? /pause keeps your place." in term.text
        term.keys(CTRL_C)
        term.sees("Cancelled")
        term.at(prompt)
        term.keys(CTRL_D)
        assert term.exit_status() == 0
        assert f"leetcode {' '.join(args)}" in term.raw


@pytest.mark.long
def test_ctrl_c_stops_waiting_for_a_relay_that_was_killed(session, relay):
    args, prompt = session
    with Terminal(*args) as term:
        term.at(prompt)
        relay.stop()
        term.enter("/hint")
        term.sees("Reconnecting")
        term.keys(CTRL_C)
        term.sees("Stopped waiting")
        term.at(prompt)
        term.enter("/hint")
        term.sees("Hint 1 of")


def test_a_proxy_in_the_environment_never_sees_the_token(relay, monkeypatch):
    with FakeModel() as proxy:
        for name in [name for name in os.environ if name.lower() == "no_proxy"]:
            monkeypatch.delenv(name)
        for name in ("http_proxy", "HTTP_PROXY", "all_proxy"):
            monkeypatch.setenv(name, proxy.url)
        assert "Step 1 passed" in cli("missing-number", stdin=RULE).stdout
        assert not proxy.requests


@pytest.mark.long
def test_a_path_costs_no_try_and_help_is_not_looked_up_as_a_problem(relay):
    said = cli(stdin="help\n\n/home/me/my solution.py\n").stdout
    assert ("by its title, number or link" in said, "put /run before it" in said) == (True, True)
    assert relay.get("/coach/state")["steps"][0]["attempts"] == 0


@pytest.mark.long
def test_a_draft_that_was_saved_under_another_suffix_is_still_the_draft(relay):
    sid = relay.send("session_start", slug="missing-number", lang="kotlin")["data"]["session"]
    relay.send("chat", session=sid, text=REQ)
    (drafts := relay.folder / "repl" / "drafts").mkdir(parents=True)
    (drafts / f"{sid}.1.kotlin").write_text("// older")
    (drafts / f"{sid}.kotlin").write_text("// never sent")
    cli("missing-number", stdin="/run")
    assert relay.get("/coach/draft")["code"] == "// never sent"
