"""No command ties an unsolved or due problem to its technique, unless the learner asks for that."""

import json
import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from leetcode_coach.problems.packs.problem_order import mixed, section_of
from support.daemon import cli
from support.logs import days_ago, solve, write_log
from support.pack import CATALOG


def neighbours_of_one_cluster(slugs):
    return [pair for pair in pairwise(slugs) if len({CATALOG.problems[slug].cluster for slug in pair}) == 1]


@given(st.lists(st.sampled_from(["a", "b", "c", "d", "sql-e", "sql-f", "own"]), max_size=40))
def test_mixing_keeps_every_problem_and_the_order_within_a_cluster(clusters):
    cluster_of = {f"p{n}": cluster for n, cluster in enumerate(clusters)}
    order = mixed(cluster_of.items())
    assert sorted(order, key=cluster_of.get) == sorted(cluster_of, key=cluster_of.get)


@given(st.lists(st.sampled_from("abcd"), min_size=1, max_size=40))
def test_mixing_parts_neighbours_of_one_cluster_whenever_that_can_be_done(clusters):
    cluster_of = {f"p{n}": cluster for n, cluster in enumerate(clusters)}
    parted = all(cluster_of[a] != cluster_of[b] for a, b in pairwise(mixed(cluster_of.items())))
    assert parted == (2 * max(map(clusters.count, clusters)) <= len(clusters) + 1)


def test_a_clusters_name_says_whether_it_is_sql():
    assert all((section_of(each.cluster) == "SQL") == bool(each.spec.tables) for each in CATALOG.problems.values())


@pytest.mark.sampled(1)
@pytest.mark.parametrize("flags", [(), ("--list", "blind-75"), ("--list", "sql-25")])
def test_what_is_next_never_follows_from_the_last_technique(flags):
    offered = [each["slug"] for each in json.loads(cli("next", "--json", *flags).stdout)]
    assert len(offered) >= 25
    assert neighbours_of_one_cluster(offered) == []


@pytest.mark.long
def test_the_relay_offers_the_same_order_as_the_command(relay):
    offered = [each["slug"] for each in json.loads(cli("next", "--json").stdout)]
    assert [each["slug"] for each in relay.get("/coach/pack")["problems"]] == offered
    assert [each["slug"] for each in relay.get("/coach/progress")["next"]] == offered[:4]


@pytest.mark.long
def test_the_list_names_techniques_only_when_asked(relay, home):
    solve(home / "sessions", days_ago(3), "daily-temperatures")
    plain = cli("list").stdout
    assert [name for name in CATALOG.clusters if f"{name}:" in plain] == []
    algorithms, sql = (re.findall(r"(?m)^ *(\d+) ", part) for part in re.split("SQL: 0 of .*", plain))
    assert "Algorithms: 1 of" in plain
    assert len(algorithms + sql) == len(CATALOG.problems)
    assert algorithms == sorted(algorithms, key=int)

    grouped = " ".join(cli("list", "--by-technique").stdout.split())
    assert "monotonic-stack: 1 of 4 solved 739 daily-temperatures Medium, done, unchecked, re-test due" in grouped
    assert "bit-cancellation: 0 of 1 solved" in cli("list", "blind-75", "--by-technique").stdout
    assert json.loads(cli("list", "--json").stdout)[0]["cluster"] == "bit-cancellation"


@pytest.mark.parametrize(("solved", "told"), [(None, False), (3, False), (1, True)])
def test_the_report_keeps_back_the_properties_of_an_unsolved_or_due_problem(home, solved, told):
    missed = {"event": "req_check", "grade": "partial", "missing": ["self-inverse"]}
    write_log(home / "sessions", days_ago(5), "missing-number", missed)
    if solved:
        solve(home / "sessions", days_ago(solved), "missing-number")
    assert ("self-inverse" in cli("report", "missing-number").stdout) == told
    assert json.loads(cli("report", "--json").stdout)["missed"][0]["property"] == "self-inverse"
