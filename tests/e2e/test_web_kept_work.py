"""Work in the web app that something else overtakes: another tab, another session, or a grade that falls short."""

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, LISTED, PROPERTIES, only
from support.browser import browser as browser
from support.browser import world as world
from support.daemon import until
from support.pack import RULE

pytestmark = pytest.mark.browser


@only("http")
def test_two_tabs_share_what_is_typed_in_either(world):
    session = world.relay.begin()
    desk = world.device(DESKTOP)
    desk.open("Missing Number")
    desk.press("Open the editor")
    desk.write("a")
    first, second = desk.page, desk.context.new_page()
    second.goto(first.url)
    typed = "a"
    for letter, page in zip("bcde", (first, first, second, first), strict=True):
        until(lambda typed=typed: world.relay.get(f"/coach/draft?session={session}")["code"] == typed)
        desk.page = page
        desk.has_code(typed)
        desk.editor.press("End")
        desk.editor.press(letter)
        typed += letter
    for desk.page in (first, second):
        desk.has_code("abcde")
    until(lambda: world.relay.get(f"/coach/draft?session={session}")["code"] == "abcde")


def _overtaken(world, **start):
    old = world.relay.begin()
    phone = world.device()
    phone.open("Missing Number")
    phone.sees("Step 1 of 5")
    phone.context.set_offline(True)
    phone.field("Your design rule").fill("half a thought")
    phone.tab("Code")
    phone.write("on_the_bus = 1")
    world.relay.send("session_end", session=old)
    new = world.relay.send("session_start", slug="missing-number", **start)["data"]["session"]
    phone.context.set_offline(False)
    until(lambda: world.relay.get(f"/coach/draft?session={old}")["code"])
    return phone, new


def test_code_typed_offline_is_offered_in_the_session_begun_meanwhile(world):
    phone, new = _overtaken(world)
    phone.sees("Code from an earlier session")
    phone.shot("earlier")
    phone.page.reload()
    expect(phone.page.get_by_role("alert")).to_contain_text(["on_the_bus = 1", "half a thought"])
    assert phone.flaws() == []
    phone.press("Add to the editor")
    expect(phone.page.get_by_role("alert")).to_have_count(1)
    phone.tab("Code")
    phone.has_code("on_the_bus = 1")
    until(lambda: world.relay.get(f"/coach/draft?session={new}")["code"] == "on_the_bus = 1")


@only("http")
def test_a_retest_stays_cold_and_the_code_is_offered_after_it(world):
    phone, new = _overtaken(world, retest=True)
    phone.sees("offered back after the re-test")
    expect(phone.text("on_the_bus")).to_have_count(0)
    expect(phone.text("half a thought")).to_have_count(0)
    world.relay.send("session_end", session=new)
    phone.sees("on_the_bus")


@only("http")
def test_a_step_2_written_ahead_waits_for_a_step_1_that_falls_short(world):
    session = world.relay.begin()
    phone = world.device()
    phone.open("Missing Number")
    phone.sees("Step 1 of 5")
    phone.context.set_offline(True)
    phone.answer({"Your design rule": "bananas are yellow"})
    phone.press("Write step 2 meanwhile")
    phone.answer(PROPERTIES)
    expect(phone.pending).to_have_count(2)
    phone.context.set_offline(False)
    phone.sees("What you wrote for step 2 is kept")
    phone.shot("ahead")
    assert [each["status"] for each in world.relay.get("/coach/state")["steps"][:2]] == ["open", "locked"]
    phone.answer({"Your design rule": RULE})
    phone.sees("Step 1 passed")
    expect(phone.field("Property 2")).to_have_value(PROPERTIES["Property 2"])
    phone.press("Submit")
    phone.sees("Step 2 passed")
    assert world.said(session) == ["bananas are yellow", RULE, LISTED]


@only("http")
def test_code_written_ahead_does_not_force_a_step_2_whose_last_try_falls_short(world):
    session = world.relay.begin()
    for step, answer in ((1, RULE), (2, "req: banana"), (2, "req: banana")):
        world.relay.send("grade_step", session=session, step=step, answer=answer)
    phone = world.device()
    phone.open("Missing Number")
    phone.press("Use my own words")
    phone.context.set_offline(True)
    phone.answer({"Property 1": "banana"})
    phone.press("Write the code meanwhile")
    phone.write("ahead = 1")
    phone.press("Run")
    phone.tab("Coach")
    expect(phone.pending).to_have_count(2)
    phone.context.set_offline(False)
    expect(phone.page.get_by_role("alert")).to_contain_text("ahead = 1")
    expect(phone.page.get_by_role("alert")).to_contain_text("Finish that step, then run the code again")
    expect(phone.text("First send")).to_have_count(0)  # `req:` is how a terminal answers
    phone.shot("not-run")
    assert world.relay.get("/coach/state")["steps"][1]["status"] == "open"
