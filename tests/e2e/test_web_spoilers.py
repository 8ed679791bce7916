"""The web app ties no unsolved or due problem to its technique, unless the learner asks for that."""

import time

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, PHONE, only
from support.browser import browser as browser
from support.browser import world as world
from support.pack import POSTMORTEM, REQ, RIGHT

pytestmark = pytest.mark.browser
SHOW = "Show my last session, with its answers"


def days_later(device, days):
    device.page.clock.set_fixed_time(time.time() + days * 86400)
    device.page.reload()


@only("http")
@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_home_names_a_technique_only_while_asked(world, size):
    device = world.device(size)
    home, box = device.page.get_by_role("main"), device.page.get_by_role("searchbox")
    expect(home).not_to_contain_text("Monotonic stack")
    device.shot("home")
    device.press("By technique")
    expect(device.page.locator("section.cluster", has_text="Monotonic stack")).to_contain_text("Largest Rectangle")
    device.shot("techniques")
    assert device.flaws() == []

    box.fill("largest rect")
    device.sees("Largest Rectangle in Histogram")
    expect(home).not_to_contain_text("Monotonic stack")
    box.fill("monotonic")
    expect(home).not_to_contain_text("Largest Rectangle")
    device.page.reload()
    device.sees("Largest Rectangle in Histogram")
    expect(home).not_to_contain_text("Monotonic stack")


@pytest.mark.confined
def test_a_finished_session_says_when_its_re_test_is_and_is_covered_by_then(world):
    session = world.relay.begin()
    world.relay.send("chat", session=session, text=REQ)
    world.relay.send("grade_step", session=session, step=3, picks=["XOR"])
    world.relay.send("run_code", session=session, code=RIGHT)
    devices = [world.device(PHONE), world.device(DESKTOP)]
    for device in devices:
        device.open("Step 5 of 5")
    devices[0].answer({"Your post-mortem": POSTMORTEM})
    world.pass_checks(devices[0])
    for device in devices:
        device.sees("Re-test 1 of 2 is in 3 days, on ")
        device.shot("finished")
    for device in devices:
        days_later(device, 3)
        device.sees("Re-test 1 of 2 is due now")
        expect(device.button("Start re-test")).to_be_visible()
        for spoiler in ("XOR", "cancel", "sum(range", "Bit Manipulation"):
            expect(device.page.locator("body")).not_to_contain_text(spoiler, ignore_case=True)
        device.shot("due")
        assert device.flaws() == []
        device.press(SHOW)
        device.sees(POSTMORTEM)


@only("http")
def test_a_revealed_solution_is_covered_from_the_next_day(world):
    world.relay.send("reveal", session=world.relay.begin())
    phone = world.device()
    phone.open("Missing Number")
    phone.sees("Solution revealed")
    days_later(phone, 1)
    expect(phone.button(SHOW)).to_be_visible()
    expect(phone.page.locator("body")).not_to_contain_text("XOR")
    phone.press("Start")
    phone.sees("Step 1 of 5")
