"""Every table of DOCS-relay.md, held against the code or against a running relay."""

import itertools
import re
from typing import get_args

import pytest

from leetcode_coach.core import commands, limits
from leetcode_coach.core.lesson import events as lesson_events
from leetcode_coach.core.session.events import Event
from leetcode_coach.core.session.state import STEPS
from leetcode_coach.protocol import requests
from leetcode_coach.relay import event_stream
from leetcode_coach.store import journal
from support.daemon import RelayProcess, until
from support.desk import Desk
from support.lessons import DOCUMENT
from support.manual import ROOT, first_column, names, table
from support.phone import Phone

PAGE = "DOCS-relay.md"
TEXT = " ".join((ROOT / PAGE).read_text("utf-8").split())
SOURCE = ROOT / "relay" / "leetcode_coach"


def source(*folders):
    return "".join(file.read_text() for folder in folders for file in (SOURCE / folder).rglob("*.py"))


def test_kinds_and_their_bodies():
    assert first_column(PAGE, "Kind") == list(requests.COMMANDS)
    for kind, body, _ in table(PAGE, "Kind"):
        assert set(requests.COMMANDS[names(kind)[0]].__struct_fields__) - set(names(body)) == set(), kind


def test_steps():
    rows = [[cell.strip("`") for cell in row] for row in table(PAGE, "Step")]
    assert rows == [[str(n), step.name, step.takes, step.ladder] for n, step in STEPS.items()]


def test_limits():
    for sentence in (
        f"`input` {limits.TEXT_LIMIT >> 10} KiB, `code` and `statement` {limits.CODE_LIMIT >> 10} KiB",
        f"a request {requests.REQUEST_LIMIT >> 10} KiB, {limits.PICKS_LIMIT} picks, {requests.QUEUE_LIMIT} requests",
        f"the last {event_stream.BACKLOG} events",
        f"at least the last {journal.GENERATION:,}",
    ):
        assert sentence in TEXT


def test_codes():
    code = source("core", "engine", "lessons", "problems", "relay")
    used = re.findall(r'(?:Refusal\(|retry\([\w.()]+, )\s*"(\w+)"', code)
    assert set(first_column(PAGE, "Code")) == set(used)


def test_the_view():
    desk = Desk()
    desk.to_step_4()
    at_4 = desk.view
    desk.begin("two-sum")
    desk.chat("req: finds a value in constant time; remembers the position of each value seen")
    rows = {name: names(holds) for field, holds in table(PAGE, "Field") for name in names(field)}
    assert set(rows) == {*desk.view, "oracle"}
    assert set(at_4["session"]) - set(rows["session"]) == set()
    assert {*at_4["steps"][3], *at_4["steps"][0]["last"]} - set(rows["steps"]) == set()


def test_routes():
    routes = re.findall(r'web\.(get|post)\("(/coach/[^"]+)"', source("relay"))
    assert set(first_column(PAGE, "Route")) == {f"{verb.upper()} {path}" for verb, path in routes}


def test_pushed_events(relay):
    with relay.events() as events:
        seen = [next(events)]
        relay.send("draft_save", session=relay.begin(), code="# soon")
        relay.send("lesson_new", document=DOCUMENT)
        seen += itertools.islice(events, 3)
    documented = {names(name)[0]: names(data)[0] for name, data in table(PAGE, "Event | Data")}
    assert documented == {name: "{" + ", ".join(data) + "}" for _, name, data in seen}


def test_log_events():
    own = {e.__struct_config__.tag: [f for f in e.__struct_fields__ if f != "at"] for e in get_args(Event)}
    assert {names(name)[0]: names(fields) for name, fields in table(PAGE, "Event | Fields")} == own


def test_lessons():
    assert set(first_column(PAGE, "Lesson event")) == {e.__struct_config__.tag for e in get_args(lesson_events.Event)}
    assert set(first_column(PAGE, "Action")) == set(get_args(commands.LessonAct.__annotations__["action"]))


@pytest.mark.node
def test_the_folder_and_the_database_hold_nothing_that_is_left_out(home, cloud, monkeypatch):
    for name, value in cloud.env.items():
        monkeypatch.setenv(name, value)
    with RelayProcess(home / "relay") as relay:
        phone = Phone(cloud)
        phone.send("draft_save", session=phone.begin(), code="# soon")
        relay.send("snooze", hours=1)
        relay.send("lesson_new", document=DOCUMENT, share=True)
        until(lambda: {"lessons", "lesson_index", "progress", "pack"} <= set(cloud.get()))
        files, nodes = {path.name for path in relay.folder.iterdir() if path.suffix != ".new"}, cloud.get()
    assert files - {name.rstrip("/") for name in first_column(PAGE, "File")} == set()

    def leaves(node, path=""):
        if not isinstance(node, dict):
            return [path]
        return [leaf for name, child in node.items() for leaf in leaves(child, f"{path}{name}/")]

    documented = "|".join(re.sub(r"{\w+}", "[^/]+", node) + "/" for node in first_column(PAGE, "Node"))
    assert [leaf for leaf in leaves(nodes) if not re.match(documented, leaf)] == []
    (beat,) = [names(value)[0] for node, _, value in table(PAGE, "Node") if node == "`heartbeat`"]
    assert set(nodes["heartbeat"]) - set(re.findall(r"\w+", beat)) == set()
