"""The oracle as the REPL and the web app show it."""

import pytest
from playwright.sync_api import expect

from support.browser import browser as browser
from support.browser import world as world
from support.models import Held, grade
from support.oracle import RIGHT, SECOND, Author, code, solution
from support.site import FakeSite, question
from support.terminal import Terminal

pytestmark = [pytest.mark.confined, pytest.mark.long]
REQ = "req: gives the largest on demand; cheap to add one"


@pytest.fixture
def held(monkeypatch):
    """The model's solution, which waits. Name it before `world`, whose relay reads the settings as it starts."""
    with Author() as author, FakeSite(question()) as site:
        for name, value in (author.env | {"LEETCODE_COACH_LEETCODE_URL": site.url}).items():
            monkeypatch.setenv(name, value)
        author.says |= {"solution": Held(solution(RIGHT)), "chat": grade("pass", "Good.")}
        yield author.says["solution"]


def test_the_repl_shows_progress_and_disputes_a_case(held):
    with Terminal("heaviest-jar") as repl:
        repl.sees("stage 4 of 5: testing a solution")
        held.release.set()
        repl.sees("and a solution that passes them")
        repl.enter(REQ)
        repl.at("toolbox>")
        repl.enter("heap")
        repl.at("code>")
        repl.paste(code(SECOND))
        repl.keys("\r")
        repl.sees("/dispute drops it")
        repl.enter("/dispute")
        repl.sees("That case is dropped")


@pytest.mark.browser
def test_the_web_app_shows_progress_and_disputes_a_case(held, world):
    phone = world.device()
    phone.find("9001")
    phone.press("Start")
    phone.sees("A model is writing more tests: testing a solution")
    phone.shot("oracle-working")
    assert phone.flaws() == []
    held.release.set()
    phone.sees("and a solution that passes them")
    session = world.live_session()
    world.relay.send("chat", session=session, text=REQ)
    world.relay.send("grade_step", session=session, step=3, picks=["heap"])
    world.relay.send("run_code", session=session, code=code(SECOND))
    phone.button("That case is wrong: dispute it").scroll_into_view_if_needed()
    phone.shot("oracle-case")
    phone.press("That case is wrong: dispute it")
    phone.sees("That case is dropped")
    expect(phone.button("That case is wrong: dispute it")).to_have_count(0)
