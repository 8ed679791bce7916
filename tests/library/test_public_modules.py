"""The library's modules are as docs/library.md describes them."""

import doctest
import importlib
import inspect
import re
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

from leetcode_coach.relay.coach import Deps

OFFERED = {
    "fetch_problem": "slug_from fetch render",
    "session_log": "log_path append read current has_code",
    "phase": "PhaseGate ReqState req_state step2_attempts regex_verdict",
    "shape": "is_sql check",
    "req_check": "Check",
    "leak": "leaked_names",
    "gate_detector": "offending_snippets",
    "stop_gate": "verdict",
    "toolbox": "load_safe",
    "toolbox_cards": "cards_for append_entry",
    "make_cards": "deliver",
    "progress": "history due_retests cluster_progress next_new cluster_of",
    "guard_bridge": "solved_slugs recent_accepted phone_id_token GuardUnavailableError",
    "relay.coach": "Coach Deps",
    "relay.protocol": "KINDS Request",
}


def test_the_manual_lists_what_each_module_offers():
    page = (Path(__file__).parents[2] / "docs" / "library.md").read_text()
    for module, offered in OFFERED.items():
        row = re.search(rf"(?m)^\| `{module}` \|.*", page)[0]
        for name in offered.split():
            assert name in row
            assert name in dict(inspect.getmembers(importlib.import_module(f"leetcode_coach.{module}")))
    assert all(f"`{each.name}`" in page for each in fields(Deps))


def test_it_imports_without_the_relays_dependencies():
    blocked = "import sys; sys.modules.update(aiohttp=None, firebase_admin=None)\n"
    program = blocked + "".join(f"import leetcode_coach.{module}\n" for module in OFFERED)
    assert subprocess.run([sys.executable, "-P", "-c", program], capture_output=True, text=True).stderr == ""


@pytest.mark.sampled(2)
@pytest.mark.parametrize(
    "module", ["relay", "leetcode_repl", "toolbox_cards", "make_cards", "report", "cluster_cli", "fetch_problem"]
)
def test_runnable_modules(module):
    done = subprocess.run([sys.executable, "-P", "-m", f"leetcode_coach.{module}", "-h"], capture_output=True)
    assert (done.returncode, done.stdout[:6].lower(), done.stderr) == (0, b"usage:", b"")


def test_the_manuals_examples_run():
    page = (Path(__file__).parents[2] / "docs" / "library.md").read_text().replace("\n```", "\n\n```")
    examples = doctest.DocTestParser().get_doctest(page, {}, "library.md", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried) == (0, page.count(">>> "))
