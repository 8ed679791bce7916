"""Starters are ready to type in."""

import ast

import pytest

from leetcode_coach.problems.packs.starters import ready_to_type
from support.pack import CATALOG

SQL = [slug for slug, each in CATALOG.problems.items() if each.spec.tables]


def test_every_python_starter_ends_where_its_last_body_goes():
    for slug in CATALOG.problems.keys() - SQL:
        starter = CATALOG.problems[slug].problem.starters["python3"]
        assert starter.endswith("\n        "), slug
        ast.parse((starter + "\n").replace("\n        \n", "\n        pass\n"))


@pytest.mark.parametrize("end", ["", "\n", "\n        ", "\n        \n", "\n\n\n"])
@pytest.mark.parametrize("note", ["", '\n        """\n        In place.\n        """'])
def test_a_fetched_starter_gets_back_the_indent_that_was_trimmed(note, end):
    head = f"class Solution:\n    def f(self, a: int) -> int:{note}"
    assert ready_to_type(head + end) == f"{head}\n        "


def test_a_starter_that_ends_in_a_comment_is_left_alone():
    starter = "class Jar:\n    def f(self):\n        \n\n# It is called like this:\n# Jar().f()"
    assert ready_to_type(starter) == starter
