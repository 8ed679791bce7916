"""A quick, seeded run of every target."""

import pkgutil

import pytest

from fuzz import harness
from fuzz.targets import TARGETS


@pytest.mark.sampled(4)
@pytest.mark.parametrize("name", TARGETS)
def test_no_input_breaks(name):
    count = pkgutil.resolve_name(TARGETS[name]).quick
    report = harness.run(TARGETS[name], 0, range(count), most_failures=2)
    assert not report.failures, "\n".join(
        [*map(str, report.failures), f"Again: tests/fuzz/run {name} --seed 0 --only N"]
    )
    assert report.tried == count
    assert len(report.outcomes) > 1, "every input went the same way, so most of the parser was not reached"
