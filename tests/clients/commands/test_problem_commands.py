"""`leetcode show`, `leetcode import`, and the library's `fetch_problem` and `shape`."""

import json
import subprocess
import sys

import pytest

from leetcode_coach import fetch_problem, shape
from leetcode_coach.core.errors import UnknownProblemError
from leetcode_coach.req_check import Check
from leetcode_coach_clients.cli import main
from support.pack import CATALOG
from support.site import FakeSite, premium, question, sql_question, tags


@pytest.fixture
def leetcode(capsys):
    def run(*argv):
        status = main([str(each) for each in argv])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def load(leetcode, home):
    def run(*rows, encoding="utf-8", end="\n"):
        text = end.join(row if isinstance(row, str) else json.dumps(row, ensure_ascii=False) for row in rows)
        (home / "rows.jsonl").write_bytes(text.encode(encoding))
        return leetcode("import", home / "rows.jsonl")

    return run


def test_import_names_bad_rows_and_loads_the_rest(load):
    rows = [question(), "{oops", "", {"data": {"question": sql_question()}}, {"data": {"question": None}}]
    status, out, err = load(*rows, question("../up"), question("odd", content=7), premium(question("locked", 9003)))
    assert (status, out.split(".")[0]) == (1, "Imported 3 problems")
    assert [line.split(":")[0] for line in err.splitlines()] == [f"Skipped line {n}" for n in (2, 5, 6, 7)]
    assert fetch_problem.fetch("9002") == sql_question()


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\r\n\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")])
def test_import_reads_a_file_however_it_was_saved(load, encoding, end):
    record = question(content="<p>A “café”.</p>")
    assert load(record, sql_question(), encoding=encoding, end=end)[0] == 0
    assert fetch_problem.fetch("heaviest-jar") == record


def test_import_takes_a_saved_reply_and_refuses_a_file_with_no_problem(load, leetcode, home):
    assert load(json.dumps({"data": {"question": question()}}, indent=2))[0] == 0
    assert [load("a,b")[0], load("")[0], leetcode("import", home / "absent")[0], leetcode("import", home)[0]] == [2] * 4


def test_a_record_with_no_statement_does_not_wipe_out_a_subscribers(load):
    load(question(isPaidOnly=True), premium(question()))
    assert fetch_problem.fetch("heaviest-jar") == question(isPaidOnly=True)


def test_show_hides_what_gives_the_approach_away(load, leetcode, monkeypatch):
    load(question())
    for flags in ((), ("--json",)):
        out = leetcode("show", "Heaviest", "Jar", *flags)[1]
        assert [word in out for word in ("10^5", "def heaviest", "Easy", "Heap", "Lift")] == [True] * 3 + [False] * 2
        assert "Heap" in leetcode("show", "9001", "--tags", *flags)[1]
    monkeypatch.setenv("LEETCODE_COACH_HIDE_DIFFICULTY", "1")
    assert "Easy" not in leetcode("show", "9001")[1] + leetcode("show", "9001", "--json")[1]


def test_show_gives_the_starter_in_any_language_on_offer(load, leetcode):
    load(question(content="<p>Loud \x1b[2J text</p>"))
    out = leetcode("show", "9001", "--lang", "Rust")[1]
    assert "impl Solution" in out
    assert "\x1b" not in out
    status, _, err = leetcode("show", "9001", "--lang", "go")
    assert (status, "javascript, python3, rust" in err) == (2, True)
    assert "class Solution {" in leetcode("show", "268", "--lang", "c++")[1]


def test_show_says_how_to_paste_what_it_cannot_fetch(leetcode):
    status, _, err = leetcode("show", "Some", "Jar")
    assert (status, "offline" in err, "leetcode 'Some Jar' --statement FILE" in err) == (2, True, True)


def test_fetch_goes_to_the_site_once_and_gives_none_for_what_it_cannot_get(monkeypatch):
    with FakeSite(question(), premium(question("locked", 9003))) as site:
        monkeypatch.setenv("LEETCODE_COACH_LEETCODE_URL", site.url)
        assert fetch_problem.fetch("heaviest-jar") == question()
        assert fetch_problem.fetch("locked")["content"] is None
        site.fault = "blocked"
        assert fetch_problem.fetch("heaviest-jar") == question()
        assert fetch_problem.fetch("locked")["isPaidOnly"]
        assert fetch_problem.fetch("other") is None


def test_slug_from_takes_links_and_numbers():
    texts = ("https://leetcode.com/problems/01-matrix/description/?a=b", "3sum", "268", "9001. Heaviest Jar")
    assert list(map(fetch_problem.slug_from, texts)) == ["01-matrix", "3sum", "missing-number", "heaviest-jar"]
    with pytest.raises(UnknownProblemError):
        fetch_problem.slug_from("https://leetcode.com/submissions/detail/5/")


@pytest.mark.long
def test_every_pack_problem_comes_in_the_sites_shape():
    for slug, packed in CATALOG.problems.items():
        record = fetch_problem.fetch(slug)
        assert record.keys() == question().keys()
        lines = [json.loads(line) for line in record["exampleTestcases"].split("\n")]
        assert len(lines) == len(packed.spec.examples) * (1 if packed.spec.tables else len(packed.spec.inputs))
        assert shape.is_sql(fetch_problem.render(record, "python3")) == bool(packed.spec.tables)
    meta = json.loads(fetch_problem.fetch("missing-number")["metaData"])
    assert (meta["name"], meta["params"]) == ("missingNumber", [{"name": "nums", "type": "integer[]"}])


def test_render_has_the_tags_the_languages_and_the_starter():
    lines = fetch_problem.render(question(), "js").split("\n")
    expected = {"Tags: Array, Heap (Priority Queue)", "Languages available: python3, javascript, rust"}
    assert expected | {"# 9001. Heaviest Jar", "var heaviest = function(jars) {"} <= set(lines)


PANDAS = [{"lang": "Pandas", "langSlug": "pythondata", "code": "import pandas"}]


@pytest.mark.parametrize(
    ("record", "sql"),
    [
        (sql_question(topicTags=[], categoryTitle=None), True),
        (premium(sql_question(topicTags=[])), True),
        (question(topicTags=tags("Database")), True),
        (sql_question(topicTags=[], categoryTitle="pandas", codeSnippets=PANDAS), False),
        (question(content="<p>Design a database like MySQL.</p>"), False),
    ],
)
def test_sql_is_told_by_tag_category_or_dialect(record, sql):
    assert shape.is_sql(fetch_problem.render(record, "python3")) is sql


def test_an_unknown_statement_is_not_sql_and_a_shape_needs_all_three_parts():
    assert [shape.is_sql(None), shape.is_sql("")] == [False, False]
    assert shape.check("Shape： columns town, total; one row per town; grouped by town") == Check("pass", (), "shape")
    assert shape.check("shape: columns town, total") == Check("incomplete", ("rows", "grouping"), "shape")
    assert shape.check("shape: columns rows grouping").verdict == "incomplete"


def test_fetch_problem_runs_as_a_module():
    command = [sys.executable, "-m", "leetcode_coach.fetch_problem", "268", "--lang", "java"]
    out = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert out.startswith("# 268. Missing Number\n")
    assert "public int missingNumber" in out
