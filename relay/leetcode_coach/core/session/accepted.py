"""Applies the result of polling LeetCode for an Accepted to a session. Only a change of status is logged."""

from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.session import events as e
from leetcode_coach.core.session import outcomes
from leetcode_coach.core.session.turn import Turn

_SEEN = "LeetCode accepted your solution."
_NEWS: dict[e.ProbeNews, str] = {
    "not_yet": "LeetCode has not accepted a solution yet. I check once a minute, and step 5 opens when it does.",
    "unknown": (
        "I cannot tell whether LeetCode has accepted it. {why} I will keep checking. "
        "If it was accepted, you can move on from step 4 yourself."
    ),
    "paused": "You have been away for two hours, so I have stopped checking LeetCode. Send any message to go on.",
}


def record_probe(turn: Turn, accepted_at: int | None, news: e.ProbeNews | None, why: str = "") -> None:
    """Passes step 4 if the latest known Accepted, `accepted_at`, came after the start. Otherwise reports `news`."""
    session = turn.session
    if not session.awaits_accepted:
        return
    if accepted_at is not None and accepted_at > session.start.at:
        if not session.code_seen:
            turn.log(outcomes.code_event(turn, "accepted"))
        outcomes.record(turn, 4, Grade("pass", _SEEN, "accepted"))
        turn.say("accepted", f"**Step 4 passed.** {_SEEN}", "system")
    elif news and news != ("paused" if session.probe_paused else session.probe):
        turn.say_unscreened(e.Chat("system", "probe", _NEWS[news].format(why=why), probe=news))
