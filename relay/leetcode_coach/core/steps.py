"""Grading, forcing and finishing the five steps."""

import difflib
from dataclasses import replace
from functools import partial

from leetcode_coach.core import events as e
from leetcode_coach.core import interview, wording
from leetcode_coach.core.code import is_code
from leetcode_coach.core.commands import GradeStep
from leetcode_coach.core.faults import faults
from leetcode_coach.core.grading import grade_answer, grade_toolbox, unlabelled
from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.grading.interview import grade_complexity, grade_plan, tools_of
from leetcode_coach.core.names import find_entry, leaked_names
from leetcode_coach.core.outside import CardsWanted, GradeWanted
from leetcode_coach.core.state import STEPS, TRIES
from leetcode_coach.core.text import listing
from leetcode_coach.core.toolbox import Toolbox, narrowed
from leetcode_coach.core.turn import Data, Refusal, Turn


def grade_step(turn: Turn, command: GradeStep) -> Data:
    n, current = command.step, turn.session.current
    if turn.session.step(n).finished:
        raise Refusal("step_done", f"Step {n} is already finished. Go on with step {current}.")
    if n != current:
        raise Refusal("step_locked", f"Step {n} is not open yet. Finish step {current} first.")
    if command.force or command.dispute:
        return _force(turn, n, dispute=bool(command.dispute))
    match STEPS[n].takes:
        case "answer" if command.answer:
            return answer(turn, n, command.answer)
        case "picks" if command.picks:
            return _pick(turn, command.picks)
        case "code":
            raise Refusal("bad_request", "Step 4 is graded by running your code. Send it with `run_code`.")
        case takes:
            raise Refusal("bad_request", f"Step {n} needs `{takes}`. Send that, or `force`.")


def answer(turn: Turn, n: int, text: str) -> Data:
    turn.hear("answer", text)
    interviewed = turn.session.start.interview
    if interviewed and turn.session.current == 1:
        return _plan(turn, text)
    by_rules = grade_complexity if interviewed and n == 5 else partial(grade_answer, n)
    grade = _by_model(turn, n, text) or by_rules(text, turn.problem, turn.box)
    if n == 5 and grade.passed:
        # Two costs alone would make a poor card, so an interview's has the plan as well.
        words = f"{turn.session.plan}\n\n{text}".strip() if interviewed else text
        data = _conclude(turn, n, grade) | _cards(turn, words)
        turn.log(e.SessionEnd("done"))
        return data
    if n != 2:
        return _conclude(turn, n, grade)

    turn.log(e.Req(text))
    if _names_in_place_of_properties(turn, text, grade):
        if not turn.session.asked_for_properties:
            return _conclude(turn, 2, Grade("partial", wording.WHAT_MUST_IT_DO), free=True)
        grade = Grade("fail", "That still names a tool. What must it do for you?", missing=grade.missing)
    verdict = "unverified" if grade.via == "unverified" else "pass" if grade.passed else "incomplete"
    turn.log(e.ReqCheck(verdict, grade.missing, grade.via))
    return _conclude(turn, 2, grade)


def _plan(turn: Turn, text: str) -> Data:
    """An interview's one answer to steps 1, 2 and 3. Its tries are counted at step 1."""
    grade = _by_model(turn, 1, text) or grade_plan(text, turn.problem, turn.box)
    turn.log(e.Req(text))
    data = _conclude(turn, 1, grade)
    if grade.passed:
        turn.log(e.ReqCheck("unverified" if grade.via == "unverified" else "pass", via=grade.via))
        record(turn, 2, grade)
        record(turn, 3, grade, picks=tools_of(text, turn.problem, turn.box))
    return data | {"next_step": _next_step(turn)}


def _by_model(turn: Turn, n: int, text: str) -> Grade | None:
    """None leaves it to the rules, as a shape and code always are."""
    problem, opinion = turn.problem, turn.known.on_answer
    if not turn.known.has_model or (n == 2 and (problem.kind == "sql" or _plainly_no_list(turn, text))):
        return None
    if opinion is None:
        raise GradeWanted(turn.session, n, text)
    turn.note_hand_over(opinion)
    grade = opinion.grade
    if grade is None:
        return None
    if turn.session.start.interview and not grade.passed:
        return replace(grade, feedback=interview.NOT_YET)  # a model's question would be a hint
    if not grade.feedback or faults(grade.feedback, turn.session, problem, turn.box):
        return replace(grade, feedback=wording.plain_feedback(grade, n, problem))
    return grade


def _plainly_no_list(turn: Turn, text: str) -> bool:
    return is_code(unlabelled(text)) or bool(find_entry(unlabelled(text), turn.box))


def _cards(turn: Turn, postmortem: str) -> Data:
    session, key = turn.session, turn.problem.key
    if turn.known.cards is None:
        entries = key.best[0].entries if key and session.step(3).status == "forced" else session.picks
        raise CardsWanted(session, entries, postmortem)
    cards = dict(turn.known.cards)
    turn.say("cards", cards.pop("note"), "system")
    return {"cards": cards}


def _names_in_place_of_properties(turn: Turn, text: str, grade: Grade) -> bool:
    """A shape may say "group by", and a list that has the properties may add a name."""
    problem = turn.problem
    if problem.kind == "sql" or grade.passed or is_code(unlabelled(text)):
        return False
    box = narrowed(turn.box, problem.kind)
    bare = find_entry(unlabelled(text), box)  # an everyday word such as "set" is a name when it is all
    return bool(leaked_names(bare.name if bare else text, (problem.title, problem.statement), box))


def _pick(turn: Turn, picks: tuple[str, ...]) -> Data:
    names = list(dict.fromkeys(_entry_name(pick, turn.box) for pick in picks))
    turn.hear("answer", ", ".join(names))
    return _conclude(turn, 3, grade_toolbox(set(names), turn.problem, turn.box), picks=tuple(names))


def _entry_name(pick: str, box: Toolbox) -> str:
    if entry := find_entry(pick, box):
        return entry.name
    known = {name.lower(): entry.name for entry in box.entries for name in entry.names}
    close = list(dict.fromkeys(known[name] for name in difflib.get_close_matches(pick.lower(), known, cutoff=0.7)))
    guess = f"Did you mean {listing(close, 'or')}?" if close else "Pick from the list."
    raise Refusal("bad_request", f'"{pick[:60]}" is not in the toolbox. {guess} This try did not count.')


def record(turn: Turn, n: int, grade: Grade, *, free: bool = False, picks: tuple[str, ...] | None = None) -> e.Graded:
    # `req_check` has already counted a try at step 2.
    attempt = turn.session.step(n).attempts + (n != 2)
    feedback = turn.screen(grade.feedback)
    event = e.Graded(n, grade.mark, attempt, False, grade.via, feedback, free=free or None, picks=picks)
    turn.log(event)
    return event


def _conclude(turn: Turn, n: int, grade: Grade, *, free: bool = False, picks: tuple[str, ...] | None = None) -> Data:
    graded = record(turn, n, grade, free=free, picks=picks)
    mark = {"pass": "passed", "partial": "is partly there", "fail": "is not there yet"}[grade.mark]
    msg = turn.say("grade", f"**{_title(turn, n)} {mark}.** {graded.feedback}")
    if grade.passed:
        _after_finishing(turn, n)
    return {
        "step": n,
        "grade": grade.mark,
        "feedback": graded.feedback,
        "attempt": graded.attempt,
        "can_force": turn.session.can_force(n),
        "via": grade.via,
        "next_step": _next_step(turn),
        "msg": msg,
    }


def _force(turn: Turn, n: int, *, dispute: bool) -> Data:
    session = turn.session
    disputed = dispute and session.can_dispute(n)
    if not (disputed or session.can_force(n)):
        raise Refusal("cannot_force", _why_not_yet(turn, n))
    if STEPS[n].takes == "code" and not session.code_seen:
        turn.log(code_event(turn, "forced"))
    force(turn, n, "The grade is logged as disputed." if disputed else "", dispute=disputed)
    _after_finishing(turn, n)
    if n == 5:
        turn.log(e.SessionEnd("done"))
    return {"step": n, "forced": True, "next_step": _next_step(turn)}


def force(turn: Turn, n: int, why: str, *, dispute: bool = False) -> None:
    attempts = turn.session.step(n).attempts
    turn.log(e.Graded(n, attempt=attempts, forced=True, via="learner", dispute=dispute or None))
    if turn.session.start.interview and n < 3:
        turn.log(e.Graded(3, attempt=0, forced=True, via="learner"))
    turn.say("grade", f"**{_title(turn, n)} forced.** {why}".strip())


def _title(turn: Turn, n: int) -> str:
    return interview.stage(n, turn.problem.kind) if turn.session.start.interview else f"Step {n}"


def _why_not_yet(turn: Turn, n: int) -> str:
    if STEPS[n].takes == "code":
        return f"{_title(turn, n)} can be forced only when your code cannot be judged here. Run it, or ask for a hint."
    left = TRIES - turn.session.step(n).attempts
    other = " If you were misread, dispute the grade." if turn.session.can_dispute(n) else ""
    advice = f"Try again, or ask for a hint.{other}"
    return f"{_title(turn, n)} can be forced after {TRIES} tries; you have {left} to go. {advice}"


def code_event(turn: Turn, via: str, lang: str | None = None, verdict: str | None = None) -> e.Code:
    return e.Code(via, turn.session.step(2).status == "forced" or None, lang, verdict)


def _after_finishing(turn: Turn, n: int) -> None:
    if n == 3 and turn.session.local_pass and not turn.known.needs_accepted:
        _conclude(turn, 4, Grade("pass", "The code that you ran earlier was right.", "judge"))
    if n == 5:
        session = turn.session
        turn.log(e.Postmortem())
        if session.start.retest and not {session.idea_rung, session.code_rung} & {"H2", "H3"}:
            turn.log(e.Retest())
        if session.start.interview:
            turn.say("grade", interview.debrief(session, turn.problem.kind))
        turn.say("key", wording.the_key(turn.problem, turn.box))


def _next_step(turn: Turn) -> int | None:
    return turn.session.current if turn.session.live else None
