"""Checks, pleas, the offer to grade, the standing and a log's warnings in the web app."""

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, PHONE, PROPERTIES, only
from support.browser import browser as browser
from support.browser import world as world
from support.pack import POSTMORTEM, REQ, RIGHT, RULE, SHAPE, SQL_POSTMORTEM, SQL_RIGHT, SQL_RULE, right_choice

pytestmark = pytest.mark.browser
both_sizes = pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
SOLUTIONS = {
    "missing-number": (RULE, REQ, ["XOR"], RIGHT, POSTMORTEM),
    "duplicate-emails": (SQL_RULE, SHAPE, ["GROUP BY", "HAVING"], SQL_RIGHT, SQL_POSTMORTEM),
}


def at_the_last_checks(world, size, slug="missing-number"):
    rule, step_2, picks, code, words = SOLUTIONS[slug]
    session = world.relay.begin(slug)
    world.relay.send("grade_step", session=session, step=1, answer=rule)
    world.relay.send("chat", session=session, text=step_2)
    world.relay.send("grade_step", session=session, step=3, picks=picks)
    world.relay.send("run_code", session=session, code=code)
    device = world.device(size)
    device.open("Step 5 of 5")
    device.answer({"Your post-mortem": words})
    expect(device.options).to_have_count(4)
    return session, device


def at_an_early_check(world, size):
    session = world.relay.begin()
    for step, answer in ((1, RULE), (2, "req: bananas are yellow"), (2, "req: plums are blue")):
        world.relay.send("grade_step", session=session, step=step, answer=answer)
    device = world.device(size)
    device.open("Step 2 of 5")
    expect(device.options).to_have_count(4)
    return session, device


@pytest.mark.confined
@only("http")
@both_sizes
@pytest.mark.parametrize("slug", SOLUTIONS)
def test_a_wrong_choice_shows_what_breaks_it_and_ends_shaky(world, size, slug):
    _, device = at_the_last_checks(world, size, slug)
    asked = device.page.locator("[data-kind=check]")
    expect(asked).to_have_count(0)
    expect(device.button("Submit")).to_have_count(0)
    device.shot(f"{slug}-check")

    world.choose(device, right=False)
    expect(asked).to_have_count(1)
    expect(device.page.locator(".choice-made")).to_be_in_viewport(ratio=1)
    expect(device.page.locator(".message.bad", has_text="Not that one")).to_be_in_viewport(ratio=0.5)
    device.shot(f"{slug}-wrong")
    assert device.flaws() == []

    world.pass_checks(device)
    expect(device.page.get_by_role("heading", name="Done: all five steps shaky")).to_be_visible()
    expect(device.text("a choice at a check was wrong")).to_be_in_viewport(ratio=1)
    key = device.page.locator("[data-kind=key]")
    expect(key).to_be_in_viewport()
    expect(key).to_contain_text(SOLUTIONS[slug][-1])
    device.shot(f"{slug}-end")
    device.press("See the key")
    expect(key.get_by_text("Why it works")).to_be_in_viewport()
    expect(device.page.get_by_role("banner")).to_be_in_viewport(ratio=1)
    device.shot(f"{slug}-key")

    device.open("All problems")
    row = device.page.locator(".listed").get_by_role("link", name="done shaky")
    expect(row).to_have_attribute("href", f"#/problem/{slug}")
    device.sees("solved (1 shaky)")
    row.scroll_into_view_if_needed()
    device.shot(f"{slug}-home")
    assert device.flaws() == []
    device.press("By technique")
    device.sees("solved (1 shaky)")


@pytest.mark.confined
@only("http")
def test_the_checks_are_skipped_only_after_asking(world):
    session, desk = at_the_last_checks(world, DESKTOP)
    desk.press("Skip the checks")
    desk.page.wait_for_timeout(700)  # a letter that comes at once is ignored in any case
    desk.page.keyboard.press("a")
    desk.press("Keep going")
    desk.press("Skip the checks")
    desk.press("Skip them")
    desk.sees("you skipped a check")
    assert world.view(session)["session"]["standing"] == "shaky"
    assert world.said(session)[-1] == POSTMORTEM


@pytest.mark.confined
@only("http")
def test_a_letter_chooses_once_and_not_while_it_is_typed(world):
    session, desk = at_the_last_checks(world, DESKTOP)
    keyboard, clock = desk.page.keyboard, desk.page.clock
    desk.press("Chat")
    clock.install()
    clock.pause_at(desk.page.evaluate("Date.now()") / 1000 + 10)
    for place, keys in ((desk.field("Message"), "a"), (desk.editor, "b"), (desk.button("Hint"), "Control+c")):
        clock.run_for(1000)
        place.press(keys)
    clock.run_for(1000)
    keyboard.type("so a bad cab")
    expect(desk.field("Message")).to_have_value("a")
    expect(desk.pending).to_have_count(0)
    assert world.said(session)[-1] == POSTMORTEM

    for verdict in ("One more.", "That is the right choice too."):
        expect(desk.options.first).to_be_enabled()
        letter = "abcd"[right_choice(world.view())]
        clock.run_for(1000)
        keyboard.press(letter)
        desk.sees(verdict)
        expect(desk.pending).to_have_count(0)
        keyboard.type(letter + "abcd")
    assert world.view(session)["session"]["standing"] == "solid"


@pytest.mark.confined
def test_a_choice_made_offline_does_not_answer_a_later_check(world):
    session, phone = at_the_last_checks(world, PHONE)
    phone.context.set_offline(True)
    phone.options.nth(1).click()
    expect(phone.pending).to_contain_text("Choose B")
    phone.page.reload()
    expect(phone.options.first).to_be_disabled()
    phone.shot("choice-offline")
    world.relay.send("grade_step", session=session, step=5, choice=right_choice(world.view()))
    phone.context.set_offline(False)
    phone.sees("Could not choose B")
    assert world.said(session)[-2] == POSTMORTEM
    world.choose(phone)
    phone.sees("Done: all five steps")


@both_sizes
@only("http")
def test_a_check_at_step_2_can_be_put_aside_for_own_words(world, size):
    _, device = at_an_early_check(world, size)
    device.shot("early")
    assert device.flaws() == []
    device.press("Use my own words")
    expect(device.field("Property 1")).to_be_in_viewport()
    device.sees("List the requirements")
    device.shot("own-words")
    device.press("Back to the check")
    device.press("Use my own words")
    device.answer({"Property 1": "limes are green"})
    expect(device.options).to_have_count(4)
    expect(device.page.locator("[data-kind=check]")).to_have_count(0)
    device.press("Use my own words")
    device.answer(PROPERTIES)
    device.sees("Step 3 of 5")
    expect(device.page.locator("[data-kind=check]")).to_have_count(1)


def test_a_right_choice_passes_step_2(world):
    _, phone = at_an_early_check(world, PHONE)
    world.choose(phone)
    phone.sees("Step 3 of 5")
    expect(phone.page.get_by_role("alert")).to_have_count(0)


def test_a_plea_is_free_tries_add_up_and_chat_can_be_graded(world):
    world.relay.begin()
    phone = world.device()
    phone.open("Step 1 of 5")
    phone.answer({"Your design rule": "no idea where to start"})
    expect(phone.field("Your design rule")).to_have_value("")
    assert world.view()["steps"][0]["attempts"] == 0
    phone.shot("plea")

    phone.answer({"Your design rule": "O(n) time"})
    phone.sees("Your tries add up")
    phone.shot("half")
    phone.say("O(1) space")
    expect(phone.button("Grade this as my answer")).to_be_in_viewport(ratio=1)
    expect(phone.page.locator(".mine", has_text="O(1) space")).to_be_in_viewport()
    phone.shot("offer")
    assert phone.flaws() == []
    phone.press("Grade this as my answer")
    phone.sees("Step 1 passed")
    expect(phone.button("Grade this as my answer")).to_have_count(0)


def test_a_damaged_log_is_told_on_its_sessions_page(world):
    session = world.relay.begin()
    phone = world.device()
    phone.open("Step 1 of 5")
    (log,) = world.relay.folder.with_name("sessions").glob("*missing-number*.jsonl")
    with log.open("a") as file:
        file.write("<b>not JSON</b>\n")
    world.relay.send("grade_step", session=session, step=1, answer=RULE)
    phone.text("A warning about this session").click()
    expect(phone.text(f"{log.name} is damaged")).to_be_in_viewport()
    if world.cloud:
        assert str(log.parent) not in world.cloud.get("index")
    phone.shot("warning")
    assert phone.flaws() == []
