"""The learner's view of a session: the only form in which its state leaves the process."""

import msgspec

from leetcode_coach.core import languages
from leetcode_coach.core.check import shuffled
from leetcode_coach.core.data import Data
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session import interview, quiz, wording
from leetcode_coach.core.session.state import STEPS, Session, message_key
from leetcode_coach.core.session.turn import screened
from leetcode_coach.core.toolbox import Toolbox, narrowed

SCHEMA = 1


def no_session(rev: int) -> Data:
    blank: Data = {
        "step": None,
        "rung": None,
        "revealed": False,
        "chat_count": 0,
        "check": None,
        "session": None,
        "steps": [],
    }
    return {"schema": SCHEMA, "rev": rev, **blank}


def view(
    session: Session,
    problem: Problem,
    box: Toolbox,
    *,
    hide_difficulty: bool = False,
    needs_accepted: bool = False,
    probed_at: int | None = None,
    thinking: bool = False,
) -> Data:
    current = session.current
    # Tags and the cluster's name give the approach away.
    told = session.revealed or (not session.live if session.start.interview else session.step(3).finished)
    lang = session.lang or languages.for_kind(problem.kind)[0]
    hinted = bool(session.idea_rung or session.code_rung)
    prompt = wording.prompt(current, problem, hinted=hinted, needs_accepted=needs_accepted)
    ends = interview.deadline(session)
    if ends:
        prompt = interview.prompt(current, problem.kind)
    if check := quiz.open_check(session, problem):
        prompt = wording.CHOOSE[session.checked_step]
    shown: Data = {
        "schema": SCHEMA,
        "rev": session.rev,
        "step": current,
        "rung": session.rung,
        "revealed": session.revealed,
        "chat_count": len(session.chat),
        "gate_open": session.gate_open,
        "thinking": thinking,
        "prompt": screened(prompt, session, problem, box) if session.live else None,
        "check": check and {"question": check.question, "options": shuffled(check, session.id)},
        "check_id": check and check.id,
        "offer": session.offer and {"step": current, "text": session.offer},
        "session": {
            "id": session.id,
            "slug": problem.slug,
            "title": problem.title,
            "kind": problem.kind,
            "cluster": session.start.cluster or (problem.cluster if told else None),
            "tags": list(problem.tags) if told else [],
            "difficulty": None if hide_difficulty else problem.difficulty,
            "url": problem.url,
            "lang": lang,
            "starter": problem.starters.get(lang, ""),
            "retest": bool(session.start.retest),
            "interview": ends and {"minutes": session.start.interview, "ends": ends},
            "started": session.start.at,
            "ended": session.ended,
            "end_reason": session.end_reason,
            "standing": session.standing,
        },
        "steps": [_step(session, n) for n in STEPS],
    }
    shown["steps"][3] |= {
        "probe": session.probe,
        "probed_at": probed_at if session.probe else None,
        "passes_on": "accepted" if needs_accepted else "judge",
    }
    if session.live and current == 3:
        entries = narrowed(box, problem.kind).entries
        shown["toolbox"] = [{"name": each.name, "properties": list(each.properties)} for each in entries]
    return shown


def preview(problem: Problem, *, hide_difficulty: bool = False) -> Data:
    """What a learner needs in order to begin a problem with no relay at hand."""
    return {
        "slug": problem.slug,
        "number": problem.number,
        "title": problem.title,
        "difficulty": None if hide_difficulty else problem.difficulty,
        "cluster": problem.cluster,
        "kind": problem.kind,
        "url": problem.url,
        "statement": wording.opening(problem, retest=False),
        "lang": languages.for_kind(problem.kind)[0],
        "starters": dict(problem.starters),
        "prompts": {str(step): wording.prompt(step, problem) for step in (1, 2)},
    }


def _step(session: Session, n: int) -> Data:
    step = session.step(n)
    is_open = step.status == "open"
    return {
        "n": n,
        "name": STEPS[n].name,
        "status": step.status,
        "attempts": step.attempts,
        "can_force": is_open and session.can_force(n),
        "can_dispute": is_open and session.can_dispute(n),
        "last": step.last and msgspec.to_builtins(step.last),
    }


def chat(session: Session, after: int = 0) -> Data:
    """The messages that follow the first `after`, by key."""
    return {message_key(n + 1): msgspec.to_builtins(session.chat[n]) for n in range(after, len(session.chat))}
