"""What a model is told: our instructions, from `prompts/`, and the session as tagged data."""

import re
from itertools import groupby

from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session import state, wording
from leetcode_coach.core.session.state import STEPS, Session
from leetcode_coach.core.text import plain
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.integrations.models import templates
from leetcode_coach.integrations.models.backend import Message

ROOM = 6000
"""How many characters the statement and the history may each take. The prompt then fits in 8,192 tokens."""
_OUR_TAGS = re.compile(r"<(?=\s*/?\s*(?:statement|key|state|learner|run|note|coach)\b)", re.IGNORECASE)
_NOT_HISTORY = ("statement", "notice", "probe", "cards", "key")


def instructions(name: str, **values: str) -> str:
    return templates.filled(__file__, name, values)


def data(tag: str, text: str, room: int = 2 * ROOM) -> str:
    """Wraps the text in a tag that it cannot close, and escapes our other tags. A long text loses its middle."""
    text = _OUR_TAGS.sub("&lt;", plain(text))
    if len(text) > room:
        text = f"{text[: room * 2 // 3]}\n[...]\n{text[-room // 3 :]}"
    return f"<{tag}>\n{text}\n</{tag}>"


def background(problem: Problem, box: Toolbox, room: int) -> str:
    """The solution's code is left out: what a model has not seen, it cannot copy."""
    key = wording.the_key(problem, box)
    if problem.key is None:
        key = f"There is no key. These are guesses from the tags and bounds.\n\n{key}"
    statement = data("statement", f"{problem.title}\n\n{problem.statement}", room)
    return f"{statement}\n\n{data('key', key, room)}"


def standing(session: Session, room: int) -> str:
    lines = [
        f"Open step: {session.current}, {STEPS[session.current].name}." if session.live else "The session is over."
    ]
    for n, step in enumerate(session.steps, 1):
        if step.status != "locked":
            last = f" Last grade: {step.last.grade}. {step.last.feedback}" if step.last else ""
            lines.append(f"Step {n} is {step.status}; tries: {step.attempts}.{last}")
    lines += [f"Hint rung so far: {session.rung or 'none'}.", f"Language: {session.lang or 'not chosen'}."]
    if session.start.interview and session.live:
        lines.append("This is a mock interview: one plan stands for steps 1 to 3, and hints come only on request.")
    run = last_of(session, "run")
    lines.append(f"The last run:\n{run.text}" if run else "No code has been run.")
    return data("state", "\n".join(lines), room // 2)


def last_of(session: Session, kind: str) -> state.Message | None:
    return next((message for message in reversed(session.chat) if message.kind == kind), None)


def history(session: Session, room: int) -> list[Message]:
    """The latest messages that fit, and the learner's latest code in any case."""
    kept: list[Message] = []
    code, left = last_of(session, "code"), room
    for message in reversed(session.chat):
        if left <= 0:
            break
        if message.kind not in _NOT_HISTORY:
            kept.append(_message(message, room))
            left -= len(kept[-1].content)
            code = None if message is code else code
    return [*([_message(code, room)] if code else []), *reversed(kept)]


def _message(message: state.Message, room: int) -> Message:
    if message.role == "learner":
        return Message("user", data("learner", message.text, room))
    if message.role == "coach" and message.kind in ("chat", "hint"):
        return Message("assistant", message.text[:room])
    # Not in the model's own voice, or it would learn to announce grades and runs.
    return Message("user", data("run" if message.kind == "run" else "note", message.text, room // 2))


def alternating(*messages: Message) -> tuple[Message, ...]:
    """Some chat templates refuse two messages in a row from one side, so those are joined."""
    sides = groupby(messages, lambda message: message.role)
    return tuple(Message(role, "\n\n".join(message.content for message in side)) for role, side in sides)
