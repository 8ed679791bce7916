"""Tab completion: typed into the real shells, and asked for as their scripts ask."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

from support.daemon import CLI, cli
from support.systemd import program

ROOT = Path(__file__).parents[3]
TYPED = {
    "leetcode doc": "leetcode doctor",
    "leetcode-coach missing-n": "leetcode-coach missing-number",
    "leetcode service unin": "leetcode service uninstall",
    "leetcode session force --disp": "leetcode session force --dispute",
    "leetcode-coach run missing-number my": "leetcode-coach run missing-number my_answer.py",
    "leetcode next --list bl": "leetcode next --list blind-75",
    "leetcode list sq": "leetcode list sql-25",
    "leetcode list import my": "leetcode list import my_answer.py",
    "leetcode show missing-n": "leetcode show missing-number",
    "leetcode session start missing-n": "leetcode session start missing-number",
    "true; leetcode --lang javas": "true; leetcode --lang javascript",
}


@pytest.fixture(autouse=True)
def elsewhere(home, monkeypatch):
    """A folder of the learner's, with the programs on PATH. Completing must leave all else as it was."""
    (home / "work").mkdir()
    (home / "work" / "my_answer.py").touch()
    monkeypatch.chdir(home / "work")
    monkeypatch.setenv("HOME", str(home / "work"))
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    yield
    assert not (home / "relay").exists()


LOAD = {
    "bash": 'eval "$(leetcode completion bash)"',
    "zsh": 'eval "$(leetcode completion zsh)"',
    "fish": "leetcode completion fish | source",
}
"""The lines that the manual of 0.1.0 gave, which users have in their start-up files."""


def offered(line, command=CLI):
    """The names that the program gives a shell. Commands, flags and files are in the script itself."""
    *before, last = line.split(" ")
    done = subprocess.run([*command, "__complete", *before, last], capture_output=True, text=True, check=True)
    return [name for name in done.stdout.partition("begin\n")[2].split() if name.startswith(last)]


@pytest.mark.sampled(2)
@pytest.mark.parametrize(
    ("shell", "first"),
    [
        ("bash --norc --noprofile", "true"),
        pytest.param("zsh -f", "bindkey -e; autoload compinit; compinit -u -D", marks=pytest.mark.zsh),
    ],
)
def test_tab_finishes_the_word(shell, first):
    with pexpect.spawn(shell, env=os.environ | {"TERM": "xterm"}, encoding="utf-8", timeout=90) as terminal:
        terminal.sendline(f"{first}; {LOAD[shell.split()[0]]}; PS1=re''ady:")
        for typed, finished in TYPED.items():
            terminal.expect_exact("ready:")
            terminal.send(f"{typed}\t\x01printf '<%s>' '\x05'\r")  # Ctrl-A and Ctrl-E: print the line, not run it
            terminal.expect("<([^%>]+)>")
            assert terminal.match[1].strip() == finished


@pytest.mark.long
@pytest.mark.fish
def test_fish_finishes_the_word_and_describes_it():
    script = f"{LOAD['fish']}; for line in $argv; complete -C $line; end"
    rows = subprocess.check_output(["fish", "--no-config", "-c", script, *TYPED], text=True).splitlines()
    assert [row.split("\t")[0] for row in rows] == [finished.split()[-1] for finished in TYPED.values()]
    assert rows[0].startswith("doctor\tCheck each part")


@pytest.mark.sampled(5)
@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("--retest missing-n", ["missing-number"]),
        ("next --cluster bit-c", ["bit-cancellation"]),
        ("next --skip missing-n", ["missing-number"]),
        ("help session ru", ["run"]),
        ("list ", ["blind-75", "sql-25", "accepted"]),
        ("lesson p", ["python-counting", "python-recursion"]),
        ("skill install leetcode-s", ["leetcode-solve"]),
        ("pack check missing-n", ["missing-number"]),
        ("setup --username ", []),
        ("relay ", []),
    ],
)
def test_values(line, expected):
    assert offered(line) == expected


def test_the_learners_own_names_are_offered(home):
    data = home / "data" / "leetcode-coach"
    for file in (
        data / "pack/zz-written/problem.toml",
        data / "questions/zz-fetched.json",
        home / "sessions/2026-01-05-zz-pasted.jsonl",
        data / "lists/zz-mine.txt",
        data / "lessons/l0123abcd.jsonl",
    ):
        file.parent.mkdir(parents=True)
        file.touch()
    assert offered("zz") == ["zz-fetched", "zz-pasted", "zz-written"]
    assert offered("next --list z") == ["zz-mine"]
    assert offered("lesson open ") == offered("lesson show ") == ["l0123abcd"]


def test_broken_settings_still_leave_the_pack(home):
    (home / "config/leetcode-coach").mkdir(parents=True)
    (home / "config/leetcode-coach/config.toml").write_text("[")
    assert offered("missing-n") == ["missing-number"]


@pytest.mark.parametrize("command", [CLI, [ROOT / "leetcode"]], ids=["program", "launcher"])
def test_a_tab_runs_no_command_in_a_shell_that_has_the_hook_of_0_1_0(command):
    asking = os.environ | {"_ARGCOMPLETE": "1", "COMP_LINE": "leetcode li", "COMP_POINT": "11"}
    done = subprocess.run(command, env=asking, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert done.stdout + done.stderr == ""


@pytest.mark.long
def test_the_launcher_answers_too():
    assert offered("missing-n", [ROOT / "leetcode"]) == ["missing-number"]


def test_the_shell_is_the_users_own_unless_named(monkeypatch):
    monkeypatch.setenv("SHELL", "/usr/bin/fish")
    assert cli("completion").stdout == cli("completion", "Fish").stdout != cli("completion", "bash").stdout
    monkeypatch.setenv("SHELL", "/bin/tcsh")
    assert (cli("completion").returncode, "Name your shell" in cli("completion").stderr) == (2, True)


def test_another_program_called_leetcode_is_left_alone(home, monkeypatch):
    program(home / "bin", "leetcode", "exit 1")
    monkeypatch.setenv("PATH", f"{home / 'bin'}{os.pathsep}{os.environ['PATH']}")
    assert set(re.findall(r"complete -c (\S+)", cli("completion", "fish").stdout)) == {"leetcode-coach"}
