"""The learner's code on the page that sums up a lesson."""

import pytest

from leetcode_coach.core.lesson import patch
from leetcode_coach.core.lesson.events import Acted, Started
from leetcode_coach.core.lesson.last_page import last_page
from leetcode_coach.core.lesson.state import begin, evolve
from leetcode_coach.core.run import Results
from support.lessons import DOCUMENT, RIGHT, STEP


@pytest.mark.parametrize(("lines", "is_whole"), [(5, True), (200, False)])
def test_of_a_long_file_only_what_the_learner_wrote_is_listed(lines, is_whole):
    starter = "".join(f"given_{n} = {n}\n" for n in range(lines))
    lesson = begin("l1", Started(patch.created(DOCUMENT | {"steps": [STEP | {"starter_code": starter}]}), "agent"))
    for event in (Acted("run", 1, starter + RIGHT, results=Results("pass")), Acted("end", 1)):
        lesson = evolve(lesson, event)
    page = last_page(lesson, {})
    assert RIGHT in page
    assert ("given_0" in page) == is_whole
