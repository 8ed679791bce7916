"""A run of one round, a run in which every fault happens, and a run for each planted bug."""

import pytest

from simulation.leaks import secrets_in
from simulation.plants import PLANTS
from simulation.run import World, report
from support.pack import CATALOG

pytestmark = [pytest.mark.long, pytest.mark.timeout(900)]
SEED = 1

_ON_EACH_TRANSPORT = "request lost, reply lost, request repeated, request late, request overtaken"
_EXPECTED = {
    "desktop": f"{_ON_EACH_TRANSPORT}, request sent by the other transport too, request met a dead relay, "
    "feed cut, feed late, feed resumed, feed began again with a snapshot",
    "phone": f"{_ON_EACH_TRANSPORT}, request sent by the other transport too",
    "database": "call lost, reply lost, call slow, write late, event late, event repeated, "
    "call while it refuses, call while it fails, call while it hangs, "
    "stream ended by a cut, stream ended by cancel, stream ended by auth_revoked",
    "relay": "SIGKILL, SIGTERM, requests in flight when it stopped, an old request sent again after a restart",
    "clock": "forward, back, forward over midnight, back over midnight",
    "session": "algorithm, sql, done",
    "request": "names its session by its start",
    "result": "session_start, session_end, chat, hint, reveal, draft_save, code pass, code fail, "
    "step 1 pass, step 1 partial, step 2 pass, step 2 fail, step 3 pass, step 3 fail, step 5 partial, forced, "
    "step 2 right choice by place, step 2 wrong choice by letter, step 5 right choice by place, "
    "step 5 right choice by letter, step 5 wrong choice by place, a stale check refused, "
    "an offer made, an offer taken, "
    "session_live, not_live, step_done, step_locked, cannot_force, phase_locked, draft_conflict, bad_request",
    "check": "a result given again, a secret seen after it was opened, a request against the logs, "
    "an open check against one with another right option, "
    "a desktop's session against a replay, a phone's session against a replay",
}
EXPECTED = [f"{group}: {name}" for group, names in _EXPECTED.items() for name in names.split(", ")]


@pytest.mark.quick
async def test_one_short_round_breaks_no_promise(tmp_path):
    record = await World(tmp_path, SEED).run(250, a_round=250, gap=40)
    assert not record.violations, report(record, SEED)
    assert len(record.results) >= 250


async def test_nothing_is_lost_repeated_or_leaked_and_everyone_agrees(tmp_path):
    def yet_to_happen():
        return [name for name in EXPECTED if not world.record.counts[name]]

    # Timing has a say in what happens, so the run goes on until all of it has.
    world = World(tmp_path, SEED)
    record = await world.run(10_000, a_round=400, gap=70, on_round=lambda: not yet_to_happen())
    assert not record.violations, report(record, SEED)
    assert not yet_to_happen(), report(record, SEED)


@pytest.mark.parametrize("bug", PLANTS)
async def test_a_planted_bug_is_found(tmp_path, bug):
    record = await World(tmp_path, SEED, bug).run(3000, a_round=150, gap=1000)
    assert PLANTS[bug].invariant in {each.invariant for each in record.violations}, report(record, SEED)
    assert f"Seed {SEED}:" in (said := report(record, SEED))
    assert "VIOLATED" in said


async def test_the_hunt_for_a_planted_bug_goes_on_past_another_violation(tmp_path):
    world = World(tmp_path, SEED, "a_result_is_given_without_the_write")
    world.record.violate("once", "as when the first write that is dropped is also resent")
    record = await world.run(3000, a_round=150, gap=1000)
    assert "kept" in {each.invariant for each in record.violations}, report(record, SEED)


def test_the_search_for_secrets_would_see_any_problems_solution_key_and_hints():
    for slug, each in CATALOG.problems.items():
        key = each.problem.key
        for text in (each.problem.solution, key.explanation, *key.hints.idea, *key.hints.code):
            assert any(slug == holder for holders in secrets_in(text) for holder, _ in holders), text
