"""Statements, inputs and replies that once raised or took minutes, each with what it should give."""

import json
import time

import msgspec
import pytest

from fuzz.harness import SECONDS
from leetcode_coach.core.errors import BadInputError
from leetcode_coach.core.grading.notation import find_costs
from leetcode_coach.core.leak_gate.fragments import fragments
from leetcode_coach.core.lesson import pasteable_code
from leetcode_coach.judge.figures import figure
from leetcode_coach.judge.task import CannotJudgeError, Case
from leetcode_coach.judge.tasks import functions, sql
from leetcode_coach.judge.tasks.sql.schema import from_ddl
from leetcode_coach.problems.questions.question import Question
from leetcode_coach.problems.statements import html
from support import site

EXAMPLE = "\nInput: jars = [1]\nOutput: [1]\n"
RAIN = msgspec.convert(site.sql_question(), Question).text
SHOWN = [Case({"Rain": [[1, "Ayr", 4], [2, "Ayr", 3]]}, [["Ayr", 7]])]


@pytest.fixture(autouse=True)
def no_blow_up():
    began = time.thread_time()
    yield
    assert time.thread_time() - began < SECONDS


def full(unit):
    return unit * (64_000 // len(unit))


def pasted(text):
    return Question("ours", pasted=text)


@pytest.mark.parametrize("unit", ["result ", "return a possible "])
def test_a_sentence_without_end_leaves_the_examples_readable(unit):
    assert functions.task_for(pasted(full(unit) + EXAMPLE)).examples == [Case({"jars": [1]}, [1])]


def test_thousands_of_parameters_are_each_guessed_at_once():
    given = {f"a{n}": [] for n in range(6000)} | {"root": [1]}
    typed = ",".join(f"{name}={value}" for name, value in given.items())
    task = functions.task_for(pasted(f"{'A tree, linked. ' * 4000}\nInput: {typed}\nOutput: 1"))
    assert task.shape.signature.params == dict.fromkeys(given, "") | {"root": "TreeNode"}


@pytest.mark.parametrize("other", ["", "5", "[[1], [2]]"])
def test_an_example_of_another_form_leaves_a_design_s_own(other):
    task = functions.task_for(pasted(f'Input: ["A","f"] [[],[]]\nOutput: [null,1]\nInput: {other}\nOutput: 1'))
    assert [case.expected for case in task.examples] == [[None, 1]]


def test_an_endless_number_is_no_answer():
    task = functions.task_for(pasted(f"Input: jars = [1]\nOutput: {full('1')}x"))
    assert task.examples == [Case({"jars": [1]}, known=False)]


def test_an_endless_number_in_a_sentence_is_no_answer():
    text = f"Input: head = [1], pos = 0\nOutput: tail connects to node index {full('1')}"
    task = functions.task_for(Question("linked-list-cycle-ii", pasted=text))
    assert task.examples == [Case({"head": [1], "pos": 0}, known=False)]


def test_quotes_that_never_close_hide_no_kept_items():
    task = functions.task_for(pasted("Input: jars = [1,1]\nOutput: 1, jars = [1,_]\nExplanation: " + full('\\"')))
    assert task.examples == [Case({"jars": [1, 1]}, [1])]


@pytest.mark.parametrize(
    "value",
    ['{"a": NaN}', '{"a": 1e999}', '{"a": "\\ud83d"}', "9" * 5000, '{"a":' * 500 + "1" + "}" * 500],
    ids=lambda each: each[:16],
)
def test_an_input_that_cannot_be_sent_or_logged_is_refused_in_plain_words(value):
    with pytest.raises(BadInputError, match=r"^I cannot read a value at"):
        functions.task_for(pasted(EXAMPLE)).read_input(f"jars = {value}")


def test_half_a_surrogate_pair_is_taken_as_it_was_typed():
    assert functions.task_for(pasted(EXAMPLE)).read_input('jars = "\\ud83d"') == {"jars": "\\ud83d"}


@pytest.mark.parametrize(
    ("lang", "junk"),
    [
        ("python3", "".join(f"def g{n}(a):0\n" for n in range(4000)) * 2),
        ("python3", f"def g({full(',')}):0\n"),
        ("python3", f"def g() -> int{'[]' * 2000}:0\n"),
        ("javascript", full("@param {")),
        ("javascript", full("@return {")),
    ],
    ids=["helpers", "commas", "nested type", "params", "returns"],
)
def test_the_signature_is_found_after_any_other_code(lang, junk):
    own = "def f(jars: ListNode): 0" if lang == "python3" else "/** @param {ListNode} jars */\nvar f = (jars) => 0"
    assert functions.task_for(pasted(EXAMPLE)).job(f"{junk}\n{own}", lang)["signature"]["params"] == {
        "jars": "ListNode"
    }


@pytest.mark.parametrize("junk", ["a", "--= ", "\n", "-\n"])
def test_a_long_run_before_the_example_leaves_its_tables_readable(junk):
    text = RAIN.replace("Report how", f"x\n{full(junk)}é\nReport how")
    assert sql.task_for(pasted(text)).examples == SHOWN


@pytest.mark.parametrize(
    "drawn",
    ["|a" * 16_000 + "\n" + "|\n" * 16_000, "|a" * 200 + "\n" + full("|\n"), full("T\n|a\n")],
    ids=["wide", "long", "many"],
)
def test_tables_of_millions_of_cells_are_refused(drawn):
    with pytest.raises(CannotJudgeError, match="too large"):
        sql.task_for(pasted(drawn))
    with pytest.raises(BadInputError, match="too large"):
        sql.task_for(pasted(RAIN)).read_input(drawn)


def test_a_table_with_too_many_columns_is_not_drawn():
    assert figure("table", [], "T", columns=["a"] * 31) == "```text\nT\n[]\n```"


@pytest.mark.parametrize("rest", ["(" * 200, "enum(" + "'a' " * 200], ids=["brackets", "quotes"])
def test_a_bracket_that_never_closes_costs_one_column_its_type(rest):
    (columns,) = from_ddl([f"create table T (a decimal(5,2), b enum('x,','y)'), c text {rest}, d int)"]).values()
    assert columns == {"a": "decimal(5,2)", "b": "enum('x,','y)')", "c": "text"}
    assert from_ddl([f"create table T (c {rest})"]) == {"T": {"c": "enum"} if "enum" in rest else {}}


@pytest.mark.parametrize(
    "meta", [{"mysql": 1}, {"mysql": [{}]}, {"database_schema": [1]}, {"database_schema": {"T": 1}}]
)
def test_meta_data_of_another_type_is_passed_over(meta):
    question = msgspec.convert(site.sql_question(metaData=json.dumps(meta)), Question)
    assert sql.task_for(question).examples == SHOWN


def test_a_schema_needs_two_columns():
    assert sql.task_for(pasted(f"Table: T\n|column,type|\n|a|\n\n{RAIN}")).examples == SHOWN


def test_digits_of_another_script_are_text():
    assert sql.task_for(pasted(RAIN.replace("| 7 ", "| 7٣ "))).examples[0].expected == [["Ayr", "7٣"]]


@pytest.mark.parametrize("cell", ['"\\ud83d"', "9" * 5000, "NaN"], ids=["surrogate", "digits", "nan"])
def test_a_cell_that_cannot_be_sent_or_logged_is_refused_in_plain_words(cell):
    with pytest.raises(BadInputError, match=r"^A (value|text) there .* Write the rows in JSON"):
        sql.task_for(pasted(RAIN)).read_input(f"Rain = [[1, {cell}, 2]]")


def test_blank_lines_around_a_typed_table_do_not_matter():
    typed = "Rain" + full("\n ") + "\n| id | town | mm |\n| 1 | Ayr | 2 |"
    assert sql.task_for(pasted(RAIN)).read_input(typed) == {"Rain": [[1, "Ayr", 2]]}


@pytest.mark.parametrize("unit", ["$", "1", "~", "def a(", "<pre> \n"])
def test_a_lesson_s_offer_is_found_beside_a_long_run(unit):
    offered = pasteable_code.pieces(f"```\ndef f(x): return x\n```\n{full(unit)}", formulas=False)
    assert offered[0] == "def f(x): return x"
    assert pasteable_code.defined_in(f"{full(unit)}\n{offered[0]}")[-1] == "f"
    assert pasteable_code.has_body(f"{offered[0]}\n{full(unit)}")
    assert next(pasteable_code.programs([f"return x + {full(unit)}"], "python3", "f", ["def f(x): pass"]))[1] in (
        "f",
        "a",
    )


def test_a_blank_line_ends_a_query():
    found = [each.text for each in fragments("SELECT a FROM t\n\nWhat does that give" + full("\n")) if each.sql]
    assert found == ["SELECT a FROM t"]


def test_a_formula_of_thousands_of_letters_is_read_by_its_start():
    group = f"({('(' + '1' * 30 + ')') * 30})"
    assert [each.cost for each in find_costs(f"O(n^2 + {group * 8} n!)", {})[1]] == ["n^2"]


@pytest.mark.parametrize("unit", ["<p>a", "<p>a</p>", "a<br>"])
def test_a_page_of_tags_keeps_what_is_seen_and_drops_what_is_hidden(unit):
    page = full(unit) + "<b hidden>unseen</b>"
    assert "".join(html.to_text(page).split()) == "a" * page.count("a")
