"""A learner with a re-test coming, under a clock and a time zone of the test's choosing."""

import json
import os
import time
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from leetcode_coach.config import settings
from leetcode_coach.core.commands import Subscribe
from leetcode_coach.integrations.reminders.service import Reminders
from support.push import Ntfy

HOME_ZONE = "America/Los_Angeles"


class Learner:
    """Has solved Daily Temperatures on 2 March 2026, so its first re-test falls due on the 5th."""

    def __init__(self, ntfy):
        self.ntfy, self.titles = ntfy, {}
        self.settings = replace(settings.load(), ntfy_url=ntfy.url)
        self.fly_to(HOME_ZONE)
        time.tzset()
        self.set_clock("2026-03-02 21:00")
        self.solve("daily-temperatures")
        self.restart()

    def fly_to(self, zone):
        self.zone = ZoneInfo(zone)
        os.environ["TZ"] = zone

    def solve(self, slug):
        moment = datetime.fromtimestamp(self.now / 1000, self.zone)
        common = {"ts": moment.isoformat(), "at": self.now, "cluster": "monotonic-stack"}
        self.settings.sessions_dir.mkdir(exist_ok=True)
        lines = (json.dumps({"event": event, **common}) + "\n" for event in ("code", "postmortem"))
        (self.settings.sessions_dir / f"{moment.date()}-{slug}.jsonl").write_text("".join(lines))

    def title(self, slug):
        return self.titles.get(slug, slug.replace("-", " ").title())

    def restart(self, **changes):
        self.settings = replace(self.settings, **changes)
        self.reminders = Reminders(self.settings, self.settings.relay_dir, lambda: self.now, self.title)

    def set_clock(self, text):
        text = text if text[4] == "-" else f"2026-{text}"
        self.now = int(datetime.fromisoformat(text).replace(tzinfo=self.zone).timestamp() * 1000)

    def hears_at(self, text=None):
        if text:
            self.set_clock(text)
        before = len(self.ntfy.received)
        self.reminders.sweep()
        return len(self.ntfy.received) > before

    def live(self, start, hours, every=30):
        """The local times at which a digest came."""
        if start:
            self.set_clock(start)
        heard = []
        for _ in range(int(hours * 60 / every)):
            if self.hears_at():
                heard.append(f"{datetime.fromtimestamp(self.now / 1000, self.zone):%m-%d %H:%M}")
            self.now += every * 60_000
        return heard

    def subscribe(self, service, dev):
        phone = service.subscriber(self.reminders.status()["key"])
        self.reminders.handle(Subscribe(**phone.subscription), dev)
        return phone


@pytest.fixture
def me(caplog):
    with pytest.MonkeyPatch.context() as patch, Ntfy() as ntfy:
        patch.setenv("TZ", HOME_ZONE)
        yield Learner(ntfy)
    time.tzset()
    assert not [each for each in caplog.get_records("call") if each.exc_info]
