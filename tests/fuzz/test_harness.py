"""The harness catches each way in which a parser can go wrong, shows the input, and goes on."""

import random
import subprocess
from pathlib import Path

import pytest

from fuzz import faulty, harness, mutate

BAD = [n for n in range(6) if faulty.RAISES.make(random.Random(f"1 {n}")) == "bad"]


@pytest.mark.long
@pytest.mark.parametrize(
    ("parser", "kind", "in_trace"),
    [
        ("LOOPS", "time", "in _loop"),
        ("BACKTRACKS", "time", "in match"),
        ("LOOPS_IN_C", "time", "faulty.py"),
        ("HOARDS", "memory", "in _hoard"),
        ("RAISES", "exception", "KeyError: 'key'"),
        ("SWALLOWS", "exception", "KeyError: 'key'"),
        ("DIES", "crash", ""),
    ],
)
def test_a_faulty_parser_is_caught_with_its_input(parser, kind, in_trace):
    report = harness.run(f"fuzz.faulty:{parser}", 1, range(6), seconds=0.3 if kind == "time" else 5, mebibytes=32)
    assert BAD
    assert [(each.number, each.kind, each.given) for each in report.failures] == [(n, kind, "'bad'") for n in BAD]
    assert report.outcomes == {"read": 6 - len(BAD)}
    assert "'bad'" in str(report.failures[0]) and in_trace in str(report.failures[0])


def test_a_target_that_cannot_start_is_no_pass():
    with pytest.raises(RuntimeError, match="NONE"):
        harness.run("fuzz.faulty:NONE", 1, range(1))


def test_pumping_fills_the_limit_and_never_passes_it():
    sizes = [len(mutate.text(random.Random(n), "é = [1]", 8192, pumping=1).encode()) for n in range(50)]
    assert 8000 < min(sizes) <= max(sizes) <= 8192


@pytest.mark.long
def test_the_command_runs_a_chosen_seed_and_count():
    command = [Path(__file__).parent / "run", "lesson_patch", "--seed", "7", "--count", "12"]
    assert subprocess.check_output(command, text=True).startswith("lesson_patch: 12 inputs, 0 failed")
