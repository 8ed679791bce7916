"""Whole sessions in the web app, on a phone, over both transports."""

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, LISTED, PROPERTIES
from support.browser import browser as browser
from support.browser import world as world
from support.models import FakeModel, Held
from support.pack import BOX, POSTMORTEM, REQ, RIGHT, RULE, SQL_POSTMORTEM, SQL_RIGHT, SQL_RULE, WRONG
from support.terminal import Terminal

pytestmark = pytest.mark.browser


@pytest.mark.quick
@pytest.mark.confined
def test_a_phone_finishes_missing_number_while_the_repl_follows(world):
    phone = world.device()
    phone.start("Missing Number")
    phone.field("Your design rule").fill(RULE)
    expect(phone.pending).to_have_count(0)
    session = world.live_session()
    with Terminal("missing-number") as repl:
        repl.at("rule>")
        phone.page.reload()
        expect(phone.field("Your design rule")).to_have_value(RULE)
        phone.press("Submit")
        repl.at("properties>")

        phone.sees("Step 2 of 5")
        phone.context.set_offline(True)
        phone.answer(PROPERTIES)
        phone.sees("Waiting to be delivered")
        phone.page.reload()
        expect(phone.pending).to_contain_text(LISTED)
        assert world.said(session) == [RULE]
        phone.context.set_offline(False)
        repl.at("toolbox>")

        phone.pick("XOR")
        repl.at("code>")
        phone.press("Write code")
        phone.write(WRONG)
        phone.press("Run")
        phone.sees("Input:    nums = [1]")
        repl.sees("Wrong answer")
        phone.write(RIGHT)
        phone.press("Run")
        repl.at("post-mortem>")
        phone.press("Go on to step 5")
        sent = phone.page.locator(".message.mine pre", has_text="sum(nums)").last
        expect(sent).to_be_visible()
        assert sent.evaluate("(code) => code.scrollWidth <= code.clientWidth"), "a long line is cut off"
        phone.answer({"Your post-mortem": POSTMORTEM})
        world.pass_checks(phone)
        phone.sees("Done: all five steps")
        expect(phone.page.get_by_role("heading", name="Anki cards")).to_be_visible()
        repl.sees("Done: all five steps")
    code = [f"```python3\n{each}\n```" for each in (WRONG, RIGHT)]
    assert world.said(session)[:-2] == [RULE, LISTED, "XOR", *code, POSTMORTEM]
    expect(phone.page.get_by_role("alert")).to_have_count(0)
    phone.open("All problems")
    expect(phone.page.get_by_role("link", name="268. Missing Number done solid")).to_be_visible()


@pytest.mark.confined
def test_a_phone_finishes_duplicate_emails_while_the_repl_follows(world):
    phone = world.device()
    with Terminal("duplicate-emails") as repl:
        repl.at("rule>")
        session = world.live_session()
        phone.open("Duplicate Emails Step 1 of 5")
        repl.enter(SQL_RULE)
        phone.answer({"Columns": "Email", "Rows": "one per address that repeats", "Grouping": "by email"})
        repl.at("toolbox>")
        expect(phone.page.get_by_role("checkbox")).to_have_count(sum(e.kind == "sql" for e in BOX.entries))
        phone.pick("GROUP BY", "HAVING")
        repl.at("code>")
        phone.press("Write code")

        phone.context.set_offline(True)
        phone.write(SQL_RIGHT)
        phone.press("Run")
        phone.sees("Run waiting to be delivered")
        phone.page.reload()
        expect(phone.pending).to_contain_text(SQL_RIGHT)
        phone.context.set_offline(False)
        repl.at("post-mortem>")
        phone.answer({"Your post-mortem": SQL_POSTMORTEM})
        world.pass_checks(phone)
        phone.sees("Done: all five steps")
        repl.sees("Done: all five steps")
    steps = world.relay.get(f"/coach/state?session={session}")["steps"]
    assert [(step["status"], step["attempts"]) for step in steps] == [("passed", 1)] * 5
    assert len(world.said(session)) == 7


def test_the_toolbox_is_kept_back_until_step_3(world):
    session = world.relay.begin()
    world.relay.send("grade_step", session=session, step=1, answer=RULE)
    phone = world.device()
    phone.open("Missing Number")
    phone.field("Property 1").press_sequentially("self")
    phone.press("Add a property")
    expect(phone.field("Property 3")).to_be_visible()
    assert [word for word in ("XOR", "self-inverse", "<datalist") if word in phone.page.content()] == []

    world.relay.send("chat", session=session, text=REQ)
    names = sorted((entry.name for entry in BOX.entries if entry.kind == "algorithm"), key=str.lower)
    expect(phone.page.locator(".toolbox label")).to_have_text(names)
    phone.page.get_by_role("searchbox").fill("exclusive or")
    phone.page.locator("summary", has_text="self-inverse").click()
    phone.sees(BOX.properties["self-inverse"])


def test_hint_dispute_and_a_reveal_that_asks_first(world):
    phone = world.device()
    phone.start("Missing Number")
    phone.press("Hint")
    phone.sees("Hint 1 of 4")
    phone.answer({"Your design rule": "be quick about it"})
    phone.sees("Step 1 is not there yet")
    expect(phone.field("Your design rule")).to_have_value("be quick about it")
    phone.press("I was misread: dispute and move on")
    phone.sees("logged as disputed")

    phone.press("Chat")
    phone.field("Message").fill("reveal")
    phone.press("Send")
    phone.press("Keep working")
    phone.press("Close the message box")
    session = world.live_session()
    phone.press("More")
    phone.press("Reveal the solution")
    phone.press("Reveal")
    phone.sees("Solution revealed")
    phone.press("Start again")
    phone.sees("Step 1 of 5")
    expect(phone.pending).to_have_count(0)
    expect(phone.page.get_by_role("log")).to_be_empty()
    assert world.live_session() != session


@pytest.mark.confined
def test_a_desktop_needs_no_mouse_to_answer(world):
    desk = world.device(DESKTOP)
    keyboard = desk.page.keyboard
    desk.start("Missing Number")
    desk.sees("Tickets numbered")
    expect(desk.field("Your design rule")).to_be_focused()
    keyboard.insert_text(RULE)
    keyboard.press("Control+Enter")
    for label, text in PROPERTIES.items():
        expect(desk.field(label)).to_be_focused()
        keyboard.insert_text(text)
        keyboard.press("Enter")
    expect(desk.page.get_by_role("searchbox")).to_be_focused()
    keyboard.insert_text("XOR")
    expect(desk.page.get_by_role("checkbox")).to_have_count(1)
    keyboard.press("Tab")
    keyboard.press("Space")
    keyboard.press("Control+Enter")
    desk.write(RIGHT)
    keyboard.press("Control+Enter")
    desk.sees("Step 5 of 5")
    keyboard.press("Escape")
    keyboard.press("Tab")
    expect(desk.editor).not_to_be_focused()


@pytest.fixture
def slow_reply(monkeypatch):
    held = Held("Which part are you unsure of?")
    with FakeModel(held) as model:
        monkeypatch.setenv("LEETCODE_COACH_MODELS", "openai")
        monkeypatch.setenv("LEETCODE_COACH_OPENAI_URL", f"{model.url}/v1")
        monkeypatch.setenv("LEETCODE_COACH_OPENAI_MODEL", "small")
        yield held


def test_a_model_at_work_shows_as_thinking_whoever_asked(slow_reply, world):
    session = world.relay.begin()
    phone = world.device()
    phone.open("Step 1 of 5")
    thinking = phone.page.get_by_role("status").filter(has_text="The coach is thinking")
    world.relay.post("chat", wait=0, session=session, text="where do I begin?")
    expect(thinking).to_be_in_viewport()
    phone.page.reload()
    expect(thinking).to_be_in_viewport()
    phone.shot("thinking")
    assert phone.flaws() == []
    slow_reply.release.set()
    phone.sees(slow_reply.text)
    expect(thinking).to_have_count(0)
