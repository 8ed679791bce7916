"""A session on a problem outside the pack, with a scripted model; and `leetcode oracle`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from leetcode_coach.problems.packs.catalog import PackProblem
from support.daemon import RelayProcess, cli, until
from support.desk import Desk
from support.models import Held, grade
from support.oracle import JARS, RIGHT, SECOND, Author, block, case, code, doctests, solution
from support.site import FakeSite, question, sql_question

pytestmark = pytest.mark.confined
SLUG = "heaviest-jar"


@pytest.fixture
def author(monkeypatch):
    with Author() as made, FakeSite(question(), sql_question()) as site:
        for name, value in (made.env | {"LEETCODE_COACH_LEETCODE_URL": site.url}).items():
            monkeypatch.setenv(name, value)
        made.says["chat"] = lambda body: grade("pass") if "response_format" in body else "What did you try?"
        yield made


@pytest.fixture
def desk(author):
    made = Desk()
    yield made
    made.coach.close()


def settled(desk):
    return until(lambda: (oracle := desk.view["oracle"])["state"] != "working" and oracle)


def coding(desk):
    desk.begin(SLUG)
    settled(desk)
    desk.do("grade_step", step=1, answer="O(n) time and O(1) space")
    desk.chat("req: gives the largest on demand; cheap to add one")
    desk.do("grade_step", step=3, picks=["heap"])
    assert desk.view["step"] == 4


def ran(desk, body, **more):
    return desk.do("run_code", code=code(body), **more) | {"report": desk.said("run")[-1]}


def test_it_works_in_the_background_and_gives_nothing_away(desk, author):
    author.says["solution"] = held = Held(solution(RIGHT))
    desk.begin(SLUG)
    until(lambda: author.asked("solution"))
    progress = {"state": "working", "stage": "testing a solution", "done": 3, "total": 5, "can_dispute": False}
    assert (desk.view["oracle"], desk.chat("hello there")) == (progress, "What did you try?")
    held.release.set()
    assert settled(desk)["state"] == "verified"
    shown = json.dumps([desk.view, desk.coach.chat_after(None, desk.sid)])
    assert not any(each in shown for each in (RIGHT, "heap", "best so far", "It is the largest"))
    desk.do("reveal")
    assert all(each in desk.said("reveal")[0] for each in (RIGHT, "A model wrote the solution", "No jar is skipped"))

    calls = len(author.requests)
    desk.restart()
    desk.begin(SLUG)
    assert (desk.view["oracle"]["state"], len(author.requests)) == ("verified", calls)


def test_a_run_says_where_each_expected_value_came_from(desk):
    coding(desk)
    assert ran(desk, "return jars[0]")["origin"] in ("generated", "computed", "confirmed")
    shrunk = ran(desk, SECOND)
    assert (shrunk["verdict"], shrunk["counterexample"]["input"]) == ("fail", "jars = [2,1]")
    assert "computed by a slow solution that a model wrote" in shrunk["report"]
    assert ran(desk, "return 0", input="jars = [5]")["origin"] == "statement"
    assert ran(desk, "return 0", input="jars = [6,1,2]")["origin"] == "corrected"
    assert ran(desk, RIGHT, input="jars = [0]")["verdict"] == "unjudged"
    assert "slow solution" not in ran(desk, "return (")["report"]
    slow = ran(desk, "return [a for a in jars if not [b for b in jars if b > a]][0]")
    assert (slow["verdict"], slow["growth"]["grows"], desk.view["step"]) == ("pass", "n^2", 5)
    assert "further cases were computed by" in slow["report"]


def test_a_disputed_case_stops_counting(desk, author):
    author.says |= {
        "doctests": doctests(case("jars = [70,71]", "71"), *(case(f"jars = [{n}]", str(n)) for n in (1, 2, 3))),
        "reference": solution("return 70 if jars[0] + jars[-1] == 141 else sorted(jars)[-1]"),
        "generator": "none",
    }
    coding(desk)
    assert desk.send("case_dispute", session=desk.sid)["code"] == "bad_request"
    assert (ran(desk, RIGHT)["verdict"], desk.view["oracle"]["can_dispute"]) == ("fail", True)
    desk.restart()
    assert desk.do("case_dispute")["cases_left"] == desk.do("case_dispute")["cases_left"] == 3
    assert (desk.view["oracle"]["can_dispute"], ran(desk, RIGHT)["verdict"]) == (False, "pass")
    assert json.loads(cli("oracle", SLUG, "--json").stdout)["ledger"][0]["fate"] == "disputed"


@pytest.mark.long
def test_an_example_cannot_be_disputed_and_three_disputes_set_it_all_aside(desk):
    coding(desk)
    ran(desk, "return 0", input="jars = [5]")
    assert not desk.send("case_dispute", session=desk.sid)["ok"]
    for _ in range(3):
        assert ran(desk, SECOND)["verdict"] == "fail"
        left = desk.do("case_dispute")["cases_left"]
    assert (left, desk.view["oracle"]["state"]) == (0, "failed")
    assert "Only the statement's examples were run" in ran(desk, SECOND)["report"]
    desk.do("reveal")
    assert "no verified solution" in desk.said("reveal")[0]


def test_only_hints_that_pass_the_gate_are_kept(desk, author):
    desk.begin(SLUG)
    settled(desk)
    author.says["chat"] = ""
    for _ in range(4):
        desk.do("hint")
    said = " ".join(desk.said("hint"))
    assert ("talent show" in said, "What may you forget?" in said, "heap" in said.lower()) == (True, True, False)
    hints = desk.coach.problem(desk.coach.session(desk.sid).start).key.hints.code
    assert (hints[0], RIGHT in hints[1]) == ("Mind the first jar.", False)


def test_a_models_key_can_be_worked_through_by_the_rules_alone(desk, author):
    desk.begin(SLUG)
    settled(desk)
    author.says["chat"] = ""
    coding_answers = ("O(n) time and O(1) space", "gives the largest on demand; cheap to insert a new one")
    for step, answer in enumerate(coding_answers, 1):
        assert desk.do("grade_step", step=step, answer=answer)["grade"] == "pass"
    assert desk.do("grade_step", step=3, picks=["heap"])["grade"] == "pass"
    ran(desk, RIGHT)
    why = "A heap gives the largest on demand, and it is cheap to insert a new one. That is O(n) time and O(1) space."
    assert desk.do("grade_step", step=5, answer=why)["grade"] == "pass"


def test_an_unverified_solution_is_never_revealed(desk, author):
    author.says["solution"] = solution(SECOND)
    desk.begin(SLUG)
    assert (settled(desk)["state"], author.asked("key")) == ("partial", [])
    desk.do("reveal")
    assert ("no verified solution" in desk.said("reveal")[0], SECOND in desk.said("reveal")[0]) == (True, False)


TALLY = """Design a tally. `add(n)` adds n to it, and returns the sum so far.

Example 1:
Input
["Tally","add","add"]
[[],[2],[3]]
Output
[null,2,5]
"""


def test_a_pasted_class_gets_an_oracle_too(desk, author):
    def tally(add):
        return f"class Tally:\n    def __init__(self):\n        self.all = [0]\n    def add(self, n):\n        {add}\n"

    author.says |= {
        "doctests": doctests(*(case(f'["Tally","add","add","add"] [[],[{n}],[1],[1]]', "?") for n in (1, 2, 3))),
        "reference": block(tally("self.all.append(n)\n        return sum(self.all)")),
        "bounds": block("def valid(calls, args):\n    return calls[0] == 'Tally' and all(a[0] > 0 for a in args[1:])"),
        "generator": "none",
        "solution": block(tally("self.all[0] += n\n        return self.all[0]")),
    }
    desk.begin("tally", statement=TALLY)
    assert settled(desk)["stage"] == "3 more cases, and a solution that passes them"
    desk.chat("req: remembers the sum; cheap to add one")
    last_two = tally("self.all.append(n)\n        return sum(self.all[-2:])")
    assert desk.do("run_code", code=last_two)["verdict"] == "fail"


def test_where_none_is_built(desk, author, monkeypatch):
    desk.begin("missing-number")
    assert "oracle" not in desk.view
    desk.begin("rain-by-town")
    assert settled(desk)["stage"] == "SQL is not covered"
    desk.begin(SLUG, local=True)
    assert settled(desk)["stage"] == "paused, as no model answered"
    assert author.requests == []
    off = Desk(oracle_calls=0)
    off.begin("my-own", statement="Add them.\n\nInput: a = 1, b = 2\nOutput: 3")
    assert "oracle" not in off.view


@pytest.mark.long
def test_it_goes_on_after_the_relay_is_killed(author, home):
    author.says["solution"] = [Held(), solution(RIGHT)]
    with RelayProcess(home / "relay") as relay:
        relay.begin(SLUG)
        until(lambda: author.asked("solution"))
        relay.restart()
        until(lambda: relay.get("/coach/state")["oracle"]["state"] == "verified")
    assert len(author.asked("reference")) == 1


@pytest.mark.long
def test_the_command_shows_the_ledger_and_spoils_only_when_asked(author):
    author.says["doctests"] = doctests(case("jars = [6,1]", "1", "A heap gives it."), case("use a heap", "heap"))
    done = cli("oracle", "Heaviest", "Jar")
    assert (done.returncode, "[2/5] checking the cases" in done.stderr) == (0, True)
    assert "corrected: it said 1, and the slow solution gives 6" in done.stdout
    assert ("heap" in done.stdout, RIGHT in done.stdout) == (False, False)
    spoilt = cli("oracle", SLUG, "--spoil").stdout
    assert ("A heap gives it." in spoilt, RIGHT in spoilt, len(author.requests)) == (True, True, 6)
    author.says = dict.fromkeys(JARS, "junk")
    assert "nothing to export" in cli("oracle", SLUG, "--fresh", "--export").stderr
    assert "needs no oracle" in cli("oracle", 268).stderr


@pytest.mark.long
def test_an_exported_draft_is_a_pack_problem_that_runs_none_of_the_models_code_unconfined(author, home):
    folder = home / "data/leetcode-coach/pack" / SLUG
    assert json.loads(cli("oracle", SLUG, "--export", "--json").stdout)["exported"] == str(folder)
    draft = PackProblem(folder).problem
    assert (draft.solution, draft.key.rule.time, draft.number) == (code(RIGHT), ("n",), 9001)
    assert "randint" not in (folder / "cases.py").read_text()
    (home / "wrong.py").write_text(code(SECOND))
    assert json.loads(cli("run", SLUG, home / "wrong.py", "--json").stdout)["verdict"] == "fail"
    (folder / "solution.py").write_text("mine")
    assert (cli("oracle", SLUG, "--export").returncode, (folder / "solution.py").read_text()) == (2, "mine")


@pytest.mark.long
def test_a_draft_with_no_key_does_not_stand_in_the_problems_way(desk, author, home):
    author.says["key"] = "junk"
    assert json.loads(cli("oracle", SLUG, "--export", "--json").stdout)["exported"].endswith(f"_{SLUG}")
    desk.begin(SLUG)
    assert desk.view["oracle"]["state"] == "verified"


@pytest.mark.long
def test_step_5_passes_where_the_cards_library_is_broken(home, monkeypatch):
    (home / "broken").mkdir()
    (home / "broken/genanki.py").write_text("raise OSError('broken')")
    script = (
        "from support.desk import Desk; from support.pack import RIGHT\n"
        "desk = Desk(); desk.to_step_4(); desk.do('run_code', code=RIGHT)\n"
        "data = desk.explain(); print(data['grade'], data['cards']['built'])"
    )
    monkeypatch.setenv("PYTHONPATH", f"{home / 'broken'}:{Path(__file__).parents[1]}", prepend=":")
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "pass 0\n"
