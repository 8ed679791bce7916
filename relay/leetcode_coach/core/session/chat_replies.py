"""Chat replies and hints. A model writes them if there is one and its text passes the leak gate.

Otherwise the coach uses the written ones.
"""

from leetcode_coach.core.fallback_key import hints_for
from leetcode_coach.core.pleas import wants_answer
from leetcode_coach.core.result_data import ResultData
from leetcode_coach.core.session import events as e
from leetcode_coach.core.session import interview, wording
from leetcode_coach.core.session.effects import Opinion, ReplyRequest
from leetcode_coach.core.session.reply_faults import faults
from leetcode_coach.core.session.state import RUNGS, STEPS
from leetcode_coach.core.session.turn import Turn


def reply(turn: Turn, asked: str = "") -> str:
    """Answers the chat so far, and returns the reply's key. `asked` is its last message, where that is prose."""
    opinion = _opinion(turn, ReplyRequest(turn.session))
    if opinion.reply is None and turn.session.live and wants_answer(asked):
        return turn.say("chat", wording.YOURS_TO_FIND)
    if opinion.reply is None:
        return turn.say("chat", wording.no_model(turn.session, turn.problem, failed=turn.context.has_model))
    passes = _passes(turn, opinion.reply)
    if turn.session.start.interview and turn.session.live and (opinion.rung or not passes):
        return turn.say("chat", interview.NO_HINTS)
    if not passes:
        return _safe_hint(turn)
    if opinion.rung and _on_a_ladder(turn):
        turn.log(e.Hinted(opinion.rung))
    return turn.say_unscreened(e.Chat("coach", "chat", opinion.reply, opinion.via))


def hint(turn: Turn) -> ResultData:
    session = turn.session
    if session.current == 5:
        return {"msg": turn.say("hint", wording.POSTMORTEM_HINT), "rung": session.rung}
    if session.rung == RUNGS[-1]:
        return {"msg": turn.say("hint", wording.LADDER_TOP), "rung": session.rung}
    height = RUNGS.index(session.rung) + 1 if session.rung else 0
    rung, title, written = RUNGS[height], f"**Hint {height + 1} of 4.**", _ladder(turn)[height]
    opinion = _opinion(turn, ReplyRequest(session, rung, written))
    usable = opinion.reply is not None and _passes(turn, opinion.reply)
    turn.log(e.Hinted(rung))
    if usable:
        return {
            "msg": turn.say_unscreened(e.Chat("coach", "hint", f"{title} {opinion.reply}", opinion.via)),
            "rung": rung,
        }
    return {"msg": turn.say("hint", f"{title} {written}"), "rung": rung}


def _opinion(turn: Turn, request: ReplyRequest) -> Opinion:
    if not turn.context.has_model:
        return Opinion()
    turn.note_backend_failure(opinion := turn.outcome(request))
    return opinion


def _passes(turn: Turn, text: str) -> bool:
    """Checks a model's text again, although the code that fetched it has already tried to get a clean one."""
    return bool(text) and not faults(text, turn.session, turn.problem, turn.box)


def _safe_hint(turn: Turn) -> str:
    """Repeats the learner's current hint, so that a model's mistake does not use up their next one."""
    if not _on_a_ladder(turn):
        return turn.say("chat", f"{wording.HELD_BACK} {wording.POSTMORTEM_HINT}")
    if turn.session.rung is None:
        turn.log(e.Hinted(RUNGS[0]))
    return turn.say("chat", f"{wording.HELD_BACK} {_ladder(turn)[RUNGS.index(turn.session.rung)]}")


def _on_a_ladder(turn: Turn) -> bool:
    return turn.session.live and turn.session.current < 5


def _ladder(turn: Turn) -> tuple[str, ...]:
    hints = hints_for(turn.problem, turn.box)
    return hints.idea if STEPS[turn.session.current].ladder == "idea" else hints.code
