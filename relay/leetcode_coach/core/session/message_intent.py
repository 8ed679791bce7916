"""Works out what a message is meant as, whichever request carried it.

A plea for help that is sent as an answer does not count as a try, and an answer that is sent as chat can still be
graded.
"""

import re

from leetcode_coach.core.check import letter_choice, shuffled
from leetcode_coach.core.code import is_code
from leetcode_coach.core.commands import GradeStep
from leetcode_coach.core.grading.answers import is_step2_answer, unlabelled
from leetcode_coach.core.grading.costs import stated_costs
from leetcode_coach.core.names import find_entry
from leetcode_coach.core.pleas import is_plea, may_be_plea, wants_answer
from leetcode_coach.core.result_data import ResultData
from leetcode_coach.core.session import chat_replies, check_answers, outcomes, quiz, steps, wording
from leetcode_coach.core.session import events as e
from leetcode_coach.core.session.state import STEPS
from leetcode_coach.core.session.turn import Turn
from leetcode_coach.core.text import is_yes, plain

_GRADE_IT = re.compile(r"\W*(?:(?:yes|ok|okay|please)\W+)*grade (?:it|that|this)(?: please)?\W*", re.IGNORECASE)
_A_PLEA = 16
_A_SENTENCE = 8
"""With no key to match against, a chat message of this many words may be an answer."""


def non_answer(turn: Turn, command: GradeStep) -> ResultData | None:
    """Handles an "answer" that is really a plea, a check's letter, or a yes to the offer to grade.

    Returns None for a real answer.
    """
    session, n = turn.session, command.step
    text = unlabelled(command.answer or ", ".join(command.picks or ()))
    if not text or n != session.current or command.force or command.dispute or command.choice is not None:
        return None
    if data := _choice_or_yes(turn, text):
        return data
    if not _is_plea(turn, n, text):
        return None
    turn.log_learner("chat", command.answer or text)
    msg = _to_a_plea(turn, text)
    return outcomes.result(turn, n, turn.session.chat[-1].text, "chat", msg) | {"free": True}


def answer_in_chat(turn: Turn, text: str) -> ResultData | None:
    session = turn.session
    if not session.live:
        return None
    if data := _choice_or_yes(turn, text):
        return data
    if not session.step(2).finished and is_step2_answer(text) and not _is_plea(turn, 2, unlabelled(text)):
        return steps.answer(turn, 2, text)
    return None


def _is_plea(turn: Turn, n: int, text: str) -> bool:
    if is_plea(text):
        return True
    # The rules miss answers that a model would understand, so only a short text is taken for a plea.
    if len(text.split()) > _A_PLEA or STEPS[n].takes != "answer" or not may_be_plea(text) or is_code(text):
        return False
    return steps.by_rules(turn, n, text, alone=True).mark == "fail"


def _to_a_plea(turn: Turn, text: str) -> str:
    if turn.context.has_model or wants_answer(text) or turn.session.current == 4:
        return chat_replies.reply(turn, text)
    return turn.say("chat", wording.to_a_plea(turn.session, turn.problem))


def _choice_or_yes(turn: Turn, text: str) -> ResultData | None:
    session = turn.session
    if check := quiz.open_check(session, turn.problem):
        choice = letter_choice(text, shuffled(check, session.id))
        if choice is not None:
            return check_answers.choose(turn, check, choice)
    if session.offer and (is_yes(text) or _GRADE_IT.fullmatch(plain(text))):
        n, offered = session.current, session.offer
        return steps.grade_step(turn, GradeStep(session.id, n, offered, _picks(offered) if n == 3 else None))
    return None


def reply_or_offer(turn: Turn, text: str) -> ResultData:
    """Replies to a chat message that is already logged, and offers to grade it if it reads like an answer."""
    if not _reads_as_answer(turn, text):
        return {"msg": chat_replies.reply(turn, text)}
    reply = chat_replies.reply(turn, text) if turn.context.has_model else None
    offer = turn.say_unscreened(e.Chat("coach", "chat", wording.OFFER, offer=text))
    return {"msg": reply or offer, "offer": turn.session.current}


def _reads_as_answer(turn: Turn, text: str) -> bool:
    session, problem, n = turn.session, turn.problem, turn.session.current
    if not session.live or STEPS[n].takes == "code" or (n == 5 and session.check):
        return False
    if n == 3:
        return all(find_entry(pick, turn.box) for pick in _picks(text))
    if is_plea(text):
        return False
    if n == 1 and problem.kind != "sql":
        return bool(stated_costs(text, problem.key.rule if problem.key else None))
    if (words := len(text.split())) < 2:
        return False
    grade = steps.by_rules(turn, n, text, alone=True)
    if grade.via == "unverified":
        return words >= _A_SENTENCE
    return grade.mark != "fail" and not (grade.via == "shape" and len(grade.missing) > 1)


def _picks(text: str) -> tuple[str, ...]:
    return tuple(pick.strip() for pick in re.split(r"[,;\n]", text[:500]) if pick.strip()) or (text[:500],)
