"""Lessons in the web app: one in each mode, and with each kind of tutor."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from leetcode_coach.lessons.tutors import bundled
from support.browser import DESKTOP, PHONE, only
from support.browser import browser as browser
from support.browser import world as world
from support.daemon import CLI, cli
from support.lessons import RIGHT, STEP, WRONG, git, repository
from support.logs import write_log
from support.models import FakeModel, Held, Raw
from support.pack import BOX
from support.web_lessons import CLIPBOARD, IN_REPO, MINE, copied, look, more, started, ticks

pytestmark = [pytest.mark.browser, pytest.mark.confined]


@only("firebase")
def test_a_phone_finishes_a_bundled_lesson_through_a_lost_network(world):
    written = bundled.lessons()["python-counting"]
    first, *rest = written.steps
    phone = world.device(**CLIPBOARD)
    look(phone, "home")
    phone.page.get_by_role("button", name=written.title).click()
    expect(phone.field("Your goal")).to_have_value(written.goal)
    phone.page.get_by_role("radio", name="guided").check()
    look(phone, "intake")
    phone.press("Begin")
    phone.sees(f"Step 1 of {len(written.steps)}")
    expect(ticks(phone)).to_have_text([f"{case.name}: not run" for case in first.cases])
    look(phone, "step")
    phone.press("Hint")
    expect(phone.text(first.hints[0])).to_be_in_viewport()
    expect(phone.text("Hint 2")).to_have_count(0)

    phone.press("Write code")
    phone.has_code(first.starter_code)
    phone.sees("give how many of")
    phone.shot("lesson-code")
    attempt = "def in_stock(shelf, item):\n    print('looking')\n    return shelf[item]"
    phone.write(attempt)
    phone.press("Run")
    expect(ticks(phone)).to_contain_text(["passes", "KeyError", "KeyError"])
    expect(phone.page.locator(".lesson-code pre")).to_contain_text("looking")
    look(phone, "red")
    phone.press("Submit")
    expect(phone.text("1 of 3 so far")).to_be_in_viewport()
    look(phone, "retry")

    other = world.device(DESKTOP)
    other.open(written.title)
    other.has_code(attempt)
    other.shot("lesson-step")
    phone.press("Write code")
    phone.write(first.solution)
    phone.sees("Saved and synced")
    other.has_code(first.solution)
    other.context.close()

    phone.context.set_offline(True)
    phone.page.reload()
    phone.press("Write code")
    phone.has_code(first.solution)
    phone.press("Submit")
    expect(phone.text("Waiting to be delivered")).to_be_in_viewport()
    phone.context.set_offline(False)
    phone.press("Next")
    for step in rest:
        phone.sees(step.heading)
        phone.press("Write code")
        phone.write(step.solution)
        phone.press("Submit")
        if step.why:
            phone.field("In your own words").fill("it walks the list only once")
            phone.shot("lesson-why")
            phone.press("Answer")
            expect(phone.page.get_by_role("log", name="Conversation")).to_contain_text("only once")
        phone.press("Next")
    phone.sees("Well done!")
    look(phone, "last")
    assert first.solution in copied(phone, "Copy this page")
    phone.open("Done")
    phone.sees("1-day streak")
    phone.sees("1 finished")


@only("http")
def test_an_agent_teaches_a_repo_lesson_by_the_commands(world, home):
    repo = repository(home / "project", ("Begin", {"double.py": MINE}))

    def command(*words, given):
        (home / "given.json").write_text(json.dumps(given))
        done = cli("lesson", *words, home / "given.json", "--json")
        assert done.returncode == 0, done
        return json.loads(done.stdout)

    def heard(act):
        with subprocess.Popen([*CLI, "lesson", "watch", lesson, "--json"], stdout=subprocess.PIPE) as watcher:
            try:
                act()
                return json.loads(watcher.communicate(timeout=60)[0])
            finally:
                watcher.kill()

    lesson = command("new", given=IN_REPO | {"root": str(repo), "progress": {"total": 2}})["lesson"]
    desk = world.stranger(DESKTOP, **CLIPBOARD)
    desk.page.goto(f"{world.link()}&to=/lesson/{lesson}")
    desk.has_code(MINE)
    assert desk.page.url == f"{world.url}/#/lesson/{lesson}"
    look(desk, "repo")
    desk.is_live()
    expect(desk.page).to_have_title("Secret project · LeetCode Coach")
    expect(desk.button("Share with my phone")).to_have_count(0)  # none is set up
    desk.press("Make the branch")
    expect(desk.button("Make the branch")).to_have_count(0)
    assert git(repo, "branch", "--show-current").startswith("lesson-secret-project")

    (repo / "double.py").write_text(theirs := f"{MINE}# from my own editor\n")
    desk.write(WRONG)
    desk.press("Run")
    desk.sees("has been changed since the lesson read it")
    look(desk, "changed")
    desk.press("Load the file again")
    desk.has_code(theirs)
    assert (copied(desk, "Copy my text"), (repo / "double.py").read_text()) == (WRONG, theirs)
    desk.press("Dismiss")

    desk.write(RIGHT)
    news = heard(lambda: desk.press("Submit"))
    assert (news["action"], news["code"], news["results"]["verdict"]) == ("submit", RIGHT, "pass")
    desk.sees("Waiting for your coding agent")
    by_hand = {"heading": "In Rust", "task_md": "Print a greeting.", "file": "main.rs"}
    praise = {"status": "pass", "md": "**Neat.** <img src=x onerror=alert(1)> [More](javascript:alert(1))"}
    command("patch", lesson, given={"feedback": praise, "steps_append": by_hand, "clear_inbox": True})
    desk.sees("Neat. <img src=x")
    expect(desk.page.locator(".message img, .message [href]")).to_have_count(0)
    expect(desk.text("Waiting for your coding agent")).to_have_count(0)
    desk.press("Next")
    expect(desk.page.get_by_role("heading", name="In Rust")).to_be_focused()
    desk.write("fn main() {}")
    desk.press("Save")
    desk.sees("Saved in place")
    desk.press("Ask")
    desk.field("Question").fill("What is a *macro*?")
    assert heard(lambda: desk.page.keyboard.press("Enter"))["text"] == "What is a *macro*?"
    desk.sees("What is a *macro*?")
    command("patch", lesson, given={"phase": "done", "summary_md": "You doubled a list.", "clear_inbox": True})
    desk.sees("You doubled a list.")
    look(desk, "last")
    assert [(repo / name).read_text() for name in ("double.py", "main.rs")] == [RIGHT, "fn main() {}"]


@only("http")
def test_a_diff_lesson_opens_at_its_line_and_can_be_paused(world, home):
    before = "".join(f"LIMIT_{n} = {n}\n" for n in range(200)) + "\n\ndef mean(xs):\n\treturn sum(xs) / len(xs)\n"
    after = before.replace("\treturn", "\tif not xs:\n\t\treturn 0\n\treturn")
    repo = repository(home / "project", ("Begin", {"stats.py": before}), ("Cope with none", {"stats.py": after}))
    lesson = started(world, "lesson_start", mode="diff", folder=str(repo), change="HEAD")
    desk = world.device(DESKTOP)
    look(desk, "home")
    desk.open("Cope with none")
    look(desk, "intake")
    desk.press("Begin")
    expect(desk.editor.get_by_text("mean")).to_be_in_viewport()
    more(desk, "Pause")
    desk.sees("Paused")
    look(desk, "diff")
    desk.press("Resume")
    desk.press("Review my attempt")
    desk.sees("not there yet")
    desk.editor.focus()
    with desk.busy():
        for key in ("ArrowLeft", "Enter"):
            desk.page.keyboard.press(key)
        desk.page.keyboard.type("if not xs:\nreturn 0")
    desk.press("Submit")
    desk.press("Next")
    desk.sees("Well done!")
    assert "\tif not xs:\n\t\treturn 0" in world.relay.get(f"/coach/lessons/{lesson}")["page_md"]
    assert git(repo, "status", "--short") == ""


@only("http")
def test_a_drill_is_answered_in_words(world, home):
    missing = {"event": "req_check", "verdict": "incomplete", "missing": ["self-inverse"]}
    write_log(home / "sessions", "2026-03-01", "missing-number", missing)
    phone = world.device()
    phone.page.get_by_role("button", name="Drill").click()
    phone.field("Your answer").fill("no idea")
    phone.press("Submit")
    phone.sees("Type just one of the choices")
    look(phone, "drill")
    phone.page.reload()
    expect(phone.field("Your answer")).to_have_value("no idea")
    phone.field("Your answer").fill("self-inverse")
    phone.press("Submit")
    phone.field("In your own words").fill("x" * 9000)
    phone.press("Answer")
    phone.sees("over the limit of 8 KB")
    phone.field("In your own words").fill("the same value twice cancels out")
    phone.press("Answer")
    phone.sees("You mentioned")
    look(phone, "drill-check")
    lesson = world.relay.get("/coach/lessons")["lessons"][0]["id"]
    options = world.relay.get(f"/coach/lessons/{lesson}")["step"]["check"]["options"]
    (right,) = (each.name for each in BOX.entries if each.name in options and "self-inverse" in each.properties)
    phone.page.get_by_role("button", name=right).click()
    phone.sees("Second check")
    look(phone, "drill-second-check")
    phone.page.get_by_role("button", name="mixing 9 in again").click()
    phone.sees("The idea.")
    phone.press("Next")
    phone.open("Done")
    phone.sees("1 finished")
    expect(phone.page.get_by_role("button", name="Drill")).to_have_count(0)


@pytest.fixture
def model(monkeypatch):
    with FakeModel(Raw(400)) as model:
        for name, value in {"MODELS": "openai", "OPENAI_URL": f"{model.url}/v1", "OPENAI_MODEL": "small"}.items():
            monkeypatch.setenv(f"LEETCODE_COACH_{name}", value)
        yield model


@only("http")
def test_a_goal_goes_to_the_model_and_a_failed_first_step_is_tried_again(model, world):
    phone = world.device(PHONE)
    phone.field("What do you want to learn?").fill("list comprehensions")
    look(phone, "goal")
    phone.press("Start the lesson")
    expect(phone.field("Your goal")).to_have_value("list comprehensions")
    phone.page.get_by_role("radio", name="advanced").check()
    phone.press("Begin")
    expect(phone.button("Try again")).to_be_enabled()
    look(phone, "no-step")
    words = {name: STEP[name] for name in ("heading", "body_md", "task_md", "hints", "lang", "starter_code")}
    cases = [{"name": "three", "args_json": "[[1, 2, 5]]", "expected_json": "[2, 4, 10]"}]
    rest = {"concept": "comprehensions", "solution": RIGHT, "entry": "double_all", "cases": cases, "why": ""}
    model.script = [held := Held(json.dumps(words | rest))]
    phone.press("Try again")
    expect(phone.text("The tutor is thinking")).to_be_in_viewport()
    held.release.set()
    expect(phone.text(STEP["heading"])).to_be_in_viewport()
    assert ("list comprehensions" in model.told(), "advanced" in model.told()) == (True, True)
    phone.open("Home")
    expect(phone.field("What do you want to learn?")).to_have_value("")
