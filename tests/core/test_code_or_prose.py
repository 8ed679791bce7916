import pytest

from leetcode_coach.core.code import fenced, is_code, regex_verdict, tidy
from leetcode_coach.core.languages import detect
from support.answers import rows
from support.pack import CATALOG, RIGHT


@pytest.mark.parametrize(
    "text",
    [
        "for x in nums: acc ^= x",
        "return sum(range(n + 1)) - sum(nums)",
        "seen = set()\nif x in seen:\n    return x",
        "why does this fail?\n```\nprint(x)\n```",
        "for (int i = 0; i < n; i++) {",
        "var missingNumber = function(nums) {",
        "select email from person group by email",
        "SELECT name AS Customers FROM Customers",
        "with c as (select 1) select * from c",
    ],
)
def test_code(text):
    assert regex_verdict(text) is True


@pytest.mark.parametrize(
    "text",
    [
        "for each number in the list: remember it",
        "return the missing number",
        "select the emails from the table that repeat",
        "if the sum is too big, move the right end",
        "class of problems: counting",
    ],
)
def test_prose(text):
    assert regex_verdict(text) is False


def test_a_recurrence_is_not_code():
    assert regex_verdict("best[0] = 1\nbest[i] = max(best[i-1], best[i-2] + a[i])") is None


def test_every_solution_in_the_pack_is_code():
    sources = [
        (each, name) for each in CATALOG.problems.values() for name in ("solution", "brute", *each.names_in("right"))
    ]
    assert [(each.slug, name) for each, name in sources if not is_code(each.source(name))] == []


def test_no_right_answer_is_code():
    assert [row["text"] for row in rows("tuning*") if row["label"] == "right" and is_code(row["text"])] == []


@pytest.mark.parametrize(
    "pasted",
    [
        "\ufeff" + RIGHT.replace("\n", "\r\n"),
        RIGHT.replace(" ", "\u00a0"),
        f"Here it is:\n```python\n{RIGHT}\n```\nthanks",
        "\n".join(f"  {line}" for line in RIGHT.split("\n")),
    ],
)
def test_pasted_code_is_tidied(pasted):
    assert tidy(pasted).strip() == RIGHT


def test_curled_quotes_are_straightened_unless_they_are_data():
    assert tidy("x = “a”") == 'x = "a"'
    assert tidy('x = "it’s"') == 'x = "it’s"'


def test_text_cannot_break_out_of_a_fence():
    assert fenced("a\n```\nb") == "````text\na\n```\nb\n````"


@pytest.mark.parametrize("lang", ["python3", "javascript", "java", "cpp"])
def test_each_starter_is_told_by_its_language(lang):
    assert detect(CATALOG.problems["3sum"].problem.starters[lang], "ruby") == lang
