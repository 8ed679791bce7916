"""Grades step 3 by comparing the learner's picks with the key's entries. No model is ever involved."""

from collections.abc import Set

from leetcode_coach.core.grading.grade import DO_BETTER, Grade
from leetcode_coach.core.key import Approach, Key
from leetcode_coach.core.toolbox import Toolbox

STRAYS_ALLOWED = 1


def _strays(picks: Set[str], approach: Approach) -> int:
    return len(picks - approach.tools)


def grade_picks(picks: Set[str], key: Key, box: Toolbox) -> Grade:
    covered = [approach for approach in key.approaches if picks >= set(approach.entries)]
    fitting = [approach for approach in covered if _strays(picks, approach) <= STRAYS_ALLOWED]
    if any(not approach.slower for approach in fitting):
        return Grade("pass", "That has the properties you need.", "toolbox")
    if fitting:
        return Grade("partial", DO_BETTER, "toolbox")
    if covered:
        return Grade("partial", "That is more tools than this problem needs. Keep only what you would use.", "toolbox")

    nearest = max(key.best, key=lambda approach: len(picks & approach.tools))
    have = {name for pick in picks for name in box.entry(pick).properties}
    offered = [name for entry in nearest.entries if entry not in picks for name in box.entry(entry).properties]
    wanted = [need.property for need in nearest.needs if need.property in offered] + offered
    lack = next((name for name in wanted if name not in have), wanted[0])
    feedback = f"You still need something with this property: **{lack}**. {box.properties[lack]}"
    return Grade("partial" if _strays(picks, nearest) < len(picks) else "fail", feedback, "toolbox", (lack,))
