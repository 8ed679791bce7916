"""Checks that a key uses only the toolbox's names, which the graders assume."""

from collections.abc import Iterator

from leetcode_coach.core.grading.cues import compile_cue
from leetcode_coach.core.key import Key
from leetcode_coach.core.toolbox import Toolbox


def unusable(key: Key, box: Toolbox) -> Iterator[str]:
    """Yields each fault that would stop the key from grading at all."""
    entries = {entry.name: entry for entry in box.entries}
    for approach in key.approaches:
        names = (*approach.entries, *approach.also)
        yield from (f"{name} is not a toolbox entry" for name in names if name not in entries)
        offered = {p for name in names if name in entries for p in entries[name].properties}
        for need in approach.needs:
            if need.property not in offered:
                yield f"{need.property} is not a property of {', '.join(names)}"
    for cue in key.cues:
        try:
            compile_cue(cue, box)
        except KeyError as error:
            yield f"the cue {cue!r} uses @{error.args[0]}, which is not a list of synonyms"
    if not key.best:
        yield "no approach meets the design rule"
    if not (key.rule.time or key.rule.points):
        yield "the rule needs `time`, or for SQL `points`"
