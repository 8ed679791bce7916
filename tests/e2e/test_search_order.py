"""Where the offer to look a problem up stands among a search's results."""

import pytest
from playwright.sync_api import expect

from support.browser import browser as browser
from support.browser import only
from support.browser import world as world

pytestmark = [pytest.mark.browser, only("http")]


def test_part_of_a_title_puts_its_problem_first_and_another_number_its_look_up(world):
    phone = world.device()
    box, rows = phone.page.get_by_role("searchbox"), phone.page.locator(".finder").get_by_role("link")
    box.fill("largest rect")
    expect(rows).to_contain_text(["Largest Rectangle in Histogram", "Look it up on LeetCode"])
    box.fill("18")
    expect(rows).to_contain_text(["Look it up on LeetCode", "182. Duplicate Emails"])
