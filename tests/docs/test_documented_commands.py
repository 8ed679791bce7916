"""Every command line, flag and path that the manual quotes is real. test_manual.py runs the examples."""

import os
import re
import shlex
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

import pytest

from leetcode_coach.errors import CoachError
from leetcode_coach_clients.commands.app import app
from leetcode_coach_clients.commands.parsing import parse
from support.commands import COMMANDS, arguments_of, every_command
from support.manual import ROOT
from support.pack import CATALOG
from support.quoted import PAGES, shell_lines, spans

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))

_CALL = re.compile(r"(?:^|\$\()(?:\./)?leetcode(?:-coach)?(?= |$)([^|>)]*)")
_FOR_A_CHOICE = ("ACTION", "PART", "SHELL")
_FOR_A_NUMBER = ("N", "HOURS", "SECONDS")
_TOP_FOLDERS = (".ci", "clients", "deploy", "docs", "relay", "requirements", "systemd", "tests")


def is_a_problem(word):
    """Any word may name one, so without this a renamed subcommand would pass for a problem."""
    return word in CATALOG.problems or bool(re.fullmatch(r"[A-Z]+|\d+|https://.*|.* .*", word))


def command_fault(code, *, whole=False):
    """Why the parser refuses it, if it does. Unless it must be `whole`, a command may be named with no arguments."""
    if not (call := _CALL.search(code)):
        return None
    words = shlex.split(re.sub(r"(?<![^ \[])\[(?=[-\w])|(?<=[A-Za-z])\]+(?= |$)", "", call[1]))
    words = ["1" if word in _FOR_A_NUMBER else word for word in words if word not in _FOR_A_CHOICE]
    if words and not (words[0] in COMMANDS or words[0].startswith("-") or is_a_problem(words[0])):
        return f"{words[0]} is neither a command nor a problem"
    if not (whole or app.parse_commands(words)[2]):
        return None
    try:
        parse(words)
    except CoachError as error:
        return str(error)
    return None


@cache
def flags():
    named = {flag for _, command in every_command() for each in arguments_of(command) for flag in each.names}
    return named | set(app)


@cache
def paths():
    found = []
    for folder, folders, files in os.walk(ROOT):
        is_top = folder == str(ROOT)
        folders[:] = [each for each in folders if (each in _TOP_FOLDERS if is_top else each != "node_modules")]
        found += [f"/{Path(folder, name).relative_to(ROOT)}" for name in (*folders, *files)]
    return found


def is_missing(word):
    """A path may be given from any folder. Capitals stand for any name, or elsewhere mark a user's file."""
    pattern = re.sub(r"\b[A-Z]{2,}\b(?![.-]md|-relay)", "*", word).rstrip("/")
    in_top = "/" in word and word.partition("/")[0] in _TOP_FOLDERS
    is_source = re.fullmatch(r"[\w/.-]+\.(pyi?|tsx?|sh)", pattern) and not word.startswith(("/", "."))
    return bool(in_top or is_source) and not any(fnmatchcase(path, f"*/{pattern}") for path in paths())


@each_page
def test_its_commands_are_taken_by_the_parsers(page):
    text = page.read_text("utf-8")
    faults = {code: command_fault(code) for code in spans(text)}
    faults |= {line: command_fault(line, whole=True) for line in shell_lines(text)}
    assert {code: fault for code, fault in faults.items() if fault} == {}


@each_page
def test_its_lone_flags_belong_to_some_command(page):
    text = page.read_text("utf-8")
    # A script's flags are named near its own line.
    known = flags() | set(re.findall(r"--[a-z-]+", " ".join(shell_lines(text))))
    named = [code.split()[0] for code in spans(text) if re.match(r"--[a-z]", code)]
    assert [flag for flag in named if flag not in known] == []


@each_page
def test_its_paths_exist(page):
    text = page.read_text("utf-8")
    assert [word for code in (*spans(text), *shell_lines(text)) for word in code.split() if is_missing(word)] == []


@pytest.mark.parametrize(
    "stale",
    [
        "leetcode overdue",
        "./leetcode relay --sto",
        "leetcode due [--ical [FILE]]",
        "leetcode service enable",
        "leetcode session argue",
        "leetcode lesson watch ID --wait 100",
        'eval "$(leetcode completion tcsh)"',
        "leetcode run PROBLEM --input 'nums = [3,0,1]'",
    ],
)
def test_a_stale_command_is_noticed(stale):
    (line,) = shell_lines(f"```sh\n{stale}  # why\n```")
    (span,) = spans(f"Run `{stale}`.")
    assert command_fault(line, whole=True)
    assert command_fault(span)


def test_a_stale_path_is_noticed():
    real = ["tests/run", "core/session/state.py", "tests/e2e/test_web_*.py", "DIR/ID.py", "~/.claude/settings.json"]
    stale = ["tests/walk", "core/estate.py", "relay/leetcode_coach/gone/", "tests/e2e/test_tv_*.py"]
    assert [word for word in real + stale if is_missing(word)] == stale
