"""The oracle's stages, driven by a scripted model over HTTP. All that it writes is really run."""

import contextlib
from dataclasses import replace

import pytest

from leetcode_coach.config import settings
from leetcode_coach.judge.sandbox.interface import Limits
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from leetcode_coach.oracle.batch import task_file as rows
from leetcode_coach.oracle.pipeline import Pipeline
from leetcode_coach.oracle.record import Folder
from support.models import Cut, Raw
from support.oracle import (
    JARS,
    RIGHT,
    SECOND,
    SUMS,
    Author,
    block,
    case,
    cases,
    code,
    doctests,
    program_row,
    row,
    solution,
    task_file,
)

pytestmark = pytest.mark.confined


@pytest.fixture
def author():
    with Author() as made:
        yield made


@pytest.fixture(scope="module")
def sandbox():
    with contextlib.closing(NativeSandbox(Limits(case_seconds=1))) as made:
        yield made


@pytest.fixture
def build(author, sandbox, home):
    def build(task=None, cap=24, **says):
        author.says |= says
        ((named, _),) = rows.read(task_file(home, task or row()), rows.PublicRow)
        pipeline = replace(Pipeline.of(settings.load(author.env)), sandbox=sandbox, cap=cap)
        return pipeline.build(named.public, Folder(home / "oracle"))

    return build


def fates(record):
    return [(each.fate, each.outcome) for each in record.ledger]


def test_a_wrong_expected_value_is_corrected_before_the_solution_is_asked_for(build, author):
    record = build()
    assert fates(record) == [("confirmed", "7"), ("confirmed", "8"), ("corrected", "6")]
    assert (record.ledger[2].confidence, record.ledger[2].why, record.ledger[2].claimed) == ("LOW", "A guess.", "2")
    assert all(each.expected == max(each.given["jars"]) for each in record.cases)
    assert (record.state, record.best, record.calls) == ("verified", code(RIGHT), 5)
    assert record.timed_at > 100_000
    assert "jars = [6,1,2] -> 6" in author.asked("solution")[0]
    assert (build(), len(author.requests)) == (record, 5)


def test_a_task_with_no_starter_is_a_program(build, author):
    record = build(program_row(), **SUMS)
    assert [each.fate for each in record.ledger] == ["confirmed", "corrected"]
    assert record.verified
    assert "reads standard input" in author.asked("solution")[0]


def test_each_way_for_a_proposal_to_be_dropped(build):
    quirks = (
        "if jars[0] == 13: raise KeyError\n        while jars[0] == 14: pass\n        if jars[0] == 15: return None\n"
        "        if jars[0] == 16: return __import__('os').urandom(8).hex()\n        return sorted(jars)[-1]"
    )
    proposed = {
        "it is out of bounds": case("jars = [0]", "0"),
        "it gave no reason": case("jars = [4]", "4", why=" - "),
        "its input could not be read": case("jars = [1] * 100", "1"),
        "it repeats another case": case("jars = [5]", "5"),
        "it is too long": case(f"jars = {[1] * 1500}", "1"),
        "the slow solution crashed": case("jars = [13]", "13"),
        "the slow solution ran out of time": case("jars = [14]", "14"),
        "the slow solution gave no answer": case("jars = [15]", "15"),
        "the slow solution gave two different answers": case("jars = [16]", "16"),
    }
    said = doctests(*proposed.values(), "junk", case({"jars": [1, 3]}, 3, confidence="medium"))
    record = build(doctests=said, reference=solution(quirks), generator="none")
    assert fates(record) == [*(("dropped", why) for why in proposed), ("confirmed", "3")]
    assert record.ledger[-1].confidence == "MED"
    assert (record.state, record.verified) == ("partial", False), "one case is too few"


def test_a_reference_is_repaired_from_the_examples_that_it_fails(build, author):
    assert build(reference=[solution("return jars[0]"), JARS["reference"]]).verified
    assert "jars = [3,9,4] -> 9, but it gave 3" in author.asked("reference")[1]


@pytest.mark.parametrize(
    "body", ["return jars[0]", "return (", "return {(3, 9, 4): 9, (5,): 5}.get(tuple(jars), 0)"], ids=str
)
def test_with_no_reference_only_the_examples_count(build, author, body):
    record = build(reference=solution(body))
    assert (len(author.asked("reference")), record.cases, record.state) == (3, [], "failed")
    assert {each.fate for each in record.ledger} == {"dropped"}
    assert (record.best, record.attempts[0].total, record.verified) == (code(RIGHT), 2, False)


def test_a_reference_that_always_gives_the_examples_answer_is_not_believed(build):
    one_example = row(public_test_cases=cases(("[3,9,4]", "9")))
    record = build(one_example, reference=solution("return 9"), solution=solution("return 3 * 3"))
    assert (record.cases, record.verified, {each.fate for each in record.ledger}) == ([], False, {"dropped"})


def test_one_mistake_made_twice_is_not_a_verification(build):
    renamed = solution('"""Fast."""\n        b = jars  # all\n        return b[len(b) // 2]')
    record = build(reference=solution("a = jars\n        return a[len(a) // 2]"), solution=renamed)
    assert (record.attempts[0].failing, record.verified) == ([], False)


def test_an_easy_problem_may_have_one_solution_if_the_predictions_agree(build):
    assert build(reference=solution(RIGHT)).verified


@pytest.mark.parametrize("body", ["return True", "return False", "return len(jars) > 0", "raise KeyError"])
def test_a_bounds_test_must_pass_its_own_tests(build, body):
    record = build(bounds=block(f"def valid(jars):\n    {body}"))
    assert (record.cases, record.verified) == ([], False)


def test_a_generator_that_breaks_the_bounds_is_not_used(build):
    record = build(generator=block("def generate(rng, size):\n    return [0] * size"))
    assert (record.generator, len(record.cases), record.timed_at, record.verified) == ("", 3, 0, True)


def test_a_repair_sees_every_failure_and_a_worse_one_is_put_aside(build, author):
    tries = [solution(SECOND), solution("return 0", "Off by one."), solution(RIGHT, "The middle is not the top.")]
    first, worse, last = build(solution=tries).attempts
    assert [each.kept for each in (first, worse, last)] == [True, False, True]
    assert (worse.passed < first.passed < last.passed == last.total, last.cause) == (True, "The middle is not the top.")
    for told in author.asked("solution")[1:]:
        assert len(first.failing) > 10
        assert all(each in told for each in first.failing)
        assert SECOND in told


def test_after_five_repairs_the_best_attempt_stands_unverified(build, author):
    record = build(solution=[solution("return 0"), solution(SECOND), solution("return -1")])
    assert (len(author.asked("solution")), record.best, record.state) == (6, code(SECOND), "partial")


def test_a_solution_that_is_too_slow_or_looks_cases_up_is_sent_back(build):
    slow = "return [a for a in jars if not [b for b in jars if b > a]][0]"
    recited = f"if jars == [7, 1] or jars == [6, 1, 2]: return jars[0]\n        {RIGHT}"
    record = build(solution=[solution(slow), solution(recited), solution(RIGHT)])
    assert [(each.total - each.passed, each.kept) for each in record.attempts] == [(1, True), (0, False), (0, True)]


@pytest.mark.parametrize("junk", ["", "I cannot help.", '{"cases": [1]}', "```python\n", Cut("class"), Raw(body="<p>")])
def test_junk_verifies_nothing(build, junk):
    record = build(**dict.fromkeys(JARS, junk))
    assert (record.finished, record.state, record.best, record.ledger) == (True, "failed", "", [])
    assert record.calls <= 24


def test_the_cap_holds_and_a_higher_one_goes_on_from_there(build, author):
    record = build(cap=3)
    assert (len(author.requests), record.state, "cap of 3" in record.notes[-1]) == (3, "partial", True)
    assert (build(cap=3), len(author.requests)) == (record, 3)
    assert (build(cap=5).verified, len(author.requests)) == (True, 5)


def test_a_model_that_goes_away_is_not_asked_the_same_again(build, author):
    record = build(solution=[Raw(401), solution(RIGHT)])
    assert (record.finished, "login or key" in record.notes[-1]) == (False, True)
    assert (build().verified, len(author.asked("reference"))) == (True, 1)


ANY_LIGHTER = row(
    question_content="Return the weight of a jar that is not the heaviest. If there are multiple answers, return any.",
    public_test_cases=cases(("[3,9,4]", "3"), ("[5,6]", "5")),
)
LIGHTER = {
    "doctests": doctests(case("jars = [1,2,8]", "2"), case("jars = [1,2,9]", "9")),
    "reference": solution("return min(jars)"),
    "bounds": block("def valid(jars):\n    return len(set(jars)) > 1 and min(jars) > 0"),
    "solution": solution("return sorted(set(jars))[-2]"),
}


def test_a_checker_lets_another_right_answer_pass(build, author):
    real = block("def accepts(given, answer):\n    return answer in given['jars'] and answer < max(given['jars'])")
    record = build(ANY_LIGHTER, **LIGHTER, checker=[block("def accepts(given, answer):\n    return True"), real])
    assert (record.verified, fates(record)) == (True, [("confirmed", "1"), ("corrected", "1")])
    assert "plainly wrong" in author.asked("checker")[1]


@pytest.mark.parametrize("body", ["return False", "return answer > 0"])
def test_with_no_sound_checker_another_answer_is_not_called_right(build, body):
    record = build(ANY_LIGHTER, **LIGHTER, checker=block(f"def accepts(given, answer):\n    {body}"))
    assert (record.checker, record.verified) == ("", False)


def test_a_linked_list_reaches_the_solutions_as_nodes_and_the_tools_as_a_list(build):
    starter = "class Solution:\n    def heaviest(self, jars: Optional[ListNode]) -> int:\n        "
    slow = "return max(jars.val, self.heaviest(jars.next)) if jars else 0"
    fast = "top = 0\n        while jars:\n            top, jars = max(top, jars.val), jars.next\n        return top"
    assert build(row(starter_code=starter), reference=block(starter + slow), solution=block(starter + fast)).verified
