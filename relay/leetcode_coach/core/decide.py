"""From a state and a command to events and a result. This is the whole of the coach's behaviour."""

from dataclasses import dataclass, field
from typing import assert_type

import msgspec

from leetcode_coach.core import commands as c
from leetcode_coach.core import events as e
from leetcode_coach.core import languages, steps, wording
from leetcode_coach.core.code import fenced, is_code, tidy
from leetcode_coach.core.grading import is_step2_answer
from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.run import Run
from leetcode_coach.core.state import RUNGS, STEPS, Session
from leetcode_coach.core.text import plain
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.core.turn import Data, Refusal, Turn


@dataclass(frozen=True)
class Decision:
    events: tuple[e.Event, ...]
    session: Session
    """The state that the events lead to."""
    data: Data = field(default_factory=dict)
    refusal: Refusal | None = None


class RunWanted(Exception):
    """The rules need this code run. Do that, and decide again with the outcome."""

    def __init__(self, code: str, lang: str) -> None:
        super().__init__(lang)
        self.code = code
        self.lang = lang


def begin(session_id: str, start: e.SessionStart, problem: Problem, box: Toolbox, now: int) -> Decision:
    turn = Turn(Session(session_id, start), problem, box, now)
    turn.log(start)
    msg = turn.say("statement", wording.opening(problem, retest=bool(start.retest)))
    return Decision(tuple(turn.events), turn.session, {"session": session_id, "msg": msg})


def decide(
    session: Session,
    command: c.SessionCommand,
    problem: Problem,
    box: Toolbox,
    now: int,
    run: Run | None = None,
) -> Decision:
    turn = Turn(session, problem, box, now)
    try:
        data = _dispatch(turn, _spoken(command), run)
    except Refusal as refusal:
        return Decision(tuple(turn.events), turn.session, refusal=refusal)
    return Decision(tuple(turn.events), turn.session, data)


def language(name: str | None, problem: Problem) -> str:
    """The language asked for, in LeetCode's spelling; or the problem's default."""
    suitable = languages.for_kind(problem.kind)
    lang = languages.canonical(name) if name else suitable[0]
    if lang is None or lang not in suitable:
        raise Refusal("bad_request", f"This problem cannot be done in {name}. Use one of: {', '.join(suitable)}.")
    return lang


def language_of(code: str, asked: str | None, usual: str, problem: Problem) -> str:
    """The one asked for; else the one that the code is plainly in; else the learner's usual one."""
    suitable = languages.for_kind(problem.kind)
    return language(asked or languages.detect(code, usual if usual in suitable else suitable[0]), problem)


def _spoken(command: c.SessionCommand) -> c.SessionCommand:
    """A chat message that is exactly `hint` or `reveal` is that request."""
    word = plain(command.text).strip().lower() if isinstance(command, c.Say) else ""
    return c.Hint(command.session) if word == "hint" else c.Reveal(command.session) if word == "reveal" else command


def _dispatch(turn: Turn, command: c.SessionCommand, run: Run | None) -> Data:
    session = turn.session
    if not (session.live or (session.revealed and isinstance(command, c.Say | c.RunCode))):
        raise Refusal("not_live", "That session has ended. Start the problem again to go on.")
    match command:
        case c.Say():
            return _chat(turn, command.text, run)
        case c.GradeStep():
            return steps.grade_step(turn, command)
        case c.RunCode():
            return _code(turn, command.code, command.lang, run, via="run_code")
        case c.Hint():
            return _hint(turn)
        case c.Reveal():
            turn.log(e.Reveal())
            msg = turn.say("reveal", wording.solution(turn.problem))
            turn.log(e.SessionEnd("reveal"))
            return {"msg": msg}
        case _:
            assert_type(command, c.End)  # mypy fails here when a new command has no case
            turn.log(e.SessionEnd("ended"))
            return {}


def _chat(turn: Turn, text: str, run: Run | None) -> Data:
    session = turn.session
    if session.live and not session.step(2).finished and is_step2_answer(text):
        return steps.answer(turn, 2, text)
    if is_code(text):
        return _code(turn, text, None, run, via="chat")
    turn.hear("chat", text)
    return {"msg": turn.say("chat", wording.no_model(session, turn.problem))}


def _hint(turn: Turn) -> Data:
    session, key = turn.session, turn.problem.key
    if session.current == 5:
        return {"msg": turn.say("hint", wording.POSTMORTEM_HINT), "rung": session.rung}
    if session.rung == RUNGS[-1]:
        return {"msg": turn.say("hint", wording.LADDER_TOP), "rung": session.rung}
    height = RUNGS.index(session.rung) + 1 if session.rung else 0
    hints = key.hints if key else wording.GENERAL_HINTS
    ladder = hints.idea if STEPS[session.current].ladder == "idea" else hints.code
    turn.log(e.Hinted(RUNGS[height]))
    return {"msg": turn.say("hint", f"**Hint {height + 1} of 4.** {ladder[height]}"), "rung": RUNGS[height]}


def _code(turn: Turn, text: str, asked_lang: str | None, run: Run | None, *, via: str) -> Data:
    session, problem = turn.session, turn.problem
    if not session.gate_open:
        note = wording.gate_note(problem)
        turn.say("refused", note, "system")
        raise Refusal("phase_locked", note, note=note)
    code = tidy(text)
    lang = language_of(code, asked_lang, session.lang, problem)
    if run is None:
        raise RunWanted(code, lang)

    turn.hear("code", text if "```" in text else fenced(code, lang))
    if session.live and not session.step(2).finished:
        steps.force(turn, 2, "You went on to code with the list incomplete.")
    turn.log(steps.code_event(turn, via, lang, run.verdict))
    msg = turn.say("run", run.report)
    if session.live and session.current == 4 and run.verdict != "unjudged":
        right = run.verdict == "pass"
        feedback = "Every case is right." if right else "A case fails; the run shows which."
        steps.record(turn, 4, Grade("pass" if right else "fail", feedback, "judge"))
    data: Data = msgspec.to_builtins(run)
    del data["report"]
    return data | {"examples": list(data["examples"]), "msg": msg}
