"""A double click, tap or key press spends one hint or one try, even when the relay answers between the two."""

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, PHONE, only
from support.browser import browser as browser
from support.browser import world as world
from support.pack import REQ, RULE

pytestmark = [pytest.mark.browser, only("http")]


def begin(world, size):
    session = world.relay.begin()
    device = world.stranger(size)
    device.page.clock.install(time=0)
    world.admit(device)
    device.open("Missing Number")
    return session, device


def twice(device, name, how, answered):
    """The page's clock stands still between the two, so the speed of the machine makes no difference."""
    page, button = device.page, device.button(name)
    expect(button).to_be_enabled()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 10)
    for count in (1, 2):
        box = button.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if how == "tap":
            page.touchscreen.tap(x, y)
        elif how == "key":
            button.press("Enter")
        else:
            page.mouse.move(x, y)
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
        device.sees(answered)
        expect(button).to_be_enabled()
        if how == "slow click":
            page.clock.run_for(800)
    page.clock.resume()


@pytest.mark.parametrize("how", ["click", "slow click", "tap", "key"])
def test_one_hint_and_one_try(world, how):
    session, device = begin(world, PHONE if how == "tap" else DESKTOP)
    twice(device, "Hint", how, "Hint 1 of 4")
    device.field("Your design rule").fill("bananas are yellow")
    twice(device, "Submit", how, "Step 1 is")
    device.say("and that is all")
    expect(device.pending).to_have_count(0)
    state = world.relay.get(f"/coach/state?session={session}")
    assert (state["rung"], state["steps"][0]["attempts"]) == ("H0", 1)
    device.press("Hint")
    device.sees("Hint 2 of 4")


@pytest.mark.confined
def test_one_run(world):
    session, device = begin(world, DESKTOP)
    for step, answer in enumerate((RULE, REQ), 1):
        world.relay.send("grade_step", session=session, step=step, answer=answer)
    device.press("Open the editor")
    device.write("1 / 0")
    twice(device, "Run", "click", "ZeroDivisionError")
    device.say("and that is all")
    expect(device.pending).to_have_count(0)
    assert sum("1 / 0" in text for text in world.said(session)) == 1
