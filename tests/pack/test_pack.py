"""Every pack problem is complete, consistent, and gives nothing away."""

import pytest

from leetcode_coach.judge.authoring.check_faults import check_faults
from leetcode_coach.judge.authoring.pack_check import code_faults, key_faults
from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.interface import Limits
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from support.pack import BOX, CATALOG

PROBLEMS = CATALOG.problems
JUDGE = Judge(NativeSandbox(Limits(shrink_seconds=0), must_confine=False))


@pytest.mark.sampled(8)
@pytest.mark.parametrize("slug", PROBLEMS)
def test_key_is_sound_and_no_hint_names_an_entry(slug):
    assert list(key_faults(PROBLEMS[slug].problem, BOX)) == []


@pytest.mark.sampled(4)
@pytest.mark.parametrize("slug", PROBLEMS)
def test_solutions_agree_wrong_ones_are_caught_and_checks_are_proved(slug):
    assert list(code_faults(PROBLEMS[slug], JUDGE)) == []
    assert PROBLEMS[slug].problem.key.checks
    assert list(check_faults(PROBLEMS[slug], BOX, JUDGE)) == []
