"""The Stop hook, on transcripts in the agent's form. No real agent runs here."""

import json
import subprocess
import sys

import pytest

from leetcode_coach.library import session_log
from leetcode_coach.library.stop_hook import verdict
from support.desk import Desk
from support.pack import RIGHT

NAME, CODE, FINE = "Have you thought of XOR?", f"```python\n{RIGHT}\n```", "What would you do by hand with three?"


def user(content, **more):
    return {"type": "user", "message": {"content": content}, **more}


def agent(*blocks):
    return {"type": "assistant", "message": {"content": list(blocks)}}


def text(words):
    return {"type": "text", "text": words}


def call(name, **given):
    return agent({"type": "tool_use", "id": name, "name": name, "input": given})


def result(name, content):
    return user([{"type": "tool_result", "tool_use_id": name, "content": content}])


def raw(*entries):
    return "".join(json.dumps(entry, ensure_ascii=False) + "\n" for entry in entries)


SKILL = call("Skill", skill="leetcode-coach")


def hook(given):
    data = given if isinstance(given, bytes) else json.dumps(given).encode()
    done = subprocess.run([sys.executable, "-P", "-m", "leetcode_coach.stop_gate"], input=data, capture_output=True)
    assert (done.returncode, b"Traceback" in done.stderr) == (0, False)
    return json.loads(done.stdout or "{}").get("decision")


@pytest.fixture
def log(monkeypatch):
    path = session_log.log_path("missing-number")
    monkeypatch.setenv("LEETCODE_COACH_LOG", str(path))
    return path


@pytest.mark.parametrize(
    ("entry", "acts"),
    [
        (SKILL, True),
        (user("<command-message>x</command-message>\n<command-name>/leetcode-coach</command-name>"), True),
        (user([text("Base directory for this skill: /a/skills/leetcode-coach\n\nText")], isMeta=True), True),
        (user("mend a bug in leetcode-coach, in the /leetcode-coach skill"), False),
        (agent(text("<command-name>/leetcode-coach</command-name>")), False),
        (result("Read", "Base directory for this skill: /a/skills/leetcode-coach\n"), False),
        (call("Read", file_path="/a/skills/leetcode-coach/SKILL.md"), False),
        (call("Skill", skill="leetcode-coach-notes"), False),
        (SKILL | {"isSidechain": True}, False),
    ],
)
def test_it_acts_only_where_the_skill_is_in_use(entry, acts):
    assert [bool(verdict(raw(entry), reply)) for reply in (NAME, CODE, FINE)] == [acts, acts, False]


@pytest.mark.sampled(4)
@pytest.mark.parametrize(
    ("entry", "allowed"),
    [
        (user("is it\u2028xor?"), True),
        (user([text("is it xor?")]), True),
        (user("<command-name>/leetcode-coach</command-name>\n<command-args>xor?</command-args>"), True),
        (result("Bash", "XOR"), False),
        (result("Bash", [text("XOR")]), False),
        (user("Stop hook feedback:\nYou named XOR"), False),
        (user("XOR", isMeta=True), False),
        (user("They spoke of XOR", isCompactSummary=True), False),
        (user("go on <system-reminder>XOR</system-reminder>"), False),
        (user("<bash-stdout>XOR</bash-stdout>"), False),
        (user("Missing Number\nTags: XOR"), False),
        (agent(text("XOR")), False),
    ],
)
def test_only_what_the_learner_typed_is_allowed(log, entry, allowed):
    assert (verdict(raw(entry), NAME) is None) == allowed


def test_the_reason_does_not_repeat_the_leak(log):
    reason = verdict("", f"{NAME}\n{CODE}")
    assert [word in reason.lower() for word in ("technique", "code", "xor", "sum", "nums")] == [1, 1, 0, 0, 0]


@pytest.mark.parametrize(
    ("event", "stopped"),
    [("req", [True, True]), ("code", [False, True]), ("reveal", [False, False]), ("session_end", [False, False])],
)
def test_it_follows_the_log(log, event, stopped):
    session_log.append(log, event)
    assert [bool(verdict("", reply)) for reply in (NAME, CODE)] == stopped


def test_a_typed_reveal_holds_until_the_next_problem():
    said = [SKILL, user(" Reveal ")]
    assert verdict(raw(*said), CODE) is None
    assert verdict(raw(*said, call("Bash", command="leetcode session start 1")), CODE)
    assert verdict(raw(SKILL, user("do not reveal it")), CODE)


def test_with_no_variable_it_finds_the_session_that_the_skill_began():
    desk = Desk()
    began = json.dumps({"session": desk.begin()})
    said = raw(SKILL, call("Bash", command="/a/bin/leetcode session start 268 --json"), result("Bash", began))
    desk.begin("majority-element")
    assert verdict(said, CODE)
    desk.send("session_end", session=json.loads(began)["session"])
    assert verdict(said, CODE) is None


def test_a_log_that_cannot_be_read_allows_nothing(home, monkeypatch):
    monkeypatch.setenv("LEETCODE_COACH_LOG", str(home))
    assert verdict("", NAME)


def test_the_transcript_bounds_rewrites_and_can_give_the_reply(log):
    back = [agent(text(NAME)), user(f"Stop hook feedback:\n{verdict('', NAME)}", isMeta=True)]
    assert [bool(verdict(raw(user("hi"), *back * n, back[0]), "")) for n in range(3)] == [True, True, False]
    assert verdict(raw(*back * 2, user("and now?")), NAME)


@pytest.mark.long
def test_rewrites_are_bounded_with_no_transcript(log, home):
    given = {"session_id": "../a", "transcript_path": str(home / "gone"), "last_assistant_message": NAME}
    decisions = [hook(given | {"stop_hook_active": again}) for again in (False, True, True, False)]
    assert decisions == ["block", "block", None, "block"]


@pytest.mark.long
def test_rewrites_are_bounded_with_nowhere_to_count(log, home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("LEETCODE_COACH_DATA_DIR", str(home / "file"))
    assert [hook({"last_assistant_message": NAME, "stop_hook_active": on}) for on in (False, True)] == ["block", None]


@pytest.mark.long
def test_it_never_crashes(log, home):
    odd = [[1], {"type": "user"}, user(None), user([7, {"type": "text"}]), call("Skill"), {"message": 3}]
    (home / "odd").write_bytes(raw(*odd).encode() + b"\xff{" + b"[" * 5000)
    assert hook({"transcript_path": str(home / "odd"), "last_assistant_message": f"\ud800 {NAME}"}) == "block"
    assert [hook(given) for given in (b"", b"\xff", b"[]", {"transcript_path": 5})] == [None] * 4
