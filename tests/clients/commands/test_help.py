"""What a newcomer types first: `help`, `--version`, and a command with a slip in it."""

import tomllib
from pathlib import Path

import pytest

from leetcode_coach_clients.cli import main
from leetcode_coach_clients.commands import helping
from leetcode_coach_clients.commands.app import COMMANDS
from support.daemon import cli
from support.pack import CATALOG


@pytest.mark.parametrize("flag", ["--version", "-V"])
def test_version(flag, home):
    version = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text())["project"]["version"]
    done = cli(flag)
    assert (done.returncode, done.stdout, (home / "relay").exists()) == (0, f"leetcode-coach {version}\n", False)


@pytest.mark.parametrize("words", [(), ("due",), ("session", "run")])
def test_help_is_the_flag(words):
    done = cli("help", *words)
    assert (done.returncode, done.stdout) == (0, cli(*words, "--help").stdout)
    assert done.stdout.startswith(" ".join(("usage: leetcode", *words)))


def test_help_names_every_command():
    text = cli("help").stdout
    assert [name for name in COMMANDS if f"\n  leetcode {name} " not in text] == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("doctr", "doctor"),
        ("Due --json", "due"),
        ("shwo two-sum", "show"),
        ("rnu 1 answer.py", "run"),
        ("servce install", "service"),
        ("lessons", "lesson"),
        ("comp", "completion"),
        ("version", "--version"),
        ("help reprot", "help report"),
    ],
)
def test_a_slip_gets_a_guess_and_starts_nothing(typed, meant, home, capsys):
    assert main(typed.split()) == 2
    assert f"Did you mean `leetcode {meant}`?" in capsys.readouterr().err
    assert not (home / "relay").exists()


def test_no_problem_is_taken_for_a_slip():
    names = [name for each in CATALOG.problems.values() for name in (each.slug, each.spec.title)]
    names += ["last stone weight", "Text Justification", "pairs of songs", "candy", "heaters", "pairs --statement f"]
    for name in names:
        helping.refuse_a_slip(name.split())  # raises if it is


def test_a_problem_that_was_begun_keeps_its_name(home):
    (home / "pairs.md").write_text("Count the pairs of equal numbers in `nums`.\n")
    assert cli("pairs").returncode == 2
    assert cli("pairs", "--statement", home / "pairs.md").returncode == 0
    resumed = cli("pairs", stdin="/show\n")
    assert (resumed.returncode, "Count the pairs" in resumed.stdout) == (0, True)


def test_a_title_that_begins_with_next_is_told_to_use_quotes():
    done = cli("next", "permutation")
    assert (done.returncode, "quote its title" in done.stderr) == (2, True)
