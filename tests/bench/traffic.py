"""Bytes to and from the database, counted by the stand-in. Needs Node.js, and `tests/run` to have run once.

    .venv/bin/python tests/bench/traffic.py

The month is worked out from measured parts. The plan counts what the database sends, so that is what is summed.
"""

import json
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from leetcode_coach.config import settings
from leetcode_coach.relay.app import Relay
from leetcode_coach.relay.coach import Deps
from leetcode_coach.relay.mirror.link import Timing
from support.checks import explain
from support.cloud import Cloud
from support.daemon import Client, until
from support.pack import REQ, RIGHT, RULE, WRONG
from support.phone import Phone

PLAN = 10e9
DAYS, SESSIONS_A_DAY, OPENINGS_A_DAY = 30, 3, 10
HANDSHAKE, RECORD = 6000, 30
"""Allowances for TLS, which the stand-in does not speak: for each connection, and for each reply."""


def spent(cloud, counter, work):
    before = cloud.traffic()[counter]
    work()
    return cloud.traffic()[counter] - before


def play(phone):
    sid = phone.begin()
    for _ in range(5):
        phone.send("chat", session=sid, text="Does the order of the tickets matter here?")
    phone.send("hint", session=sid)
    phone.send("grade_step", session=sid, step=1, answer=RULE)
    phone.send("grade_step", session=sid, step=2, answer=REQ)
    phone.send("grade_step", session=sid, step=3, picks=["XOR"])
    for version in range(40):
        phone.send("draft_save", session=sid, code=f"{RIGHT * 4} # {version}", base=version)
    for code in [WRONG] * 5 + [RIGHT]:
        phone.send("run_code", session=sid, code=code)
    explain(phone, sid)


def turns(cloud, phone, desk):
    sid = phone.begin()

    def report(when):
        text = "Does the order of the tickets matter here?"
        size = spent(cloud, "written", lambda: phone.send("chat", session=sid, text=text))
        print(f"written for one chat turn, {when:22}{size:7,} bytes  goal 4,000: {'met' if size < 4000 else 'MISSED'}")

    report("step 1")
    for _ in range(2000):
        desk.send("chat", session=sid, text="hello")
    phone.send("grade_step", session=sid, step=1, answer=RULE)
    report("step 2, 2,000 turns in")
    phone.send("grade_step", session=sid, step=2, answer=REQ)
    report("step 3")
    phone.send("grade_step", session=sid, step=3, picks=["XOR"])
    report("step 4")
    phone.send("session_end", session=sid)


def main(home, cloud):
    loaded = replace(settings.load(cloud.env), relay_dir=home / "relay", sessions_dir=home / "logs", relay_port=0)
    phone, desk = Phone(cloud), Client(home / "relay")
    relay = Relay(Deps(settings=loaded), Timing(beat=3600)).start()
    turns(cloud, phone, desk)
    before = cloud.traffic()
    play(phone)
    # Whatever the relay writes, the database sends on to a listening phone.
    session = sum(cloud.traffic()[name] - before[name] for name in ("rest_out", "written"))
    cloud.put("requests", None)
    relay.stop()

    def reconnect():
        until(lambda: desk.get("/coach/heartbeat")["phone"]["state"] == "online")

    relay = Relay(Deps(settings=loaded), Timing(beat=0.5))
    connection = spent(cloud, "rest_out", lambda: (relay.start(), reconnect())) + 2 * HANDSHAKE

    def beats(count):
        for _ in range(count):
            last = cloud.get("heartbeat/beat")
            until(lambda last=last: cloud.get("heartbeat/beat") != last)
        time.sleep(0.1)

    beats(1)
    idle = spent(cloud, "rest_out", lambda: beats(10)) / 10 + len("event: keep-alive\ndata: null\n\n") + 2 * RECORD
    relay.stop()
    opening = len(json.dumps([cloud.get("index"), cloud.get("heartbeat")])) + 4000 + HANDSHAKE
    parts = {
        "heartbeats, on all day": idle * DAYS * 86_400 / Timing().beat,
        "hourly reconnections": connection * DAYS * 24,
        f"{SESSIONS_A_DAY} sessions a day by phone": session * DAYS * SESSIONS_A_DAY,
        f"opening the app {OPENINGS_A_DAY} times a day": opening * DAYS * OPENINGS_A_DAY,
    }
    for name, size in parts.items():
        print(f"{name:49}{size / 1e6:7.1f} MB")
    share = sum(parts.values()) / PLAN
    print(f"{'a month, of the free plan':49}{share:7.2%}     goal 2%: {'met' if share < 0.02 else 'MISSED'}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Cloud() as stand_in:
        main(Path(folder), stand_in)
