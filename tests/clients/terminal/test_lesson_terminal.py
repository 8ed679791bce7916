"""Lessons at a real terminal and through a pipe, against the real relay."""

import fcntl
import json
import re
import shlex
import sys
import time
from pathlib import Path

import pytest

from leetcode_coach.lessons.tutors import bundled
from support.daemon import Client, cli, until
from support.lessons import DOCUMENT, RIGHT, STEP, WRONG, git, repository
from support.models import FakeModel, Raw
from support.terminal import Terminal

pytestmark = [pytest.mark.confined, pytest.mark.long]
MINE = "import os\n\n\ndef other():\n    return os.sep\n\n\n"


def piped(*args, lines):
    done = cli("lesson", *args, stdin="".join(f"{line.rstrip()}\n" for line in lines))
    assert (done.returncode, done.stderr) == (0, ""), done
    return " ".join(done.stdout.split())


def new(relay, document=DOCUMENT, **body):
    return relay.send("lesson_new", document=document, **body)["data"]["lesson"]


def inbox(relay, lesson):
    return relay.get(f"/coach/lessons/{lesson}/watch?wait=30")["inbox"]


def editor(monkeypatch, old, new):
    change = (
        f"import sys, pathlib; p = pathlib.Path(sys.argv[1]); p.write_text(p.read_text().replace({old!r}, {new!r}))"
    )
    monkeypatch.setenv("EDITOR", shlex.join([sys.executable, "-c", change]))


@pytest.mark.quick
def test_a_newcomer_works_pauses_resumes_and_ends():
    with Terminal("lesson", "Python", "dictionaries") as term:
        term.at("Level [beginner]:")
        term.enter("")
        term.at("Guidance [balanced]:")
        term.enter("lots")
        term.sees("Type minimal, balanced or guided")
        term.at("Guidance [balanced]:")
        term.enter("3")
        term.sees("Step 1 of 5")
        term.at("step 1>")
        term.enter("def in_stock(shelf, item):\r\treturn shelf[item]\r")
        term.sees("✓ a known item ✗ an unknown item ran in_stock({'tea': 2}, 'jam') expected 0")
        term.at("step 1>")
        term.enter("just give me the answer")
        term.sees("Hint 1 of 3")
        term.at("step 1>")
        term.enter("/pause")
        assert term.exit_status() == 0
    with Terminal("lesson") as term:
        term.sees("as you left it: def in_stock(shelf, item): return shelf[item]")
        term.at("step 1>")
        term.paste(bundled.lessons()["python-counting"].steps[0].solution)
        term.enter("")
        for advice in ("to hand it in.", "to go on."):
            term.sees(advice)
            term.at("step 1>")
            term.enter("")
        term.at("step 2>")
        term.enter("/end")
        term.sees("End the lesson for good?")
        term.enter("y")
        assert term.exit_status() == 0
        assert "Well done! You finished 1 step" in term.text


@pytest.mark.sampled(1)
@pytest.mark.parametrize("name", ["python-recursion", "javascript-arrays", "bash-pipes"])
def test_a_bundled_lesson_is_finished_from_a_pipe(name):
    steps = [step for step in bundled.lessons()[name].steps if step.least_guidance == "minimal"]
    lines = [each for step in steps for each in (step.solution, "/submit", "I don't know", "/next")]
    said = piped(name, "--level", "advanced", "--guidance", "minimal", lines=lines)
    assert (said.count("Passed."), said.count("not count as a try"), "✗" in said) == (3, 3, False)
    assert "You finished 3 steps" in said


def test_it_follows_the_agent_and_another_device_through_a_restart(relay):
    lesson = new(relay)
    with Terminal("lesson", "open", lesson) as term:
        term.at("step 1>")
        relay.restart()
        relay.send("lesson_act", lesson=lesson, action="run", code=WRONG)
        term.sees("Run from another device: ✗ three")
        term.at("step 1>")
        term.enter("/review")
        assert [(each["action"], each["code"]) for each in inbox(relay, lesson)] == [("review", WRONG)]
        term.sees("Waiting for your tutor")
        term.at("step 1>")
        term.keys("x = 1")
        term.sees("step 1> x = 1")
        words = {"heading": "Say it", "task_md": "What is a list?", "lang": "text"}
        patch = {
            "feedback": {"status": "pass", "md": "Near \x1b[2J enough."},
            "steps_append": words,
            "progress.step": 2,
        }
        assert relay.send("lesson_patch", lesson=lesson, patch=patch | {"clear_inbox": True})["ok"]
        term.sees("Step 2 of 2: Say it")
        assert re.search("Passed. Near .* enough.*Step 2 of 2", term.text)
        term.at("step 2> x = 1")
        term.enter("")
        term.sees("Step 1 ended while you were typing")
        term.at("step 2>")
        term.enter("Items in order")
        assert [each["code"] for each in inbox(relay, lesson)] == ["Items in order"]
        relay.send("lesson_patch", lesson=lesson, patch={"phase": "done", "summary_md": "Lovely work."})
        assert term.exit_status() == 0
        assert ("Lovely work." in term.text, term.text.count("Passed."), "\x1b[2J" in term.raw) == (True, 1, False)


def test_a_run_that_was_interrupted_is_not_put_down_to_another_device(relay, home):
    lesson = new(relay)
    draft = relay.get(f"/coach/lessons/{lesson}")["step"]["draft_id"]
    (log,) = (home / "data" / "leetcode-coach" / "lessons").iterdir()
    with Terminal("lesson", "open", lesson) as term:
        term.at("step 1>")
        with log.open() as held:
            fcntl.flock(held, fcntl.LOCK_SH)  # the relay cannot record the run until this is closed
            term.paste(RIGHT)
            term.enter("")
            until(lambda: relay.get(f"/coach/draft?session={draft}")["version"])
            time.sleep(1)  # the run is sent just after the draft
            term.keys("\x03")
            term.sees("Stopped waiting")
        term.sees("✓ three")
        assert "another device" not in term.text
        relay.send("lesson_act", lesson=lesson, action="run", code=WRONG)
        term.sees("Run from another device: ✗ three")
        relay.send("lesson_act", lesson=lesson, action="run", code=RIGHT)
        term.sees("Run from another device: ✓ three")


def test_the_questions_come_at_once_when_an_agent_goes_back_to_intake(relay):
    lesson = new(relay)
    relay.send("lesson_act", lesson=lesson, action="run", code=RIGHT)  # so that Enter alone would hand it in
    with Terminal("lesson", "open", lesson) as term:
        term.at("step 1>")
        assert relay.send("lesson_patch", lesson=lesson, patch={"phase": "intake"})["ok"]
        term.at("Level [beginner]:")
        term.enter("advanced")
        term.at("Guidance [balanced]:")
        term.enter("")
        assert [(each["action"], each["level"]) for each in inbox(relay, lesson)] == [("intake", "advanced")]
        assert "Give your goal" not in term.text


@pytest.fixture
def in_repo(relay, home):
    repo = repository(home / "repo", ("Start", {"double.py": MINE + STEP["starter_code"]}))
    return new(relay, DOCUMENT | {"mode": "repo"}, folder=str(repo)), repo / "double.py"


def test_a_repo_lesson_offers_a_branch_and_edits_a_copy(in_repo, monkeypatch):
    lesson, file = in_repo
    editor(monkeypatch, "pass", "return [x + x for x in xs]")
    with Terminal("lesson", "open", lesson) as term:
        term.sees("Switch to a new one")
        term.enter("y")
        term.at("step 1>")
        assert git(file.parent, "branch", "--show-current").startswith("lesson-lists-")
        term.paste(RIGHT)
        term.enter("")
        term.sees("drop 4 of its lines")
        term.enter("")
        term.sees("Nothing was changed")
        term.at("step 1>")
        term.enter("/edit")
        term.sees("✓ three ✓ empty")
    assert file.read_text() == f"{MINE}def double_all(xs):\n    return [x + x for x in xs]\n"


def test_the_real_file_may_be_edited_elsewhere_and_is_never_saved_over(in_repo, home):
    lesson, file = in_repo
    file.write_text(MINE + RIGHT)
    assert "The lesson now uses that version" in (said := piped("open", lesson, lines=["/run"]))
    assert "✓ three" in said
    file.write_text(f"# changed\n{MINE}{RIGHT}")
    said = piped("open", lesson, lines=[f"```\n{MINE}{WRONG}```", "/reload", "/run"])
    assert ("has been changed since" in said, file.read_text()) == (True, f"# changed\n{MINE}{RIGHT}")
    assert MINE + WRONG in [each.read_text() for each in (home / "relay" / "repl" / "drafts").iterdir()]


def test_a_draft_that_an_editor_only_saved_anew_is_no_unsent_work(in_repo, home):
    lesson, file = in_repo
    piped("open", lesson, lines=[f"```\n{MINE}{WRONG}```"])
    (draft,) = (home / "relay" / "repl" / "drafts").glob("*.py")
    draft.write_text(draft.read_text(), "utf-16")
    file.write_text(MINE + RIGHT)
    assert "The lesson now uses that version" in piped("open", lesson, lines=["/run"])


def test_a_file_whose_name_starts_with_a_tilde_is_run(relay, home, monkeypatch):
    monkeypatch.chdir(home)
    (home / "~notes.py").write_text(RIGHT)
    assert "✓ three" in piped("open", new(relay), lines=["/run ~notes.py"])


def test_sharing_says_when_there_is_no_phone_to_share_with(in_repo, relay):
    lesson, _ = in_repo
    assert "no phone is set up yet" in piped("open", lesson, lines=["/share"])
    assert relay.get(f"/coach/lessons/{lesson}")["shared"]


def test_a_diff_is_redone_in_a_copy(home, monkeypatch):
    after = "def top(xs):\n    return max(xs)\n"
    repo = repository(home / "repo", ("Start", {"a.py": after.replace("max(xs)", "xs[0]")}), ("Mend", {"a.py": after}))
    monkeypatch.chdir(repo)
    editor(monkeypatch, "xs[0]", "max(xs)")
    said = piped("--diff", "HEAD", lines=["beginner", "guided", "/submit", "/edit", "/submit", "/next"])
    assert re.search(r"▶ 2 return xs\[0\].*Not yet.*Passed.*You finished 1 step", said)
    assert git(repo, "status", "--short") == ""


def test_a_long_line_of_a_listing_folds_clear_of_the_numbers(relay):
    lesson = new(relay, {"steps": [STEP | {"line": 2, "starter_code": f"def double_all(xs):\n    # {'x' * 80}\n"}]})
    lines = cli("lesson", "open", lesson).stdout.splitlines()
    at = lines.index(f"▶   2      # {'x' * 67}")
    assert lines[at + 1] == f"       {'x' * 13}"


def test_after_a_run_of_the_starter_it_still_asks_for_code(relay):
    _, on_the_starter, on_my_code = piped("open", new(relay), lines=["/run", WRONG]).split("✗ three")
    assert ("Type or paste your code" in on_the_starter, "Send it again" in on_my_code) == (True, True)


def test_a_skipped_step_comes_back_as_a_drill(relay, home):
    piped("python-counting", lines=["beginner", "guided", "/skip", "/end"])
    relay.stop()
    (log,) = (home / "data" / "leetcode-coach" / "lessons").iterdir()
    log.write_text(re.sub(r'("at": ?)(\d{13})', lambda at: f"{at[1]}{int(at[2]) - 2 * 86_400_000}", log.read_text()))
    drill = bundled.lessons()["python-counting"].drills[0]
    said = piped("--drill", lines=[drill.solution, "/submit", "It would crash on an unknown word"])
    assert re.search(
        f"Step 1 of 1: {drill.heading}.*Passed.*You mentioned “crash”.*First check.*Type A, B, C or D", said
    )
    right, wrong = (re.search(rf"([A-D])\. It {words}", said)[1] for words in ("raises an error", "adds the key"))
    with Terminal("lesson") as term:
        term.at("choice>")
        term.enter(wrong.lower())
        term.sees("Only storing adds a key")
        term.at("choice>")
        term.keys(right)
        term.at(f"choice> {right}")
        phone = Client(home / "relay")
        lesson = next(each["id"] for each in phone.get("/coach/lessons")["lessons"] if each["phase"] != "done")
        assert phone.send("lesson_act", lesson=lesson, action="explain", text=right)["ok"]
        term.sees("Second check")
        term.enter("")
        term.sees("That check was answered while you were typing")
        term.at("choice>")
        term.enter(re.search(r"([A-D])\. At red", term.text)[1])
        term.sees("The idea. What would plain square brackets do")
        term.at("step 1>")
        term.enter("")
        assert (term.exit_status(), "To firm up" in term.text) == (0, True)


def test_where_code_cannot_run_the_learner_pastes_what_they_saw(relay):
    lesson = new(relay, {"steps": [{"heading": "Greet", "file": "main.rs"}]})
    said = piped("open", lesson, lines=['fn main() {\n    println!("hi");\n}', "/submit", "```\nhi\nthere\n```"])
    assert "Paste what you saw when you ran it" in said
    assert [(each["text"], each["code"][:9]) for each in inbox(relay, lesson)] == [("hi\nthere", "fn main()")]


def test_alone_it_lists_and_an_agents_intake_asks_for_the_goal(relay):
    assert "leetcode lesson bash-pipes" in piped(lines=[])
    lesson = new(relay, {"title": "Something"})
    assert "There is no /force" in piped(lines=["", "closures", "2", "MIN", "/force"])
    (item,) = inbox(relay, lesson)
    assert (item["goal"], item["level"], item["guidance"]) == ("closures", "intermediate", "minimal")


def test_a_models_failed_first_step_is_asked_for_again(monkeypatch):
    words = {name: STEP[name] for name in ("heading", "body_md", "task_md", "hints", "lang", "starter_code")}
    cases = [{"name": "three", "args_json": "[[1, 2, 5]]", "expected_json": "[2, 4, 10]"}]
    rest = {"concept": "comprehensions", "solution": RIGHT, "entry": "double_all", "cases": cases, "why": ""}
    with FakeModel(Raw(400)) as model:
        for name, value in {"MODELS": "openai", "OPENAI_URL": f"{model.url}/v1", "OPENAI_MODEL": "small"}.items():
            monkeypatch.setenv(f"LEETCODE_COACH_{name}", value)
        assert "There is no step yet. /next asks" in piped("list comprehensions", lines=["advanced", "minimal"])
        model.script = [json.dumps(words | rest)]
        assert re.search("Step 1 of .: Double each.*✓ three", piped(lines=["/next", RIGHT]))


def test_edits_that_were_not_run_are_offered_to_the_file_or_kept(in_repo, relay):
    lesson, file = in_repo
    relay.send("lesson_patch", lesson=lesson, patch={"steps_append": {"heading": "More", "file": "double.py"}})

    def typed_elsewhere(code):
        draft = relay.get(f"/coach/lessons/{lesson}")["step"]["draft_id"]
        assert relay.send("draft_save", session=draft, code=code, base=0)["ok"]

    relay.send("lesson_act", lesson=lesson, action="branch")
    typed_elsewhere(MINE + RIGHT)
    with Terminal("lesson", "open", lesson) as term:
        term.at("step 1>")
        term.enter("/skip")
        term.sees("Save them there first?")
        term.enter("y")
        term.at("step 2>")
    typed_elsewhere("half_done = ")
    kept = re.search(r"not run are kept in (.*?\.py)", piped("open", lesson, lines=["/end"]))[1]
    assert (file.read_text(), Path(kept.replace(" ", "")).read_text()) == (MINE + RIGHT, "half_done = ")
