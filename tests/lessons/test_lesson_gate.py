"""No text of a lesson holds the solution, and no feedback claims a run that did not happen."""

import pytest

from support.lessons import DOCUMENT, RIGHT, STEP, WRONG, School

pytestmark = pytest.mark.confined
LOOP = "out = []\nfor x in xs:\n    out.append(x * 2)\nreturn out"
JAVASCRIPT = STEP | {
    "file": "double.js",
    "lang": "javascript",
    "starter_code": "const double_all = (xs) => {\n  // here\n};\n",
    "tests": STEP["tests"] | {"lang": "js"},
}
BASH = {
    "heading": "Count",
    "task_md": "Print the number of lines in the file that `$1` names.",
    "lang": "bash",
    "files": {"a.txt": "x\ny\n", "b.txt": "x\n"},
    "tests": {"cases": [{"args": ["a.txt"], "expected": "2"}, {"args": ["b.txt"], "expected": 1}]},
}


@pytest.fixture
def school():
    school = School()
    school.new()
    return school


def feedback(text, status="comment"):
    return {"feedback": {"status": status, "md": text}}


def test_each_way_of_telling_is_refused_and_changes_nothing(school):
    stored = school.log.read_bytes()
    for text in (
        f"Like so:\n\n```python\n{RIGHT}```",
        f"Like so:\n\n{RIGHT}\nSee?",
        f"> ```\n> {RIGHT.replace(chr(10), chr(10) + '> ')}```",
        f"```\n{LOOP}\n```",
        f"Type this:\n\n{LOOP}",
        "Just write `return [x * 2 for x in xs]`.",
        "What about `[n + n for n in numbers]`?",
        "I would try return [x * 2 for x in xs] there.",
        "```\ndef scale(items):\n    return [i * 2 for i in items]\n```",
        "Use `lambda v: [2 * a for a in v]`",
        "`return [x *\u200b 2 for x in xs]`",
        "<code>return [x &#42; 2 for x in xs]</code>",
    ):
        for place, changes in (("feedback.md", feedback(text)), ("hints.0", {"step_patch": {"hints": [text]}})):
            result = school.patch(changes)
            assert (result.get("code"), place in result.get("error", "")) == ("gives_answer", True), (text, result)
            assert "* 2" not in result["error"]
    assert school.log.read_bytes() == stored


@pytest.mark.sampled(3)
@pytest.mark.parametrize(
    "changes",
    [
        {"starter_code": RIGHT},
        {"starter_code": "def double_all(xs):\n    # return [x * 2 for x in xs]\n    pass\n"},
        {"body_md": f"```\n{RIGHT}```"},
        {"task_md": "Write `return [x * 2 for x in xs]`"},
        {"hints": ["Start with `out = []`.", "Then\n```\nfor x in xs:\n    out.append(2 * x)\n```", "`return out`"]},
        {"tests": None, "hints": [f"```\n{RIGHT}```"]},
        {"tests": None, "solution": RIGHT, "hints": ["It ends in return [x*2 for x in xs]"]},
        JAVASCRIPT | {"hints": ["Try `xs.map((x) => x * 2)`."]},
        JAVASCRIPT | {"body_md": "```js\nfunction twice(a) {\n  return a.map((n) => n + n);\n}\n```"},
        BASH | {"hints": ['Try `wc -l < "$1"`.']},
    ],
)
def test_a_lesson_that_holds_its_solution_is_never_made(changes):
    school = School()
    result = school.send("lesson_new", document=DOCUMENT | {"steps": [STEP | changes]})
    assert (result.get("code"), school.coach.lessons.recent()) == ("gives_answer", [])


def test_the_line_that_mends_the_learners_own_code_is_refused(school):
    school.act(
        "submit", code="def double_all(xs):\n    out = []\n    for x in xs:\n        out.append(x)\n    return out"
    )
    assert school.patch(feedback("Make line 4 `out.append(x * 2)`.", "retry"))["code"] == "gives_answer"
    assert school.patch(feedback("Look at `out.append(x)`: what goes into the list?", "retry"))["ok"]


@pytest.mark.long
def test_teaching_is_left_alone(school):
    for text in (
        "For other data:\n\n```python\ndef lengths(words):\n    return [len(w) for w in words]\n```",
        "What does `double_all([1])` give? It should be `[2]`.",
        "Keep going until all tests pass. If your code passes, submit it.",
        "Your function starts with `def double_all(xs):`, and needs a `return`.",
    ):
        assert school.patch(feedback(text))["ok"], text
    formula = {"task_md": "Fahrenheit is `c * 9 / 5 + 32`.", "starter_code": "def f(c):\n    pass"}
    cases = {"entry": "f", "cases": [{"args": [100], "expected": 212}]}
    assert school.patch({"steps_append": formula | {"tests": cases}})["ok"]
    assert school.patch({"steps_append": BASH | {"hints": ["`wc` counts things. Read its `--help`."]}})["ok"]


def test_a_solved_step_may_be_talked_about(school):
    school.act("submit", code=RIGHT)
    assert school.patch(feedback(f"All the cases pass. Another way:\n\n```\n{LOOP}\n```", "pass"))["ok"]


def test_feedback_claims_only_runs_that_happened(school):
    for claim in ("I ran it and it looks fine.", "All tests pass!", "Case 2 failed."):
        assert "has had none" in school.patch(feedback(claim))["error"]
    school.act("submit", code=WRONG)
    assert "they did not" in school.patch(feedback("**All the tests passed.**", "pass"))["error"]
    assert school.patch(feedback("The empty case passed, but not all tests pass yet.", "retry"))["ok"]
