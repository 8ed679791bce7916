"""The layers below the judge cannot import its registry, so what they say of languages must agree with it."""

from leetcode_coach.core import languages
from leetcode_coach.core.lesson.step_faults import RUNS_CASES
from leetcode_coach.judge.languages.registry import names_for
from support.pack import CATALOG


def test_sessions_know_which_languages_run():
    assert set(languages.RUNNABLE) == set(names_for("functions", "queries"))


def test_lessons_know_which_languages_run():
    assert set(RUNS_CASES) == set(names_for("functions", "scripts"))


def test_each_language_that_runs_has_a_starter():
    for slug, kind in (("missing-number", "functions"), ("duplicate-emails", "queries")):
        assert set(names_for(kind)) <= set(CATALOG.problems[slug].problem.starters)
