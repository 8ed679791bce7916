"""A repo lesson in the web app loses neither the real file's text nor the editor's."""

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, only
from support.browser import browser as browser
from support.browser import world as world
from support.daemon import cli
from support.lessons import DOCUMENT, RIGHT, STEP, WRONG, repository

pytestmark = [pytest.mark.browser, pytest.mark.confined]
MINE = "def double_all(xs):\n    return xs\n"


@pytest.fixture
def file(home):
    return repository(home / "project", ("Begin", {"double.py": MINE})) / "double.py"


@pytest.fixture
def lesson(world, file):
    steps = [STEP, *({"heading": f"Part {n}", "file": "double.py"} for n in (2, 3))]
    document = DOCUMENT | {"mode": "repo", "steps": steps}
    return world.relay.send("lesson_new", document=document, folder=str(file.parent), share=True)["data"]["lesson"]


def kept(device):
    return device.page.locator(".unsent")


def test_a_run_made_offline_does_not_replace_what_the_terminal_ran_meanwhile(world, lesson, file):
    desk = world.device(DESKTOP)
    desk.open("Lists")
    desk.sees("Saved in place")
    desk.context.set_offline(True)
    desk.sees("No network")
    desk.write(WRONG)
    desk.press("Run")
    desk.sees("Run waiting to be delivered")
    desk.write(f"{WRONG}# and more")
    file.write_text(RIGHT)
    assert "✓ three" in cli("lesson", "open", lesson, stdin="/run\n").stdout
    desk.context.set_offline(False)
    expect(kept(desk).filter(has_text="Not saved.")).to_contain_text("xs + xs")
    expect(kept(desk).filter(has_text="did not run")).to_contain_text("# and more")
    desk.has_code(RIGHT)
    desk.shot("lesson-stale")
    assert file.read_text() == RIGHT
    desk.write(f"{RIGHT}# later")
    desk.press("Run")
    desk.sees("Saved in place")
    assert file.read_text() == f"{RIGHT}# later"
    expect(kept(desk).filter(has_text="Not saved.")).to_contain_text("xs + xs")


def test_it_says_saved_in_place_only_while_that_is_so(world, lesson, file):
    phone = world.device()
    phone.open("Lists")
    phone.press("Write code")
    phone.sees("Saved in place")
    file.unlink()
    phone.sees("The file is not on disk")
    file.write_text(RIGHT)
    phone.sees("The file on disk differs")
    phone.shot("lesson-differs")
    assert phone.flaws() == []
    phone.press("Load it")
    phone.has_code(RIGHT)
    phone.sees("Saved in place")
    expect(kept(phone)).to_have_count(0)


@only("http")
def test_next_skip_and_end_save_or_keep_edits_that_were_not_run(world, lesson, file):
    desk = world.device(DESKTOP)
    desk.open("Lists")
    desk.write(RIGHT)
    desk.press("Submit")
    desk.sees("2 of 2 cases pass")
    desk.write(tidied := f"{RIGHT}# tidied")
    desk.press("Next")
    desk.shot("lesson-unsaved")
    desk.press("Save and go on")
    desk.sees("Part 2")
    desk.has_code(tidied)
    desk.write("half_done = ")
    desk.press("More")
    desk.press("Skip this step")
    desk.press("Put them aside and skip")
    desk.sees("Part 3")
    desk.write("last = 1")
    desk.press("More")
    desk.press("End this lesson")
    desk.press("Put them aside and end")
    desk.sees("Well done")
    desk.page.reload()
    expect(kept(desk)).to_contain_text(["half_done", "last = 1"])
    assert file.read_text() == tidied
