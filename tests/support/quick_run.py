"""A pytest plugin that leaves the long tests out of a run, unless it has `--long` or names its tests."""

import os
import subprocess
from collections import defaultdict
from pathlib import Path

import pytest

from support.pack import CATALOG

_MARKERS = (
    "long: left out of the quick run, as `browser` and `claude` tests are",
    "quick: kept in the quick run, though its file is long",
    "sampled(n): the quick run takes n of its cases, and each whose id is a pack problem with uncommitted changes",
)


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the long tests too")


def pytest_configure(config):
    for marker in _MARKERS:
        config.addinivalue_line("markers", marker)


def _names_tests(config):
    option = config.option
    return config.args_source == pytest.Config.ArgsSource.ARGS or bool(option.keyword or option.markexpr or option.lf)


def _is_quick_run(config):
    return not (config.option.long or _names_tests(config))


@pytest.hookimpl(tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """Tests that are named run in this process, where they start sooner and can print.

    Many of the long tests wait for a timer or another process, so an extra worker keeps the cores busy.
    """
    if _names_tests(config):
        return 0
    return os.cpu_count() + 1 if config.getoption("long") else None


def pytest_collection_modifyitems(config, items):
    if not _is_quick_run(config):
        return
    kept, samples = set(), defaultdict(list)
    for item in items:
        if sampled := item.get_closest_marker("sampled"):
            samples[item.parent, item.originalname, sampled.args[0]].append(item)
        elif item.get_closest_marker("quick") or not any(map(item.get_closest_marker, ("long", "browser", "claude"))):
            kept.add(item)
    changed = _changed_problems(config.rootpath)
    for (*_, count), cases in samples.items():
        kept.update(cases[n * len(cases) // count] for n in range(count))
        kept.update(case for case in cases if case.name.partition("[")[2].removesuffix("]") in changed)
    config.hook.pytest_deselected(items=[item for item in items if item not in kept])
    items[:] = [item for item in items if item in kept]


def _changed_problems(root):
    """Outside a checkout git prints nothing here, so there are none."""
    command = ["git", "--no-optional-locks", "status", "--porcelain"]
    status = subprocess.run(command, cwd=root, capture_output=True, text=True).stdout
    return {part for line in status.splitlines() for part in Path(line).parts if part in CATALOG.problems}


def pytest_terminal_summary(terminalreporter, config):
    if _is_quick_run(config):
        terminalreporter.write_line("This was the quick run. `tests/run --long` runs every test.")
