"""Figures, tables and images in the web app, and the judge's other aids: an input of one's own, and JavaScript."""

import json

import pytest
from playwright.sync_api import expect

from leetcode_coach.judge.figures import figure
from support.browser import DESKTOP, only
from support.browser import browser as browser
from support.browser import world as world
from support.pack import REQ, RIGHT, WRONG

pytestmark = pytest.mark.browser

MARKUP = '<img src=x onerror="reportFault(1)">\\`'
DRAWN = [
    figure("list", [3, 2, 0, -4], "A loop", cycle=1),
    figure("list", list(range(100, 130)), "A long list"),
    figure("tree", [5, 4, 8, None, 11, 13, None, 7], "A tree"),
    figure("grid", [[1, 0, 1], [0, 1, 1]], "A grid", marks=[[1, 2]]),
    figure("table", [[1, None], [2, MARKUP]], "A table", columns=["id", "<b>note</b>"], marks=[1]),
    figure(
        "plot",
        [[n, n * n] for n in (50, 100, 200, 400)],
        "Growth",
        rule=[[n, 50 * n] for n in (50, 100, 200, 400)],
        unit="steps",
        rule_name="n",
    ),
    figure("tree", [], "Nothing"),
]
UNDRAWABLE = [
    "{not json",
    "null",
    "[" * 5000,
    *(
        json.dumps(each)
        for each in [
            {"kind": "constructor", "value": []},
            {"kind": "list", "value": {"length": 1e9}},
            {"kind": "list", "value": [0] * 2000},
            {"kind": "list", "value": [1], "cycle": 1},
            {"kind": "list", "value": [1], "cycle": "length"},
            {"kind": "list", "value": [2**53 + 1]},
            {"kind": "list", "value": [{"type": "script", "props": {}}]},
            {"kind": "list", "value": [1], "label": {"type": "img"}},
            {"kind": "tree", "value": [1, None, None, 2]},
            {"kind": "grid", "value": [[1], 2]},
            {"kind": "table", "columns": ["a"], "value": [[1, 2]]},
            {"kind": "plot", "value": [[0, 0], [0, 0]]},
            {"kind": "plot", "value": [[1, 1], [2, 1e308]]},
        ]
    ),
]


def shown(world, statement):
    world.relay.send("session_start", slug="pasted-problem", statement=statement)
    phone = world.device()
    phone.open("Step 1 of 5")
    phone.tab("Problem")
    return phone, phone.page.locator(".statement .prose")


@only("http")
def test_each_kind_of_figure_is_drawn_and_described(world):
    phone, prose = shown(world, "```\nplain\n```\n\n" + "\n\n".join(DRAWN))
    expect(prose.get_by_role("figure")).to_have_count(len(DRAWN))
    expect(prose.locator("pre")).to_have_text(["plain"])

    def named(label):
        return prose.get_by_role("figure", name=label)

    expect(named("A loop").get_by_role("img")).to_have_accessible_name(
        "Linked list: 3, 2, 0, -4, then back to 2 at index 1"
    )
    expect(named("A tree").get_by_role("img")).to_have_accessible_name(
        "Tree with root 5; 5 has left 4 and right 8; 4 has right 11; 8 has left 13; 11 has left 7"
    )
    places = {node.text_content(): node.bounding_box() for node in named("A tree").locator(".node").all()}
    assert sorted(places, key=lambda text: places[text]["x"]) == ["4", "7", "11", "5", "13", "8"]
    assert places["5"]["y"] < places["4"]["y"] == places["8"]["y"] < places["11"]["y"] < places["7"]["y"]
    expect(named("A grid").locator("tbody tr").last.get_by_role("cell")).to_have_text(["0", "1", "1 (differs)"])
    expect(named("A table").get_by_role("columnheader")).to_have_text(["id", "<b>note</b>"])
    expect(named("A table").get_by_role("cell")).to_have_text(["1", "NULL", "Differs: 2", MARKUP])
    expect(named("Growth").get_by_role("img", name="160K at n = 400. Your rule: n, 2.5K at n = 50")).to_be_visible()
    expect(named("Nothing")).to_contain_text("An empty tree")
    phone.shot("figures")
    named("Growth").scroll_into_view_if_needed()
    phone.shot("plot")
    assert phone.flaws() == []


@only("http")
def test_a_figure_that_cannot_be_drawn_shows_its_text(world):
    fences = [f"```figure {each}\nbody {n}\n```" for n, each in enumerate(UNDRAWABLE)]
    _, prose = shown(world, "\n\n".join([*fences, *[DRAWN[0]] * 30]))
    expect(prose.get_by_role("figure")).to_have_count(24)
    bodies = [text.strip() for text in prose.locator("pre").all_text_contents()]
    assert bodies[:-6] == [f"body {n}" for n in range(len(UNDRAWABLE))]


@pytest.mark.confined
def test_an_own_input_starts_from_the_failing_one_and_passes_no_step(world):
    session = world.relay.begin()
    world.relay.send("chat", session=session, text=REQ)
    world.relay.send("grade_step", session=session, step=3, picks=["XOR"])
    phone = world.device()
    phone.open("Step 4 of 5")
    phone.sees("passes when the judge here passes")
    phone.press("Write code")
    phone.write(WRONG)
    phone.press("Input")
    given = phone.field("Your own input")
    expect(given).to_have_value("nums = [4,0,1,3]")
    phone.press("Run")
    expect(given).to_have_value("nums = [1]")

    phone.write(RIGHT)
    given.fill("nums = [1,")
    phone.press("Run this input")
    expect(phone.page.locator(".last-run").get_by_role("alert")).to_contain_text("nums = [1,")
    phone.shot("bad-input")
    given.fill(json.dumps([n for n in range(200) if n != 177]))
    phone.page.reload()
    phone.tab("Code")
    phone.press("Input")
    phone.press("Run this input")
    expect(phone.page.locator(".last-run .message")).to_contain_text("177")
    expect(phone.page.get_by_role("alert")).to_have_count(0)
    phone.shot("own-input")
    assert phone.flaws() == []
    assert world.relay.get("/coach/state")["step"] == 4
    phone.press("Use the failing input")
    expect(given).to_have_value("nums = [1]")


@only("http")
@pytest.mark.confined
def test_javascript_is_chosen_highlighted_run_and_remembered(world):
    desk = world.device(DESKTOP)
    language = desk.page.get_by_role("combobox", name="Language")
    desk.open("Missing Number")
    language.select_option(label="JavaScript")
    desk.press("Start")
    expect(desk.pending).to_have_count(0)
    desk.sees("Step 1 of 5")
    desk.say(REQ)
    desk.pick("XOR")
    expect(desk.editor).to_contain_text("var missingNumber = function")
    desk.write("var missingNumber = function (nums) { return nums.reduce((a, n, i) => a ^ n ^ (i + 1), 0); };")
    expect(desk.editor.get_by_text("var", exact=True)).to_have_css("color", "rgb(114, 56, 184)")
    desk.press("Run")
    desk.sees("Step 5 of 5")
    desk.open("All problems")
    desk.find("1")
    expect(language).to_have_value("javascript")
    desk.open("All problems")
    desk.find("Duplicate Emails")
    expect(language).to_have_value("mysql")
