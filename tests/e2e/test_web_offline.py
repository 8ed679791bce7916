"""The web app with no network, with no relay, and at odds with another device."""

import signal
import time

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, LISTED, PROPERTIES, only
from support.browser import browser as browser
from support.browser import world as world
from support.daemon import until
from support.pack import RIGHT, RULE

pytestmark = pytest.mark.browser


def test_it_opens_with_no_network_and_shows_the_last_state(world):
    session = world.relay.begin()
    world.relay.send("grade_step", session=session, step=1, answer=RULE)
    phone = world.device()
    phone.open("Missing Number")
    phone.sees("Step 1 passed")
    phone.open("All problems")
    phone.context.set_offline(True)
    phone.page.goto("about:blank")
    phone.page.goto(world.url)
    phone.sees("No network")
    phone.open("Missing Number Step 2 of 5")
    phone.sees("Step 1 passed")
    phone.tab("Code")
    expect(phone.editor).to_contain_text("def missingNumber")
    phone.open("All problems")
    phone.page.get_by_role("searchbox").fill("182")
    expect(phone.page.locator(".results a")).to_have_count(1)
    phone.open("Duplicate Emails")
    phone.sees("A mailing list")


@pytest.mark.confined
def test_work_done_while_the_relay_is_stopped_is_graded_when_it_starts(world):
    phone = world.device()
    world.relay.stop()
    phone.start("Missing Number")
    phone.answer({"Your design rule": RULE})
    phone.press("Write step 2 meanwhile")
    phone.answer(PROPERTIES)
    phone.press("Write the code meanwhile")
    phone.write(RIGHT)
    phone.press("Run")
    phone.tab("Coach")
    expect(phone.pending).to_have_count(4)
    phone.page.reload()
    expect(phone.pending).to_have_count(4)

    world.relay.start()
    phone.sees("cases are right")
    expect(phone.pending).to_have_count(0)
    session = world.live_session()
    assert world.said(session) == [RULE, LISTED, f"```python3\n{RIGHT}\n```"]
    phone.pick("sum formula", "XOR")
    phone.sees("Step 5 of 5")
    phone.tab("Code")
    phone.has_code(RIGHT)
    assert world.relay.get(f"/coach/draft?session={session}")["code"] == RIGHT


@only("firebase")
def test_the_phone_need_not_be_open_when_the_computer_wakes(world):
    phone = world.device()
    world.relay.stop()
    phone.start("Missing Number")
    phone.answer({"Your design rule": RULE})
    phone.sees("waiting for its grade")
    until(lambda: len(world.cloud.get("requests") or {}) == 2)
    phone.page.goto("about:blank")
    world.relay.start()
    until(lambda: world.relay.get("/coach/state")["step"] == 2)
    phone.page.goto(world.url)
    phone.open("Missing Number")
    phone.sees("Step 1 passed")
    expect(phone.pending).to_have_count(0)
    assert world.said(world.live_session()) == [RULE]


@only("http")
def test_a_request_whose_reply_is_lost_takes_effect_once(world):
    session = world.relay.begin()
    phone = world.device()
    phone.open("Missing Number")
    sent = []

    def lose_the_first_reply(route):
        sent.append(route.request.post_data_json["rid"])
        reply = route.fetch()
        route.abort() if len(sent) == 1 else route.fulfill(response=reply)

    phone.page.route("**/coach/requests?*", lose_the_first_reply)
    phone.press("Hint")
    phone.sees("Hint 1 of 4")
    expect(phone.pending).to_have_count(0)
    assert sent == [sent[0]] * 2
    assert world.relay.get(f"/coach/state?session={session}")["rung"] == "H0"


@only("http")
def test_a_lost_network_is_told_without_waiting_for_a_timer(world):
    phone = world.stranger()
    phone.page.clock.install(time=0)
    world.admit(phone)
    phone.page.clock.pause_at(600)
    phone.is_live()
    phone.context.set_offline(True)
    phone.sees("No network")


def test_a_start_made_offline_joins_the_session_begun_meanwhile(world):
    phone = world.device()
    phone.context.set_offline(True)
    phone.start("Missing Number")
    phone.answer({"Your design rule": RULE})
    phone.press("Write step 2 meanwhile")
    phone.field("Property 1").fill("half a thought")
    session = world.relay.begin()
    phone.context.set_offline(False)
    phone.sees("Step 1 passed")
    expect(phone.field("Property 1")).to_have_value("half a thought")
    expect(phone.page.get_by_role("alert")).to_have_count(0)
    assert world.said(session) == [RULE]


def test_a_late_answer_is_refused_in_sight_and_its_text_kept(world):
    session = world.relay.begin()
    phone = world.device()
    phone.open("Missing Number")
    phone.sees("Step 1 of 5")
    phone.context.set_offline(True)
    phone.answer({"Your design rule": "written on the bus"})
    phone.sees("Waiting to be delivered")
    world.relay.send("grade_step", session=session, step=1, answer=RULE)
    phone.context.set_offline(False)
    phone.sees("Step 1 is already finished")
    phone.page.reload()
    expect(phone.page.get_by_role("alert")).to_contain_text("written on the bus")
    assert phone.flaws() == []
    phone.press("Edit as message")
    expect(phone.field("Message")).to_have_value("written on the bus")
    assert world.said(session) == [RULE]


def test_an_answer_overtaken_while_being_typed_is_kept(world):
    session = world.relay.begin()
    phone = world.device()
    phone.open("Missing Number")
    phone.field("Your design rule").fill("half a thought")
    world.relay.send("grade_step", session=session, step=1, answer=RULE)
    expect(phone.page.get_by_role("alert")).to_contain_text("half a thought")
    phone.press("Dismiss")
    expect(phone.page.get_by_role("alert")).to_have_count(0)


def test_an_answer_over_the_limit_is_not_sent_and_not_lost(world):
    phone = world.device()
    phone.start("Missing Number")
    phone.answer({"Your design rule": "é" * 5000})
    phone.sees("over the limit of 8 KB")
    expect(phone.field("Your design rule")).to_have_value("é" * 5000)


def test_two_minutes_of_silence_is_computer_offline(world):
    phone = world.stranger()
    phone.page.clock.install()
    world.admit(phone)
    world.relay.stop()
    phone.page.clock.fast_forward("00:30")
    expect(phone.text("Computer offline")).to_have_count(0)
    phone.page.clock.fast_forward("01:31")
    phone.sees("Computer offline")
    assert phone.flaws() == []
    phone.page.clock.set_system_time(time.time())
    world.relay.start()
    phone.is_live()
    expect(phone.text("Computer offline")).to_have_count(0)


@only("firebase")
def test_a_relay_that_is_stopped_is_offline_at_once(world):
    phone = world.device()
    world.relay.stop(signal.SIGTERM)
    phone.sees("Computer offline")
    phone.page.reload()
    phone.sees("Computer offline")
    world.relay.start()
    phone.is_live()


def _two_editors(world):
    session = world.relay.begin()
    phone, desk = world.device(), world.device(DESKTOP)
    for device in (phone, desk):
        device.open("Missing Number")
    phone.tab("Code")
    desk.press("Open the editor")
    return session, phone, desk


def test_the_draft_follows_between_devices(world):
    _, phone, desk = _two_editors(world)
    expect(phone.button("Run")).to_be_disabled()
    phone.write("total")
    for key in ("=", "(", "Cursor right", ":"):
        phone.button(key).tap()
    expect(phone.editor).to_be_focused()
    desk.has_code("total=():")
    desk.write("total = 1")
    phone.has_code("total = 1")


@pytest.mark.parametrize(
    ("choice", "kept"),
    [
        ("Keep this one", "on the bus"),
        ("Take the other one", "at the desk"),
        ("Keep both", "on the bus\n\n# From the other device:\nat the desk"),
    ],
    ids=["mine", "theirs", "both"],
)
def test_a_draft_changed_on_two_devices_shows_both(world, choice, kept):
    session, phone, desk = _two_editors(world)
    phone.context.set_offline(True)
    phone.write("on the bus")
    phone.page.reload()
    desk.write("at the desk")
    until(lambda: world.relay.get(f"/coach/draft?session={session}")["code"] == "at the desk")
    phone.context.set_offline(False)
    phone.tab("Code")
    expect(phone.page.get_by_role("region", name="On this device")).to_contain_text("on the bus")
    expect(phone.page.get_by_role("region", name="On the other device")).to_contain_text("at the desk")
    assert phone.flaws() == []
    phone.press(choice)
    phone.has_code(kept)
    desk.has_code(kept)
    assert world.relay.get(f"/coach/draft?session={session}")["code"] == kept
