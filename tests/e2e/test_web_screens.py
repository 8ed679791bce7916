"""Search, look-ups, the dock, results and panes: that each is where a learner needs it."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, PHONE, only
from support.browser import browser as browser
from support.browser import world as world
from support.pack import REQ, RULE, SHAPE

pytestmark = [pytest.mark.browser, only("http")]
both_sizes = pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])


def in_editor(world, size, slug="missing-number", step_2=REQ):
    world.relay.send("chat", session=world.relay.begin(slug), text=step_2)
    device = world.device(size)
    device.open("Step 3 of 5")
    if size is PHONE:
        device.tab("Code")
    else:
        device.press("Open the editor")
    return device


@both_sizes
def test_search_puts_the_named_problem_first_and_back_keeps_it(world, size):
    device = world.device(size)
    box, found = device.page.get_by_role("searchbox"), device.page.get_by_label("Search results").get_by_role("link")
    for query, first in (("1", "1. Two Sum"), ("#15", "15. 3Sum"), ("19", "19. Remove"), ("TWO  sum", "1. Two Sum")):
        box.fill(query)
        expect(found.first).to_contain_text(first)
    device.shot("search")
    for back in (device.page.go_back, lambda: device.open("All problems")):
        found.nth(1).click()
        expect(device.button("Start")).to_be_visible()
        back()
        expect(box).to_have_value("TWO  sum")
        expect(found.first).to_be_in_viewport()


def test_failed_look_ups_do_not_pile_up(world):
    phone = world.device()
    phone.find("No Such Thing")
    phone.press("Start")
    expect(phone.page.get_by_role("alert")).to_be_visible()
    phone.open("All problems")
    phone.page.get_by_role("searchbox").fill("")
    expect(phone.page.get_by_role("main")).not_to_contain_text("No Such Thing")

    phone.context.set_offline(True)
    for name in ("Nor This", "Nor That"):
        phone.find(name)
        phone.press("Start")
        phone.sees("Waiting to be delivered")
        phone.open("All problems")
    phone.page.get_by_role("searchbox").fill("")
    phone.context.set_offline(False)
    phone.sees("Could not open Nor That and 1 more.")
    expect(phone.page.get_by_role("region", name="Continue")).to_have_count(0)
    phone.text("Could not open").scroll_into_view_if_needed()
    phone.shot("not-found")
    phone.press("Dismiss")
    expect(phone.text("Could not open")).to_have_count(0)


@both_sizes
def test_submit_stays_beside_chat_and_move_on_comes_before_the_toolbox(world, size):
    device = world.device(size)
    device.start("Missing Number")
    device.press("Chat")
    device.field("Message").fill("half a thought")
    device.shot("chat")
    assert device.flaws() == []
    device.answer({"Your design rule": RULE})
    device.sees("Step 1 passed")
    expect(device.field("Message")).to_have_value("half a thought")
    device.press("Close the message box")

    session = world.live_session()
    world.relay.send("chat", session=session, text=REQ)
    for pick in ("trie", "heap", "stack"):
        world.relay.send("grade_step", session=session, step=3, picks=[pick])
    expect(device.button("Move on without a pass")).to_be_in_viewport(ratio=1)
    device.shot("move-on")
    device.press("Move on without a pass")
    device.sees("Step 4 of 5")


@pytest.mark.confined
@both_sizes
def test_typing_begins_in_the_starters_body_and_an_error_stays_in_its_card(world, size):
    device = in_editor(world, size)
    device.editor.focus()
    # The browser puts its caret at the start, and the editor then moves it. No hand types sooner than that.
    device.page.wait_for_function(
        "(box) => box.getRootNode().getSelection().anchorOffset > 0", arg=device.editor.element_handle()
    )
    device.page.keyboard.insert_text("raise ValueError('a long story ' * 9 + 'x' * 90)")
    expect(device.editor.locator(".cm-line").last).to_have_text(re.compile(r"^ {8}raise"))
    device.press("Run")
    error = device.page.locator(".theirs pre", has_text="ValueError: a long").filter(visible=True)
    expect(error).to_be_visible()
    device.shot("error")
    assert error.evaluate("(box) => box.scrollWidth <= box.clientWidth")
    assert device.flaws() == []


@pytest.mark.confined
@both_sizes
def test_a_part_of_a_query_shows_its_rows(world, size):
    device = in_editor(world, size, "duplicate-emails", SHAPE)
    device.write("select email, count(*) as n from Person group by email")
    device.press("Run")
    yours = device.page.locator(".figure", has_text="Yours").filter(visible=True)
    expect(yours.get_by_role("cell", name="2", exact=True).first).to_be_visible()
    device.shot("partial-query")


def test_the_panes_are_resized_by_pointer_and_keyboard_and_stay_so(world):
    desk = in_editor(world, DESKTOP)
    page = desk.page
    across, down = (page.get_by_role("separator", name=name) for name in ("Width", "Height"))

    def size():
        box = page.get_by_role("region", name="Problem").bounding_box()
        return box["width"], box["height"]

    usual = size()
    for line, to in ((across, (500, 400)), (down, (250, 252))):
        line.hover()
        page.mouse.down()
        page.mouse.move(*to, steps=3)
        page.mouse.up()
    assert size() == pytest.approx((500, 200), abs=3)
    across.press("ArrowRight")
    down.press("ArrowDown")
    moved = size()
    assert moved == pytest.approx((526, 215), abs=3)
    desk.shot("panes")
    page.reload()
    desk.press("Open the editor")
    expect(desk.editor).to_be_visible()
    assert size() == moved
    for key in ("Home", "End"):
        across.press(key)
        down.press(key)
        desk.shot(f"panes-{key}")
        expect(desk.button("Run")).to_be_in_viewport(ratio=1)
        assert desk.flaws() == []
    across.dblclick()
    down.press("Enter")
    assert size() == usual


def test_part_of_a_title_puts_its_problem_first_and_another_number_its_look_up(world):
    phone = world.device()
    box, rows = phone.page.get_by_role("searchbox"), phone.page.locator(".finder").get_by_role("link")
    box.fill("largest rect")
    expect(rows).to_contain_text(["Largest Rectangle in Histogram", "Look it up on LeetCode"])
    box.fill("18")
    expect(rows).to_contain_text(["Look it up on LeetCode", "182. Duplicate Emails"])
