"""Lessons on a coach in this process, and the documents that the tests teach from."""

import subprocess

from support.daemon import until
from support.desk import Desk

RIGHT = "def double_all(xs):\n    return [x * 2 for x in xs]\n"
WRONG = "def double_all(xs):\n    return xs + xs\n"
STEP = {
    "heading": "Double each",
    "body_md": "A new list leaves the old one as it was. `[len(w) for w in words]` builds one.",
    "task_md": "Make `double_all(xs)` give every number twice as large.",
    "hints": ["Try it by hand on one number.", "Build a new list as you go.", "Which operator scales a number?"],
    "file": "double.py",
    "lang": "python",
    "starter_code": "def double_all(xs):\n    pass\n",
    "tests": {
        "lang": "python",
        "entry": "double_all",
        "cases": [
            {"name": "three", "args": [[1, 2, 5]], "expected": [2, 4, 10]},
            {"name": "empty", "args": [[]], "expected": []},
        ],
    },
}
DOCUMENT = {"mode": "sandbox", "title": "Lists", "level": "beginner", "goal": "Build lists", "steps": [STEP]}


def git(folder, *arguments):
    who = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    return subprocess.run(["git", *who, *arguments], cwd=folder, check=True, capture_output=True, text=True).stdout


def repository(folder, *commits):
    """Each commit is its subject and its files."""
    folder.mkdir(exist_ok=True)
    git(folder, "init", "-q", "-b", "main")
    for subject, files in commits:
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text.encode() if isinstance(text, str) else text)
        git(folder, "add", "-A")
        git(folder, "commit", "-q", "-m", subject)
    return folder


class School(Desk):
    def start(self, goal=None, guidance="guided", **body):
        self.id = self.sent("lesson_start", goal=goal, level="beginner", guidance=guidance, **body)["lesson"]
        return self.settled

    def new(self, document=DOCUMENT, **body):
        self.id = self.sent("lesson_new", document=document, **body)["lesson"]

    def sent(self, kind, **body):
        result = self.send(kind, **body)
        assert result["ok"], result
        return result["data"]

    def try_act(self, action, **body):
        return self.send("lesson_act", lesson=self.id, action=action, **body)

    def act(self, action, **body):
        """Returns the view, once the relay's own tutor has answered."""
        self.sent("lesson_act", lesson=self.id, action=action, **body)
        return self.settled

    def patch(self, changes):
        return self.send("lesson_patch", lesson=self.id, patch=changes)

    @property
    def lesson(self):
        return self.coach.lessons.get(self.id)

    @property
    def view(self):
        return self.coach.lessons.view(self.lesson)

    @property
    def settled(self):
        until(lambda: self.lesson.start.teacher == "agent" or not self.view["waiting"])
        return self.view

    @property
    def document(self):
        return self.coach.lessons.document(self.lesson)

    @property
    def log(self):
        return self.coach.deps.settings.data_dir / "lessons" / f"{self.id}.jsonl"
