"""A diff lesson with no model: what a step is for, and which other spellings count."""

import json

import pytest

from leetcode_coach.core.lesson.document import Step
from leetcode_coach.core.lesson.equivalence import equivalent
from leetcode_coach.lessons.tutors.hunk_purpose import aim
from support.lessons import School, git, repository

OLD = "def total(price, qty):\n    return price\n\n\nTAX = 0\n"
NEW = OLD.replace("return price", "return price * qty")
MESSAGE = "Charge for each item\n\nTwo <b>teas</b> cost the same as one.\n\nSigned-off-by: Ann <ann@example.org>"


@pytest.fixture
def repo(home):
    return repository(home / "repo", ("Start", {"cart.py": OLD}), (MESSAGE, {"cart.py": NEW}))


@pytest.fixture
def school(repo):
    school = School()
    school.start(mode="diff", folder=str(repo), change="HEAD")
    return school


def test_a_step_gives_the_reason_of_its_own_commit(repo, home):
    (home / "change.patch").write_text(git(repo, "format-patch", "-1", "--stdout"))
    repository(repo, ("Name the shop", {"cart.py": f"{NEW}\n\n\nSHOP = 'Ann'  # printed on each bill\n"}))
    for change in ("HEAD~1", str(home / "change.patch"), "HEAD~2..HEAD"):
        school = School()
        step = school.start(mode="diff", folder=str(repo), change=change)["step"]
        assert step["body_md"].endswith("> Charge for each item\n>\n> Two \\<b\\>teas\\</b\\> cost the same as one.")
        assert "to change how a value is worked out" in step["task_md"]
    body = school.act("skip")["step"]["body_md"]
    assert ("Name the shop" in body, "printed on each bill" in body, "Charge" in body) == (True, True, False)


def test_uncommitted_work_is_for_the_learners_goal(repo):
    (repo / "cart.py").write_text(NEW.replace("qty\n", "qty * 2\n"))
    assert "> double the bill" in School().start("double the bill", mode="diff", folder=str(repo))["step"]["body_md"]


def test_a_message_that_holds_the_code_is_left_out(home):
    repo = repository(home / "repo", ("Start", {"a.py": OLD}), ("Mend\n\nNow: return price * qty", {"a.py": NEW}))
    step = School().start(mode="diff", folder=str(repo), change="HEAD")["step"]
    assert ("Now" in step["body_md"], step["hints_left"] > 0) == (False, True)


@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        ("go(xs)", "if not xs:\n    return 0\ngo(xs)", "special case"),
        ("if a < b:", "if a <= b:", "when a condition holds"),
        ("return xs[0]", "return max(xs)", "what is returned"),
        ("y = Math.sqrt(x)", "y = Math.log(x)", "what is done"),
        ("LIMIT = 3", "LIMIT = 4", "a number"),
        ("say('a')", "say('use it if you can')", "text"),
        ("", "def mean(xs):\n    pass", "add `mean`"),
        ("a()\nb()", "a()", "drop code"),
    ],
)
def test_the_shape_of_a_hunk_says_what_it_does(before, after, said):
    assert said in aim(Step(starter_code=before, solution=after))


def test_an_equivalent_change_passes_as_checked(school):
    step = school.act("submit", code=NEW.replace("price * qty", "qty * price"))["step"]
    assert (step["passed"], step["unchecked"]) == (True, False)
    assert "unchecked" in school.act("explain", text="it would undercharge")["chat"][-1]["text"]


def test_what_is_plainly_not_the_change_does_not_show_it(school):
    for action, code in (("submit", OLD), ("submit", OLD + "("), ("review", NEW.replace("*", "+"))):
        view = school.act(action, code=code)
        assert (view["step"]["passed"], "price * qty" in json.dumps(view)) == (False, False)


@pytest.mark.parametrize("same", [True, False])
def test_where_no_rule_can_tell_the_learner_judges_and_it_is_recorded_as_unchecked(school, same):
    mine = NEW.replace("price * qty", "sum([price] * qty)")
    school.act("submit", code=mine)
    school.restart()
    step = school.view["step"]
    assert (step["passed"], "sum([price] * qty)" in step["why"], "price * qty" in step["why"]) == (False, True, True)
    assert not school.act("explain", text="C")["step"]["passed"]
    assert school.act("explain", text="a" if same else "no")["step"]["passed"] == same
    step = school.view["step"] if same else school.act("submit", code=NEW)["step"]
    assert (step["unchecked"], step["why"]) == (True, "What would go wrong without this change?")
    page = school.act("next")["page_md"]
    assert ("Unchecked" in page, "What you learned" in page, (mine if same else NEW) in page) == (True, False, True)
    assert school.coach.lessons.profile().full()["lessons"][0]["unchecked"] == 1


def test_new_code_takes_back_the_comparison(school):
    school.act("submit", code=NEW.replace("*", "+"))
    assert school.act("run", code=OLD)["step"]["check"] is None
    assert school.try_act("explain", text="A")["code"] == "step_locked"


@pytest.mark.parametrize(
    ("lang", "one", "other", "same"),
    [
        ("python3", "x = a.b * len(c) + 1", "x = 1 + (len(c) * a.b)", True),
        ("python3", "y = a > b and c == 0", "y = b < a and 0 == c", True),
        ("python3", "y = not a in b", "y = a not in b", True),
        ("python3", "n += 1", "n = 1 + n", True),
        ("python3", 'def f():\n    """Says."""\n    return 1', "def f():\n    return 1", True),
        ("python3", "x = a + b", "x = b + a", False),
        ("python3", "x = a / b * c", "x = a / c * b", False),
        ("python3", "x = a > b", "x = b <= a", False),
        ("python3", "x = s.pop() * s[0]", "x = s[0] * s.pop()", False),
        ("python3", "xs *= 2", "xs = xs * 2", False),
        ("python3", "x = (", "y = (", False),
        ("javascript", "return t + line.price * line.qty;", "return t + line.qty * line.price", True),
        ("golang", "if a > b {", "if b < a {", True),
        ("javascript", "x = a / b * c;", "x = a / c * b;", False),
        ("javascript", "x = a * b(c);", "x = b * a(c);", False),
        ("javascript", "x = a + b === c;", "x = a + c === b;", False),
        ("javascript", "x = 'a, b * c, d';", "x = 'a, c * b, d';", False),
        ("javascript", "x = `a, b * c, d`;", "x = `a, c * b, d`;", False),
        ("javascript", "x = a\n  / \n  b * c;", "x = a\n  / \n  c * b;", False),
        ("javascript", "x = a * b\n  ** c;", "x = b * a\n  ** c;", False),
        ("bash", "ls a * b", "ls b * a", False),
    ],
)
def test_only_what_surely_does_the_same_is_equivalent(lang, one, other, same):
    assert equivalent(one, other, lang) == equivalent(other, one, lang) == same
