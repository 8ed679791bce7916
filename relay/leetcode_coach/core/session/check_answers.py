"""Grades the learner's choice at a multiple-choice check, and asks the next check if there is one."""

from leetcode_coach.core.check import LETTERS, Check, shuffled
from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.result_data import ResultData
from leetcode_coach.core.session import ending, outcomes, quiz
from leetcode_coach.core.session import events as e
from leetcode_coach.core.session.turn import Turn


def choose(turn: Turn, check: Check, choice: int) -> ResultData:
    option = shuffled(check, turn.session.id)[choice]
    turn.log_learner("answer", f"{LETTERS[choice]}. {option.replace('`', '')}")
    wrong = next((each for each in check.wrong if each.text == option), None)
    if turn.session.checked_step == 2:
        return _at_step_2(turn, wrong.why if wrong else None)
    told = "" if check.breaks else f"\n\nThe right one was: {check.right}"  # for such a check, `why` gives it
    return _at_step_5(turn, wrong.why + told if wrong else None)


def _at_step_2(turn: Turn, broken_by: str | None) -> ResultData:
    """After a wrong choice the right option stays hidden, because the learner has yet to find the idea."""
    turn.log(e.ReqCheck("incomplete" if broken_by else "pass", via="check"))
    if not broken_by:
        return outcomes.conclude(turn, 2, Grade("pass", "That is the right choice.", "check"), right=True)
    grade = Grade("partial", f"**Not that one.** {broken_by}", "check")
    return outcomes.conclude(turn, 2, grade, check=quiz.next_check(turn, 2), right=False)


def _at_step_5(turn: Turn, broken_by: str | None) -> ResultData:
    right = broken_by is None
    choices = (*turn.session.step(5).choices, right)
    if sum(choices) >= quiz.TO_PASS:
        data = outcomes.conclude(turn, 5, Grade("pass", "That is the right choice too.", "check"), right=True)
        return data | ending.finish(turn)
    check = quiz.next_check(turn, 5) if len(choices) < quiz.MOST else None
    said = "**Right.**" + " One more." * bool(check) if right else f"**Not that one.** {broken_by}"
    data = outcomes.conclude(turn, 5, Grade("partial", said, "check"), check=check, right=right)
    if check:
        return data
    turn.log(e.Graded(5, attempt=data["attempt"], forced=True, via="check"))
    turn.say("grade", "That was the last check. Compare what you wrote with the answer key below.")
    return data | {"forced": True, "can_force": False, "next_step": None} | ending.finish(turn)
