"""From the site's HTML, or a learner's paste, to Markdown and to the text that the judge reads."""

import html

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from leetcode_coach import fetch_problem
from leetcode_coach.problems.questions.question import Question, Snippet
from leetcode_coach.problems.questions.to_problem import problem_from, result_columns
from leetcode_coach.problems.statements.markdown import to_markdown
from support.site import CONTENT, SQL_CONTENT, question

READER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def read_back(markdown):
    return BeautifulSoup(READER.render(markdown), "html.parser")


@pytest.mark.parametrize(
    ("source", "markdown"),
    [
        ("<code>1 &lt;= n &lt;= 10<sup>5</sup></code>", "`1 <= n <= 10^5`"),
        ("10<sup>5 </sup>+ 2<sup>n+1</sup> + 10<sup>-5</sup>", "10^5 + 2^(n+1) + 10^-5"),
        ("2<sup>2<sup>k</sup></sup>", "2^(2^k)"),
        ("the i<sup>th</sup>, <code>k</code><sup>th</sup> and 2<sup>nd</sup>", "the i-th, `k`-th and 2nd"),
        ("x<sub>i,</sub> y<sub>i+1</sub>", r"x_i, y\_(i+1)"),
        ("a&nbsp;<strong>b&nbsp;</strong>c\u200b<p>&nbsp;</p>", "a **b** c"),
        ("<strong>(a)</strong>b <b>c</b><strong>d</strong>", "(a)b **cd**"),
        ("<code>&quot;<u><strong>ab</strong></u>c&quot;</code> or <code>`</code>", '`"abc"` or `` ` ``'),
        ("a * b, a*b*c, List&lt;int&gt;", r"a * b, a\*b\*c, List\<int>"),
        ("<p>1. no list<br>- nor this</p>", "1\\. no list  \n\\- nor this"),
        ('<img src="/static/images/a (1).png">', "[Figure](https://leetcode.com/static/images/a%20%281%29.png)"),
        ('<img alt="a [tree]" src="//example.org/a.png">', r"[Figure: a \[tree\]](https://example.org/a.png)"),
        ('<a href="javascript:x()">link</a> <img src="data:image/png;base64,AA">', "link Figure (not shown)"),
        ("<ol><li>a</li><ul><li>b</li></ul><li>c</li></ol>", "1. a\n   - b\n2. c"),
        (
            "<table><tr><th colspan=2>a</th></tr><tr><td><code>x|y</code></td><td><p>z</p></td></tr></table>",
            "| a |  |\n| --- | --- |\n| `x\\|y` | z |",
        ),
        (
            '<div class="example-block"><p><strong>Input: </strong><span class="example-io">s = "a*"</span></p></div>',
            '**Input:** `s = "a*"`',
        ),
        (
            '<pre>\r\n<b>Output:</b> "a  b"\r\n<b>Explanation:</b> See <img src="/a.png"> here.</pre>',
            '```text\nOutput: "a  b"\n```\n\n**Explanation:** See\n\n[Figure](https://leetcode.com/a.png)\n\nhere.',
        ),
        ("<pre>Output: 1\nExplanation:\na  b\n|</pre>", "```text\nOutput: 1\nExplanation:\na  b\n|\n```"),
        (
            "<pre>Input: <u>a</u>b\nExplanation: underlined: <u>a</u>b</pre>",
            "```text\nInput: ab\n```\n\n**Explanation:** underlined: a\u0332b",
        ),
        ("<div>" * 2000 + "deep", "deep"),
    ],
    ids=lambda text: text[:24],
)
def test_markup_becomes_markdown(source, markdown):
    assert to_markdown(source) == markdown


@pytest.mark.parametrize(
    "hidden",
    [
        '<span style="opacity: 0; position: absolute; left: -9999px;">secret</span>',
        '<div style="DISPLAY : none"><p>secret</p></div>',
        '<span style="font-size:0px">secret</span>',
        "<span hidden>secret</span>",
        "<style>.secret {}</style><!-- secret -->",
    ],
)
def test_nobody_reads_a_hidden_element(hidden):
    source = f'<p style="opacity: 0.5; margin-left: -100px">seen</p>{hidden}'
    assert to_markdown(source) == Question("a", content=source).text.strip() == "seen"


_TEXT = st.lists(st.sampled_from([*"a1 *_`~\\[]()<>&#-+.!|=:", "&lt;", "1. ", "[a]", "(b)"]), max_size=5).map("".join)
_TAG = st.sampled_from(["span", "strong", "em", "code", 'a href="/x"', "br"])


@given(st.lists(st.tuples(_TAG, _TEXT), max_size=5))
def test_markdown_reads_back_as_the_same_text(runs):
    source = "".join(f"<{tag}>{html.escape(text)}</{tag.split()[0]}>" for tag, text in runs)
    expected = "".join(text for _, text in runs)
    assert "".join(read_back(to_markdown(f"<p>{source}</p>")).get_text().split()) == expected.replace(" ", "")


def test_the_judges_text_keeps_examples_as_they_are():
    source = "<p><b>Input:</b> <span>s = &quot;a&nbsp; *b&quot;</span></p><p><b>Output:</b> 2</p>"
    assert Question("a", content=source).text == 'Input: s = "a  *b"\nOutput: 2\n'
    assert "Input: jars = [3,9,4]\nOutput: 9\nExplanation: The 2nd jar" in Question("a", content=CONTENT).text


FROM_THE_PAGE = """\ufeff8001. Two Jars\r
Solved\r
Medium\r
Topics\r
Hint\r
Return a*b*c for 105 jars.\r
\r
Constraints:\r
\r
1 <= jars.length <= 105\r
-231 <= jars[i] <= 231 - 1\r
1 <= k <= 100"""


def test_text_copied_from_the_page_loses_its_buttons_and_regains_its_exponents():
    problem = problem_from(Question("two-jars", pasted=FROM_THE_PAGE))
    assert (problem.number, problem.title) == (8001, "Two Jars")
    assert read_back(problem.statement).get_text().split("\n")[:-1] == [
        "Return a*b*c for 105 jars.",
        "Constraints:",
        "1 <= jars.length <= 10^5",
        "-2^31 <= jars[i] <= 2^31 - 1",
        "1 <= k <= 100",
    ]


def test_a_pasted_rendering_keeps_its_tags_out_of_the_statement():
    problem = problem_from(Question("heaviest-jar", pasted=fetch_problem.render(question())))
    assert problem.tags == ("Array", "Heap (Priority Queue)")
    assert [word in problem.statement for word in ("Heap", "Easy", "**heaviest**")] == [False, False, True]


@pytest.mark.parametrize("pasted", [SQL_CONTENT, Question("a", content=SQL_CONTENT).text, to_markdown(SQL_CONTENT)])
def test_a_pasted_sql_statement_is_known_by_its_tables(pasted):
    problem = problem_from(Question("rain", pasted=pasted))
    assert (problem.kind, problem.columns) == ("sql", ("town", "total_mm"))
    assert "| Ayr  | 7        |" in read_back(problem.statement).find_all("pre")[-1].get_text()


def test_a_header_that_leaves_columns_out_gives_none():
    assert result_columns("Result table:\n+--+\n| id | Jan | Dec |\n") == ("id", "Jan", "Dec")
    assert result_columns("Output:\n+--+\n| id | Jan | ... | Dec |\n") == ()


def test_a_starter_loses_the_dashes_of_a_diff_and_keeps_those_of_a_comment():
    snippets = (Snippet("", "mysql", "-BEGIN\r\n-\r\n-END"), Snippet("", "postgresql", "-- Here\n"))
    starters = problem_from(Question("a", code_snippets=snippets)).starters
    assert starters == {"mysql": "BEGIN\n\nEND", "postgresql": "-- Here\n"}


def test_a_table_is_a_line_a_row_in_the_judges_text():
    source = "<table>\n<tr>\n<th>a</th>\n<th>b</th>\n</tr>\n<tr><td>1</td><td><p>x y</p></td></tr></table>"
    assert Question("a", content=source).text.strip() == "| a | b |\n| 1 | x y |"
