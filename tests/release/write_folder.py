"""Has this release live a learner's week, and keeps the files as `folders/VERSION/`. Run it once, at the release:

    PYTHONPATH=tests .venv/bin/python -m release.write_folder

`answers.json` holds every request with its result, and what the relay and the commands then showed.
"""

import json
import os
import shutil
import socket
import sys
import tempfile
import time
from importlib.metadata import version
from pathlib import Path

from leetcode_coach import progress
from leetcode_coach.problems.packs.catalog import BUILT_IN
from leetcode_coach.relay.coach import Coach, Deps
from leetcode_coach.relay.protocol import Request
from release.opening import FOLDERS, opened, printed
from support import lessons, oracle, pack
from support.daemon import DEV, cli, new_rid, until
from support.desk import HOUR, MINUTE
from support.push import Ntfy, PushService
from support.site import FakeSite, question, sql_question

_NOT_STORED = {"prompt", "toolbox", "starter", "tags", "stage", "path", "bundled", "has_model", "next", "clusters"}
"""Fields that come from the program and its pack, which a later release may reword."""
_STATEMENT = "Count the socks that have no partner.\n\nExample 1:\nInput: socks = [1,1,2]\nOutput: 1\n"


class Learner(lessons.School):
    def __init__(self):
        self.requests, self.sessions, self.lessons, self.drafts = [], {}, {}, []
        super().__init__()

    def send(self, kind, **body):
        self.clock.now += MINUTE
        request = {"rid": new_rid(), "kind": kind, "dev": DEV, "body": body}
        result = self.coach.handle(Request(**request))
        assert not result.get("retry"), result
        self.requests.append({"request": request, "result": result})
        return result

    def reopen(self):
        """With the settings as they now are."""
        self.coach.close()
        self.coach = Coach(Deps(clock_ms=self.clock))

    def work(self, name, slug, *said, **how):
        self.sessions[name] = self.begin(slug, **how)
        for text in said:
            self.chat(text)

    def answer(self, *answers):
        for given in answers:
            step = self.coach.state(self.sid)["step"]
            self.do("grade_step", step=step, **{"picks" if step == 3 else "answer": given})

    def draft(self, owner, code):
        self.sent("draft_save", session=owner, code=code, base=0)
        self.drafts.append(owner)

    def has_ended(self, reason):
        assert self.coach.state(self.sid)["session"]["end_reason"] == reason, self.coach.chat_after(None, self.sid)


def command(*words):
    done = cli(*words)
    assert done.returncode == 0, done.stderr


def own_things(home):
    command("setup", "--username", "a_learner")
    with (home / "config/leetcode-coach/config.toml").open("a") as file:
        file.write('# Kept by hand.\nhide_difficulty = true\nremind_at = "08:30"\nlearner_role = "me"\n')
    command("toolbox", "add", "tally marks", "self-inverse, known total", "--alias", "notches", "--yes")
    (home / "warm-up.txt").write_text("missing-number\nheaviest-jar\nvalid-anagram\n")
    command("list", "import", home / "warm-up.txt")
    (home / "recorded.jsonl").write_text(json.dumps(sql_question()))
    command("import", home / "recorded.jsonl")
    own = home / "data/leetcode-coach/pack/lost-ticket"
    shutil.copytree(BUILT_IN / "missing-number", own, ignore=shutil.ignore_patterns("__pycache__"))
    spec = (own / "problem.toml").read_text()
    (own / "problem.toml").write_text(spec.replace("number = 268\n", "").replace("Missing Number", "Lost Ticket"))


def first_day(me, site):
    me.clock.set("2026-03-02 11:00")
    me.work("done", "missing-number", "Où commencer ? \u2028 🙂", "hint", cluster="bit-cancellation")
    assert me.send("run_code", session=me.sid, code=pack.RIGHT)["code"] == "phase_locked"
    me.answer(pack.RULE, pack.REQ, ["XOR"])
    assert [me.do("run_code", code=code)["verdict"] for code in (pack.WRONG, pack.RIGHT)] == ["fail", "pass"]
    site.accept("valid-anagram", me.clock.now - 100 * HOUR)
    site.accept("missing-number", me.clock.now)
    me.later(2 * MINUTE)
    me.explain()
    me.has_ended("done")

    me.work("ended", "duplicate-emails", lang="postgresql")
    me.answer(pack.SQL_RULE, pack.SHAPE)
    me.do("session_end")
    assert me.send("hint", session=me.sid)["code"] == "not_live"
    me.work("revealed", "duplicate-emails")  # the second session in its file
    me.do("reveal")
    me.work("interview", "lost-ticket", interview=True, minutes=20)
    me.answer(pack.PLAN)
    me.do("run_code", code=pack.RIGHT)
    me.answer("O(n) time, O(1) space")
    me.has_ended("done")


def fourth_day(me):
    me.clock.set("2026-03-05 11:00")
    me.coach.tick()  # the day's digest
    me.work("retest", "missing-number", retest=True)
    me.answer(pack.RULE, pack.REQ, ["XOR"])
    me.do("run_code", code=pack.RIGHT)
    me.explain()
    me.has_ended("done")

    me.work("pasted", "odd-socks", statement=_STATEMENT)
    me.work("forced", "majority-element", lang="java")
    while not me.coach.state(me.sid)["steps"][0]["can_force"]:
        me.answer("it should be quick")
    me.do("grade_step", step=1, force=True)
    me.work("live", "lost-ticket")
    me.answer(pack.RULE, "req: O(1) space", pack.REQ, ["XOR"])
    me.do("run_code", code=pack.WRONG)
    me.draft(me.sid, "class Solution:\n    # half way, ça va\n")


def with_a_model(me):
    with oracle.Author() as author:
        os.environ.update(author.env)
        me.reopen()
        me.work("oracle", "heaviest-jar")
        until(lambda: me.coach.state(me.sid)["oracle"]["state"] == "verified", 180)
        me.chat("Where do I begin?")
        for name in author.env:
            del os.environ[name]
    me.reopen()
    me.answer("O(n) time and O(1) space", "req: gives the largest on demand; cheap to add one")
    while (view := me.coach.state(me.sid))["step"] < 4:
        me.do("grade_step", step=view["step"], **{"picks": ["heap"]} if view["step"] == 3 else {"force": True})
    assert me.do("run_code", code=oracle.code(oracle.SECOND))["verdict"] == "fail"
    me.do("case_dispute")


def taught(me, home):
    me.start("python-counting")
    me.lessons["bundled"] = me.id
    for _ in range(2):
        me.act("hint")
    me.act("submit", code="def in_stock(shelf, item):\n    return shelf.get(item, 0)\n")
    me.draft(me.act("next")["step"]["draft_id"], "def tally(words):\n    counts = {}\n")

    me.new()
    me.lessons["agent"] = me.id
    me.act("submit", code=lessons.WRONG)
    assert me.patch({"feedback.md": "Look at the first case.", "gaps_append": "comprehensions"})["ok"]

    repo = lessons.repository(home / "project", ("Start", {"double.py": "def double_all(xs):\n    return xs\n"}))
    me.new(lessons.DOCUMENT | {"mode": "repo"}, folder=str(repo))
    me.lessons["repo"] = me.id
    me.act("submit", code=lessons.RIGHT)
    me.act("end")

    me.start(mode="diff", folder=str(repo))  # what the lesson before has just written there
    me.lessons["diff"] = me.id
    me.act("hint")

    me.start(mode="drill")
    me.lessons["drill"] = me.id


def stored_part(value):
    if isinstance(value, dict):
        return {name: stored_part(each) for name, each in value.items() if name not in _NOT_STORED}
    return [stored_part(each) for each in value] if isinstance(value, list) else value


def answers(me):
    routes = [f"/coach/{what}?session={sid}" for sid in me.sessions.values() for what in ("state", "chat")]
    routes += [f"/coach/draft?session={owner}" for owner in me.drafts]
    routes += [f"/coach/lessons/{each}" for each in me.lessons.values()]
    routes += [f"/coach/lessons/{me.lessons[name]}/document" for name in ("agent", "repo")]
    with opened(me.clock.now) as relay:
        shown = {route: stored_part(relay.get(route)) for route in routes}
        by_day = {"/coach/lessons": stored_part(relay.get("/coach/lessons"))}
        by_day["/coach/progress"] = {"retests": relay.get("/coach/progress")["retests"]}
        reminders = relay.get("/coach/progress")["reminders"]
    return {
        "now": me.clock.now,
        "sessions": me.sessions,
        "lessons": me.lessons,
        "requests": me.requests,
        "routes": shown,
        "routes_by_day": by_day,
        "reminders": reminders,
        "cards": printed("cards"),
        "report": printed("report"),
    }


def live_a_week(home):
    with FakeSite(question()) as site, Ntfy() as ntfy, PushService() as push, socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        nobody = f"http://127.0.0.1:{held.getsockname()[1]}"
        ours = {"LEETCODE_URL": site.url, "NTFY_URL": ntfy.url, "ANKI_URL": nobody, "DESKTOP_REMINDERS": "false"}
        for name in [name for name in os.environ if name.startswith("LEETCODE_")]:
            del os.environ[name]
        os.environ.update({f"LEETCODE_COACH_{name}": value for name, value in (ours | {"RELAY_PORT": "0"}).items()})
        os.environ.update(XDG_CONFIG_HOME=str(home / "config"), XDG_DATA_HOME=str(home / "data"), TZ="UTC0")
        os.environ.update(OLLAMA_HOST=nobody, LEETCODE_CLAUDE_BIN=str(home / "no-claude"))
        time.tzset()
        own_things(home)
        me = Learner()
        first_day(me, site)
        fourth_day(me)
        assert ntfy.received
        with_a_model(me)
        taught(me, home)
        me.sent("snooze", hours=48)
        made_up = {"endpoint": "https://push.example.test/1", "auth": "A" * 22}
        me.sent("push_subscribe", **push.subscriber().subscription | made_up)
        me.coach.close()
        progress.index().summaries()
        return answers(me)


def keep(home, folder, said):
    """Less the secrets, and with a made-up home in the place of the scratch one."""
    relay = home / "data/leetcode-coach/relay"
    (relay / "token").unlink()
    key = json.loads((relay / "vapid.json").read_text())
    (relay / "vapid.json").write_text(json.dumps(key | {"private": "A" * 43}))  # zero, which is no key
    for part in ("config", "data"):
        shutil.copytree(home / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "answers.json").write_text(json.dumps(said, indent=1) + "\n")
    for file in folder.rglob("*.json*"):
        file.write_bytes(file.read_bytes().replace(bytes(home), b"/home/learner"))


if __name__ == "__main__":
    release = FOLDERS / version("leetcode-coach")
    if release.exists():
        sys.exit(f"{release} is written already. What a release wrote is never written again.")
    with tempfile.TemporaryDirectory() as scratch:
        keep(Path(scratch).resolve(), release, live_a_week(Path(scratch).resolve()))
