"""What a tutor who watches a lesson is given."""

import msgspec

from leetcode_coach.core.lesson import patch, view
from leetcode_coach.core.lesson.events import Acted, Started
from leetcode_coach.core.lesson.state import begin, evolve


def news(lesson):
    return msgspec.to_builtins(view.news(lesson))


def test_a_watcher_gets_the_whole_inbox_and_the_fields_of_its_latest_item():
    lesson = begin("l1", Started(patch.created({"title": "Lists"}), "agent"))
    assert news(lesson).items() >= {"action": None, "phase": "intake"}.items()
    assert not news(lesson)["inbox"]

    lesson = evolve(lesson, Acted("intake", text="Slices", level="advanced", guidance="minimal", for_tutor=True))
    assert news(lesson).items() >= {"goal": "Slices", "level": "advanced", "guidance": "minimal"}.items()

    lesson = evolve(lesson, Acted("ask", text="Where do we begin?", for_tutor=True))
    assert [each["action"] for each in news(lesson)["inbox"]] == ["intake", "ask"]
    assert news(lesson).items() >= {"action": "ask", "text": "Where do we begin?", "lesson": "l1"}.items()
