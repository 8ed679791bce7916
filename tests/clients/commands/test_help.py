"""What a newcomer types first: `help`, `--version`, and a command with a slip in it."""

import re
import shlex
import tomllib
from pathlib import Path

import pytest

from leetcode_coach_clients.cli import main
from leetcode_coach_clients.commands.parsing import parse
from support.commands import COMMANDS, every_command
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
    assert done.stdout.startswith(" ".join(("Usage: leetcode", *words)))


def test_help_names_every_command():
    text = cli("help").stdout
    assert [name for name in COMMANDS if not re.search(rf"(?m)^\W+{name}  +[A-Z]", text)] == []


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
        parse(name.split())  # raises if it is


@pytest.mark.long
def test_a_problem_that_was_begun_keeps_its_name(home):
    (home / "pairs.md").write_text("Count the pairs of equal numbers in `nums`.\n")
    assert cli("pairs").returncode == 2
    assert cli("pairs", "--statement", home / "pairs.md").returncode == 0
    resumed = cli("pairs", stdin="/show\n")
    assert (resumed.returncode, "Count the pairs" in resumed.stdout) == (0, True)


def test_a_title_that_begins_with_next_is_told_to_use_quotes():
    done = cli("next", "permutation")
    assert (done.returncode, "quote its title" in done.stderr) == (2, True)


@pytest.mark.sampled(12)
@pytest.mark.parametrize("words", [words for words, _ in every_command()], ids=" ".join)
def test_every_command_has_help_and_refuses_an_unknown_flag(words, home, capsys):
    assert main([*words, "-h"]) == 0
    assert capsys.readouterr().out.startswith(" ".join(("Usage: leetcode", *words)))
    assert main([*words, "--no-such-flag"]) == 2
    said = capsys.readouterr()
    assert (said.out, f"`{' '.join(('leetcode', *words))} --help`" in said.err) == ("", True)
    assert not (home / "relay").exists()


@pytest.mark.parametrize(
    ("line", "words", "flags"),
    [
        ("two --retest sum", ("two", "sum"), {"retest": True}),
        ("session say '- the order' --json '-h is the height'", ("- the order", "-h is the height"), {"as_json": True}),
        ("session say '--i, then i--' -1", ("--i, then i--", "-1"), {}),
        ("session say -- --json -h -V", ("--json", "-h", "-V"), {}),
        ("session say '[1, 2]' none '{}' @me", ("[1, 2]", "none", "{}", "@me"), {}),
        ("run 1 ./- --input '-1 -2'", ("1", "./-"), {"own_input": "-1 -2"}),
        ("run --lang a 1 - --lang=b --json --json", ("1", "-"), {"lang": "b", "as_json": True}),
        ("due --ics", (), {"ics": []}),
        ("due --ics -", (), {"ics": ["-"]}),
        ("lesson --diff --level ADVANCED", (), {"diff": [], "level": "advanced"}),
        ("lesson empty lists --diff HEAD", ("empty", "lists"), {"diff": ["HEAD"]}),
        ("lesson --json watch l1 --timeout 2", ("l1",), {"as_json": True, "timeout": 2}),
        ("eval --backend Ollama", (), {"backend": "ollama"}),
        ("next --skip 1 --skip 'two sum'", (), {"skip": ("1", "two sum")}),
        ("skill --no-hook install", ("install",), {"hook": False}),
    ],
)
def test_words_reach_the_command_as_typed(line, words, flags):
    call = parse(shlex.split(line))
    assert (call.args, call.keywords) == (words, flags)


@pytest.mark.parametrize(
    "line",
    [
        "session",
        "pack",
        "show",
        "session start",
        "list remove",
        "list import",
        "toolbox add heap",
        "session say hello --jsno",
        "run 1 a.py --input --json",
        "lesson recursion --dril",
        "lesson --drill --diff",
        "lesson watch l1 --timeout nan",
        "due --ics --json",
        "due --ics a b",
        "eval --backend gpt",
        "eval --learner nobody",
        "grade --tasks a --out b --jobs 0",
    ],
)
def test_a_wrong_line_is_refused_and_starts_nothing(line, home, capsys):
    assert (main(line.split()), (home / "relay").exists()) == (2, False)
    assert capsys.readouterr().err
