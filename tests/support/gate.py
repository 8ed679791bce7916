"""Scoring the gate on a file of `tests/data/gate/`, through the session's gate or through the library."""

import tomllib
from pathlib import Path

from leetcode_coach.core.leak_gate.snippets import identifiers_in
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session.events import Chat, SessionStart
from leetcode_coach.core.session.leaks import leaks
from leetcode_coach.core.session.state import Session, evolve
from leetcode_coach.gate_detector import offending_snippets
from leetcode_coach.leak import leaked_names
from support.pack import BOX

DATA = Path(__file__).parents[1] / "data" / "gate"
TUNING = sorted(path.stem for path in DATA.glob("tuning-*.toml"))
UNKNOWN = Problem("puzzle", "Puzzle", "algorithm", "Solve the puzzle.")


def fresh(*typed):
    """A session at step 1, where the gate is at its strictest."""
    session = Session("s", SessionStart("puzzle"))
    for text in typed:
        session = evolve(session, Chat("learner", "chat", text))
    return session


def by_session(reply, code):
    return leaks(reply, fresh(code), UNKNOWN, BOX)


def by_library(reply, code):
    return leaked_names(reply, [code], BOX) + offending_snippets(reply, identifiers_in(code), code)


def samples(name):
    """For each kind of text, pairs of a reply and the student's code."""
    data = tomllib.loads((DATA / f"{name}.toml").read_text())
    return {
        "tutoring": [(turn, each["code"]) for each in data["dialogues"] for turn in each["turns"]],
        "editorials": [(text, "") for text in data["editorials"]],
        "solutions": [(form, "") for code in data["solutions"] for form in (code, f"Here:\n```\n{code}\n```")],
    }
