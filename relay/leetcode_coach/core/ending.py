"""The end of a session whose five steps are finished: its standing, its re-test, the key and the cards."""

import re

from leetcode_coach.core import approach, interview, wording
from leetcode_coach.core import events as e
from leetcode_coach.core.aim import planned
from leetcode_coach.core.cards import Learned
from leetcode_coach.core.grading.misconceptions import is_doubtful
from leetcode_coach.core.key import POWERS
from leetcode_coach.core.outside import CardsWanted
from leetcode_coach.core.standing import is_understood, standing_of
from leetcode_coach.core.turn import Data, Turn


def finish(turn: Turn, *, cards: bool = True) -> Data:
    session, problem = turn.session, turn.problem
    standing, why = standing_of(session)
    turn.log(e.Postmortem(standing))
    retest = _retest(turn, shaky=standing == "shaky") if session.start.retest else ""
    if session.start.interview:
        turn.say("grade", "\n".join(filter(None, (interview.debrief(session, problem.kind), _missed_plan(turn)))))
    beside = wording.beside_the_key(session.step(5).said)
    turn.say("key", "\n\n".join(filter(None, (beside, wording.the_key(problem, turn.box)))))
    data = {"cards": _cards(turn)} if cards else {}
    turn.say("standing", f"**{standing.capitalize()}.** {why} {retest}".strip())
    turn.log(e.SessionEnd("done"))
    return data | {"standing": standing}


def _retest(turn: Turn, *, shaky: bool) -> str:
    if shaky:
        return "So this re-test completes no stage."
    if day := turn.history.retest_on:
        return f"This re-test came before its day, {day}, so it was practice and completes no stage."
    turn.log(e.Retest())
    return ""


def _missed_plan(turn: Turn) -> str:
    if not turn.session.growth:
        return ""
    (of, grows), plan = turn.session.growth, planned(turn.session, turn.problem)
    aimed = plan and (plan.time if of == "time" else plan.space)
    if plan and aimed and (turn.session.step(1).status == "passed" or POWERS.get(aimed, 9) < POWERS.get(grows, 9)):
        words = plan.words["time" if of == "time" else "space"]
        if words.strip("`").lower() != f"o({grows})":
            return f"- The code missed the plan: you aimed for {words} in {of}, and it grows like `{grows}`."
    return f"- The code's {of} grows like `{grows}`, which is more than this problem needs."


def _cards(turn: Turn) -> Data:
    if turn.known.cards is None:
        raise CardsWanted(turn.session, _learned(turn))
    cards = dict(turn.known.cards)
    turn.say("cards", cards.pop("note"), "system")
    return cards


def _learned(turn: Turn) -> Learned:
    session, problem, box = turn.session, turn.problem, turn.box
    tools, key = approach.tools_used(session, problem, box), problem.key
    # Right choices at two checks do not vouch for a belief that neither was about.
    tries = [text for text in session.step(5).said if not (key and is_doubtful(text, key, box))]
    words = "\n".join(tries) if is_understood(session) else ""
    if key is None:
        return Learned(tools, words=words)
    taken = approach.taken(session, problem, box)
    own = {*tools, *approach.named_in(f"{problem.title}\n{problem.statement}", problem, box)}
    sentences = re.split(r"(?<=[.!?])\s+", taken.why if taken and taken.why else key.explanation)
    reason = " ".join(each for each in sentences if own.issuperset(approach.named_in(each, problem, box)))
    return Learned(tools, reason, words)
