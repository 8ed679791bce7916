"""The built web app in Chromium, over either transport, and the moves that a learner makes in it."""

import contextlib
import http.client
import json
import os
from datetime import datetime, timedelta
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from support.cloud import Cloud
from support.daemon import RelayProcess, until
from support.pack import right_choice
from support.tools import chromium

AXE = Path(__file__).parents[2] / "clients" / "web" / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE_MS = 30_000

# A right step 2 for missing-number: as it is typed, and as the app sends it.
PROPERTIES = {"Property 1": "the same value twice cancels out", "Property 2": "order doesn't matter"}
LISTED = "req: the same value twice cancels out; order doesn't matter"

_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # No name resolves, so a stray request fails here and is reported, but never leaves.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
]
_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    reportFault(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`), true)"""
_SERIOUS_FINDINGS = """async () => (await axe.run()).violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .flatMap(({id, nodes}) => nodes.map(({target, failureSummary}) => `${id} ${target}: ${failureSummary}`))"""
_TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll(".screen, .scrolls, .action-bar, dialog")]
    .filter((box) => box.scrollWidth > box.clientWidth || box.clientWidth > screen.width)
    .map((box) => `${box.tagName}.${box.className}`)"""
_SLOW_CLOCK = """() => {
    let late = 0;
    window.realNow = Date.now;
    Date.now = () => realNow() + (late += 25);
}"""

expect.set_options(timeout=PATIENCE_MS)


class Device:
    """One browser profile with one page. It notes every stray request, CSP violation and page error."""

    def __init__(self, context, faults):
        self.context = context
        self._faults = faults
        context.set_default_timeout(PATIENCE_MS)
        context.expose_function("reportFault", lambda fault: faults.append(fault))
        context.add_init_script(_REPORT_VIOLATIONS)
        context.on("request", self._check_address)
        context.on("weberror", lambda error: faults.append(f"page error: {error.error}"))
        self.page = context.new_page()
        self.page.on("websocket", self._check_address)

    def _check_address(self, request):
        address = urlsplit(request.url)
        if address.scheme != "data" and address.hostname != "127.0.0.1":
            self._faults.append(f"request beyond loopback: {request.url}")

    def text(self, text):
        return self.page.get_by_text(text).filter(visible=True)

    def sees(self, text):
        expect(self.text(text).first).to_be_visible()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def field(self, label):
        return self.page.get_by_role("textbox", name=label, exact=True)

    def tab(self, name):
        self.page.get_by_role("navigation").get_by_role("button", name=name).click()

    def is_live(self):
        expect(self.page.get_by_role("banner").get_by_text("Live", exact=True)).to_be_visible()

    def is_installed(self):
        """Waits until the service worker holds the whole app."""
        self.page.evaluate("""() => navigator.serviceWorker.controller ? null : new Promise((resolve) =>
            navigator.serviceWorker.addEventListener("controllerchange", () => resolve()))""")

    def open(self, title):
        self.page.get_by_role("link", name=title).first.click()

    def find(self, text):
        self.page.get_by_role("searchbox").fill(text)
        self.page.keyboard.press("Enter")

    def start(self, title):
        self.open(title)
        self.press("Start")
        self.sees("Step 1 of 5")

    def answer(self, fields):
        for label, text in fields.items():
            self.field(label).fill(text)
        self.press("Submit")

    def pick(self, *names):
        for name in names:
            self.page.get_by_role("checkbox", name=name, exact=True).check()
        self.press("Submit")

    @property
    def options(self):
        return self.page.locator(".choices > button")

    def say(self, text):
        self.press("Chat")
        self.field("Message").fill(text)
        self.press("Send")
        expect(self.field("Message")).to_have_value("")
        self.press("Close the message box")

    @property
    def editor(self):
        return self.field("Your code")

    def write(self, code):
        self.editor.click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)
        self.has_code(code)

    def has_code(self, code):
        expect(self.editor.locator(".cm-line")).to_have_text(code.split("\n"))

    @contextlib.contextmanager
    def busy(self):
        """As on a device with no processor time to spare: each look at the clock finds 25 ms gone."""
        self.page.evaluate(_SLOW_CLOCK)
        yield
        self.page.evaluate("() => { Date.now = window.realNow; }")

    @property
    def pending(self):
        return self.page.locator(".message.pending")

    def shot(self, name):
        """For looking at a screen while working on it: `WEB_SHOTS=FOLDER pytest ...`."""
        if folder := os.environ.get("WEB_SHOTS"):
            self.page.screenshot(path=f"{folder}/{name}-{self.page.viewport_size['width']}.png")

    def flaws(self):
        """Serious axe findings in light and in dark, and whatever scrolls sideways."""
        self.page.evaluate(AXE.read_text())
        found = self.page.evaluate(_TOO_WIDE)
        for scheme in ("dark", "light"):
            self.page.emulate_media(color_scheme=scheme)
            found += [f"{scheme}: {each}" for each in self.page.evaluate(_SERIOUS_FINDINGS)]
        return found


class World:
    """A relay, the database if the transport needs one, and any number of devices."""

    def __init__(self, browser, relay, cloud):
        self.relay = relay
        self.cloud = cloud
        self.faults = []
        self.devices = []
        self._browser = browser

    @property
    def url(self):
        return self.cloud.app_url if self.cloud else f"http://127.0.0.1:{self.relay.port}"

    def stranger(self, size=PHONE, **options):
        """A device that has not opened the app yet."""
        self.devices.append(Device(self._browser.new_context(**size, **options), self.faults))
        return self.devices[-1]

    def link(self, uid="phone"):
        return self.cloud.pairing(uid) if self.cloud else f"{self.url}/#login={self.relay.token}"

    def admit(self, device):
        device.page.goto(self.link(f"device{self.devices.index(device)}"))
        device.is_live()
        expect(device.page.locator(".finder", has_text="Missing Number")).to_be_visible()
        device.is_installed()
        return device

    def device(self, size=PHONE, **options):
        return self.admit(self.stranger(size, **options))

    def solved(self, **days_ago):
        """Leaves logs as another program would have, and lets the relay find them. Slugs are written with `_`."""
        folder = self.relay.folder.with_name("sessions")
        for name, days in days_ago.items():
            day = datetime.now().astimezone().date() - timedelta(days)
            noon = datetime.fromisoformat(f"{day}T12:00").astimezone().isoformat()
            lines = [json.dumps({"event": event, "ts": noon}) for event in ("code", "postmortem")]
            (folder / f"{day}-{name.replace('_', '-')}.jsonl").write_text("\n".join(lines) + "\n")
        self.relay.get("/coach/progress")

    def live_session(self):
        """Waits for it, since the app shows step 1 before the relay has answered the start."""
        (session,) = until(
            lambda: [each["id"] for each in self.relay.get("/coach/sessions")["sessions"] if each["live"]]
        )
        return session

    def view(self, session=None):
        return self.relay.get(f"/coach/state?session={session or self.live_session()}")

    def choose(self, device, *, right=True):
        """Answers the check that the device is about to show, and waits until the relay has taken the choice."""
        expect(device.options.first).to_be_enabled()
        choice = (right_choice(self.view()) + (not right)) % 4
        made = device.page.locator(".choice-made")
        before = made.count()
        device.options.nth(choice).click()
        expect(made).to_have_count(before + 1)
        expect(device.pending).to_have_count(0)

    def pass_checks(self, device):
        for _ in range(2):
            self.choose(device)

    def said(self, session):
        """What the relay has heard from the learner, in order."""
        chat = self.relay.get(f"/coach/chat?session={session}")
        return [message["text"] for message in chat.values() if message["role"] == "learner"]


@contextlib.contextmanager
def launched():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=_FLAGS)
        with contextlib.closing(browser):
            yield browser


@pytest.fixture(scope="module")
def browser():
    """For a module only: while Playwright runs, no other event loop can."""
    with launched() as started:
        yield started


def _wake_auth(cloud):
    """Its first request loads the emulator, which halts the database too, and on a busy machine outlasts a pairing."""
    with contextlib.closing(http.client.HTTPConnection(urlsplit(cloud.auth_url).netloc, timeout=300)) as link:
        link.request("GET", "/")
        link.getresponse().read()


@pytest.fixture(params=["http", "firebase"])
def world(request, browser, home, monkeypatch):
    with contextlib.ExitStack() as stack:
        cloud = stack.enter_context(Cloud()) if request.param == "firebase" else None
        if cloud:
            _wake_auth(cloud)
        for name, value in (cloud.env if cloud else {}).items():
            monkeypatch.setenv(name, value)
        relay = stack.enter_context(RelayProcess(home / "relay"))
        # An app belongs to its origin, so a relay that is started again must take the same port.
        monkeypatch.setenv("LEETCODE_COACH_RELAY_PORT", str(relay.port))
        made = World(browser, relay, cloud)
        yield made
        for device in made.devices:
            device.context.close()
    assert made.faults == []


def only(transport):
    return pytest.mark.parametrize("world", [transport], indirect=True)
