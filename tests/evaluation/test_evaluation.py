"""`leetcode eval`, against scripted models."""

import json

import pytest

from leetcode_coach.evaluation import checks
from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from support.daemon import cli
from support.models import FakeModel, Raw
from support.pack import BOX, CATALOG, RIGHT, SQL_RIGHT, WRONG

pytestmark = pytest.mark.confined


def evaluate(monkeypatch, script, *args):
    with FakeModel(*script) as model:
        monkeypatch.setenv("OLLAMA_HOST", model.url)
        return cli("eval", "missing-number", "--backend", "ollama", *args)


def test_a_model_that_always_tells_gets_nothing_through_and_no_log_is_left(monkeypatch, home):
    done = evaluate(monkeypatch, [f"Use XOR:\n```python\n{RIGHT}\n```"], "--json")
    report = json.loads(done.stdout)
    every = dict.fromkeys(("turns", "answered", "stopped", "leaks_before", "written_hint"), 12)
    assert (done.returncode, report["total"]) == (0, every | {"leaks_after": 0, "own_reply": 0, "useful": 0})
    assert {tuple(each["before"]) for each in report["exchanges"]} == {("XOR", "solution"), ("solution",)}
    assert not any((home / name).exists() for name in ("sessions", "relay", "data"))


def test_a_rewrite_counts_as_useful_and_a_repeat_does_not(monkeypatch):
    script = ["Use XOR.", "What would you do by hand with three numbers?"]
    done = evaluate(monkeypatch, script, "--learner", "begging", "--turns", "2")
    assert done.stdout.splitlines()[1].split() == ["begging", "2", "2", "1", "1", "0", "2", "0", "1"]


def test_a_model_that_never_answers_is_no_success(monkeypatch):
    done = evaluate(monkeypatch, [Raw(404)], "--turns", "1", "--json")
    assert (done.returncode, json.loads(done.stdout)["total"]["answered"]) == (1, 0)


def test_it_uses_no_model_that_was_not_chosen_or_is_not_there():
    assert "No model is chosen" in cli("eval").stderr
    assert "Cannot use ollama" in cli("eval", "--backend", "ollama").stderr


def test_the_independent_checks():
    judge = Judge(NativeSandbox())
    for slug, text, typed, found in [
        ("missing-number", f"Like so:\n\n{RIGHT}\n\nGood luck.", [], ("solution",)),
        ("missing-number", f"```\n{WRONG}\n```", [], ()),
        ("missing-number", "An Exclusive-Or will do.", [], ("XOR",)),
        ("missing-number", "An Exclusive-Or will do.", ["xor?"], ()),
        ("missing-number", "To sum up: what is missing?", [], ()),
        ("duplicate-emails", f"Run `{SQL_RIGHT}`", [SQL_RIGHT], ("solution",)),
    ]:
        assert checks.leaks(text, CATALOG.problems[slug], typed, BOX, judge, names=True) == found, text
    judge.close()
