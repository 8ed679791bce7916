"""SQL problems from outside the pack, judged from their statements. The statements are written for these tests."""

import json
import re

import pytest

from leetcode_coach.core.errors import BadInputError
from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from leetcode_coach.judge.tasks.sql import task_for
from leetcode_coach.problems.questions.question import Question, Snippet
from support.pack import CATALOG, SQL_RIGHT

JUDGE = Judge(NativeSandbox(must_confine=False))
HEAD = ["id", "reader", "fee", "lent"]
LOANS = [[1, "Ona", 1.5, "2021-03-09"], [2, "Per", 4, "2021-04-01"], [3, "Ona", 2.5, None], [4, "Raj", 1, "2021-04-01"]]
TOTALS = [["reader", "total_fee"], ["Ona", "4.00"], ["Per", "4.00"], ["Raj", "1.00"]]
SCHEMA = [["Column Name", "Type"], ["id", "int"], ["reader", "varchar"], ["fee", "decimal"], ["lent", "date"]]
DDL = "Create table If Not Exists Loans (Id int, READER varchar(9), fee decimal(5, 2), lent date, primary key (id))"
BY_TOTAL = "Return the result table ordered by <code>total_fee</code> in <b>descending order</b>."
SUMS = "SELECT reader, SUM(fee) total_fee FROM Loans GROUP BY 1"
RIGHT = f"{SUMS} ORDER BY 2 DESC"


def cells(rows):
    return [["null" if cell is None else str(cell) for cell in row] for row in rows]


def boxed(rows):
    head, *body = ("| " + " | ".join(cell.ljust(12) for cell in row) + " |" for row in cells(rows))
    rule = "+" + ("-" * 14 + "+") * len(rows[0])
    return "\n".join([rule, head, rule, *body, rule])


def markdown(rows):
    head, *body = ("| " + " | ".join(row) + " |" for row in cells(rows))
    return "\n".join([head, "| --- " * len(rows[0]) + "|", *body])


def tabbed(rows):
    return "\n".join(map("\t".join, cells(rows)))


def html(rows):
    lines = ("<tr>\n" + "\n".join(f"<td>{cell}</td>" for cell in row) + "\n</tr>" for row in cells(rows))
    return "<table>\n<tbody>\n" + "\n".join(lines) + "\n</tbody>\n</table>"


def in_pre(loans, output):
    return f"<pre>\n<b>Input:</b> \nLoans table:\n{boxed(loans)}\n<b>Output:</b> \n{boxed(output)}\n</pre>"


def in_block(loans, output, draw=lambda rows: f'<pre class="example-io">\n{boxed(rows)}\n</pre>'):
    return (
        f'<div class="example-block">\n<p><strong>Input:</strong></p>\n\n<p>Loans table:</p>\n\n{draw(loans)}'
        f"\n\n<p><strong>Output:</strong></p>\n\n{draw(output)}\n\n<p><strong>Explanation:</strong></p>\n\n"
        f"<p>Result before sorting:</p>{draw([['reader', 'n'], ['Ona', 2]])}</div>"
    )


def fetched(asks=BY_TOTAL, output=TOTALS, *, layout=in_pre, drawn=LOANS, sent=LOANS, **more):
    case = {"headers": {"Loans": HEAD}, "rows": {"Loans": sent}, **more}
    return Question(
        "library-fees",
        content=f"<p>Table: <code>Loans</code></p>\n<pre>\n{boxed(SCHEMA)}\n</pre>\n<p>Add up the fees. {asks}</p>\n"
        f'<p><strong class="example">Example 1:</strong></p>\n{layout([HEAD, *drawn], output)}',
        category_title="Database",
        code_snippets=(Snippet("MySQL", "mysql"),),
        example_testcases=json.dumps(case),
        meta_data=json.dumps({"mysql": [DDL], "database": True}),
    )


def pasted(draw=boxed, form="Table: Loans\n{}\n\n{}\n\nExample 1:\n\nInput:\nLoans table:\n{}\nOutput:\n{}"):
    asks = "Write a solution to add up the fees. Return the result table ordered by total_fee in descending order."
    return form.format(draw(SCHEMA), asks, draw([HEAD, *LOANS]), draw(TOTALS))


def verdict(question, query, lang="mysql"):
    return JUDGE.run(question, query, lang).verdict


def tables_in(report):
    return {data["label"]: data for data in map(json.loads, re.findall(r"^```figure (.*)", report, re.MULTILINE))}


@pytest.mark.parametrize("layout", [in_pre, in_block, lambda loans, output: in_block(loans, output, html)])
def test_each_layout_of_the_site_is_read(layout):
    question = fetched(layout=layout)
    assert [verdict(question, RIGHT), verdict(question, RIGHT, "postgresql")] == ["pass", "pass"]
    assert verdict(question, RIGHT.replace("SUM", "MAX")) == "fail"


@pytest.mark.parametrize(
    "text",
    [
        pasted(),
        "\ufeff" + pasted().replace("\n", " \r\n").replace("Loans table", "LOANS\u00a0TABLE"),
        pasted().replace("\n", "\n\n"),
        pasted().replace("Output:\n", "Output: "),
        pasted(
            markdown, "**Table:** `Loans`\n\n{}\n\n{}\n\n### Example 1\n\n`Loans` table:\n\n{}\n\n**Output:**\n\n{}"
        ),
        pasted(boxed, "Table: `Loans`\n```\n{}\n```\n{}\n```text\nLoans =\n{}\n\nResult table:\n{}\n```"),
        pasted(tabbed),
        pasted(boxed, "{1}\nInput:\nLoans table:\n{2}\nOutput:\n{3}"),
    ],
)
def test_a_pasted_statement_needs_only_its_drawings(text):
    (example,) = task_for(Question("fees", pasted=text)).examples
    assert (example.given, example.expected) == ({"Loans": LOANS}, [["Ona", 4], ["Per", 4], ["Raj", 1]])


def test_a_pasted_decimal_keeps_its_places():
    assert verdict(Question("fees", pasted=pasted()), RIGHT) == "pass"


def test_the_sites_inputs_are_stored_as_their_columns_would():
    sent = [
        ["1", "Ona", "1.5", "3/9/2021"],
        [2, "Per", 4, "2021/4/1"],
        [3, "Ona", 2.5, "None"],
        [4, "Raj", 1, "2021-4-1"],
    ]
    assert task_for(fetched(sent=sent)).examples[0].given == {"Loans": LOANS}


def test_a_table_that_no_schema_names_is_typed_by_its_cells():
    sent = {"headers": {"Loans": HEAD, "Fines": ["day", "sum"]}, "rows": {"Loans": [], "Fines": [["2021-4-1", "0.5"]]}}
    task = task_for(Question("fees", example_testcases=json.dumps(sent, indent=1), meta_data=fetched().meta_data))
    assert task.examples[0].given == {"Loans": [], "Fines": [["2021-04-01", 0.5]]}


def test_a_premium_problem_runs_and_is_not_judged():
    question = fetched()
    premium = Question(
        "fees", category_title="Database", example_testcases=question.example_testcases, meta_data=question.meta_data
    )
    run = JUDGE.run(premium, RIGHT, "mysql")
    assert (run.verdict, tables_in(run.report)["Yours"]["value"][2]) == ("unjudged", ["Raj", 1])


def test_a_statement_without_tables_says_what_to_paste():
    run = JUDGE.run(Question("fees", category_title="Database", pasted="Add up the fees."), RIGHT, "mysql")
    assert (run.verdict, run.error) == ("unjudged", "no_examples")


@pytest.mark.parametrize(
    ("asks", "order", "expected"),
    [
        (BY_TOTAL, "2 DESC, 1 DESC", "pass"),
        (BY_TOTAL, "2", "fail"),
        (f"{BY_TOTAL} In case of a tie, order them by reader.", "2 DESC, 1 DESC", "fail"),
        ("Return the rows in descending order of total fee.", "2", "fail"),
        ("Return the result table in <b>any order</b>.", "2", "pass"),
        ("", "2", "pass"),
        ("Return the result table ordered by the first loan.", "MIN(id)", "pass"),
        ("Return the result table ordered by the first loan.", "2", "unjudged"),
    ],
)
def test_order_matters_as_far_as_the_statement_says(asks, order, expected):
    assert verdict(fetched(asks), f"{SUMS} ORDER BY {order}") == expected


@pytest.mark.parametrize(
    ("asks", "printed", "value", "expected"),
    [
        ("Round it.", "0.33", "ROUND(1 / 3, 2)", "pass"),
        ("Round it.", "0.33", "1 / 3", "fail"),
        ("", "0.33", "1 / 3", "pass"),
        ("", "0.33", "0.34", "fail"),
        ("", "2", "2.4", "fail"),
        ("", "2021-3-9", "MIN(lent)", "pass"),
        ("", "2021-03-09", "MAX(lent)", "fail"),
        ("", "Null", "NULL", "pass"),
        ("", "null", "0", "fail"),
        ("", "", "NULL", "pass"),
        ("", "true", "1 < 2", "pass"),
        ("", "Ona", "'ona'", "fail"),
        ("", "007", "7", "fail"),
        ("", "a|b", "'a|b'", "pass"),
    ],
)
def test_a_cell_is_compared_by_what_it_means(asks, printed, value, expected):
    assert verdict(fetched(asks, [["x"], [printed]]), f"SELECT {value} AS X FROM Loans LIMIT 1") == expected


def test_columns_go_by_name_and_some_may_be_left_out():
    assert verdict(fetched(""), "SELECT SUM(fee) TOTAL_FEE, reader FROM Loans GROUP BY 2") == "pass"
    assert "must be named `reader`, `total_fee`" in JUDGE.run(fetched(""), SUMS.replace("total_", ""), "mysql").report
    shortened = fetched("", [["id", "...", "lent"], [1, "...", "2021-03-09"], ["...", "...", "..."]])
    assert [verdict(shortened, f"SELECT * FROM Loans WHERE id > {n}") for n in (0, 1)] == ["pass", "fail"]


def test_the_rows_that_differ_are_marked():
    run = JUDGE.run(fetched(), "SELECT reader, MAX(fee) total_fee FROM Loans GROUP BY 1 ORDER BY 2 DESC", "mysql")
    shown = tables_in(run.report)
    assert (shown["Loans"]["value"], shown["Yours"]["marks"], shown["Expected"]["marks"]) == (LOANS, [1], [0])


def test_the_output_belongs_to_the_tables_that_the_statement_draws():
    assert verdict(fetched(sent=LOANS[:2]), RIGHT) == "pass"
    assert verdict(fetched(drawn=[[1, "Ono", 1.5, None], *LOANS[1:]]), RIGHT) == "pass"
    assert verdict(fetched(sent=[[1, "Ono", 1.5, None], *LOANS[1:]]), RIGHT) == "unjudged"


def test_a_delete_or_an_update_is_judged_by_the_table_it_leaves():
    deleting = fetched("Write a DELETE statement for repeats.", [HEAD, *LOANS[:2], LOANS[3]])
    repeats = "DELETE a FROM Loans a, Loans b WHERE a.reader = b.reader AND a.id {} b.id"
    assert [verdict(deleting, repeats.format(sign)) for sign in "><"] == ["pass", "fail"]
    assert "exactly one DELETE" in JUDGE.run(deleting, "SELECT * FROM Loans WHERE id <> 3", "mysql").report
    updating = fetched("Use a single update statement.", [HEAD, *([n, who, 0, day] for n, who, _, day in LOANS)])
    assert [verdict(updating, f"UPDATE Loans SET fee = {fee}") for fee in (0, 1)] == ["pass", "fail"]


def test_a_function_is_called_with_the_argument():
    question = fetched("", [["nthFee(2)"], [2.5]], argument=2)
    code = "CREATE FUNCTION nthFee(N INT) RETURNS DOUBLE\nBEGIN\n  # it's from 0; so\n  {}\n  RETURN (\n{}\n  );\nEND"
    query = "SELECT fee FROM Loans ORDER BY fee DESC LIMIT N, 1"
    assert [verdict(question, code.format(step, query)) for step in ("SET N = N - 1;", "")] == ["pass", "fail"]
    assert JUDGE.run(question, code.format("", "SELECT fie FROM Loans"), "mysql").line == 6
    assert "CREATE FUNCTION" in JUDGE.run(question, query, "mysql").report
    own = JUDGE.try_input(question, code.format("", query), "mysql", 'Loans = [[1, "a", 7, null]], n = 0')
    assert tables_in(own.report)["Yours"]["value"] == [[7]]


def test_a_wrong_result_from_variables_is_not_called_wrong():
    question = fetched("", [["n"], [1], [2], [3], [4]])
    assert verdict(question, "SET @n = 0; SELECT @n := @n + 1 AS n FROM Loans") == "pass"
    assert verdict(question, "SELECT @n := @n + 2 AS n FROM Loans, (SELECT @n := 0) i") == "unjudged"


@pytest.mark.parametrize(
    "text",
    [
        'Person = [[1, "a"], [2, "a"]]',
        "\ufeffperson: [[1, “a”],\r\n[2, “a”]]\r\n",
        '[["1", "a"], [2, "a"]]',
        '{"headers": {"Person": ["Email", "ID"]}, "rows": {"Person": [["a", 1], ["a", 2]]}}',
        "Person =\n" + markdown([["id", "email"], [1, "a"], [2, "a"]]),
        boxed([["email", "id"], ["a", 1], ["a", 2]]),
        "Person\nid | email\n---+------\n1  | a\n2  | a",
    ],
)
def test_an_input_may_be_typed_in_any_usual_form(text):
    assert task_for(CATALOG.problems["duplicate-emails"]).read_input(text) == {"Person": [[1, "a"], [2, "a"]]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no table"),
        ("People = []", "no table named 'People'"),
        ("Loans = [[1, 2]]", "needs 4"),
        ("Loans = [1]", "list of rows"),
        ("Loans = [[1, 2", "line 1"),
        ('Loans = [["x", "a", 1, null]]', "not a number"),
        ('Loans = [[1, "a", 1e999, null]]', "not a number"),
        ('Loans = [[1, "a", 1, "2021-02-30"]]', "not a date"),
        ("Loans = [[1, [], 1, null]]", "A cell holds"),
        ("| a |\n| 1 |", "which table"),
        ("[" * 100_000, "Write the rows"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_input_is_told_its_fault(text, cause):
    with pytest.raises(BadInputError, match=cause):
        task_for(fetched()).read_input(text)


@pytest.mark.sampled(4)
@pytest.mark.parametrize(
    ("query", "expected", "line", "text"),
    [
        (f"# a comment\n{SQL_RIGHT} -- done", "pass", None, "Pass"),
        ("SELECT email AS mail FROM Person", "fail", None, "must be named `Email`"),
        ("SELECT x'ff' AS Email", "unjudged", None, "may still be right"),
        ("SELECT\nemial FROM Person", "error", 2, "Unknown column emial"),
        ("SELECT email,\n1 AS rank FROM Person", "error", 2, "reserved word"),
        ("SELECT email\nFROM Person\nWHERE (id > 1", "error", 3, "Syntax error"),
        ("SELECT 'email FROM Person", "error", None, "never closed"),
        ("SELECT email FROM Person WHERE id < (SELECT id FROM Person)", "error", None, "more than one row"),
        ("DROP TABLE Person", "error", None, "one SELECT"),
        ("# nothing yet", "error", None, "one SELECT"),
        ("SELECT SOUNDEX(email) FROM Person", "unjudged", None, "the function SOUNDEX"),
        ("SELECT 1" + " + 1" * 3000, "unjudged", None, "may still be right"),
        ("SELECT " + "ABS(" * 3000 + "1" + ")" * 3000, "unjudged", None, "such deep nesting"),
        ("WITH RECURSIVE n AS (SELECT 1 i UNION SELECT i + 1 FROM n) SELECT i FROM n", "error", None, "100,000 rows"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_query_is_told_what_became_of_it(query, expected, line, text):
    run = JUDGE.run(CATALOG.problems["duplicate-emails"], query, "mysql")
    assert (run.verdict, run.line, text in run.report) == (expected, line, True), run.report
