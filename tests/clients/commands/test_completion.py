"""Tab completion: typed into the real shells, and asked for as their hooks ask."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

from leetcode_coach_clients.cli import main
from leetcode_coach_clients.commands.app import COMMANDS
from support.daemon import CLI, cli
from support.systemd import program

ROOT = Path(__file__).parents[3]
TYPED = {
    "leetcode doc": "leetcode doctor",
    "leetcode-coach missing-n": "leetcode-coach missing-number",
    "leetcode service unin": "leetcode service uninstall",
    "leetcode session force --disp": "leetcode session force --dispute",
    "leetcode-coach run missing-number my": "leetcode-coach run missing-number my_answer.py",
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


def documented(shell):
    """The line that the manual gives for this shell."""
    return re.search(rf"`([^`]*leetcode completion {shell}[^`]*)`", (ROOT / "docs/install.md").read_text())[1].replace(
        "\\", ""
    )


def offered(line, command=CLI):
    asking = {"_ARGCOMPLETE": "1", "_ARGCOMPLETE_STDOUT_FILENAME": "/dev/stderr", "_ARGCOMPLETE_IFS": " "}
    line = f"leetcode {line}"
    env = os.environ | asking | {"COMP_LINE": line, "COMP_POINT": str(len(line))}
    done = subprocess.run(command, env=env, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert (done.returncode, done.stdout) == (0, ""), done.stderr
    return done.stderr.split()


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
        terminal.sendline(f"{first}; {documented(shell.split()[0])}; PS1=re''ady:")
        for typed, finished in TYPED.items():
            terminal.expect_exact("ready:")
            terminal.send(f"{typed}\t\x01printf '<%s>' '\x05'\r")  # Ctrl-A and Ctrl-E: print the line, not run it
            terminal.expect("<([^%>]+)>")
            assert terminal.match[1].strip() == finished


@pytest.mark.fish
def test_fish_finishes_the_word_and_describes_it():
    script = f"{documented('fish')}; for line in $argv; complete -C $line; end"
    rows = subprocess.check_output(["fish", "--no-config", "-c", script, *TYPED], text=True).splitlines()
    assert [row.split("\t")[0] for row in rows] == [finished.split()[-1] for finished in TYPED.values()]
    assert rows[0] == f"doctor\t{COMMANDS['doctor'].does}"


@pytest.mark.sampled(4)
@pytest.mark.parametrize("name", ["", *COMMANDS, "session run", "lesson watch", "toolbox add"])
def test_the_flags_are_those_of_the_help(name, capsys):
    with pytest.raises(SystemExit):
        main([*name.split(), "--help"])
    options = capsys.readouterr().out.split("\noptions:\n")[1]
    listed = re.findall(r"(?m)^  (-.*?)(?:  |$)", options)
    assert set(offered(f"{name} --")) == set(re.findall(r"--[\w-]+", " ".join(listed)))


@pytest.mark.sampled(5)
@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("li", ["list", "linked-list-cycle"]),
        ("--retest li", ["linked-list-cycle"]),
        ("--list=bl", ["--list=blind-75"]),
        ("next --cluster bit-c", ["bit-cancellation"]),
        ("next --skip missing-n", ["missing-number"]),
        ("session start missing-n", ["missing-number"]),
        ("session s", ["start", "state", "say"]),
        ("help session ru", ["run"]),
        ("list ", ["blind-75", "sql-25", "accepted", "import", "remove"]),
        ("list import ", ["my_answer.py"]),
        ("lesson p", ["profile", "patch", "python-counting", "python-recursion"]),
        ("lesson detour d", ["decline"]),
        ("skill install leetcode-s", ["leetcode-solve"]),
        ("pack check missing-n", ["missing-number"]),
        ("setup --key ", ["my_answer.py"]),
        ("setup --username ", []),
        ("relay ", []),
        ("show 'missing-n", ["missing-number"]),
    ],
)
def test_values(line, expected):
    assert [each for each in offered(line) if not each.startswith("linked-list-cycle-")] == expected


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


def test_a_tab_runs_no_command_whatever_the_arguments():
    assert offered("relay --st", [*CLI, "list"]) == ["--stop"]


@pytest.mark.long
def test_the_launcher_answers_too():
    assert offered("doc", [ROOT / "leetcode"]) == ["doctor"]


def test_the_shell_is_the_users_own_unless_named(monkeypatch):
    monkeypatch.setenv("SHELL", "/usr/bin/fish")
    assert cli("completion").stdout == cli("completion", "Fish").stdout != cli("completion", "bash").stdout
    monkeypatch.setenv("SHELL", "/bin/tcsh")
    assert (cli("completion").returncode, "Name your shell" in cli("completion").stderr) == (2, True)


def test_another_program_called_leetcode_is_left_alone(home, monkeypatch):
    program(home / "bin", "leetcode", "exit 1")
    monkeypatch.setenv("PATH", f"{home / 'bin'}{os.pathsep}{os.environ['PATH']}")
    assert re.findall(r"--command (\S+)", cli("completion", "fish").stdout) == ["leetcode-coach"]
