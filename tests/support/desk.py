"""A coach in this process, with a clock that the test moves."""

from dataclasses import replace
from datetime import datetime

from leetcode_coach.config import settings
from leetcode_coach.protocol.requests import Request
from leetcode_coach.relay.coach import Coach, Deps
from support.daemon import DEV, new_rid
from support.pack import POSTMORTEM, REQ, RULE, right_choice

MINUTE = 60_000
HOUR = 60 * MINUTE


class Clock:
    def __init__(self, when="2026-03-02 18:00"):
        self.set(when)

    def __call__(self):
        return self.now

    def set(self, when):
        """Local time."""
        self.now = int(datetime.fromisoformat(when).timestamp() * 1000)


class Desk:
    def __init__(self, deps=None, **chosen):
        self.clock = Clock()
        self._deps = {"settings": replace(settings.load(), **chosen), "clock_ms": self.clock} | (deps or {})
        self.restart()

    def restart(self):
        self.coach = Coach(Deps(**self._deps))

    def send(self, kind, **body):
        return self.coach.handle(Request(new_rid(), kind, DEV, body))

    def begin(self, slug="missing-number", **body):
        self.sid = self.send("session_start", slug=slug, **body)["data"]["session"]
        return self.sid

    def do(self, kind, **body):
        result = self.send(kind, session=self.sid, **body)
        assert result["ok"], result
        return result["data"]

    def chat(self, text):
        """Returns the reply."""
        key = self.do("chat", text=text)["msg"]
        return self.coach.chat_after(None, self.sid)[key]["text"]

    def to_step_4(self, slug="missing-number", **body):
        self.begin(slug, **body)
        for step, given in enumerate(({"answer": RULE}, {"answer": REQ}, {"picks": ["XOR"]}), 1):
            while self.view["step"] == step:
                self.do("grade_step", step=step, **{"force": True} if self.step(step)["can_force"] else given)
        return self.sid

    def choose(self, *, right=True):
        """Answers the open check."""
        view = self.view
        problem = self.coach.problems.catalog.problems[view["session"]["slug"]].problem
        return self.do("grade_step", step=view["step"], choice=(right_choice(view, problem) + (not right)) % 4)

    def explain(self, words=POSTMORTEM):
        """Step 5: the words, and the right choice at each check."""
        data = self.do("grade_step", step=5, answer=words)
        while self.view["check"]:
            data = self.choose()
        return data

    def later(self, milliseconds):
        self.clock.now += milliseconds
        self.coach.tick()

    @property
    def view(self):
        return self.coach.state(self.sid)

    def step(self, n):
        return self.view["steps"][n - 1]

    def said(self, kind):
        return [each["text"] for each in self.coach.chat_after(None, self.sid).values() if each["kind"] == kind]
