"""`leetcode setup` for models and the username. The phone's part is in test_phone_commands.py."""

import json

import pexpect
import pytest

from leetcode_coach.config import settings
from support.daemon import CLI, Client, cli
from support.models import FakeModel


@pytest.fixture
def ollama(monkeypatch):
    with FakeModel("What have you tried?") as model:
        monkeypatch.setenv("OLLAMA_HOST", model.url)
        yield model


def test_it_lists_what_it_finds_and_uses_none_until_chosen(ollama):
    found = {each["name"]: each for each in json.loads(cli("setup", "--json").stdout)}
    assert [name for name, each in found.items() if each["found"]] == ["ollama"]
    assert (found["ollama"]["sends_to"], "Anthropic" in found["claude"]["sends_to"]) == ("this computer alone", True)
    assert "small:latest" in cli("setup", "models", stdin="\n").stdout
    assert (settings.load().models, ollama.requests) == ((), [])


def test_on_a_terminal_it_asks_for_each_part_and_firebase_is_optional(ollama):
    with pexpect.spawn(CLI[0], [*CLI[1:], "setup"], encoding="utf-8", timeout=60) as terminal:
        for question, typed in [("Which,", "Ollama"), ("or none", "leetcode.com/u/Some_One/"), ("a phone", "")]:
            terminal.expect_exact(question)
            terminal.expect_exact("]: ")
            terminal.sendline(typed)
        assert "console.firebase" not in terminal.read()
    saved = settings.load()
    assert (terminal.exitstatus, saved.models, saved.username) == (0, ("ollama",), "Some_One")


def test_flags_set_their_part_alone_and_keep_the_rest(ollama):
    path = settings.config_file()
    path.parent.mkdir(parents=True)
    path.write_text('\ufeff# mine\r\nModels = ["claude"]\r\nusername = "me"\r\n')
    done = cli("setup", "--models", "OpenAI, claude", "--openai-url", f"{ollama.url}/v1", "--openai-model", "small")
    assert ("Firebase" in done.stdout, "cannot be used yet" in done.stdout) == (False, True)
    cli("setup", "--ollama-model", "big")
    saved = settings.load()
    assert (saved.models, saved.ollama_model, saved.username) == (("openai", "claude"), "big", "me")
    assert path.read_text().startswith('# mine\nModels = ["openai", "claude"]')
    cli("setup", "--models", "none", "--username", "none")
    assert (settings.load().models, settings.load().username) == ((), "")


@pytest.mark.parametrize(
    "args", [("--models", "gpt"), ("--models", "openai"), ("--models", "ollama", "--username", "me@example.test")]
)
def test_a_bad_answer_changes_nothing(args):
    done = cli("setup", *args)
    assert (done.returncode, "othing was changed" in done.stderr, settings.config_file().exists()) == (2, True, False)


def test_it_says_when_the_environment_overrides_the_choice(monkeypatch):
    monkeypatch.setenv("LEETCODE_COACH_MODELS", "claude")
    assert "LEETCODE_COACH_MODELS is set" in cli("setup", "--models", "none").stdout


def test_a_running_relay_takes_up_the_choice(ollama, relay, home):
    sid = relay.begin()
    assert "restarted" in cli("setup", "--models", "ollama").stdout
    Client(home / "relay").send("chat", session=sid, text="hello")
    assert len(ollama.requests) == 1
