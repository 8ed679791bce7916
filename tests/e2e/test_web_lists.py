"""Lists, the learner's own problems and interviews in the web app, over both transports."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from leetcode_coach.problems.packs.catalog import BUILT_IN
from support.browser import DESKTOP
from support.browser import browser as browser
from support.browser import world as world
from support.daemon import cli
from support.pack import PLAN, RIGHT

pytestmark = pytest.mark.browser


def test_a_chosen_list_is_kept_and_says_what_is_next(world, home):
    (home / "week 1.txt").write_text("3sum\nlru-cache\nrank-scores\n")
    cli("list", "import", home / "week 1.txt")
    (home / "relay" / "accepted.json").write_text(json.dumps({"slugs": {"3sum": 1}}))
    own = home / "data" / "leetcode-coach" / "pack"
    shutil.copytree(BUILT_IN / "3sum", own / "triples")
    (own / "unfinished").mkdir()
    world.relay.send("snooze", hours=0)  # the mirror looks now, and not at its next beat
    phone = world.device()
    phone.sees("Your own")
    phone.sees("these do not load: unfinished")
    phone.press("week-1")
    phone.page.reload()
    rows = phone.page.locator(".listed li")
    expect(rows).to_contain_text(["3Sum once Accepted", "Lru Cache", "Rank Scores"])
    phone.sees("Begin with Lru Cache")
    phone.press("Once Accepted")
    phone.sees("Open 3Sum")
    phone.press("Blind 75")
    phone.shot("list")
    assert phone.flaws() == []
    phone.find("rank scores")
    phone.sees("Start")
    phone.shot("preview")
    assert phone.button("Start").bounding_box()["height"] < 50  # the widest language leaves it room for one line
    assert phone.flaws() == []


@pytest.mark.confined
def test_an_interview_begun_offline_on_the_phone_runs_to_its_debrief(world):
    phone = world.device()
    phone.open("Missing Number")
    phone.context.set_offline(True)
    phone.press("Interview")
    phone.sees("Give your plan")
    phone.answer({"Your plan": PLAN})
    phone.context.set_offline(False)
    phone.sees("Part 2 of 3")
    expect(phone.page.get_by_role("timer")).to_contain_text("34:")
    phone.shot("interview")
    assert phone.flaws() == []

    desktop = world.device(DESKTOP)
    desktop.press("SQL 25")
    desktop.sees("Interview · Part 2 of 3 · Code")
    desktop.shot("list")
    desktop.open("Missing Number")
    desktop.write(RIGHT)
    desktop.press("Run")
    desktop.sees("Give the complexity")
    desktop.shot("interview")
    phone.answer({"Your complexity": "O(n) time, O(1) space"})
    phone.sees("The interview took")
    phone.sees("The interview is over")
    expect(phone.page.get_by_role("timer")).to_have_count(0)
    phone.shot("debrief")
    assert phone.flaws() == []
