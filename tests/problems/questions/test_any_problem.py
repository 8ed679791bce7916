"""Finding a problem: the pack, the cache, the site, or a pasted statement."""

import shutil

import pytest

from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.session.events import SessionStart
from leetcode_coach.integrations.leetcode.client import Site
from leetcode_coach.problems import toolbox_file
from leetcode_coach.problems.lookup import Problems
from support.pack import CATALOG
from support.site import FakeSite, premium, question, sql_question

PASTED = "Find the heaviest jar.\n\nExample 1:\nInput: jars = [3,9,4]\nOutput: 9"


@pytest.fixture
def site():
    with FakeSite(question(), sql_question(), premium(question("locked-jar", 9003))) as fake:
        yield fake


@pytest.fixture
def fresh(site, home):
    """As after a restart."""
    return lambda: Problems(CATALOG, toolbox_file.load_safe(), home / "kept", Site(site.url))


def slug_of(problems, text, statement=None, live=()):
    return problems.slug_of(text, statement, lambda slug: slug in live)


def refusal_of(problems, text):
    with pytest.raises(Refusal) as caught:
        slug_of(problems, text)
    return caught.value


def test_every_form_names_the_same_problem_and_needs_the_site_once(site, fresh):
    forms = [
        "heaviest-jar",
        " Heaviest Jar\r\n",
        "“heaviest_jar”",
        "9001",
        "#9001",
        "9001. Heaviest Jar",
        "https://leetcode.com/problems/heaviest-jar",
        "<https://leetcode.com/problems/heaviest-jar/description/?envType=x&envId=y#top>",
        "leetcode.com/problems/Heaviest-Jar/submissions/123/",
        "https://leetcode.com/contest/weekly-contest-1/problems/heaviest-jar/",
        "https://leetcode.com/accounts/login/?next=%2Fproblems%2Fheaviest-jar%2F",
        "https://leetcode.cn/problems/heaviest-jar/solutions/",
        "https://leetcode-cn.com/problems/heaviest-jar/",
    ]
    assert {slug_of(fresh(), form) for form in forms} == {"heaviest-jar"}
    assert site.calls == [("question", {"titleSlug": "heaviest-jar"})]


def test_the_pack_needs_no_site(site, fresh):
    assert {slug_of(fresh(), form) for form in ("268", "Missing Number", "268. Anything")} == {"missing-number"}
    assert site.calls == []


@pytest.mark.parametrize(
    "text", ["https://leetcode.com/submissions/detail/12/", "https://leetcode.com/studyplan/x/", "/studyplan/x", "?!"]
)
def test_a_link_with_no_slug_is_refused_without_a_call(site, fresh, text):
    assert (refusal_of(fresh(), text).code, site.calls) == ("unknown_problem", [])


def test_a_number_is_the_one_shown_on_the_site(site, fresh):
    site.questions["shown"] = question("shown", 9101)
    assert fresh().find("heaviest-jar")[1].question_id == "9101"
    assert slug_of(fresh(), "9101") == "shown"


def test_a_title_follows_the_sites_rule_or_is_searched_for(site, fresh):
    site.questions["rootx-k"] = question("rootx-k", 9005, title="Root(x, k)")
    site.questions["old-name"] = question("old-name", 9006, title="New Name")
    assert [slug_of(fresh(), title) for title in ("Root(x, k)", "new name")] == ["rootx-k", "old-name"]
    site.fault = "offline"
    assert slug_of(fresh(), "New Name") == "old-name"


def test_a_mixed_case_slug_keeps_its_case(site, fresh):
    link = "https://leetcode.cn/problems/aB3xYz/description/"
    assert refusal_of(fresh(), link).code == "needs_statement"
    assert site.calls == [("question", {"titleSlug": "aB3xYz"})]
    site.fault = "offline"
    assert slug_of(fresh(), link, PASTED) == slug_of(fresh(), "aB3xYz") == "aB3xYz"
    assert fresh().problem(SessionStart(slug="aB3xYz")).url == "https://leetcode.cn/problems/aB3xYz/"


@pytest.mark.parametrize(
    ("text", "fault", "code", "word"),
    [
        ("locked-jar", None, "needs_statement", "premium"),
        ("missing-numbr", None, "unknown_problem", "Did you mean missing-number"),
        ("heaviest-jar", "blocked", "needs_statement", "blocked"),
        ("heaviest-jar", "throttled", "needs_statement", "throttling"),
        ("mising-number", "offline", "unknown_problem", "Did you mean missing-number"),
        ("next-greater-element-iii", "offline", "needs_statement", "offline"),
        ("9001", "offline", "needs_statement", "offline"),
    ],
)
def test_each_trouble_has_its_own_message_and_offers_pasting(site, fresh, text, fault, code, word):
    site.fault = fault
    refusal = refusal_of(fresh(), text)
    assert (refusal.code, word in refusal.error, "paste the statement" in refusal.error) == (code, True, True)


def test_a_fetched_problem_has_all_that_a_session_needs(fresh):
    problem, _ = fresh().find("heaviest-jar")
    assert (problem.number, problem.title, problem.kind, problem.key) == (9001, "Heaviest Jar", "algorithm", None)
    assert "`1 <= jars.length <= 10^5`" in problem.statement
    assert problem.starters["rust"].startswith("impl Solution")
    assert problem.hints == ("Lift **every** jar.",)
    sql, _ = fresh().find("rain-by-town")
    assert (sql.kind, sql.columns, sql.table_columns) == ("sql", ("town", "total_mm"), ("id", "town", "mm"))


def test_a_premium_problem_keeps_its_examples_beside_the_pasted_statement(site, fresh):
    refusal_of(fresh(), "locked-jar")
    site.fault = "offline"
    judged = fresh().judged(SessionStart(slug=slug_of(fresh(), "9003", PASTED), statement=PASTED))
    assert (judged.text, judged.example_testcases, judged.meta_data) == (PASTED, "[3,9,4]\n[5]", question()["metaData"])


@pytest.mark.parametrize(
    ("text", "statement", "slug"),
    [("new-jar", PASTED, "new-jar"), ("8001", PASTED, "problem-8001"), ("8001", f"8001. A Jar\n{PASTED}", "a-jar")],
)
def test_a_pasted_statement_needs_no_network_and_is_asked_for_once(site, fresh, text, statement, slug):
    site.fault = "offline"
    assert slug_of(fresh(), text, statement) == slug_of(fresh(), text) == slug
    assert fresh().problem(SessionStart(slug=slug)).statement.startswith("Find the heaviest jar.")


def test_the_sites_statement_replaces_a_pasted_one_in_later_sessions(site, fresh):
    problems, site.fault = fresh(), "blocked"
    start = SessionStart(slug=slug_of(problems, "heaviest-jar", PASTED))
    assert not problems.problem(start).starters
    site.fault = None
    slug_of(problems, "heaviest-jar")
    assert problems.problem(start).statement.startswith("A shelf holds")


def test_a_session_opens_after_the_cache_is_deleted_and_mends_when_online(site, fresh, home):
    start = SessionStart(slug=slug_of(fresh(), "rain-by-town"), lang="mysql")
    shutil.rmtree(home / "kept")
    problems, site.fault = fresh(), "offline"
    assert slug_of(problems, "rain-by-town", live={"rain-by-town"}) == "rain-by-town"
    assert (problems.problem(start).title, problems.problem(start).kind) == ("Rain By Town", "sql")
    site.fault = None
    slug_of(problems, "rain-by-town", live={"rain-by-town"})
    assert problems.problem(start).columns == ("town", "total_mm")


def test_a_damaged_copy_is_fetched_again(fresh, home):
    slug_of(fresh(), "heaviest-jar")
    (home / "kept/questions/heaviest-jar.json").write_bytes(b'{"titleSlug": "hea\xff')
    assert fresh().find("heaviest-jar")[0].number == 9001


def test_a_cache_that_cannot_be_written_does_not_stop_a_session(fresh, home):
    (home / "kept").write_text("a file, where a folder should be")
    assert fresh().find("heaviest-jar")[0].number == 9001


def test_a_slug_from_another_writers_log_is_no_path(fresh, home):
    slug_of(fresh(), "heaviest-jar")
    assert fresh().problem(SessionStart(slug="../questions/heaviest-jar")).number is None


def test_another_fetcher_can_stand_in_for_the_site(site, home):
    problems = Problems(CATALOG, toolbox_file.load_safe(), home, Site(site.url), {"tiny": {"content": "<p>Hi</p>"}}.get)
    assert problems.find("tiny")[0].statement == "Hi"
    assert (refusal_of(problems, "Some Title").code, site.calls) == ("unknown_problem", [])
