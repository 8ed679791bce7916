"""The relay and real firebase-admin against the database stand-in, under the real rules, with short timings."""

import contextlib
import json
import signal
import socket
import time
from dataclasses import replace

import pytest

from leetcode_coach.config import settings
from leetcode_coach.integrations.firebase.database import Database
from leetcode_coach.relay.app import Relay
from leetcode_coach.relay.coach import Deps
from leetcode_coach.relay.mirror.link import Timing
from support.cloud import Cloud
from support.daemon import Client, RelayProcess, new_rid, until
from support.pack import REQ, RIGHT, RULE, secrets_in
from support.phone import Phone

pytestmark = [pytest.mark.node, pytest.mark.long]
QUICK = Timing(beat=0.3, call=2, silence=2, first_retry=0.05, longest_retry=0.2, sleep_check=0.05)
STEADY = replace(QUICK, call=600, silence=600, sleep_check=600)
"""No stall of the machine makes it reconnect."""


class Computer(Client):
    def __init__(self, home, cloud):
        super().__init__(home / "relay")
        self._home, self._cloud = home, cloud
        self.ahead = 0

    @contextlib.contextmanager
    def on(self, timing=QUICK, **changes):
        folders = {"relay_dir": self.folder, "sessions_dir": self._home / "sessions", "relay_port": 0}
        loaded = replace(settings.load(self._cloud.env), **folders | changes)
        relay = Relay(Deps(settings=loaded, clock_ms=lambda: int((time.time() + self.ahead) * 1000)), timing).start()
        try:
            yield self
        finally:
            relay.stop()

    def becomes(self, state):
        return until(lambda: (phone := self.get("/coach/heartbeat")["phone"])["state"] == state and phone["detail"])

    def is_mirrored(self, sid):
        routes = [f"/coach/{node}?session={sid}" for node in ("state", "chat")]
        return all(Phone(self._cloud).get(route) == self.get(route) for route in routes)


@pytest.fixture
def computer(home, cloud):
    cloud.keep_alive(0.3)
    return Computer(home, cloud)


@pytest.fixture
def phone(cloud):
    return Phone(cloud)


@pytest.mark.quick
def test_the_database_holds_the_view_and_nothing_else(computer, cloud, home):
    with computer.on():
        sid = computer.begin()
        computer.send("chat", session=sid, text=REQ)
        until(lambda: computer.is_mirrored(sid))
        everything = cloud.get()
        assert set(everything) == {"heartbeat", "index", "lesson_index", "pack", "progress", "sessions"}
        assert (secrets_in(everything, "missing-number"), str(home) in json.dumps(everything)) == ([], False)
        assert json.loads(everything["index"])["status"] == {"missing-number": "live"}
        assert everything["heartbeat"].items() >= {"version": 1, "state_rev": 2}.items()
        until(lambda: cloud.get("heartbeat/beat") > everything["heartbeat"]["beat"])
        computer.send("reveal", session=sid)
        until(lambda: secrets_in(cloud.get(), "missing-number"))


@pytest.mark.quick
def test_what_was_written_while_the_computer_was_off_is_graded_in_rid_order(computer, phone):
    start, *rids = sorted(new_rid() for _ in range(43))
    requests = [("grade_step", {"step": 1, "answer": RULE}), ("grade_step", {"step": 2, "answer": REQ})]
    requests += [("chat", {"text": rid}) for rid in rids[2:]]
    for rid, (kind, body) in reversed(list(zip(rids, requests, strict=True))):
        phone.write(kind, rid, session=f"start:{start}", **body)
    phone.write("session_start", start, slug="missing-number")
    with computer.on():
        assert all(phone.result(rid)["ok"] for rid in rids)
        said = [each["text"] for each in computer.get("/coach/chat").values() if each["role"] == "learner"]
        assert (said, computer.get("/coach/state")["step"]) == ([RULE, REQ, *rids[2:]], 3)


@pytest.mark.parametrize("fault", ["error", "hang", "drop", "cancel", "expire", "lose_reply"])
def test_it_survives_a_fault_and_catches_up_with_each_request_taken_once(computer, phone, cloud, fault):
    with computer.on():
        sid = phone.begin()
        cloud.fault(fault)
        rid = phone.write("chat", session=sid, text="from the phone")
        for _ in range(120):
            assert computer.send("chat", session=sid, text="from the desk")["ok"]
        if fault in ("error", "hang"):
            assert "keeps trying" in computer.becomes("offline")
        cloud.heal()
        assert phone.result(rid)["ok"]
        until(lambda: computer.is_mirrored(sid))
        assert computer.get("/coach/state")["chat_count"] == 1 + 2 * 121
        assert phone.send("hint", session=sid)["ok"]


def test_a_write_that_arrives_after_later_ones_is_put_right(computer, cloud):
    with computer.on(STEADY):
        sid = computer.begin()
        until(lambda: computer.is_mirrored(sid) and "live" in cloud.get("index"))
        cloud.fault("hold")
        for text in ("first", "second"):
            computer.send("chat", session=sid, text=text)
            until(lambda: computer.is_mirrored(sid))
        cloud.fault("land")
        until(lambda: cloud.traffic()["streams_opened"] == 2 and computer.is_mirrored(sid))


def test_a_run_of_writes_does_not_cost_the_heartbeat_its_connection(computer, phone, cloud):
    with computer.on(STEADY):
        sid = phone.begin()
        cloud.fault("slow_puts", ms=300)
        while cloud.traffic()["slowed"] < 7:
            computer.send("chat", session=sid, text="again")
        assert (phone.send("hint", session=sid)["ok"], cloud.traffic()["streams_opened"]) == (True, 1)


def test_a_session_that_comes_back_to_the_database_brings_its_draft(computer, phone, cloud):
    with computer.on(STEADY):
        sid = phone.begin()
        phone.send("draft_save", session=sid, code="pass")
        phone.send("reveal", session=sid)
        computer.ahead += 2 * 86_400
        until(lambda: cloud.get("sessions") is None)
        phone.send("chat", session=sid, text="one more thing")
        assert phone.get(f"/coach/draft?session={sid}")["code"] == "pass"


def test_a_snooze_made_while_it_catches_up_does_not_wait_for_a_heartbeat(computer, cloud):
    class Interrupted(Database):
        def get(self, path, **options):
            if path == "progress":  # by now it has worked out what that node should hold
                computer.send("snooze", hours=2)
            return super().get(path, **options)

    relay = Relay(Deps(), replace(STEADY, beat=600)).start()
    try:
        relay.connect_phone(lambda: Interrupted(settings.load(cloud.env)))
        computer.becomes("online")
        until(lambda: json.loads(cloud.get("progress"))["reminders"]["snoozed_until"])
    finally:
        relay.stop()


def test_a_stream_that_goes_silent_is_replaced(computer, phone, cloud):
    with computer.on(replace(QUICK, beat=60)):
        computer.becomes("online")
        cloud.fault("hang")
        cloud.heal()
        assert phone.begin()


def test_after_sleep_it_reconnects_without_waiting_for_the_silence(computer, phone, cloud):
    with computer.on(replace(QUICK, beat=600, silence=600, longest_retry=5)):
        computer.becomes("online")
        cloud.fault("hang")
        cloud.heal()
        computer.ahead += 3600
        assert phone.begin()


def test_a_redirect_is_followed_with_the_token_but_only_to_a_trusted_host(computer, phone, cloud):
    cloud.fault("redirect")
    with computer.on(), socket.create_server(("127.0.0.1", 0)) as stranger:
        assert phone.begin()
        cloud.fault("redirect", to=f"http://localhost:{stranger.getsockname()[1]}/")
        cloud.fault("drop")
        until(lambda: "not Firebase's" in computer.get("/coach/heartbeat")["phone"]["detail"])
        stranger.setblocking(False)
        with pytest.raises(BlockingIOError):
            stranger.accept()


def test_junk_under_requests_harms_nothing(computer, phone, cloud):
    bodiless, odd, huge, scalar = (new_rid() for _ in range(4))
    junk = {"0": 1, "not a rid": {"req": {"kind": "hint"}}, scalar: "x", bodiless: {"req": 5}}
    junk[odd] = {"req": {"kind": ["chat"], "dev": 3, "body": [1, 2]}}
    junk[huge] = {"req": {"kind": "hint", "body": {"padding": "x" * 1_000_000}}}
    with computer.on():
        for whole in ("text", [1, 2], junk):
            computer.becomes("online")
            cloud.put("requests", whole)
        assert {phone.result(rid)["code"] for rid in (bodiless, odd, huge)} == {"bad_request"}
        until(lambda: set(cloud.get("requests")) == {bodiless, odd, huge})
        assert phone.begin()


def test_half_an_emoji_in_one_request_holds_up_no_other(computer, phone):
    start = phone.write("session_start", slug="missing-number")
    chat = phone.write("chat", session=f"start:{start}", text="cut \ud83d")
    with computer.on():
        assert phone.result(chat)["ok"]
        assert computer.get("/coach/chat")["m0002"]["text"] == "cut \ufffd"


def test_old_requests_and_ended_sessions_are_cleaned_up(computer, phone, cloud):
    cloud.put("sessions/left-over/state", "{")
    with computer.on():
        ended, live = phone.begin(), phone.begin("duplicate-emails")
        phone.send("session_end", session=ended)
        assert set(cloud.get("sessions")) == {ended, live}
        computer.ahead += 2 * 86_400
        until(lambda: cloud.get("requests") is None and set(cloud.get("sessions")) == {live})
        assert [each["id"] for each in json.loads(cloud.get("index"))["sessions"]] == [live]


def test_a_restart_rewrites_nothing_that_is_there_and_refills_what_is_not(computer, phone, cloud):
    with computer.on():
        sid = phone.begin()
    written = cloud.traffic()["written"]
    with computer.on(replace(QUICK, beat=60)):
        computer.becomes("online")
    assert cloud.traffic()["written"] - written < 1000
    cloud.put("", None)
    with computer.on():
        until(lambda: computer.is_mirrored(sid) and cloud.get("pack/hash"))


def test_a_second_computer_stands_by_and_takes_over_when_the_first_goes_quiet(computer, phone, cloud, home):
    second = Computer(home / "second", cloud)
    with contextlib.ExitStack() as first:
        first.enter_context(computer.on())
        computer.becomes("online")
        with second.on():
            assert "Standing by" in second.becomes("standby")
            phone.begin()
            assert (second.get("/coach/state")["session"], second.begin("3sum") in cloud.get("sessions")) == (
                None,
                False,
            )
            first.close()
            cloud.skew(125_000)
            second.becomes("online")
            with computer.on():
                computer.becomes("standby")


def test_the_copy_of_a_session_that_the_first_release_kept_at_the_root_is_deleted(computer, cloud):
    for path, value in {"state": "{}", "chat/m0001": {"text": "Mine"}, "devices/phone": {"name": "Phone"}}.items():
        cloud.put(path, value)
    with computer.on():
        computer.becomes("online")
    assert {"state", "chat", "devices"} & set(cloud.get()) == {"devices"}


@pytest.mark.confined
def test_a_start_does_not_overtake_the_end_of_the_last_session(computer, phone):
    first = phone.write("session_start", slug="missing-number")
    for kind, body in (("chat", {"text": REQ}), ("run_code", {"code": RIGHT}), ("session_end", {})):
        phone.write(kind, session=f"start:{first}", **body)
    hint = phone.write("hint", session=f"start:{phone.write('session_start', slug='missing-number')}")
    with computer.on():
        assert phone.result(hint)["ok"]


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ({"rtdb_root": "elsewhere"}, "refused access"),
        ({"rtdb_url": "https://console.example.test/x"}, "not a Realtime Database URL"),
        ({"rtdb_url": "https://x.firebaseio.com", "firebase_key": None}, "needs a service-account key"),
    ],
)
def test_a_bad_setting_is_explained_and_the_desktop_goes_on(computer, change, advice):
    with computer.on(**change):
        assert advice in computer.becomes("offline")
        assert computer.begin()


def test_an_emulator_needs_no_key_and_a_hung_database_does_not_delay_stopping(cloud, phone, home, monkeypatch):
    monkeypatch.setenv("LEETCODE_COACH_RELAY_RTDB_URL", cloud.database_url)
    with RelayProcess(home / "relay") as relay:
        sid = phone.begin()
        cloud.fault("hang")
        relay.send("hint", session=sid)
        assert relay.stop(signal.SIGTERM) == 0
    assert "Traceback" not in relay.output.read_text()


def test_a_running_relay_can_be_given_a_database_with_a_nested_root():
    with Cloud(root="people/me/coach") as cloud:
        relay = Relay().start()
        try:
            relay.connect_phone(lambda: Database(settings.load(cloud.env)))
            sid = Phone(cloud).begin()
        finally:
            relay.stop()
        cloud.pairing("phone")
        assert [cloud.may_read(uid, f"sessions/{sid}") for uid in ("phone", "stranger")] == [True, False]


def test_a_relay_that_stops_says_so_until_it_is_back(computer, cloud):
    with computer.on(STEADY):
        computer.becomes("online")
        assert cloud.get("heartbeat/stopped") is None
    assert cloud.get("heartbeat/stopped") is True
    with computer.on(STEADY):
        computer.becomes("online")
        with Computer(computer.folder.with_name("second"), cloud).on() as second:
            second.becomes("standby")
        assert cloud.get("heartbeat/stopped") is None
