"""The pack's lists and clusters, and its facts against LeetCode's where `PACK_FACTS` names a file of those."""

import json
import os
import re
from pathlib import Path

import pytest

from leetcode_coach import fetch_problem
from leetcode_coach.problems.lists import problem_lists
from leetcode_coach.problems.packs.catalog import BUILT_IN
from support.pack import CATALOG

FILE = os.environ.get("PACK_FACTS")
LEVELS = ["Easy", "Medium", "Hard"]
OUT_OF_ORDER = {"bit-cancellation", "monotonic-stack"}
"""Each has one Easy problem that is a twist on a Medium one, and so follows it."""


def test_every_folder_is_in_one_cluster():
    listed = [slug for cluster in CATALOG.clusters.values() for slug in cluster.problems]
    assert sorted(listed) == sorted(path.parent.name for path in BUILT_IN.glob("*/problem.toml"))


def test_difficulty_rises_within_a_cluster():
    for name, cluster in CATALOG.clusters.items():
        levels = [LEVELS.index(CATALOG.problems[slug].spec.difficulty) for slug in cluster.problems]
        assert (levels == sorted(levels)) == (name not in OUT_OF_ORDER), name


def test_the_well_known_lists_are_whole_and_in_the_pack():
    inside = {
        name: len(CATALOG.problems.keys() & set(each.problems)) for name, each in problem_lists.built_in().items()
    }
    assert inside == {"blind-75": 75, "sql-25": 25}


def call(method):
    params = [(each["name"], each["type"]) for each in method.get("params", [])]
    return params, method.get("return", {"type": "void"})["type"]


def squeezed(text):
    return re.sub(r"\s", "", text).lower()


def limits(bound):
    """Without the names of the parts of a pair, which the site writes with subscripts."""
    return squeezed(re.sub(r"\b(?:x?_?(?:start|end)|[ab])(?:_?i)?\b", "part", bound).replace("==", "="))


def check_signature(ours, theirs):
    if "classname" in theirs and not ours.codec:
        methods = {name: (list(each.params.items()), each.returns) for name, each in ours.methods.items()}
        assert (ours.name, methods) == (theirs["classname"], {each["name"]: call(each) for each in theirs["methods"]})
        assert list(ours.params.items()) == call(theirs["constructor"])[0]
    elif not theirs.get("manual"):  # there the site's record is not what its starter has
        assert (ours.name, list(ours.params.items()), ours.returns) == (theirs["name"], *call(theirs))
        assert bool(ours.in_place) == ("output" in theirs)


def check_tables(spec, schemas):
    created = dict(
        re.fullmatch(r"(?is)create table (?:if not exists )?(\w+)\s*\((.*)\)", each).groups() for each in schemas
    )
    ours = {table: ",".join(name + kind for name, kind in columns.items()) for table, columns in spec.tables.items()}
    assert {table: squeezed(text) for table, text in ours.items()} == {k: squeezed(v) for k, v in created.items()}


def test_no_two_problems_share_a_number_or_a_title():
    specs = [problem.spec for problem in CATALOG.problems.values()]
    assert len({spec.number for spec in specs} - {0}) == len({spec.title for spec in specs}) == 115


@pytest.mark.long
def test_a_problem_in_the_sites_shape_keeps_its_signature_or_tables():
    for slug, problem in CATALOG.problems.items():
        record = fetch_problem.fetch(slug)
        if problem.spec.tables:
            check_tables(problem.spec, record["mysqlSchemas"])
        else:
            check_signature(problem.spec.signature, json.loads(record["metaData"]))


def check_facts(facts):
    problem = CATALOG.problems[facts["slug"]]
    spec = problem.spec
    assert (spec.number, spec.title, spec.difficulty) == (facts["number"], facts["title"], facts["difficulty"])
    assert facts["cluster"] in (None, problem.cluster)
    assert {name for name, each in problem_lists.built_in().items() if problem.slug in each.problems} == set(
        facts["lists"]
    ) - {"starter"}
    assert [each for each in facts.get("bounds", []) if limits(each) not in limits(" ; ".join(spec.bounds))] == []
    if spec.tables:
        check_tables(spec, facts["tables"])
        assert list(spec.columns) == facts["columns"]
    else:
        check_signature(spec.signature, facts["signature"])


if FILE:  # the facts are LeetCode's, so the project holds no copy

    @pytest.mark.parametrize("facts", json.loads(Path(FILE).read_text("utf-8")), ids=lambda facts: facts["slug"])
    def test_a_problem_has_the_facts_that_leetcode_gives_it(facts):
        check_facts(facts)
