"""Every pack problem is complete, consistent, and gives nothing away."""

import pytest

from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.pack_check import code_faults, key_faults
from leetcode_coach.problems.catalog import Catalog
from leetcode_coach.toolbox import load_safe

PROBLEMS = Catalog().problems


@pytest.mark.parametrize("slug", PROBLEMS)
def test_key_is_sound_and_no_hint_names_an_entry(slug):
    assert list(key_faults(PROBLEMS[slug].problem, load_safe())) == []


@pytest.mark.parametrize("slug", PROBLEMS)
def test_solutions_agree_and_wrong_ones_are_caught(slug):
    assert list(code_faults(PROBLEMS[slug], Judge())) == []
