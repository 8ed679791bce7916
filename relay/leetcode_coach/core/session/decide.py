"""From a state and a command to events and a result. This is the whole of the coach's behaviour."""

from typing import assert_type

import msgspec

from leetcode_coach.core import commands as c
from leetcode_coach.core import languages
from leetcode_coach.core.code import fenced, regex_verdict, tidy
from leetcode_coach.core.decision import Decision
from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.result_data import ResultData
from leetcode_coach.core.session import accepted, chat_replies, interview, message_intent, outcomes, steps, wording
from leetcode_coach.core.session import events as e
from leetcode_coach.core.session.effects import CodeOrProseRequest, Context, DisputeRequest, RunRequest
from leetcode_coach.core.session.state import Session, evolve
from leetcode_coach.core.session.turn import Turn
from leetcode_coach.core.text import plain
from leetcode_coach.core.toolbox import Toolbox

_ABANDONED = 24 * 3_600_000


def begin(session_id: str, start: e.SessionStart, problem: Problem, box: Toolbox, now: int) -> Decision[Session]:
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
    context: Context,
) -> Decision[Session]:
    """Raises an `EffectRequest` for an outcome that it needs and does not have yet."""
    turn = Turn(session, problem, box, now, context)
    try:
        data = _dispatch(turn, _keyword_command(command))
    except Refusal as refusal:
        return Decision(tuple(turn.events), turn.session, refusal=refusal)
    if interview.has_just_run_out(turn.session, now):
        turn.say("notice", interview.TIME_IS_UP, "system")
    return Decision(tuple(turn.events), turn.session, {**data})


def probed(
    session: Session,
    problem: Problem,
    box: Toolbox,
    now: int,
    accepted_at: int | None,
    news: e.ProbeNews | None,
    why: str = "",
) -> Decision[Session]:
    turn = Turn(session, problem, box, now)
    accepted.record_probe(turn, accepted_at, news, why)
    return Decision(tuple(turn.events), turn.session)


def before_retest(session: Session, now: int) -> Decision[Session]:
    """Ends a first attempt that was left open long ago, because its chat and code would spoil the re-test."""
    if not session.live or session.start.retest or now - session.active_at <= _ABANDONED:
        return Decision((), session)
    end = e.SessionEnd("ended", at=now)
    return Decision((end,), evolve(session, end))


def resume(session: Session, start: e.SessionStart, problem: Problem, box: Toolbox, now: int) -> Decision[Session]:
    """Starting a problem whose session is live is refused, and the refusal names that session."""
    turn = Turn(session, problem, box, now)
    if start.local and not session.local:
        turn.say_unscreened(
            e.Chat("system", "notice", "From now on, only your local Ollama model sees this session.", local=True)
        )
    refusal = Refusal("session_live", "You have already started this problem. Resume that session.", session=session.id)
    return Decision(tuple(turn.events), turn.session, refusal=refusal)


def language(name: str | None, problem: Problem) -> str:
    """Returns the requested language in LeetCode's spelling, or the problem's default if none was requested."""
    suitable = _suitable(problem)
    lang = languages.canonical(name) if name else suitable[0]
    if lang is None or lang not in suitable:
        raise Refusal("bad_request", f"This problem cannot be done in {name}. Use one of: {', '.join(suitable)}.")
    return lang


def language_of(code: str, asked: str | None, usual: str, problem: Problem) -> str:
    """Returns the requested language, or else the one that the code is clearly in, or else the learner's usual one."""
    suitable = _suitable(problem)
    return language(asked or languages.detect(code, usual if usual in suitable else suitable[0]), problem)


def _suitable(problem: Problem) -> list[str]:
    """Lists the problem's languages, those with starter code first. A shell or pandas problem has none for Python."""
    offered = filter(None, map(languages.canonical, problem.starters))
    known = dict.fromkeys((*languages.for_kind(problem.kind), *offered))
    return sorted(known, key=lambda lang: lang not in problem.starters)


def _keyword_command(command: c.SessionCommand) -> c.SessionCommand:
    """A chat message that is exactly `hint` or `reveal` is that request."""
    word = plain(command.text).strip().lower() if isinstance(command, c.Say) else ""
    return c.Hint(command.session) if word == "hint" else c.Reveal(command.session) if word == "reveal" else command


def _dispatch(turn: Turn, command: c.SessionCommand) -> ResultData:
    session = turn.session
    if not (session.live or (session.revealed and isinstance(command, c.Say | c.RunCode | c.DisputeCase))):
        raise Refusal("not_live", "That session has ended. Start the problem again to go on.")
    match command:
        case c.Say():
            return _chat(turn, command.text)
        case c.GradeStep():
            return message_intent.non_answer(turn, command) or steps.grade_step(turn, command)
        case c.RunCode():
            return _code(turn, command, via="run_code")
        case c.DisputeCase():
            return _dispute(turn)
        case c.Hint():
            return chat_replies.hint(turn)
        case c.Reveal():
            turn.log(e.Reveal())
            msg = turn.say("reveal", wording.solution(turn.problem, turn.box))
            turn.log(e.SessionEnd("reveal"))
            return {"msg": msg}
        case _:
            assert_type(command, c.End)  # mypy fails here when a new command has no case
            turn.log(e.SessionEnd("ended"))
            return {}


def _chat(turn: Turn, text: str) -> ResultData:
    session = turn.session
    if data := message_intent.answer_in_chat(turn, text):
        return data
    if _is_code(turn, text):
        data = _code(turn, c.RunCode(session.id, text), via="chat")
        return data | {"msg": chat_replies.reply(turn)} if turn.context.has_model else data
    turn.log_learner("chat", text)
    return message_intent.reply_or_offer(turn, text)


def _is_code(turn: Turn, text: str) -> bool:
    verdict = regex_verdict(text)
    if verdict is not None or not turn.context.has_model:
        return bool(verdict)
    return bool(turn.outcome(CodeOrProseRequest(turn.session, text)).is_code)


def _code(turn: Turn, command: c.RunCode, *, via: str) -> ResultData:
    session, problem = turn.session, turn.problem
    would_force = session.live and not session.step(2).finished
    if not session.gate_open or (would_force and not command.force):
        note = interview.GATE_NOTE if session.start.interview else wording.gate_note(problem)
        turn.say("refused", note, "system")
        raise Refusal("phase_locked", note, note=note)
    code = tidy(command.code)
    lang = language_of(code, command.lang, session.lang, problem)
    run = turn.outcome(RunRequest(session, code, lang, command.input))

    turn.log_learner("code", command.code if "```" in command.code else fenced(code, lang))
    if would_force:
        what = "plan" if session.start.interview else "list"
        outcomes.force(turn, 2, f"You went on to code with the {what} incomplete.")
    verdict = run.verdict if command.input is None else None  # one input of the learner's own proves nothing
    event = msgspec.structs.replace(outcomes.code_event(turn, via, lang, verdict), marks=run.marks or None)
    if verdict == "pass":
        event = msgspec.structs.replace(event, examples_only=problem.solution is None or None)
    if session.start.interview and session.live and run.growth:  # the interview is about to ask for it
        event = msgspec.structs.replace(event, growth=(run.growth.of, run.growth.grows))
        run = msgspec.structs.replace(run, growth=None)
    turn.log(event)
    msg = turn.say("run", run.report)
    if session.live and turn.session.current == 4 and verdict not in (None, "unjudged"):
        _grade_run(turn, right=verdict == "pass")
    fields = msgspec.to_builtins(run)
    del fields["report"], fields["marks"]
    data: ResultData = fields
    return data | {"examples": list(data["examples"]), "msg": msg}


def _dispute(turn: Turn) -> ResultData:
    if not turn.session.marks:
        advice = "You can dispute only a failing case whose expected answer came from a model. Run your code first."
        raise Refusal("bad_request", advice)
    left = turn.outcome(DisputeRequest(turn.session))
    return {"msg": turn.say("notice", wording.case_dropped(left), "system"), "cases_left": left}


def _grade_run(turn: Turn, *, right: bool) -> None:
    if not right:
        outcomes.record(turn, 4, Grade("fail", "A test case fails. The run's report shows which one.", "judge"))
    elif turn.context.needs_accepted:
        outcomes.record(turn, 4, Grade("partial", wording.NOW_SUBMIT, "judge"))
        turn.say("grade", f"{wording.NOW_SUBMIT} <{turn.problem.url}>")
    else:
        outcomes.record(turn, 4, Grade("pass", "Every case is right.", "judge"))
