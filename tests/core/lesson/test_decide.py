"""Who may change a lesson, and what an agent's edited copy of it changes."""

import pytest

from leetcode_coach.core.commands import LessonAct
from leetcode_coach.core.effects import Outcomes
from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.lesson import decide, patch, tutor_patches, view
from leetcode_coach.core.lesson.effects import Origin
from leetcode_coach.core.lesson.events import Started
from leetcode_coach.core.lesson.state import begin
from support.lessons import DOCUMENT

ORIGIN = Origin("a device", None, None)


def taught_by(teacher):
    return begin("l1", Started(patch.created(DOCUMENT | {"mode": "repo"}), teacher))


def act(action, *, remote):
    return decide.act(taught_by("agent"), LessonAct("l1", action), ORIGIN, 1, Outcomes(), remote=remote)


@pytest.mark.parametrize("action", ["share", "branch"])
def test_a_phone_can_neither_share_the_learners_code_nor_make_a_branch(action):
    with pytest.raises(Refusal) as raised:
        act(action, remote=True)
    assert raised.value.code == "desktop_only"


def test_the_desktop_can_share():
    assert not taught_by("agent").shared
    assert act("share", remote=False).state.shared


@pytest.mark.parametrize("teacher", ["script", "model"])
def test_an_agent_cannot_patch_a_lesson_that_the_relay_teaches(teacher):
    with pytest.raises(Refusal, match="has a tutor already"):
        decide.patched(taught_by(teacher), {"title": "Mine now"}, 0, None, 1, Outcomes())


def test_an_edited_copy_that_raises_the_total_does_not_put_the_learner_back_a_step():
    lesson = taught_by("agent")
    copy = view.for_tutor(lesson) | {"progress": {"step": 1, "total": 4}}
    assert tutor_patches.edits(copy, lesson) == {"progress": {"total": 4}}
