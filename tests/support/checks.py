"""Getting through the checks of step 5."""

from support.pack import POSTMORTEM, REQ, RIGHT, RULE, SHAPE, SQL_POSTMORTEM, right_choice
from support.play import Play


def choose(client, sid, *, right=True, problem=None):
    """Answers the open check by either transport, and returns the result."""
    view = client.get(f"/coach/state?session={sid}")
    choice = (right_choice(view, problem) + (not right)) % 4
    return client.send("grade_step", session=sid, step=view["step"], choice=choice, check=view["check_id"])


def explain(client, sid, words=POSTMORTEM):
    """The learner's words, then the right choice at both checks. Returns the last result."""
    assert client.send("grade_step", session=sid, step=5, answer=words)["data"]["grade"] == "partial"
    assert choose(client, sid)["data"]["grade"] == "partial"
    return choose(client, sid)


def to_step_5(client, slug="missing-number", **start):
    """For missing-number, or a copy of it. Returns the session's id."""
    sid = client.send("session_start", slug=slug, **start)["data"]["session"]
    for step, given in enumerate(({"answer": RULE}, {"answer": REQ}, {"picks": ["XOR"]}), 1):
        assert client.send("grade_step", session=sid, step=step, **given)["data"]["grade"] == "pass"
    assert client.send("run_code", session=sid, code=RIGHT)["data"]["verdict"] == "pass"
    return sid


def right_options(slug="missing-number", requirements=REQ, picks=("XOR",), words=POSTMORTEM):
    """The words of the right option at each check of a first session, for input that is written in advance.

    Letters would not do, since each session shuffles the options.
    """
    play, options = Play(slug), []
    play.say(requirements)
    play.pick(*picks)
    play.run("pass")
    play.answer(5, words)
    for _ in range(2):
        options.append(play.view["check"]["options"][right_choice(play.view)])
        play.choose()
    return options


def sql_right_options(words=SQL_POSTMORTEM):
    return right_options("duplicate-emails", SHAPE, ("GROUP BY", "HAVING"), words)
