"""`leetcode skill`, and the `leetcode session` commands that the skill has an agent use."""

import json
import re
import subprocess

import pytest

from leetcode_coach.library import session_log
from leetcode_coach.library.phase_gate import PhaseGate
from leetcode_coach_clients.commands.app import app
from leetcode_coach_clients.commands.skill import SKILLS, shipped
from support.commands import names_in
from support.daemon import cli
from support.desk import Desk
from support.pack import BOX, CATALOG, POSTMORTEM, REQ, RIGHT, RULE, WRONG, right_letter

THEIRS = {"model": "é", "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "chime"}]}], "Other": []}}


@pytest.fixture(autouse=True)
def agent(home, monkeypatch):
    folder = home / "the agent's"
    folder.mkdir()
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(folder))
    return folder


def status(*args, **given):
    done = cli("skill", *args, "--json", **given)
    assert done.returncode == 0, done.stderr
    shown = json.loads(done.stdout)
    return {each["status"] for each in shown["skills"]}, shown["hook"]


def session(*args, stdin=""):
    done = cli("session", *args, "--json", stdin=stdin)
    outcome = json.loads(done.stdout)
    assert done.returncode == (not outcome["ok"])
    return outcome


def test_the_hook_needs_consent_and_all_else_in_the_settings_stays(agent, home):
    page, real = agent / "settings.json", home / "dot-file.json"
    real.write_text("\ufeff" + json.dumps(THEIRS))
    real.chmod(0o640)
    page.symlink_to(real)
    before = real.read_bytes()
    assert (status("install"), real.read_bytes()) == (({"installed"}, False), before)
    assert status("install", stdin="Yes\n") == status("install") == ({"installed"}, True)
    theirs, ours = json.loads(page.read_text())["hooks"]["Stop"]
    assert (theirs, page.is_symlink(), real.stat().st_mode & 0o777) == (THEIRS["hooks"]["Stop"][0], True, 0o640)

    (home / "transcript").write_text(json.dumps({"type": "user", "message": {"content": "/leetcode-coach 268"}}))
    call = json.dumps({"transcript_path": str(home / "transcript"), "last_assistant_message": "Use XOR."})
    done = subprocess.run(ours["hooks"][0]["command"], shell=True, input=call, capture_output=True, text=True)
    assert json.loads(done.stdout)["decision"] == "block"
    shim = agent / "skills" / "leetcode-coach" / "stop-gate"
    assert subprocess.run([shim, home / "no-python"], capture_output=True).returncode == 0

    assert status("uninstall") == ({"not installed"}, False)
    assert (json.loads(page.read_text()), list((agent / "skills").iterdir())) == (THEIRS, [])


@pytest.mark.parametrize("text", ['{"model": ', "[]", '{"hooks": {"Stop": {}}}'])
def test_settings_that_cannot_be_read_are_left_alone(agent, text):
    (agent / "settings.json").write_text(text)
    done = cli("skill", "install", "--hook")
    assert (done.returncode, "nothing was changed" in done.stderr) == (2, True)
    assert [(each.name, each.read_text()) for each in agent.iterdir()] == [("settings.json", text)]


def test_a_skill_that_the_user_changed_is_not_lost(agent):
    status("install", "--no-hook")
    page = agent / "skills" / "leetcode-coach" / "SKILL.md"
    page.write_text("mine")
    page.with_name("notes").touch()
    assert all("--force" in cli("skill", action).stderr for action in ("install", "uninstall"))
    assert (page.read_text(), status("show", "leetcode-coach")) == ("mine", ({"changed"}, False))
    status("uninstall", "--force")
    assert [each.name for each in page.parent.iterdir()] == ["notes"]


def test_each_skill_is_named_for_its_folder_and_ours_covers_every_action():
    for name in shipped():
        assert (SKILLS / name / "SKILL.md").read_text().startswith(f"---\nname: {name}\ndescription: ")
    page = cli("skill", "show", "leetcode-coach").stdout
    actions = names_in(app["session"])
    assert len(actions) == 11
    assert all(re.search(rf"`{action}`|leetcode session {action} ", page) for action in actions)


@pytest.mark.long
@pytest.mark.confined
def test_a_whole_session_by_commands(relay, home):
    began = session("start", "missing", "number")
    assert (began["resumed"], began["messages"][0]["kind"]) == (False, "statement")
    relay.begin("majority-element")
    ours = ("--session", began["session"])
    assert session("run", *ours, stdin=RIGHT)["code"] == "phase_locked"
    assert session("force", *ours)["code"] == "cannot_force"
    stopped = session("check", *ours, stdin="Try XOR.")
    assert (stopped["kinds"], "XOR" in json.dumps(stopped)) == (["name"], False)
    assert session("say", *ours, stdin="\ufeffis it $(xor)?\r\n")["messages"][0]["text"] == "is it $(xor)?"
    assert session("check", "Try XOR.", *ours)["ok"]
    assert [each["kind"] for each in session("hint")["messages"]] == ["hint"]
    assert [session("answer", stdin=text)["state"]["step"] for text in (RULE, REQ, "xor,\n")] == [2, 3, 4]
    (home / "wrong.py").write_text(WRONG)
    assert session("run", home / "wrong.py")["data"]["verdict"] == "fail"
    assert session("check", stdin=RIGHT)["kinds"] == ["code"]
    assert session("run", stdin=RIGHT)["state"]["step"] == 5
    state = session("answer", POSTMORTEM)["state"]
    for _ in range(2):
        state = session("answer", right_letter(state))["state"]
    assert (state["session"]["end_reason"], state["session"]["standing"]) == ("done", "solid")
    assert session("check", stdin=RIGHT)["ok"]


def test_resuming_revealing_ending_and_bad_input(relay):
    assert "session start" in cli("session", "hint").stderr
    sid = relay.begin()
    assert (session("start", 268)["session"], session("answer", REQ)["state"]["step"]) == (sid, 3)
    for bad in (("say",), ("state", "--session", "a&b"), ("check", "-")):
        done = cli("session", *bad, stdin="x" * 70_000 * ("-" in bad))
        assert (done.returncode, done.stdout, "Traceback" in done.stderr) == (2, "", False)
    assert "step 3 of 5" in cli("session", "state").stdout
    assert "class Solution" in cli("session", "reveal").stdout
    assert session("start", "my-own", "--statement", "-", stdin="Count the words.")["ok"]
    assert session("end")["state"]["session"]["end_reason"] == "ended"


@pytest.mark.parametrize("slug", ["missing-number", "daily-temperatures", "merge-intervals", "rank-scores"])
def test_an_agent_may_pass_on_all_that_the_coach_says(slug):
    desk = Desk()
    gate = PhaseGate(session_log.log_of(desk.begin(slug)), BOX)
    assert gate.withheld(CATALOG.problems[slug].problem.solution)
    for _ in range(3):
        desk.do("hint")
        desk.do("grade_step", step=desk.view["step"], answer="it should be quick")
        if desk.view["step"] == 1:
            desk.do("grade_step", step=1, dispute=True)
    said = [each["text"] for each in desk.coach.chat_after(None, desk.sid).values()]
    assert [(text, leak) for text in (*said, desk.view["prompt"]) for leak in gate.withheld(text)] == []


def test_a_tilde_that_names_no_user_is_part_of_the_name(home, monkeypatch):
    monkeypatch.chdir(home)
    assert cli("skill", "install", "--no-hook", "--dir", "~no-such-user").returncode == 0
    assert (home / "~no-such-user" / "skills" / "leetcode-coach" / "SKILL.md").exists()
