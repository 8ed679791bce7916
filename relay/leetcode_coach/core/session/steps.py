"""Grading and forcing the five steps."""

import difflib
import re
from dataclasses import replace

from leetcode_coach.core.check import lettered
from leetcode_coach.core.code import is_code
from leetcode_coach.core.commands import GradeStep
from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.grading.answers import grade_answer, grade_toolbox, unlabelled
from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.grading.interview import grade_complexity, grade_plan
from leetcode_coach.core.names import find_entry, leaked_names
from leetcode_coach.core.result_data import ResultData
from leetcode_coach.core.session import approach, check_answers, ending, interview, outcomes, quiz, wording
from leetcode_coach.core.session import events as e
from leetcode_coach.core.session.effects import GradeRequest
from leetcode_coach.core.session.reply_faults import faults
from leetcode_coach.core.session.state import STEPS, TRIES
from leetcode_coach.core.session.turn import Turn
from leetcode_coach.core.text import listing
from leetcode_coach.core.toolbox import Toolbox, narrowed

_TWO_CHECKS = "To confirm that you understand it, I will ask two multiple-choice checks. Here is the first."
_A_CHECK = "Here is a multiple-choice check. Choose an option, or try again in your own words."


def grade_step(turn: Turn, command: GradeStep) -> ResultData:
    n, current = command.step, turn.session.current
    if turn.session.step(n).finished:
        raise Refusal("step_done", f"Step {n} is already finished. Go on with step {current}.")
    if command.choice is not None:
        return _choose(turn, command, command.choice)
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


def _choose(turn: Turn, command: GradeStep, choice: int) -> ResultData:
    check = quiz.open_check(turn.session, turn.problem)
    if check is None or command.step not in (turn.session.current, turn.session.checked_step):
        raise Refusal("bad_request", f"No check is open at step {command.step}. Answer in your own words.")
    if command.check not in (None, check.id):
        raise Refusal("step_done", "That check has been answered. Go on with the one that is open.")
    return check_answers.choose(turn, check, choice)


def answer(turn: Turn, n: int, text: str, *, checks: bool = True) -> ResultData:
    """Grades a written answer to step `n`. A caller that cannot offer multiple choice passes `checks=False`."""
    if n == 5 and (check := quiz.open_check(turn.session, turn.problem)):
        turn.log_learner("answer" if len(text.split()) > 1 else "chat", text)  # one word is probably a mistyped letter
        return outcomes.conclude(turn, 5, Grade("partial", "Now answer the check: A, B, C or D."), check=check)
    turn.log_learner("answer", text)
    if turn.session.start.interview and turn.session.current == 1:
        return _plan(turn, text)
    grade = _by_model(turn, n, text) or by_rules(turn, n, text)
    if n == 2:
        return _requirements(turn, text, grade, checks=checks)
    return _postmortem(turn, text, grade) if n == 5 else outcomes.conclude(turn, n, grade)


def by_rules(turn: Turn, n: int, text: str, *, alone: bool = False) -> Grade:
    """Grades a text by the rules, together with the step's earlier tries unless `alone` is set."""
    session, problem, box = turn.session, turn.problem, turn.box
    earlier = () if alone else session.step(n).said
    if session.start.interview and n == 1:
        return grade_plan(text, problem, box, earlier)
    if session.start.interview and n == 5:
        return grade_complexity(text, problem, box, earlier, session.growth, measured=session.local_pass)
    return grade_answer(n, text, problem, box, earlier)


def _requirements(turn: Turn, text: str, grade: Grade, *, checks: bool) -> ResultData:
    turn.log(e.Req(text))
    if _names_in_place_of_properties(turn, text, grade):
        if not turn.session.asked_for_properties:
            return outcomes.conclude(turn, 2, Grade("partial", wording.WHAT_MUST_IT_DO), free=True)
        grade = Grade("fail", "That still names a tool. List what it must do for you instead.", missing=grade.missing)
    verdict = "unverified" if grade.via == "unverified" else "pass" if grade.passed else "incomplete"
    turn.log(e.ReqCheck(verdict, grade.missing, grade.via))
    # The options hint at the idea, so no check follows the first try. A model asks its own questions instead.
    if checks and not grade.passed and turn.session.step(2).attempts >= 2:
        check = quiz.open_check(turn.session, turn.problem)
        if check := check or (quiz.next_check(turn, 2) if grade.via in ("rules", "shape") else None):
            return outcomes.conclude(turn, 2, replace(grade, feedback=f"{grade.feedback}\n\n{_A_CHECK}"), check=check)
    return outcomes.conclude(turn, 2, grade)


def _postmortem(turn: Turn, text: str, grade: Grade) -> ResultData:
    if grade.passed:
        return outcomes.conclude(turn, 5, grade) | ending.finish(turn)
    second_try = turn.session.step(5).attempts and grade.via == "rules" and not _asks_for_cost(turn)
    if (grade.ready or second_try) and (check := quiz.next_check(turn, 5, text)):
        said = grade.feedback if grade.ready else grade.heard or "I could not match your words to the answer key."
        return outcomes.conclude(turn, 5, replace(grade, feedback=f"{said} {_TWO_CHECKS}"), check=check)
    if grade.ready:
        feedback = f"{grade.feedback} I have no check to ask, so it passes as unverified. Compare it with the key."
        return outcomes.conclude(turn, 5, Grade("pass", feedback, "unverified")) | ending.finish(turn)
    return outcomes.conclude(turn, 5, grade)


def _plan(turn: Turn, text: str) -> ResultData:
    """Grades an interview's plan, which answers steps 1, 2 and 3 at once. Its tries are counted at step 1."""
    grade = _by_model(turn, 1, text) or by_rules(turn, 1, text)
    turn.log(e.Req(text))
    data = outcomes.conclude(turn, 1, grade)
    if grade.passed:
        turn.log(e.ReqCheck("unverified" if grade.via == "unverified" else "pass", via=grade.via))
        outcomes.record(turn, 2, grade)
        named = approach.named_in(approach.words_of(turn.session), turn.problem, turn.box)
        outcomes.record(turn, 3, grade, picks=tuple(named))
    return data | {"next_step": outcomes.next_step(turn)}


def _by_model(turn: Turn, n: int, text: str) -> Grade | None:
    """Returns a model's grade, or None if the rules must grade.

    The rules always grade a SQL shape, code, and a cost that was measured.
    """
    session, problem = turn.session, turn.problem
    if not turn.context.has_model or (n == 2 and (problem.kind == "sql" or _plainly_no_list(turn, text))):
        return None
    if n == 5 and _asks_for_cost(turn) and problem.key:
        return None
    opinion = turn.outcome(GradeRequest(session, n, text))
    turn.note_backend_failure(opinion)
    grade = opinion.grade
    if grade is None:
        return None
    if session.start.interview and not grade.passed:
        return replace(grade, feedback=interview.NOT_YET)  # a model's question would be a hint
    if not grade.feedback or faults(grade.feedback, turn.session, problem, turn.box):
        return replace(grade, feedback=wording.plain_feedback(grade, n, problem))
    return grade


def _plainly_no_list(turn: Turn, text: str) -> bool:
    return is_code(unlabelled(text)) or bool(find_entry(unlabelled(text), turn.box))


def _names_in_place_of_properties(turn: Turn, text: str, grade: Grade) -> bool:
    """Whether a step 2 answer names a tool instead of describing it.

    A SQL shape may say "group by", and an answer that passes may add a name.
    """
    problem = turn.problem
    if problem.kind == "sql" or grade.passed or grade.refuted or is_code(unlabelled(text)):
        return False
    box = narrowed(turn.box, problem.kind)
    bare = find_entry(unlabelled(text), box)  # an everyday word such as "set" is a name if it stands alone
    unindexed = re.sub(r"\w+(?=\[)", "", text)  # `dp[i]` is notation, and names nothing
    return bool(leaked_names(bare.name if bare else unindexed, (problem.title, problem.statement), box))


def _pick(turn: Turn, picks: tuple[str, ...]) -> ResultData:
    names = tuple(dict.fromkeys(_entry_name(pick, turn.box) for pick in picks))
    turn.log_learner("answer", ", ".join(names))
    grade, standing = grade_toolbox(names, turn.problem, turn.box, turn.session.picks)
    data = outcomes.conclude(turn, 3, grade, picks=standing)
    if grade.passed:
        _pass_earlier_code(turn)
    return data | {"next_step": outcomes.next_step(turn)}


def _entry_name(pick: str, box: Toolbox) -> str:
    if entry := find_entry(pick, box):
        return entry.name
    known = {name.lower(): entry.name for entry in box.entries for name in entry.names}
    close = list(dict.fromkeys(known[name] for name in difflib.get_close_matches(pick.lower(), known, cutoff=0.7)))
    guess = f"Did you mean {listing(close, 'or')}?" if close else "Pick from the list."
    raise Refusal("bad_request", f'"{pick[:60]}" is not in the toolbox. {guess} This try did not count.')


def _pass_earlier_code(turn: Turn) -> None:
    if turn.session.local_pass and not turn.context.needs_accepted:
        outcomes.conclude(turn, 4, Grade("pass", "The code that you ran earlier was right.", "judge"))


def _force(turn: Turn, n: int, *, dispute: bool) -> ResultData:
    session = turn.session
    disputed = dispute and session.can_dispute(n)
    if not (disputed or session.can_force(n)):
        raise Refusal("cannot_force", _why_not_yet(turn, n))
    unchecked = n == 5 and not (session.step(5).was_checked or _asks_for_cost(turn))
    if disputed and unchecked and (check := quiz.next_check(turn, 5)):
        note = "The grade is logged as disputed. Two multiple-choice checks will decide the step instead."
        feedback = f"{note}\n\n{lettered(check, session.id)}"
        turn.log(e.Graded(5, "partial", session.step(5).attempts, via="learner", feedback=feedback, dispute=True))
        msg = turn.say("grade", note)
        outcomes.ask(turn, check)
        return outcomes.result(turn, 5, feedback, "learner", msg) | {"forced": False}
    if STEPS[n].takes == "code" and not session.code_seen:
        turn.log(outcomes.code_event(turn, "forced"))
    outcomes.force(turn, n, "The grade is logged as disputed." if disputed else "", dispute=disputed)
    if n == 3:
        _pass_earlier_code(turn)
    data = ending.finish(turn, cards=disputed) if n == 5 else {}
    return data | {"step": n, "forced": True, "next_step": outcomes.next_step(turn)}


def _asks_for_cost(turn: Turn) -> bool:
    """Whether step 5 asks for the code's complexity, as it does in an interview. No check covers that."""
    return bool(turn.session.start.interview) and turn.problem.kind != "sql"


def _why_not_yet(turn: Turn, n: int) -> str:
    title = outcomes.title(turn, n)
    if STEPS[n].takes == "code":
        return f"{title} ends when your code passes, since it can be judged here. Run it, or ask for a hint."
    if n == 5 and turn.session.check:
        return "Answer the check first. To skip the checks, dispute the grade; the problem then counts as shaky."
    left = TRIES - turn.session.step(n).attempts
    other = " If I misunderstood you, dispute the grade." if turn.session.can_dispute(n) else ""
    rule = f"{title} needs {TRIES} tries before you can move on without a pass, and you have {left} to go."
    return f"{rule} Try again, or ask for a hint.{other}"
