"""The manual's shell examples, run as they are written, against the stand-ins.

Those for coding agents are in test_lesson_commands.py and test_skill.py, and the library's in test_public_modules.py.
"""

import os
import shlex
import subprocess

import pytest

from support import site
from support.anki import Anki
from support.daemon import CLI
from support.lessons import repository
from support.manual import ROOT
from support.models import FakeModel
from support.oracle import Author, row, task_file
from support.push import Ntfy
from support.quoted import shell_lines
from support.systemd import program

pytestmark = pytest.mark.confined


@pytest.fixture
def follow(home, monkeypatch):
    """Runs a page's `leetcode` lines in a repository, and gives what they printed, with its spacing evened out."""
    folder = repository(home / "work", ("Start", {"a.py": "x = 1\n"}), ("Raise x", {"a.py": "x = 2\n"}))
    program(folder, "leetcode", f'exec {shlex.join(CLI)} "$@"')
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("BROWSER", "true")
    monkeypatch.chdir(folder)

    def run(page, typed="", env=(), **placeholders):
        printed = []
        for line in shell_lines((ROOT / page).read_text("utf-8")):
            words = [placeholders.get(word, word) for word in shlex.split(line)]
            if words[0] in ("leetcode", "./leetcode"):
                options = {"input": typed, "env": os.environ | dict(env), "timeout": 300}
                done = subprocess.run(words, capture_output=True, text=True, **options)
                assert done.returncode == 0, done
                printed.append(done.stdout)
        return " ".join(" ".join(printed).split())

    return run


def lacks(printed, *texts):
    return [text for text in texts if text not in printed]


def test_the_readme(follow):
    assert "Step 1 of 5" in follow("README.md")


@pytest.mark.long
def test_lists(follow, home):
    (home / "work" / "week-1.txt").write_text("- [ ] two-sum\nhttps://leetcode.com/problems/3sum/\n")
    printed = follow("docs/lists.md", typed="\n")
    assert lacks(printed, "0 of 75", "Imported 2 problems as week-1", "Removed the list", "Interview,") == []


@pytest.mark.long
def test_any_problem(follow, home):
    (home / "work" / "statement.html").write_text(site.CONTENT)
    with site.FakeSite(site.question("lru-cache", 146), site.premium(site.question())) as leetcode:
        env = {"LEETCODE_COACH_LEETCODE_URL": leetcode.url}
        printed = follow("docs/any-problem.md", env=env, SLUG="heaviest-jar", FILE="statement.html")
    assert (printed.count("146. Lru Cache"), printed.count("9001. Heaviest Jar")) == (3, 1)


@pytest.mark.long
def test_cards(follow, home):
    anki = Anki(home)
    try:
        printed = follow("docs/cards.md", typed="y\n", env={"LEETCODE_COACH_ANKI_URL": anki.url})
        assert len(anki.notes()) == 1
    finally:
        anki.close()
    assert 'Added "rolling hash"' in printed


@pytest.mark.long
def test_reminders(follow):
    with Ntfy() as ntfy:
        printed = follow("docs/reminders.md", env={"LEETCODE_COACH_NTFY_URL": ntfy.url})
    assert lacks(printed, "ntfy Sent.", "No reminders until") == []


def test_models(follow):
    with FakeModel("What would you try by hand?") as model:
        model.installed = ["llama3.2:latest"]
        printed = follow("docs/models.md", env={"OLLAMA_HOST": model.url})
    assert "all 8 8" in printed


@pytest.mark.long
def test_oracle(follow, home):
    task_file(home / "work", row())
    with site.FakeSite(site.question("lru-cache", 146)) as leetcode, Author() as model:
        printed = follow("docs/oracle.md", env=model.env | {"LEETCODE_COACH_LEETCODE_URL": leetcode.url})
    assert lacks(printed, "a solution that passes them", "1 verified", "Passed 1 of 1") == []


@pytest.mark.node
def test_lessons(follow):
    with FakeModel("What would you try by hand?") as model:
        printed = follow("docs/lessons.md", env={"LEETCODE_COACH_MODELS": "ollama", "OLLAMA_HOST": model.url})
    assert lacks(printed, "Recursion in Python", "Raise x", "to=/lesson/") == []
