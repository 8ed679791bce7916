"""What the web app shows where no case can judge a lesson's step: pasted output, checks and comparisons."""

import pytest
from playwright.sync_api import expect

from leetcode_coach.lessons.tutors import bundled
from support.browser import DESKTOP, PHONE, only
from support.browser import browser as browser
from support.browser import world as world
from support.daemon import until
from support.lessons import STEP, repository
from support.web_lessons import CLIPBOARD, copied, look, more, started, visit

pytestmark = [pytest.mark.browser, pytest.mark.confined]


@only("http")
def test_a_run_by_hand_is_pasted_and_a_refusal_keeps_what_was_typed(world):
    script = {"heading": "Sort", "task_md": "Sort it.", "lang": "bash", "files": {"fruit.txt": "pear\nfig\n"}}
    by_hand = {"heading": "In Rust", "task_md": "Print a greeting.", "file": "main.rs"}
    lesson = started(world, "lesson_new", document={"title": "Odds and ends", "steps": [script, by_hand, STEP]})
    phone = world.device(**CLIPBOARD)
    visit(world, phone, lesson)
    phone.sees("pear")
    look(phone, "bash")
    phone.press("Write code")
    phone.write("sort fruit.txt")
    phone.press("Run")
    expect(phone.page.locator(".lesson-code pre")).to_have_text("fig\npear\n")
    phone.tab("Step")
    more(phone, "Skip this step")
    phone.sees("In Rust")
    phone.press("Write code")
    phone.write("fn main() {}")
    phone.press("Run")
    phone.field("What you saw when you ran it").fill("hello")
    look(phone, "by-hand")
    phone.press("Submit")
    assert world.relay.get(f"/coach/lessons/{lesson}/watch?wait=30")["text"] == "hello"

    phone.press("Write code")
    phone.context.set_offline(True)
    phone.sees("No network")
    phone.write("fn main() { late(); }")
    phone.press("Submit")
    world.relay.send("lesson_act", lesson=lesson, action="skip")
    phone.context.set_offline(False)
    expect(phone.text("The lesson has moved to another step")).to_be_in_viewport()
    look(phone, "refused")
    assert copied(phone, "Copy my text") == "fn main() { late(); }\nhello"
    more(phone, "End this lesson")
    phone.press("Keep working")
    more(phone, "End this lesson")
    phone.press("End lesson")
    phone.sees("Every start counts")


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
@only("firebase")
def test_a_why_is_said_in_words_and_then_settled_by_two_checks(world, size):
    lesson = started(world, "lesson_start", goal="python-recursion", level="beginner", guidance="guided")
    route = f"/coach/lessons/{lesson}"
    until(lambda: world.relay.get(route)["step"])
    solution = bundled.lessons()["python-recursion"].steps[0].solution
    world.relay.send("lesson_act", lesson=lesson, action="submit", code=solution)
    device = world.device(size)
    visit(world, device, lesson)
    device.press("I don’t know")
    device.sees("not count as a try")
    look(device, "why-again")
    device.field("In your own words").fill("infinite recursion")
    device.press("Answer")
    device.sees("You mentioned “infinite”")
    look(device, "check")
    wrong = device.page.get_by_role("button", name="It stops by itself")
    wrong.dblclick(delay=100)
    device.sees("Python sees nothing special in 0")
    expect(wrong).to_be_disabled()
    look(device, "check-wrong")
    assert len(world.relay.get(route)["step"]["check"]["ruled_out"]) == 1
    device.page.get_by_role("button", name="It goes on below 0").click()
    expect(device.text("Second check")).to_be_in_viewport()
    expect(device.text("Nothing would stop the calls")).to_have_count(0)
    look(device, "second-check")
    device.page.get_by_role("button", name="each call makes another").click()
    expect(device.text("Nothing would stop the calls")).to_be_in_viewport()


@only("http")
def test_a_change_that_no_rule_can_judge_is_shown_beside_the_original(world, home):
    before = "def top(xs):\n    return xs[0]\n"
    commits = (
        ("Begin", {"a.py": before}),
        ("Give the largest\n\nThe list is not sorted.", {"a.py": before.replace("xs[0]", "max(xs)")}),
    )
    body = {"folder": str(repository(home / "project", *commits)), "level": "beginner", "guidance": "guided"}
    phone = world.device()
    visit(world, phone, started(world, "lesson_start", mode="diff", change="HEAD", **body))
    phone.sees("The list is not sorted.")
    look(phone, "purpose")
    phone.press("Write code")
    phone.write(before.replace("xs[0]", "sorted(xs)[-1]"))
    phone.press("Submit")
    expect(phone.page.locator(".lesson-check pre")).to_contain_text(["sorted(xs)[-1]", "max(xs)"])
    look(phone, "compare")
    phone.page.get_by_role("button", name="Mine does the same job").click()
    phone.press("Next")
    phone.sees("Unchecked")
