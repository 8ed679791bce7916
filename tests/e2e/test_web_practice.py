"""The web app's home: what is due and next, re-tests, and problems from outside the pack."""

import re
import time

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, only
from support.browser import browser as browser
from support.browser import world as world
from support.pack import REQ, RIGHT, RULE
from support.site import CONTENT, FakeSite, premium, question, sql_question

pytestmark = pytest.mark.browser

PICTURED = """<img alt="Three jars" src="/static/images/jars.png">
<table><tr><th>Jar</th><th>Weight</th></tr><tr><td>tall</td><td>9</td></tr></table>"""


@pytest.fixture
def site(monkeypatch):
    """Name it before `world`, whose relay reads the address as it starts."""
    locked = premium(question("locked-jar", 9003))
    with FakeSite(question(content=PICTURED + CONTENT), sql_question(), locked) as made:
        monkeypatch.setenv("LEETCODE_COACH_LEETCODE_URL", made.url)
        yield made


@pytest.fixture
def username(monkeypatch):
    monkeypatch.setenv("LEETCODE_COACH_USERNAME", "learner")


def due(device):
    return device.page.get_by_role("list", name="Due").get_by_role("link")


def test_every_due_re_test_is_listed_after_a_reload_and_offline(world):
    world.solved(missing_number=5, two_sum=4, duplicate_emails=3, majority_element=2)
    phone = world.device()
    listed = [
        re.compile(each)
        for each in ("Missing Number Due 2 days ago", "Two Sum Due yesterday", "Duplicate Emails Due today")
    ]
    expect(due(phone)).to_have_text(listed)
    phone.shot("home")
    phone.text("1 coming up").click()
    expect(phone.page.get_by_role("list", name="Coming up")).to_contain_text("Majority Element")
    expect(phone.page.locator(".listed", has_text="Missing Number")).to_contain_text(re.compile(r"3 of \d+ solved"))
    assert phone.flaws() == []

    offered = phone.page.get_by_role("region", name="Up next").get_by_role("link")
    expect(offered).to_have_text("Re-test Missing Number")
    phone.press("Skip")
    phone.context.set_offline(True)
    phone.page.reload()
    expect(due(phone)).to_have_text(listed)
    expect(offered).to_have_text("Re-test Two Sum")
    phone.press("Skip")
    phone.press("Skip")
    expect(offered).to_contain_text("Open")

    # With nothing more from the relay, each problem is due once, and yesterday's skips are forgotten.
    phone.page.clock.set_fixed_time(time.time() + 20 * 86400)
    phone.page.reload()
    expect(due(phone)).to_have_count(4)
    expect(offered).to_have_text("Re-test Missing Number")


@pytest.mark.confined
def test_a_re_test_shows_no_earlier_work_and_its_link_resumes_it(world):
    world.solved(missing_number=3)
    phone = world.device()
    earlier = world.relay.begin()
    phone.open("Step 1 of 5")
    phone.say(RIGHT)
    phone.sees("Not taken")
    phone.tab("Code")
    phone.write(RIGHT)
    phone.tab("Coach")
    phone.field("Your design rule").fill(RULE)

    link = f"{world.url}/#/retest/missing-number"
    phone.page.goto(link)
    phone.sees("This problem is already open")
    phone.shot("door")
    assert phone.flaws() == []
    phone.press("End it and re-test")
    expect(phone.page.get_by_role("banner")).to_contain_text("Re-test")
    expect(phone.pending).to_have_count(0)
    expect(phone.field("Your design rule")).to_have_value("")
    expect(phone.page.get_by_role("log")).to_be_empty()
    expect(phone.page.get_by_role("alert")).to_have_count(0)
    phone.shot("retest")
    phone.tab("Code")
    phone.press("Undo")
    expect(phone.editor).to_contain_text("def missingNumber")
    expect(phone.editor).not_to_contain_text("sum(")
    session = world.live_session()
    assert session != earlier
    assert world.relay.get(f"/coach/state?session={session}")["session"]["retest"]

    world.relay.send("chat", session=session, text=REQ)
    phone.page.goto("about:blank")
    phone.page.goto(link)
    phone.sees("Step 3 of 5")
    assert world.live_session() == session
    phone.pick("XOR")
    phone.sees("do not submit it to LeetCode again.")
    expect(phone.button("Copy code")).to_have_count(0)


@only("http")
def test_a_stale_reminder_starts_nothing_and_a_due_one_needs_no_network(world):
    world.solved(missing_number=3, two_sum=1)
    desk = world.device(DESKTOP)
    desk.shot("home")
    for slug, words in (("two-sum", "not due yet"), ("single-number", "No re-test of this problem is due")):
        desk.page.goto(f"{world.url}/#/retest/{slug}")
        desk.sees(words)
    desk.page.goto(f"{world.url}/#/retest/%E0%A4")
    desk.context.set_offline(True)
    due(desk).click()
    desk.answer({"Your design rule": RULE})
    desk.context.set_offline(False)
    desk.sees("Step 1 passed")
    assert world.relay.get(f"/coach/state?session={world.live_session()}")["session"]["retest"]


@only("http")
def test_a_pack_problem_is_found_by_any_of_its_names_with_no_network(world):
    phone = world.device()
    phone.context.set_offline(True)
    url = "https://leetcode.com/problems/missing-number/description/?envType=study-plan"
    for text in (url, " missing-number ", "268", "268. Missing Number", "MISSING NUMBER", "missing num"):
        phone.find(text)
        phone.sees("Tickets numbered")
        phone.open("All problems")
    phone.find("18")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Problem 18")


def test_an_outside_problem_starts_from_a_link_or_a_number(site, world):
    phone = world.device()
    phone.page.get_by_role("searchbox").fill("https://leetcode.com/problems/heaviest-jar/description/?envType=x")
    phone.shot("find")
    phone.open("Heaviest Jar Look it up")
    phone.shot("outside")
    phone.press("Start")
    phone.sees("Step 1 of 5")
    expect(phone.page).to_have_url(f"{world.url}/#/problem/heaviest-jar")
    phone.answer({"Your design rule": "looking at each jar once is O(n) time and O(1) space"})
    phone.sees("Unverified")
    expect(phone.page.get_by_role("list", name="Steps")).to_contain_text("unverified")
    phone.shot("unverified")
    phone.tab("Problem")
    expect(phone.page.get_by_role("cell")).to_have_text(["tall", "9"])
    picture = phone.page.get_by_role("link", name="Three jars")
    expect(picture).to_have_attribute("href", "https://leetcode.com/static/images/jars.png")
    phone.shot("fetched")
    assert phone.flaws() == []

    phone.open("All problems")
    phone.context.set_offline(True)
    phone.find("9002")
    phone.press("Start")
    phone.sees("Waiting to be delivered")  # it is in the outbox only once it shows
    phone.page.reload()
    phone.sees("Waiting to be delivered")
    phone.context.set_offline(False)
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Rain By Town")
    expect(phone.page.get_by_role("list", name="Steps")).to_contain_text("Shape")


def test_a_problem_that_cannot_be_fetched_takes_a_pasted_statement(site, world):
    phone = world.device()
    phone.find("No Such Thing")
    phone.press("Start")
    expect(phone.page.get_by_role("alert")).to_be_visible()
    phone.press("Dismiss")
    phone.open("All problems")

    phone.find("https://leetcode.com/problems/locked-jar/")
    phone.press("Start")
    expect(phone.page.get_by_role("alert")).to_contain_text(re.compile("premium", re.I))
    statement = phone.field("The problem\u2019s statement")
    phone.shot("paste")
    assert phone.flaws() == []
    statement.fill("é" * 40_000)
    phone.press("Start")
    phone.sees("over the limit of 64 KB")
    statement.fill("Return the heaviest of the locked jars.")
    phone.page.reload()
    phone.press("Start")
    phone.sees("Step 1 of 5")
    expect(phone.page.get_by_role("alert")).to_have_count(0)
    phone.tab("Problem")
    phone.sees("Return the heaviest of the locked jars.")


def at_step_4(world):
    session = world.relay.begin()
    world.relay.send("chat", session=session, text=REQ)
    phone = world.device(permissions=["clipboard-read", "clipboard-write"])
    phone.open("Step 3 of 5")
    return phone


@pytest.mark.confined
def test_step_4_waits_for_an_accepted_and_can_be_forced_after_a_pass(site, username, world):
    phone = at_step_4(world)
    phone.pick("XOR")
    phone.sees("This step passes when LeetCode accepts")
    phone.sees("No Accepted yet")
    expect(phone.button("Move on without an Accepted")).to_have_count(0)
    phone.press("Write code")
    phone.write(RIGHT)
    phone.press("Run")
    phone.sees("Finish step 4")
    phone.shot("passed-locally")
    phone.press("Finish step 4")
    phone.shot("step4")
    phone.press("Copy code")
    phone.sees("Copied")
    assert phone.page.evaluate("navigator.clipboard.readText()") == RIGHT
    link = phone.page.get_by_role("link", name="Open LeetCode")
    expect(link).to_have_attribute("href", "https://leetcode.com/problems/missing-number/")
    assert phone.flaws() == []
    phone.press("Move on without an Accepted")
    phone.sees("Step 5 of 5")


@only("firebase")
def test_an_accepted_opens_step_5(site, username, world):
    phone = at_step_4(world)
    site.accept("missing-number", int(time.time() + 1) * 1000)
    phone.pick("XOR")
    expect(phone.page.locator(".message.good", has_text="Accepted").first).to_be_visible()
    phone.sees("Step 5 of 5")
    phone.shot("accepted")


@only("http")
def test_a_failed_probe_is_not_shown_as_not_yet(site, username, world):
    site.fault = "throttled"
    phone = at_step_4(world)
    phone.pick("XOR")
    phone.sees("LeetCode could not be reached")
    phone.shot("unknown")
    expect(phone.button("Move on without an Accepted")).to_be_visible()
