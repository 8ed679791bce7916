"""What a synced folder does to a log reaches the phone."""

import shutil

import pytest
from test_mirror import Computer

from support.daemon import until
from support.desk import Desk

pytestmark = pytest.mark.node


def test_messages_that_come_before_those_published_are_published_in_their_place(home, cloud):
    with Computer(home, cloud).on() as computer:
        sid = computer.begin()
        shutil.copytree(home / "sessions", home / "laptop")
        computer.send("chat", session=sid, text="asked at the desk")
        until(lambda: computer.is_mirrored(sid))
        Desk(sessions_dir=home / "laptop", relay_dir=home / "other").send("chat", session=sid, text="on the laptop")
        shutil.copytree(home / "laptop", home / "sessions", dirs_exist_ok=True)
        assert computer.get(f"/coach/state?session={sid}")["chat_count"] == 5
        until(lambda: computer.is_mirrored(sid))
