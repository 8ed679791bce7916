"""Getting into the web app: signing in to the relay, and pairing with the database."""

import json

import pytest
from playwright.sync_api import expect

from support.browser import browser as browser
from support.browser import only
from support.browser import world as world
from support.daemon import cli
from support.pack import RULE

pytestmark = pytest.mark.browser
STORED = """async () => {
    const done = (request) => new Promise((resolve) => request.onsuccess = () => resolve(request.result));
    const all = [{...localStorage}];
    for (const {name} of await indexedDB.databases()) {
        const database = await done(indexedDB.open(name));
        for (const store of database.objectStoreNames)
            all.push(await done(database.transaction(store).objectStore(store).getAll()));
        database.close();
    }
    return JSON.stringify(all);
}"""


def shut_out(world, device):
    if world.cloud:
        world.cloud.put("devices", None)
    else:
        device.context.clear_cookies()


def gate(world):
    return "no longer paired" if world.cloud else "Sign in to your coach"


def ask_to_reveal(device):
    for name in ("More", "Reveal the solution", "Reveal"):
        device.press(name)
    expect(device.pending.last).to_contain_text("Reveal the solution")


@only("http")
def test_a_browser_with_no_cookie_is_told_how_to_sign_in(world):
    phone = world.stranger()
    phone.page.goto(f"{world.url}/#login=spent")
    phone.sees("leetcode web")
    assert "spent" not in phone.page.url
    phone.page.get_by_label("Token or link").fill("a-guess")
    phone.press("Sign in")
    phone.sees("wrong, or has been used")
    assert phone.flaws() == []
    phone.page.get_by_label("Token or link").fill(world.link())
    phone.press("Sign in")
    phone.is_live()
    assert world.relay.token not in phone.page.evaluate("JSON.stringify(localStorage) + document.cookie")


@only("firebase")
def test_pairing_by_paste_spends_the_link(world):
    link = json.loads(cli("pair", "--json").stdout)["link"]
    phone = world.stranger()
    phone.page.goto(world.url)
    phone.field("Pairing link").fill("not a link")
    phone.press("Pair")
    phone.sees("not a pairing link")
    assert phone.flaws() == []
    phone.field("Pairing link").fill(f" {link[:70]}\n{link[70:]} ")
    phone.press("Pair")
    phone.is_live()
    assert world.cloud.get("pairings") is None

    second = world.stranger()
    second.page.goto(link)
    second.sees("expired or has been used")
    assert "pair=" not in second.page.url


@only("firebase")
def test_pairing_by_camera(world):
    """Chromium on Linux has no barcode reader, so that part is stood in for."""
    phone = world.stranger()
    seen = json.dumps([{"rawValue": "some other code"}, {"rawValue": world.link()}])
    phone.context.add_init_script(f"window.BarcodeDetector = class {{ async detect() {{ return {seen} }} }}")
    phone.page.goto(world.url)
    phone.press("Scan the QR code")
    phone.is_live()


@only("firebase")
def test_a_link_alone_does_not_move_a_paired_device(world):
    phone = world.device()
    phone.page.goto(world.link("another"))
    phone.press("Keep the current pairing")
    phone.is_live()
    assert len(world.cloud.get("pairings")) == 1


def test_a_revoked_device_says_so_and_keeps_its_work(world):
    session = world.relay.begin()
    phone = world.device()
    phone.open("Missing Number")
    phone.sees("Step 1 of 5")
    phone.context.set_offline(True)
    phone.answer({"Your design rule": RULE})
    phone.sees("Waiting to be delivered")
    ask_to_reveal(phone)
    shut_out(world, phone)
    phone.context.set_offline(False)
    phone.sees(gate(world))
    assert phone.flaws() == []
    assert world.said(session) == []

    phone.page.get_by_label("link").fill(world.link("again"))
    phone.press("Pair" if world.cloud else "Sign in")
    phone.is_live()
    phone.page.goto(f"{world.url}/#/problem/missing-number")
    expect(phone.page.get_by_role("alert")).to_contain_text(RULE)
    phone.shot("withdrawn")
    assert phone.flaws() == []
    phone.press("Send again")
    phone.sees("Step 1 passed")
    assert world.said(session) == [RULE]
    assert not world.relay.get("/coach/state")["revealed"]


def test_a_revoked_device_with_no_network_stays_shut_and_holds_no_answer_or_key(world):
    phone = world.device()
    phone.start("Missing Number")
    phone.answer({"Your design rule": RULE})
    phone.sees("Step 1 passed")
    world.relay.send("reveal", session=world.live_session())
    phone.sees("Solution revealed")
    assert (RULE in phone.page.evaluate(STORED), '"reveal"' in phone.page.evaluate(STORED)) == (True, True)
    shut_out(world, phone)
    phone.page.reload()
    phone.sees(gate(world))
    phone.context.set_offline(True)
    phone.page.reload()
    phone.sees(gate(world))
    assert (RULE in phone.page.evaluate(STORED), '"reveal"' in phone.page.evaluate(STORED)) == (False, False)


def test_what_was_queued_does_not_run_though_the_device_never_heard_that_it_was_revoked(world):
    world.relay.begin()
    phone = world.device()
    phone.open("Missing Number")
    phone.sees("Step 1 of 5")
    phone.context.set_offline(True)
    ask_to_reveal(phone)
    phone.page.goto("about:blank")
    shut_out(world, phone)
    phone.context.set_offline(False)
    phone.page.goto(world.link("again"))
    if world.cloud:
        phone.press("Pair")
    phone.open("Missing Number")
    phone.press("Hint")
    phone.sees("Hint 1 of 4")
    assert not world.relay.get("/coach/state")["revealed"]


@only("firebase")
def test_a_device_that_is_open_learns_at_once_that_it_is_revoked(world):
    phone = world.device()
    world.cloud.put("devices", None)
    expect(phone.page.get_by_role("heading", name="This device is no longer paired")).to_be_visible()


@only("http")
def test_the_link_from_leetcode_web_signs_one_browser_in(world):
    link = cli("web", "--no-browser").stdout.split()[-1]
    first, second = world.stranger(), world.stranger()
    first.page.goto(link)
    first.is_live()
    second.page.goto(link)
    second.sees("leetcode web")
