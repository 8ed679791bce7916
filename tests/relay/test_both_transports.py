"""The same scenarios over loopback HTTP and through the database, against the real relay."""

import pytest

from support.checks import explain
from support.cloud import Cloud
from support.daemon import RelayProcess, new_rid, until
from support.pack import POSTMORTEM, REQ, RIGHT, RULE, SHAPE, SQL_POSTMORTEM, SQL_RIGHT, SQL_RULE
from support.phone import Phone


@pytest.fixture(params=["desktop", pytest.param("phone", marks=pytest.mark.node)])
def client(request, home, monkeypatch):
    if request.param == "desktop":
        yield request.getfixturevalue("relay")
        return
    with Cloud() as cloud:
        for name, value in cloud.env.items():
            monkeypatch.setenv(name, value)
        with RelayProcess(home / "relay"):
            yield Phone(cloud)


@pytest.mark.confined
def test_two_sessions_go_from_start_to_done(client, home, request):
    for slug, rule, needs, picks, code, postmortem in [
        ("missing-number", RULE, REQ, ["XOR"], RIGHT, POSTMORTEM),
        ("duplicate-emails", SQL_RULE, SHAPE, ["group by", "having"], SQL_RIGHT, SQL_POSTMORTEM),
    ]:
        sid = client.begin(slug)
        assert client.send("run_code", session=sid, code=code)["code"] == "phase_locked"
        client.send("grade_step", session=sid, step=1, answer=rule)
        client.send("chat", session=sid, text=needs)
        client.send("grade_step", session=sid, step=3, picks=picks)
        run = client.send("run_code", session=sid, code=code)["data"]
        assert (run["verdict"], run["error"], run["counterexample"]) == ("pass", None, None)
        last = explain(client, sid, postmortem)
        view = client.get(f"/coach/state?session={sid}")
        assert (view["rev"], view["session"]["end_reason"]) == (last["state_rev"], "done")
        assert len(client.get(f"/coach/chat?session={sid}")) == view["chat_count"]
    transport = request.node.callspec.params["client"]
    assert all(f'"transport":"{transport}"' in log.read_text() for log in (home / "sessions").iterdir())


@pytest.mark.sampled(1)
def test_a_resend_takes_effect_once_and_a_late_answer_is_refused(client):
    sid, rid = client.begin(), new_rid()
    first = client.send("grade_step", rid, session=sid, step=1, answer=RULE)
    assert client.send("grade_step", rid, session=sid, step=1, answer=RULE) == first
    assert client.send("grade_step", session=sid, step=1, answer=RULE)["code"] == "step_done"
    assert client.send("chat", session=sid, text="x" * 8193)["code"] == "bad_request"
    assert client.get(f"/coach/state?session={sid}")["chat_count"] == 3


@pytest.mark.sampled(1)
def test_a_session_can_be_named_by_the_request_that_began_it(client):
    first, again = new_rid(), new_rid()
    client.send("session_start", first, slug="missing-number")
    assert client.send("session_start", again, slug="missing-number")["code"] == "session_live"
    assert [client.send("hint", session=f"start:{rid}")["data"]["rung"] for rid in (first, again)] == ["H0", "H1"]
    assert client.send("hint", session=f"start:{new_rid()}")["code"] == "not_live"


@pytest.mark.sampled(1)
def test_a_draft_is_never_saved_over_one_that_its_writer_has_not_seen(client):
    sid = client.begin()
    assert client.send("draft_save", session=sid, code="one", base=0)["data"] == {"version": 1}
    refusal = client.send("draft_save", session=sid, code="two", base=0)
    assert (refusal["code"], refusal["draft"]["code"]) == ("draft_conflict", "one")
    assert client.send("draft_save", session=sid, code="one", base=0)["data"] == {"version": 1}
    assert client.send("draft_save", session=sid, code="", base=1)["data"] == {"version": 2}
    until(lambda: client.get(f"/coach/draft?session={sid}")["code"] == "")
