"""Ends a session whose five steps are finished: logs its standing and re-test, shows the key, and makes cards."""

import re

from leetcode_coach.core.cards import Learned
from leetcode_coach.core.grading.answers import grade_answer
from leetcode_coach.core.grading.misconceptions import is_doubtful
from leetcode_coach.core.key import Approach, power
from leetcode_coach.core.names import named_entries
from leetcode_coach.core.result_data import CardsBuilt, ResultData
from leetcode_coach.core.session import approach, interview, wording
from leetcode_coach.core.session import events as e
from leetcode_coach.core.session.cost_target import planned
from leetcode_coach.core.session.effects import CardsRequest
from leetcode_coach.core.session.standing import is_understood, standing_of
from leetcode_coach.core.session.turn import Turn
from leetcode_coach.core.toolbox import narrowed


def finish(turn: Turn, *, cards: bool = True) -> ResultData:
    session, problem = turn.session, turn.problem
    standing, why = standing_of(session)
    turn.log(e.Postmortem(standing))
    retest = _retest(turn, shaky=standing == "shaky") if session.start.retest else ""
    if session.start.interview:
        turn.say("grade", "\n".join(filter(None, (interview.debrief(session, problem.kind), _missed_plan(turn)))))
    beside = wording.beside_the_key(session.step(5).said)
    taken = approach.taken(session, problem, turn.box)
    turn.say("key", "\n\n".join(filter(None, (beside, wording.the_key(problem, turn.box, taken.why if taken else "")))))
    data: ResultData = {"cards": _cards(turn, taken)} if cards else {}
    turn.say("standing", f"**{standing.capitalize()}.** {why} {retest}".strip())
    turn.log(e.SessionEnd("done"))
    return data | {"standing": standing}


def _retest(turn: Turn, *, shaky: bool) -> str:
    if shaky:
        return "This re-test therefore does not count."
    if day := turn.history.retest_on:
        return f"This re-test is not due until {day}, so today was practice and does not count."
    turn.log(e.Retest())
    return ""


def _missed_plan(turn: Turn) -> str:
    if not turn.session.growth:
        return ""
    (of, grows), plan = turn.session.growth, planned(turn.session, turn.problem)
    aimed = plan and (plan.time if of == "time" else plan.space)
    # A plan in several sizes cannot be compared with one power of n. But if it passed, it matched the design rule, and
    # the code outgrew that rule.
    key, passed = turn.problem.key, turn.session.step(1).status == "passed"
    in_sizes = of == "time" and passed and key and key.rule.formulas.time
    if plan and aimed and (in_sizes or power(aimed) < power(grows)):
        words = plan.words["time" if of == "time" else "space"]
        return f"- The code missed the plan: you aimed for {words} in {of}, and it grows like `{grows}`."
    return f"- The code's {of} grows like `{grows}`, which is more than the best solution's."


def _cards(turn: Turn, taken: Approach | None) -> CardsBuilt:
    cards = turn.outcome(CardsRequest(turn.session, _learned(turn, taken)))
    turn.say("cards", cards["note"], "system")
    return {"built": cards["built"], "deck": cards["deck"], "error": cards["error"]}


def _learned(turn: Turn, taken: Approach | None) -> Learned:
    tools = approach.tools_used(turn.session, turn.problem, turn.box, taken)
    return Learned(tools, _reason(turn, taken, tools), "\n".join(_confirmed_words(turn)))


def _reason(turn: Turn, taken: Approach | None, tools: tuple[str, ...]) -> str:
    """Returns the key's explanation of the learner's approach, without sentences about tools they did not use."""
    problem, box = turn.problem, narrowed(turn.box, turn.problem.kind)
    if problem.key is None:
        return ""
    own = {*tools, *named_entries(f"{problem.title}\n{problem.statement}", box)}
    every = re.split(r"(?<=[.!?])\s+", taken.why if taken and taken.why else problem.key.explanation)
    kept = [sentence for sentence in every if own.issuperset(named_entries(sentence, box))]
    if taken and kept[:1] != every[:1]:  # without its first sentence, the explanation needs an opening
        named = named_entries(taken.summary, box)
        kept[:0] = [taken.summary] if own.issuperset(named) else [box.properties[need.property] for need in taken.needs]
    return " ".join(kept)


def _confirmed_words(turn: Turn) -> list[str]:
    step, problem, key = turn.session.step(5), turn.problem, turn.problem.key
    if not is_understood(turn.session):
        return []
    if not (key and step.choices):
        return list(step.said)
    # Right choices do not confirm a doubtful claim that no check covered, nor an answer that said nothing.
    tries = [text for text in step.said if not is_doubtful(text, key, turn.box)]
    grade = grade_answer(5, "\n".join(tries), problem, turn.box)
    return tries if grade.mark == "partial" else []
