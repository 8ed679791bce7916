"""The ways into and out of a lesson in the web app, and what a phone may know of the learner's own code."""

import json

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, only
from support.browser import browser as browser
from support.browser import world as world
from support.daemon import cli, until
from support.lessons import DOCUMENT, RIGHT, STEP, repository
from support.web_lessons import IN_REPO, MINE, look, started, visit

pytestmark = [pytest.mark.browser, pytest.mark.confined]


@only("http")
def test_a_last_page_opens_the_problem_that_it_suggests(world):
    lesson = started(world, "lesson_start", goal="javascript-arrays", level="beginner", guidance="minimal")
    world.relay.send("lesson_act", lesson=lesson, action="end")
    phone = world.device()
    visit(world, phone, lesson)
    phone.sees("leetcode contains-duplicate --lang javascript")
    look(phone, "onward")
    phone.open("Open Contains Duplicate")
    expect(phone.page).to_have_title("Contains Duplicate · LeetCode Coach")
    expect(phone.page.get_by_role("combobox", name="Language")).to_have_value("javascript")


@only("firebase")
def test_a_repo_lesson_reaches_the_database_only_once_it_is_shared(world, home):
    repo = repository(home / "project", ("Begin", {"double.py": MINE}))
    lesson = started(world, "lesson_new", document=IN_REPO, folder=str(repo))
    desk = world.stranger(DESKTOP)
    desk.page.goto(f"http://127.0.0.1:{world.relay.port}/#login={world.relay.token}&to=/lesson/{lesson}")
    desk.write(draft := f"{MINE}# a private draft")
    desk.press("Run")
    desk.sees("1 of 2 cases pass")
    later = started(world, "lesson_new", document=DOCUMENT)
    until(lambda: world.cloud.get(f"lessons/{later}"))
    stored = json.dumps(world.cloud.get())
    assert [each for each in (lesson, "Secret project", "a private", str(repo)) if each in stored] == []
    phone = world.device()
    visit(world, phone, lesson)
    phone.sees("This lesson is not here")

    desk.press("Share with my phone")
    look(desk, "share")
    desk.press("Share")
    phone.press("Write code")
    phone.has_code(draft)
    phone.write(RIGHT)
    phone.press("Run")
    phone.sees("2 of 2 cases pass")
    desk.has_code(RIGHT)
    assert (repo / "double.py").read_text() == RIGHT
    phone.tab("Step")
    phone.sees(STEP["heading"])
    expect(phone.button("Make the branch")).to_have_count(0)


@only("http")
def test_the_web_flag_opens_the_lesson_signed_in(world, monkeypatch, home):
    monkeypatch.setenv("BROWSER", f"sh -c 'echo \"$0\" > {home}/opened' %s")
    assert cli("lesson", "python-recursion", "--level", "beginner", "--guidance", "guided", "--web").returncode == 0
    device = world.stranger()
    device.page.goto((home / "opened").read_text().strip())
    device.sees("Know when to stop")


def test_a_paused_lesson_stays_on_home_behind_twenty_newer_ones(world):
    paused = started(world, "lesson_new", document=DOCUMENT | {"title": "Left for later"})
    world.relay.send("lesson_act", lesson=paused, action="pause")
    for _ in range(21):
        world.relay.send("lesson_act", lesson=started(world, "lesson_new", document={"title": "Brief"}), action="end")
    world.relay.restart()
    phone = world.device()
    phone.sees("20 finished")
    phone.open("Left for later")
    phone.press("Resume")
    expect(phone.button("Resume")).to_have_count(0)
