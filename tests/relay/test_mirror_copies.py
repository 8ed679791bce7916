"""What a synced folder does to a log reaches the phone."""

import shutil
from dataclasses import replace

import pytest

from leetcode_coach.config import settings
from leetcode_coach.relay.app import Relay
from leetcode_coach.relay.coach import Deps
from support.daemon import Client, until
from support.desk import Desk
from support.phone import Phone

pytestmark = [pytest.mark.node, pytest.mark.long]


def test_messages_that_come_before_those_published_are_published_in_their_place(home, cloud):
    chosen = replace(settings.load(cloud.env), relay_dir=home / "relay", sessions_dir=home / "sessions", relay_port=0)
    relay, computer, phone = Relay(Deps(settings=chosen)).start(), Client(home / "relay"), Phone(cloud)
    try:
        sid = computer.begin()
        chat = f"/coach/chat?session={sid}"
        shutil.copytree(home / "sessions", home / "laptop")
        computer.send("chat", session=sid, text="asked at the desk")
        until(lambda: phone.get(chat) == computer.get(chat))
        Desk(sessions_dir=home / "laptop", relay_dir=home / "other").send("chat", session=sid, text="on the laptop")
        shutil.copytree(home / "laptop", home / "sessions", dirs_exist_ok=True)
        assert len(computer.get(chat)) == 5
        until(lambda: phone.get(chat) == computer.get(chat))
    finally:
        relay.stop()
