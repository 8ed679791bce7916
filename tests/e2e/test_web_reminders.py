"""Web Push in the app. The worker, its notifications and the relay's sending are real; the push service is ours."""

import base64
import json

import pytest
from playwright.sync_api import expect

from support.browser import browser as browser
from support.browser import only
from support.browser import world as world
from support.daemon import until
from support.push import PushService

pytestmark = pytest.mark.browser

# Chromium's own `subscribe` would call Google, so this one takes its subscriptions from the test's service.
_PUSH_MANAGER = """
const bytes = (text) => Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
const wrap = (held) => held && {
    endpoint: held.endpoint,
    options: { applicationServerKey: bytes(held.key).buffer },
    getKey: (name) => bytes(held[name]).buffer,
    unsubscribe: () => pushService("unsubscribe"),
};
if (window.PushManager) Object.assign(PushManager.prototype, {
    subscribe: async (options) => wrap(await pushService("subscribe", options.applicationServerKey)),
    getSubscription: async () => wrap(await pushService("get")),
});"""
_SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({title, body}) => ({title, body}))"""
# Chromium forgets a notification that is listed while it is still being shown, so listing waits for this.
_NOTE_SHOWING = """() => void (self.shown = new Promise((resolve) => {
    registration.showNotification = (...given) =>
        ServiceWorkerRegistration.prototype.showNotification.apply(registration, given).then(resolve);
}))"""
# No test can make a real tap, and without one the browser refuses to focus a window.
_TAP = """async () => {
    const [notification] = await registration.getNotifications();
    dispatchEvent(Object.assign(new NotificationEvent("notificationclick", {notification}),
        {waitUntil: (work) => work.catch(() => {})}));
}"""


class Subscribing:
    """A device, and its end of the push service."""

    def __init__(self, world, service):
        self._service = service
        self.subscriber = None
        self.device = world.stranger(permissions=["notifications"])
        self.device.context.expose_function("pushService", self._answer)
        self.device.context.add_init_script(_PUSH_MANAGER)
        world.admit(self.device)

    def _answer(self, call, key=None):
        if call == "unsubscribe":
            self.subscriber = None
        if call == "subscribe":
            assert len(base64.urlsafe_b64decode(key + "==")) == 65
            self.subscriber = self._service.subscriber(key)
        return self.subscriber and self.subscriber.subscription | {"key": self.subscriber.server_key}

    def turn_on(self):
        self.device.press("Reminders: off on this device")
        self.device.press("Turn on")
        self.device.sees("Reminders are on for this device")

    def until(self, condition):
        """The browser's calls are answered only while Playwright has the floor."""
        until(lambda: self.device.page.evaluate("0") or condition())


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setenv("LEETCODE_COACH_REMIND_AT", "00:00")
    monkeypatch.setenv("LEETCODE_COACH_QUIET_HOURS", "off")
    with PushService() as made:
        yield made


def deliver(world, device, data):
    devtools, found = device.context.new_cdp_session(device.page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda event: found.extend(event["registrations"]))
    devtools.send("ServiceWorker.enable")
    until(lambda: device.page.evaluate("0") or found)
    message = {"origin": world.url, "registrationId": found[0]["registrationId"], "data": data}
    (worker,) = device.context.service_workers
    worker.evaluate(_NOTE_SHOWING)
    devtools.send("ServiceWorker.deliverPushMessage", message)
    worker.evaluate("Promise.race([shown, new Promise((resolve) => setTimeout(resolve, 30_000))])")
    return device.page.evaluate(_SHOWN)


def tap(device):
    device.context.service_workers[0].evaluate(_TAP)
    until(lambda: not device.page.evaluate(_SHOWN))


def status(world):
    return world.relay.get("/coach/progress")["reminders"]


def test_the_relays_reminder_is_shown_and_a_tap_opens_the_re_test(service, world):
    user = Subscribing(world, service)
    phone = user.device
    user.turn_on()
    expect(phone.button("Turn off")).to_be_focused()
    phone.shot("reminders")
    assert phone.flaws() == []
    world.solved(missing_number=3)
    world.relay.restart()  # it sweeps as it starts, and otherwise only each minute
    (payload,) = until(lambda: user.subscriber.received)

    assert deliver(world, phone, json.dumps(payload)) == [{"title": payload["title"], "body": payload["body"]}]
    tap(phone)
    phone.sees("Step 1 of 5")
    expect(phone.pending).to_have_count(0)
    session = world.relay.get(f"/coach/state?session={world.live_session()}")["session"]
    assert (session["slug"], session["retest"]) == ("missing-number", True)


@only("http")
def test_a_push_that_cannot_be_read_is_still_shown_and_leads_home(service, world):
    phone = Subscribing(world, service).device
    for data in ("", "not json", "null", '{"title": 7, "slug": "../#pair=x"}'):
        phone.open("Missing Number")
        assert deliver(world, phone, data) == [{"title": "LeetCode Coach", "body": "Open the app to see what is due."}]
        tap(phone)
        expect(phone.page).to_have_url(f"{world.url}/#/")


def test_snoozing_and_turning_off_reach_the_relay_even_from_offline(service, world):
    user = Subscribing(world, service)
    phone = user.device
    user.turn_on()
    assert len(status(world)["devices"]) == 1
    phone.press("1 day")
    phone.sees("Snoozed until")
    assert status(world)["snoozed_until"]
    phone.press("End the snooze")
    phone.sees("Snooze on every device")
    assert status(world)["snoozed_until"] is None

    phone.context.set_offline(True)
    phone.press("Turn off")
    user.until(lambda: user.subscriber is None)
    phone.page.reload()
    phone.sees("Reminders: off on this device")
    phone.context.set_offline(False)
    user.until(lambda: status(world)["devices"] == [])


@only("http")
@pytest.mark.parametrize("loss", ["browser", "relay", "key"])
def test_a_lost_subscription_is_renewed_unasked(service, world, loss):
    user = Subscribing(world, service)
    user.turn_on()
    first = user.subscriber
    user.device.page.goto("about:blank")
    if loss == "browser":
        user.subscriber = None
    elif loss == "relay":
        world.relay.send("push_unsubscribe", endpoint=first.subscription["endpoint"])
    else:
        (world.relay.folder / "vapid.json").unlink()
        world.relay.restart()
    user.device.page.goto(world.url)
    user.until(lambda: user.subscriber not in (None, first))
    expect(user.device.button("Reminders: on")).to_be_visible()
    world.solved(missing_number=3)
    world.relay.restart()
    until(lambda: user.subscriber.received)
    assert first.tries == 0


@only("http")
def test_a_device_that_cannot_take_a_push_is_told_what_to_do(world):
    blocked, iphone = world.stranger(permissions=[]), world.stranger()
    iphone.context.add_init_script("navigator.standalone = false")
    for device, advice in ((blocked, "Allow them in the browser"), (iphone, "Add to Home Screen")):
        world.admit(device).press("Reminders: off on this device")
        device.sees(advice)
        expect(device.button("Turn on")).to_have_count(0)
