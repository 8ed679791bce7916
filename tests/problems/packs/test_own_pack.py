"""A pack in the learner's data folder."""

import json
import shutil

import pytest

from leetcode_coach.problems.packs.catalog import BUILT_IN
from support.daemon import cli
from support.desk import Desk
from support.pack import POSTMORTEM, RIGHT, WRONG


@pytest.fixture
def write(home):
    def write(slug, file=None, old="", new=""):
        folder = home / "data" / "leetcode-coach" / "pack" / slug
        shutil.copytree(BUILT_IN / "missing-number", folder, dirs_exist_ok=True)
        for name, before, after in [("problem.toml", "number = 268\n", "")] + [(file, old, new)] * bool(file):
            text = (folder / name).read_text()
            assert before in text
            (folder / name).write_text(text.replace(before, after, 1))
        return folder

    return write


@pytest.mark.confined
def test_an_own_problem_is_practised_like_any_other_with_no_restart(write):
    desk = Desk(cards_dry_run=True)
    folder = write("lost-ticket", "problem.toml", "Missing Number", "Lost Ticket")
    for file in folder.glob("*.*"):  # as Notepad saves them
        file.write_bytes(file.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    desk.to_step_4("Lost Ticket")
    assert desk.view["session"].items() >= {"slug": "lost-ticket", "cluster": "own"}.items()
    assert [desk.do("run_code", code=code)["verdict"] for code in (WRONG, RIGHT)] == ["fail", "pass"]
    assert desk.do("grade_step", step=5, answer=POSTMORTEM)["via"] == "rules"
    assert [desk.choose()["grade"] for _ in range(2)] == ["partial", "pass"]
    assert cli("pack", "check", "lost-ticket").stdout == "ok   lost-ticket\n"


@pytest.mark.long
def test_each_broken_problem_is_named_with_file_and_cause_and_the_rest_load(write):
    write("sound")
    write("bad-toml", "problem.toml", "title =", "title")
    write("bad-entry", "key.toml", '"XOR"', '"wand"')
    write("bad-syntax", "cases.py", "def valid", "def valid(")
    write("no-generator", "cases.py", "def generate", "def make")
    (write("no-key") / "key.toml").unlink()
    write("My Problem")
    write("3sum", "key.toml", "[rule]", "[rules]")
    done = cli("list", "--json")
    clusters = {each["slug"]: each["cluster"] for each in json.loads(done.stdout)}
    assert [slug for slug, cluster in clusters.items() if cluster == "own"] == ["sound"]
    assert clusters["3sum"] == "two-pointers"
    for said in (
        "bad-toml/problem.toml is not valid TOML: Expected '='",
        "bad-entry/key.toml: wand is not a toolbox entry",
        "bad-syntax/cases.py, line",
        "no-generator/cases.py: it does not define generate",
        "no-key/key.toml: No such file",
        "Rename it my-problem",
        "3sum/key.toml: Object contains unknown field `rules`",
    ):
        assert said in done.stderr
    assert [each["slug"] for each in json.loads(cli("next", "--cluster", "own", "--json").stdout)] == ["sound"]
    assert "Your own problem bad-entry does not load" in cli("bad-entry").stderr
    write("bad-entry")
    assert "Step 1 of 5" in cli("bad-entry").stdout


@pytest.mark.confined
def test_a_generator_that_raises_is_named_with_its_line(write):
    write("raises", "cases.py", "def generate", "def generate(rng, size):\n    return 1 / 0\n\n\ndef unused")
    desk = Desk()
    result = desk.send("run_code", session=desk.to_step_4("raises"), code=RIGHT)
    assert "raises/cases.py, line" in result["error"]
    assert "ZeroDivisionError" in result["error"]


def test_an_own_problem_takes_the_place_of_ours(write):
    (write("missing-number") / "statement.md").write_text("My own words.")
    assert "My own words." in cli("show", "missing-number").stdout
