"""What a drill works on: gaps that are due, and then properties that were missed in LeetCode sessions."""

import random
from collections import Counter

from msgspec.structs import replace

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.grading.cues import property_cues
from leetcode_coach.core.lesson.document import PROSE, Step
from leetcode_coach.core.text import listing
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.lessons.tutors import bundled
from leetcode_coach.reports.lesson_profile import Profile
from leetcode_coach.store.index import Index

MOST = 3
_DECOYS = 3


def topics(profile: Profile, settings: Settings, box: Toolbox) -> list[str]:
    """A missed property is drilled once. If that goes shakily it is a gap from then on."""
    records = Index(settings.sessions_dir, settings.relay_dir).records().values()
    missed = Counter(
        name
        for record in (each for of_problem in records for each in of_problem)
        for name in record.missed
        if name in box.properties and name.casefold() not in profile.gaps
        if record.day > max(profile.met.get(name, [0]))
    )
    return [*(gap.topic for gap in profile.due), *(name for name, _ in missed.most_common())][:MOST]


def step_for(topic: str, profile: Profile, box: Toolbox) -> Step:
    """Each time that a topic comes back, it gets a different exercise."""
    gap = profile.gaps.get(topic.casefold())
    turn = gap.reviews + (topic in box.properties) if gap else 0
    if topic in box.properties:
        return property_step(topic, turn, box)
    written = [
        step for each in bundled.lessons().values() for step in each.drills if step.topic.casefold() == topic.casefold()
    ]
    if written:
        return replace(written[turn % len(written)], least_guidance="minimal")
    tasks = (
        "Explain it to someone who has never met it, with a small example of your own.",
        "Describe a mistake that people make with it, and how you would notice that mistake.",
        "Describe one task that it suits and one that it does not.",
    )
    return Step(
        heading=topic[:300],
        body_md="This one was shaky last time. Recalling it without looking it up helps you to remember it.",
        task_md=tasks[turn % len(tasks)],
        hints=("Think of the last code in which you used it. What went in, and what came out?",),
        lang=PROSE,
        concept=topic,
        why="In one sentence: when would you reach for it?",
    )


def property_step(name: str, turn: int, box: Toolbox) -> Step:
    rng = random.Random(f"{name} {turn}")
    tool = rng.choice([each for each in box.entries if name in each.properties] or [None])
    akin = [each for each in box.entries if name not in each.properties and (not tool or each.kind == tool.kind)]
    foreign = sorted({p for each in akin for p in each.properties} - set(tool.properties if tool else ()))
    answer, others = name, foreign
    if not tool or turn % 3 == 0:
        task, hint = f"Which property is this? *{box.properties[name]}*", "Say each choice in plain words of your own."
    elif turn % 3 == 1:
        answer, others = tool.name, [each.name for each in akin]
        task, hint = f"Which of these tools is known for **{name}**?", box.properties[name]
    else:
        known = listing([f"*{each}*" for each in tool.properties if each != name] or ["nothing else"])
        task = f"Beside {known}, which property does **{tool.name}** have?"
        hint = "Picture it at work on three items. What could you not do without?"
    decoys = rng.sample(others, min(_DECOYS, len(others)))
    return Step(
        heading="A property that you missed",
        body_md="Knowing a tool by what it does is how you find it when no one names it for you.",
        task_md=f"{task}\n\nType one of these:\n\n" + "\n".join(f"- {each}" for each in sorted([answer, *decoys])),
        hints=(f"{hint} Then rule out two choices.",),
        lang=PROSE,
        concept=name,
        why=f"In your own words: what does **{name}** do for you in a solution?",
        solution=answer,
        decoys=tuple(decoys),
        cues=tuple(cue for cue in property_cues(name, box) if len(cue) <= 300),
    )
