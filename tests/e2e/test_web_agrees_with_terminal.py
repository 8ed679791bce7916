"""The web app offers the same next problems, toolbox entries and languages as the terminal, even when offline."""

import json
import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from leetcode_coach.core import languages, toolbox_search
from support.browser import browser as browser
from support.browser import only
from support.browser import world as world
from support.daemon import cli
from support.pack import REQ, RULE

pytestmark = [pytest.mark.browser, only("http")]


def leave_log(home, slug, days_ago, *events):
    when = datetime.now().astimezone() - timedelta(days_ago)
    lines = (json.dumps({"event": event, "ts": when.isoformat()}) + "\n" for event in events)
    (home / "sessions" / f"{when.date()}-{slug}.jsonl").write_text("".join(lines))


def terminal_offers(*flags):
    return [each["slug"] for each in json.loads(cli("next", "--json", *flags).stdout)]


def check_offers(phone, slugs):
    card = phone.page.locator(".welcome")
    for slug in slugs:
        expect(card.get_by_role("link")).to_have_attribute("href", re.compile(f"/{slug}$"))
        card.get_by_role("button", name="Skip").click()


def test_up_next_follows_the_terminals_queue(world, home):
    order = terminal_offers()
    left, revealed, opened = order[10:16], order[6], order[7]
    for slug in left:
        leave_log(home, slug, 5, "reveal")
    leave_log(home, revealed, 1, "reveal")
    leave_log(home, opened, 1, "session_start", "session_end")
    world.solved(missing_number=3)
    (home / "week.txt").write_text("\n".join((revealed, opened, max(left), "lru-cache")))
    cli("list", "import", home / "week.txt")
    assert terminal_offers("--list", "week") == [max(left), opened, "lru-cache"]

    phone = world.device()
    phone.sees("Re-test Missing Number")
    phone.context.set_offline(True)
    phone.press("week")
    check_offers(phone, terminal_offers("--list", "week"))
    phone.press("All")
    check_offers(phone, terminal_offers()[:16])


def test_the_toolbox_is_searched_alike(world):
    session = world.relay.begin()
    for step, answer in ((1, RULE), (2, REQ)):
        world.relay.send("grade_step", session=session, step=step, answer=answer)
    box = world.relay.get("/coach/toolbox")
    entries = [each for each in box["entries"] if each["kind"] == "algorithm"]
    phone = world.device()
    phone.open("Missing Number")
    rows = phone.page.get_by_role("list", name="Toolbox").locator("label")
    for query in ("stack", "Heaps", "hashmap", "two-pointer", "smallest", "order", "o(1) set", "BFS", "zzz", ""):
        phone.page.get_by_role("searchbox").fill(query)
        expect(rows).to_have_text([each["name"] for each in toolbox_search.search(entries, box["properties"], query)])
    phone.page.get_by_role("searchbox").fill("stack")
    expect(rows.first).to_have_text("stack")
    phone.shot("toolbox")


def test_every_language_that_the_relay_takes_is_offered_by_name(world):
    phone = world.device()
    phone.open("Missing Number")
    choice = phone.page.get_by_role("combobox", name="Language")
    labels = [languages.LANGUAGES[name].label for name in languages.for_kind("algorithm")]
    expect(choice.get_by_role("option")).to_have_count(len(labels))
    assert sorted(choice.get_by_role("option").all_inner_texts()) == sorted(labels)
    choice.select_option(label="Ruby")
    phone.press("Start")
    phone.sees("Step 1 of 5")
    assert world.view(world.live_session())["session"]["lang"] == "ruby"
