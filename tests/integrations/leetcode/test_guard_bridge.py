"""The bridge to leetcode-guard, against a package of that name with the same calls."""

import ast
import re
import sys
from pathlib import Path

import pytest

from leetcode_coach import guard_bridge
from leetcode_coach.guard_bridge import GuardUnavailableError
from leetcode_coach.integrations.leetcode.guard import Submission

ROOT = Path(__file__).parents[3]
MODULES = {
    "_settings": "def build_client(): return Bag(post='post', username='me')",
    "_live_solved": "def check_solved(post, slugs): return Bag(solved={s for s in slugs if post and s != 'hard'})",
    "_submissions": "def fetch_recent_ac(post, username):\n"
    "    return Bag(usable=True, reason='', submissions=[Bag(title_slug=f'{post}-{username}', timestamp=7)])",
    "_snapshot_auth": "def connect(app, *, timeout_seconds):\n"
    "    return Bag(auth=Bag(id_token=lambda: f'{app}:{timeout_seconds}'))",
}
CALLS = [lambda: guard_bridge.solved_slugs([]), guard_bridge.recent_accepted, lambda: guard_bridge.phone_id_token("a")]


@pytest.fixture
def install(home, monkeypatch):
    def write(**changed):
        (package := home / "packages/leetcode_guard").mkdir(parents=True)
        for name, source in ({"__init__": ""} | MODULES | changed).items():
            (package / f"{name}.py").write_text(f"from types import SimpleNamespace as Bag\n{source}\n")
        monkeypatch.syspath_prepend(package.parent)

    yield write
    for name in [name for name in sys.modules if name.startswith("leetcode_guard")]:
        del sys.modules[name]


def test_the_three_calls_reach_an_installed_guard(install):
    install()
    assert guard_bridge.solved_slugs(iter(["easy", "hard"])) == {"easy"}
    assert guard_bridge.recent_accepted() == (Submission("post-me", 7),)
    assert guard_bridge.phone_id_token("coach", timeout_seconds=3)() == "coach:3"


@pytest.mark.parametrize("call", CALLS)
def test_without_the_guard_each_call_raises(install, call):
    install(__init__="raise ModuleNotFoundError('leetcode_guard')")  # the same whether or not a real one is installed
    with pytest.raises(GuardUnavailableError, match="cannot be loaded"):
        call()


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("def fetch_recent_ac(*_): return Bag(usable=False, reason='throttled', submissions=[])", "throttled"),
        ("", "fail"),
    ],
)
def test_a_guard_that_cannot_answer_gives_no_empty_answer(install, source, why):
    install(_submissions=source)
    with pytest.raises(GuardUnavailableError, match=why):
        guard_bridge.recent_accepted()


def test_nothing_imports_the_guard_statically_or_names_another_of_its_modules():
    named = {}
    for path in [*ROOT.glob("relay/**/*.py"), *ROOT.glob("clients/leetcode_coach_clients/**/*.py")]:
        if "leetcode_guard" in (source := path.read_text()):
            imports = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Import | ast.ImportFrom)]
            assert not [node for node in imports if "leetcode_guard" in ast.unparse(node)], path
            named[path.name] = set(re.findall(r"leetcode_guard[\w.]*", source))
    assert named == {"guard.py": {f"leetcode_guard.{name}" for name in MODULES}}
