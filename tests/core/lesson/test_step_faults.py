"""A step whose files could never be saved is refused when the tutor writes it."""

import pytest

from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.lesson import patch
from support.lessons import DOCUMENT, STEP


@pytest.mark.parametrize(
    ("steps", "why"),
    [
        ([STEP | {"file": "é" * 128}], "255 bytes"),
        ([STEP | {"files": {"double.py/in.txt": ""}}], "'double.py' is the name of both a file and a folder"),
        ([STEP | {"file": "a/b.py"}, STEP | {"file": "./a"}], "'a' is the name of both a file and a folder"),
    ],
)
def test_a_file_that_could_never_be_saved_is_refused(steps, why):
    with pytest.raises(Refusal, match=why) as raised:
        patch.created(DOCUMENT | {"steps": steps})
    assert raised.value.code == "bad_patch"


def test_the_longest_name_that_a_disk_takes_is_allowed():
    name = "a" * 252 + ".py"
    assert patch.created(DOCUMENT | {"steps": [STEP | {"file": f"src/{name}"}]}).steps[0].file == f"src/{name}"
