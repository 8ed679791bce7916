"""What can be known of the SQL engine with no server at hand. test_sql_servers.py compares the rows."""

import pytest

from leetcode_coach.judge.sandbox.worker.faults import Fault
from support.sql import local, queries


@pytest.mark.parametrize("lang", ["mysql", "postgresql"])
def test_it_runs_each_query_that_is_not_marked_as_refused_or_unsupported(lang):
    runnable = [query for query, marks in queries(f"{lang}.sql") if not marks & {"refused", "unsupported"}]
    assert len(runnable) > 30
    assert {query: result.detail for query in runnable if isinstance(result := local(query, lang), Fault)} == {}
