"""The pack check reports each kind of fault that is planted in a sound problem."""

import re
import shutil
from dataclasses import replace

import pytest
from msgspec.structs import replace as changed

from leetcode_coach.core.key import Point
from leetcode_coach.judge.authoring.pack_check import check, code_faults, key_faults
from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from leetcode_coach.problems.packs.catalog import PackProblem
from support.pack import BOX, CATALOG, REQ, WRONG

PACK = CATALOG.problems["missing-number"]
KEY = PACK.problem.key
XOR = KEY.approaches[0]


def only(**fields):
    return {"approaches": (changed(XOR, **fields),)}


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        (only(entries=("magic",)), "magic is not a toolbox entry"),
        (only(entries=("heap",)), "self-inverse is not a property of heap"),
        (only(slower=True), "no approach meets the design rule"),
        (only(needs=(XOR.needs[2], XOR.needs[2])), "has only generic needs"),
        ({"traps": (Point("Why?", cues=("@magic",)),)}, "not a list of synonyms"),
        ({"traps": (Point("Would a hash map do?"),)}, "names hash map"),
        ({"traps": (Point("for x in nums:\n    total += x"),)}, "holds code"),
        ({"traps": (Point("Why?", cues=("self_inverse",)),)}, "own needs do not pass step 2"),
        ({"rule": changed(KEY.rule, time=())}, "the rule needs `time`"),
        ({"rule": changed(KEY.rule, text="Be quick.")}, "rule.text does not pass"),
        ({"explanation": "It works."}, "the explanation does not pass"),
        ({"prompts": changed(KEY.prompts, requirements=REQ)}, "gives the answer away"),
    ],
)
def test_a_fault_in_the_key(fields, fault):
    assert fault in "\n".join(key_faults(replace(PACK.problem, key=changed(KEY, **fields)), BOX))


def test_a_sql_key_without_a_shape():
    problem = CATALOG.problems["duplicate-emails"].problem
    faults = key_faults(replace(problem, key=changed(problem.key, shape=None)), BOX)
    assert list(faults) == ["shape.text does not pass step 2"]


def test_faults_in_the_code(tmp_path):
    folder = shutil.copytree(PACK.folder, tmp_path / PACK.slug, ignore=shutil.ignore_patterns("wrong", "right"))
    for name, source in {"brute": WRONG, "right/not_right": WRONG, "wrong/not_wrong": PACK.source("solution")}.items():
        file = folder / f"{name}.py"
        file.parent.mkdir(exist_ok=True)
        file.write_text(source)
    with (folder / "cases.py").open("a") as cases:
        cases.write(
            "\nimport itertools\ncalls = itertools.count(1)\n"
            "def generate(rng, size): return {'nums': list(range(next(calls)))}\n"
            "def valid(nums): return len(nums) > 1\n"
        )
    faults = "\n".join(code_faults(PackProblem(folder), Judge(NativeSandbox(must_confine=False)), range(1)))
    for fault in (
        "out of bounds",
        "other cases for the same seed",
        "and brute gives",
        "right/not_right does not pass",
        "at least two typical wrong solutions",
        "no case catches wrong/not_wrong",
    ):
        assert fault in faults


def with_checks(tmp_path, old, new):
    folder = shutil.copytree(CATALOG.problems["coin-change"].folder, tmp_path / "coin-change")
    text = (folder / "checks.toml").read_text()
    assert re.search(old, text)
    (folder / "checks.toml").write_text(re.sub(old, new, text))
    return "\n".join(check(PackProblem(folder), BOX, Judge(NativeSandbox(must_confine=False))).faults)


@pytest.mark.sampled(3)
@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (r"""15}'\noutput = '3'""", """15}'\noutput = '6'""", "is 3, and not 6"),
        (r'\[1, 7, 10\], "amount": 15', '[1, 7, 10], "amount": 27', "wrong/largest_coin_first does not fail"),
        (r'\[1, 5, 6\], "amount": 11', '[1, 3, 4], "amount": 6', "wrong/largest_coin_first fails on"),
        (r'\[3, 8\], "amount": 6', '[3, 8], "amount": -6', "out of bounds"),
        (r'\[3, 8\], "amount": 6', '[3, 8], "total": 6', "check 1: `input` and `output` must be JSON"),
        (r"fewest\[4:\]", "fewest[3:]", "its proof gives"),
        (r'(?s)\[\[checks\]\]\nquestion = "On which input.*', "", "fewer than 4 checks suit"),
        ("early = true", "early = false", "fewer than 2 checks are `early`"),
        ("Here the only way to pay", "Here a greedy way to pay", "it is `early`, and names greedy"),
        (
            r'(?m)^(right = "[A-Z].*)"',
            r'\1 And that holds on every input that the bounds allow, however large."',
            "longest",
        ),
        ('"rounds"', '"waves"', "no approach in key.toml has the name 'waves'"),
        (r'why = "Neither 3 nor 4.*\n', "", "each wrong option needs `why`"),
    ],
)
def test_a_fault_in_the_checks(tmp_path, old, new, fault):
    assert fault in with_checks(tmp_path, old, new)
