"""The well-known lists, the learner's own, and problems that were once Accepted, through the real commands."""

import json

import pytest

from leetcode_coach.problems.lists import list_file, problem_lists
from support.daemon import cli
from support.pack import CATALOG, PLAN, RIGHT
from support.terminal import Terminal

THREE = ["missing-number", "lru-cache", "3sum"]
LINKS = [f"https://leetcode.com/problems/{slug}/" for slug in THREE]


def known(wanted):
    return (found := CATALOG.get(wanted)) and found.slug


def offered(*flags):
    return [(each["slug"], each["why"]) for each in json.loads(cli("next", "--json", *flags).stdout)]


@pytest.fixture
def mine(home):
    (home / "My List.txt").write_text("\n".join(THREE))
    assert cli("list", "import", home / "My List.txt").returncode == 0


@pytest.mark.parametrize(
    "text",
    [
        "\n\n  missing-number \nLRU-Cache\n3sum\nmissing-number\n",
        "missing-number, lru-cache, 3sum",
        "missing-number lru-cache 3sum",
        "# Week 1\n- [x] Missing Number\n- [ ] lru-cache (medium)\n\nLater:\n* 15",
        "1. Missing Number\n2) lru-cache # hard for me\n3. 3Sum - Medium",
        "“missing-number”\n‘lru-cache’\n\u00a03sum\u200b",
        f"{LINKS[0]}description/?envType=list\nleetcode.cn/problems/lru-cache\n[3Sum]({LINKS[2]}solutions/1/x/)",
        "Difficulty,Title,Link\n" + "".join(f'Easy,"A, b",{link}\n' for link in LINKS),
        "ID;Slug;Status\n1;missing-number;done\n2;lru-cache;to-do\n3;3sum;\n;;\n",
        "missing-number,easy\nlru-cache,medium\n3sum,medium",
        "| # | Problem | Done |\n|---|---|---|\n| 1 | Missing Number | x |\n| 2 | lru-cache | |\n| 3 | 3Sum | |",
        "<DL><p>\n" + "".join(f'<DT><A HREF="{link}">A page</A>\n' for link in LINKS) + "</DL>",
        "sep=,\nTitle,Level\n<b>Missing Number</b>&nbsp;,Easy\n,,\nlru-cache,Medium\n3Sum,Medium",
        "```\n<i>missing-number</i>\nlru-cache\n3sum\n```",
        "#,Id,Title\n#N/A,1,Missing Number\n2,2,lru-cache\n#3,3,3Sum",
        "Title,Link\nMissing Number,Link\nlru-cache,link\n3Sum,Link",
        "Id,Minutes\n268.0,1.5\nlru-cache,2\n15.0,3",
        'Title,Notes\nMissing Number,"easy; then\nsliding-window"\nlru-cache,a|b\n3Sum,12" screen',
        "\tTitle\n\tMissing Number\n1\tlru-cache\n\t3Sum",
        "## One\n| Title | Done |\n|-|-|\n| 268 | |\n## Two\n| Day | Title |\n|-|-|\n| 1 | lru-cache |\n| 2 | 15 |",
        json.dumps([{"slug": slug, "note": "a “hard” one"} for slug in THREE], ensure_ascii=False, indent=1),
        "\n".join(json.dumps({"slug": slug}) for slug in THREE),
        f"```json\n{json.dumps([{'slug': slug} for slug in THREE], indent=1)}\n```",
        json.dumps(THREE),
        json.dumps({"name": "mine", "questions": [{"titleSlug": slug, "tags": ["hash-table"]} for slug in THREE]}),
    ],
)
def test_a_list_reads_the_same_however_it_was_kept(text):
    assert list_file.read(text, known) == list_file.Listed(THREE)


def test_a_line_that_names_no_problem_is_reported_and_never_guessed():
    listed = list_file.read("3sum\nSome Unknown Title\nhttps://example.org/a\n9999\n15. Another One\n../../x", known)
    assert (listed.slugs, [line for line, _ in listed.skipped]) == (["3sum"], [2, 3, 4, 5, 6])


def test_a_row_with_nothing_in_its_column_is_reported():
    assert list_file.read("Title,Status\n,to-do\n3Sum,", known) == list_file.Listed(["3sum"], [(2, "(an empty cell)")])


@pytest.mark.sampled(1)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_import_takes_files_as_windows_saves_them(home, encoding):
    (home / "café.csv").write_bytes("\r\n".join(["# café", *LINKS, "no such thing"]).encode(encoding))
    done = cli("list", "import", home / "café.csv", "--name", "Mine")
    assert (done.returncode, 'line 5: "no such thing"' in done.stderr) == (1, True)
    assert offered("--list", "mine") == [(slug, "new") for slug in THREE]


@pytest.mark.long
def test_import_refuses_what_would_lose_a_list_or_make_none(home, mine):
    other = home / "other.txt"
    for text, flags, says in [
        ("3sum", ["--name", "my-list"], "--replace"),
        ("3sum", ["--name", "Blind 75"], "is taken"),
        ("3sum", ["--name", "../"], "needs a letter"),
        ("\n", [], "names no problem"),
        ("\n".join(f"p-{n}" for n in range(problem_lists.LONGEST + 1)), [], "1,000 problems at most"),
    ]:
        other.write_text(text)
        done = cli("list", "import", other, *flags)
        assert (done.returncode, says in done.stderr) == (2, True), done.stderr
    assert [slug for slug, _ in offered("--list", "My List")] == THREE
    assert "built in" in cli("list", "remove", "sql-25").stderr
    assert cli("list", "remove", "my-list").returncode == 0
    assert "Use one of: blind-75, sql-25, accepted." in cli("next", "--list", "my-list").stderr


@pytest.mark.long
def test_what_was_once_accepted_is_left_out_until_asked_for(home, mine):
    assert "That list is empty" in cli("next", "--list", "accepted").stdout
    (home / "relay").mkdir(exist_ok=True)
    (home / "relay" / "accepted.json").write_text(json.dumps({"slugs": {"lru-cache": 1, "rank-scores": 2}}))
    assert offered("--list", "my-list") == [("missing-number", "new"), ("3sum", "new")]
    assert offered("--list", "my-list", "--accepted")[1] == ("lru-cache", "accepted")
    assert offered("--list", "accepted") == [("lru-cache", "accepted"), ("rank-scores", "accepted")]
    assert set(offered("--accepted")) - set(offered()) == set(offered("--list", "accepted"))


@pytest.mark.long
def test_a_running_relay_shows_a_list_imported_since(relay, home):
    relay.get("/coach/progress")
    (home / "mine.txt").write_text("\n".join(THREE))
    cli("list", "import", home / "mine.txt")
    relay.begin("3sum")
    rows = json.loads(cli("list", "mine", "--json").stdout)
    assert [(each["slug"], each["status"]) for each in rows] == list(zip(THREE, ["new", "new", "live"], strict=True))
    assert "mine: 0 of 3 solved" in cli("list").stdout
    assert "Resuming" not in (started := cli("--list", "sql-25").stdout)
    assert CATALOG.problems[problem_lists.built_in()["sql-25"].problems[0]].spec.title in started


@pytest.mark.long
@pytest.mark.confined
def test_the_repl_picks_a_list_and_holds_an_interview(mine):
    with Terminal("--interview", "--minutes", "20") as repl:
        repl.sees("l picks a list")
        repl.enter("l")
        repl.sees("3 my-list: 0 of 3 solved")
        repl.enter("3")
        repl.sees("Next for you: Missing Number (missing-number). Enter starts it")
        repl.enter("")
        repl.sees("19:5")
        repl.sees("plan>")
        repl.enter(PLAN)
        repl.sees("code>")
        repl.paste(RIGHT)
        repl.enter("")
        repl.sees("complexity>")
        repl.enter("O(n) time, O(1) space")
        repl.sees("Next: leetcode next --list my-list --interview --minutes 20")
        assert "to spare" in repl.text
        assert repl.exit_status() == 0
    assert offered("--list", "my-list")[0][0] == "lru-cache"
    assert "from 1 to 180 minutes" in cli("3sum", "--minutes", "0").stderr
