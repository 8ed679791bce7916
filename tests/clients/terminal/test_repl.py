"""The real REPL against the real relay, at a terminal and through a pipe."""

import re
import shlex
import signal
import subprocess
import sys

import pytest

from support.checks import right_options, sql_right_options
from support.daemon import CLI, Client, cli
from support.pack import POSTMORTEM, REQ, RIGHT, RULE, SHAPE, SQL_POSTMORTEM, SQL_RIGHT, SQL_RULE, WRONG, right_letter
from support.terminal import Terminal

pytestmark = pytest.mark.long
UP, CTRL_C = "\x1b[A", "\x03"


def pass_both_checks(repl, home):
    for after in ("Right. One more.", "That is the right choice too."):
        repl.at("check>")
        repl.enter(right_letter(Client(home / "relay").get("/coach/state")))
        repl.sees(after)


@pytest.mark.quick
@pytest.mark.confined
def test_a_newcomer_finishes_missing_number(home):
    with Terminal("missing-number") as repl:
        repl.sees("268. Missing Number")
        repl.at("rule>")
        repl.enter("what should I do?")
        repl.sees("That did not count as a try")
        repl.at("rule>")
        repl.enter(RULE)
        repl.at("properties>")
        repl.paste(WRONG)
        repl.enter("")
        repl.sees("Your code is kept")
        repl.at("properties>")
        repl.keys("/hi")
        repl.sees("the next of four hints")
        repl.keys("\t")
        repl.sees("properties> /hint")
        repl.enter("")
        repl.sees("Hint 1 of 4")
        repl.at("properties>")
        repl.enter(REQ)
        repl.at("toolbox>")
        repl.enter("")
        repl.sees("Search:")
        repl.keys("value twice")
        repl.sees("self-inverse: Applying the same value twice")
        repl.enter("")
        repl.at("code>")
        repl.enter("/run")
        repl.sees("Input: nums = [1] Yours: 1 Expected: 0")
        repl.at("code>")
        repl.paste(RIGHT)
        repl.enter("")
        repl.at("post-mortem>")
        repl.enter(POSTMORTEM)
        pass_both_checks(repl, home)
        assert repl.exit_status() == 0
        assert re.search(r"Done: all five steps. Re-test 1 of 2 is in 3 days, .* Next: leetcode two-sum-ii-", repl.text)
    view = Client(home / "relay").get("/coach/state")
    assert [step["status"] for step in view["steps"]] == ["passed"] * 5


@pytest.mark.confined
def test_a_newcomer_finishes_duplicate_emails_at_60_columns_with_no_colour(home, monkeypatch):
    editor = home / "my editor.py"
    editor.write_text(f"import sys\nopen(sys.argv[1], 'a').write({SQL_RIGHT!r})")
    monkeypatch.setenv("EDITOR", shlex.join([sys.executable, str(editor)]))
    monkeypatch.setenv("NO_COLOR", "1")
    with Terminal("duplicate-emails", columns=60) as repl:
        repl.at("rule>")
        repl.enter(SQL_RULE)
        repl.at("shape>")
        repl.enter("shape: columns rows grouping")
        repl.sees("Step 2 is not there yet")
        repl.at("shape>")
        repl.enter(SHAPE)
        repl.at("toolbox>")
        repl.enter("group by and having")
        repl.at("code>")
        repl.enter("select email\rfrom Person;")
        repl.sees("Wrong answer")
        repl.at("code>")
        (draft,) = (home / "relay" / "repl" / "drafts").iterdir()
        draft.write_text("")
        repl.enter("/edit")
        repl.at("post-mortem>")
        repl.enter(SQL_POSTMORTEM)
        pass_both_checks(repl, home)
        assert repl.exit_status() == 0
        assert "✓1 rule  ✓2 shape  ✓3 toolbox  ✓4 code  ✓5 post-mortem" in repl.lines
    styles = {code for codes in re.findall(r"\x1b\[([\d;]*)m", repl.raw) for code in codes.split(";")}
    assert styles <= {"", "0", "1", "2", "3", "4", "7"}


@pytest.mark.sampled(1)
@pytest.mark.confined
@pytest.mark.parametrize(
    ("slug", "lines"),
    [
        ("missing-number", [RULE, REQ, "XOR", WRONG, RIGHT, POSTMORTEM]),
        ("duplicate-emails", [SQL_RULE, SHAPE, "GROUP BY, HAVING", f"```sql\n{SQL_RIGHT}\n```", SQL_POSTMORTEM]),
    ],
)
def test_a_session_can_be_piped(slug, lines):
    lines = [*lines, *(right_options() if slug == "missing-number" else sql_right_options())]
    done = cli(slug, stdin="\ufeff" + "\r\n\r\n".join(lines))
    assert (done.returncode, done.stderr, "\x1b" in done.stdout) == (0, "", False)
    assert ("Solid." in done.stdout, "Done: all five steps." in done.stdout) == (True, True)
    assert done.stdout.count("Wrong answer") == (WRONG in lines)


def test_a_pipe_may_be_utf_16_and_stay_open():
    pipe = subprocess.PIPE
    with subprocess.Popen([*CLI, "missing-number"], stdin=pipe, stdout=pipe, stderr=pipe) as repl:
        repl.stdin.write(f"{RULE}\r\n/quit\r\n".encode("utf-16"))
        repl.stdin.flush()
        assert (repl.wait(60), repl.stderr.read()) == (0, b"")
        assert b"Step 2" in repl.stdout.read()


def test_it_shows_another_client_at_once_and_keeps_what_is_being_typed(relay):
    sid = relay.begin()
    with Terminal("missing-number") as repl:
        repl.at("rule>")
        repl.keys("half a thought")
        relay.send("grade_step", session=sid, step=1, answer=f"{RULE} [bold]\x1b[2J")
        repl.at("properties> half a thought")
        assert f"you: {RULE} [bold]\ufffd[2J Step 1 passed." in repl.text
        repl.enter("")
        repl.sees("Step 1 ended while you were typing")
        repl.at("properties>")
        repl.keys("another")
        repl.at("properties> another")
        relay.send("session_end", session=sid)
        assert repl.exit_status() == 0
    assert "another" in (relay.folder / "repl" / "history").read_text()
    assert relay.get("/coach/state")["steps"][1]["attempts"] == 0


def test_it_rides_out_a_restart_and_starts_the_relay_if_nobody_does(relay):
    sid = relay.begin()
    with Terminal("missing-number") as repl:
        repl.at("rule>")
        relay.stop(signal.SIGTERM)
        relay.start()
        relay.send("hint", session=sid)
        repl.sees("Hint 1 of 4")
        relay.stop()
        repl.enter(RULE)
        repl.at("properties>")
    assert relay.get("/coach/state")["steps"][0]["attempts"] == 1


def test_ctrl_c_loses_nothing_and_no_argument_resumes():
    with Terminal("missing-number") as repl:
        repl.at("rule>")
        repl.keys(RULE + CTRL_C)
        repl.sees("Nothing is lost")
        repl.at("rule>")
        repl.keys(CTRL_C)
        assert repl.exit_status() == 0
        assert "To go on: leetcode missing-number" in repl.text
    with Terminal() as repl:
        repl.at("rule>")
        repl.keys(UP)
        repl.at(f"rule> {RULE}")


def test_reveal_asks_first_however_it_is_typed():
    declined = cli("missing-number", stdin="/reveal\nn\nReveal\n\n/ask reveal\n")
    assert (declined.stdout.count("[y/N]"), "class Solution" in declined.stdout) == (3, False)
    assert "class Solution" in cli("missing-number", stdin="/reveal\nYes\n").stdout


def test_with_no_argument_it_suggests_a_problem():
    assert "Next for you: Missing Number" in cli().stdout
    assert "268. Missing Number" in cli(stdin="\n").stdout
    assert re.search(r"268 missing-number +Easy, under way", cli("list").stdout)
    assert "175. Combine Two Tables" in cli("--cluster", "sql-basics").stdout


@pytest.mark.quick
def test_mistakes_get_advice_and_forcing_works():
    typed = "/nope\n/run\n/run no-such.py\n/toolbox\n/force\n" + "x" * 9000 + "\nbanana" * 3 + "\n/force\n/help\n"
    text = " ".join(cli("missing-number", stdin=typed).stdout.split())
    for advice in ("no /nope", "no code yet", "Cannot read no-such.py", "opens at step 3", "3 to go", "8 KiB"):
        assert advice in text
    assert ("Step 1 forced" in text, "/reveal see the solution" in text) == (True, True)


def test_a_damaged_line_is_reported_on_resuming(relay, home):
    relay.begin()
    with next((home / "sessions").iterdir()).open("a") as log:
        log.write('{"event": "cha')
    assert "Line 3 of" in cli("missing-number").stdout


@pytest.mark.confined
def test_the_draft_follows_between_devices_and_neither_side_is_lost(relay):
    sid = relay.begin()
    relay.send("chat", session=sid, text=REQ)
    relay.send("draft_save", session=sid, code=WRONG, base=0)
    assert "Wrong answer" in cli("missing-number", stdin="/run").stdout
    relay.send("draft_save", session=sid, code="# on the bus", base=1)
    assert "Another device had changed the code" in cli("missing-number", stdin=RIGHT).stdout
    assert relay.get("/coach/draft")["code"] == RIGHT
    assert "# on the bus" in [file.read_text() for file in (relay.folder / "repl" / "drafts").iterdir()]


def test_long_lines_of_code_wrap_on_a_narrow_screen(relay, monkeypatch):
    sid = relay.begin()
    relay.send("chat", session=sid, text=REQ)
    relay.send("grade_step", session=sid, step=3, picks=["XOR"])
    monkeypatch.setenv("COLUMNS", "40")
    shown = cli("missing-number").stdout
    assert ("-> int:" in shown, max(map(len, shown.splitlines()))) == (True, 40)


@pytest.mark.confined
@pytest.mark.parametrize(
    ("slug", "before", "code", "after"),
    [
        ("268", [REQ, "xor"], f"# mine\nimport math\n\nZERO = 0\n\n{RIGHT}\n\nprint(ZERO)", POSTMORTEM),
        (
            "182",
            [SHAPE, "group by, having"],
            "-- mine\nwith c as (\n  select email, count(*) n from Person group by 1\n)\n\n"
            "select\nemail\nfrom c where n > 1",
            f"Select email from Person, and then {SQL_POSTMORTEM}",
        ),
    ],
)
def test_piped_code_is_gathered_whole_and_the_sentence_after_it_is_not(slug, before, code, after):
    options = right_options() if slug == "268" else sql_right_options(after)
    shown = cli(slug, stdin="\n".join([*before, code, after, *options])).stdout
    assert (shown.count("Running"), "Done: all five steps." in shown) == (1, True), shown


def test_piped_code_in_braces_costs_no_try(relay):
    java = "class Solution {\n    public int missingNumber(int[] nums) {\n\n        return 0;\n    }\n}"
    assert cli("268", stdin=java).stdout.count("Your code is kept") == 1
    assert relay.get("/coach/state")["steps"][0]["attempts"] == 0


def test_a_problem_outside_the_pack_is_resumed_without_its_statement(home):
    (home / "text").write_text("Tags: Database\n\nList the big ones.")
    assert "--retest --statement FILE" in cli("595. Big Countries", "--retest").stderr
    assert "2 shape" in cli("595. Big Countries", "--statement", home / "text").stdout
    assert "List the big ones." in cli().stdout


@pytest.mark.confined
def test_try_runs_one_input_and_passes_no_step(home):
    (home / "mine.js").write_text("missingNumber = nums => nums.reduce((sum, x, i) => sum + i + 1 - x, 0)")
    lines = [RULE, REQ, "XOR", "/try", WRONG, "/try nums = [0,1,2]", "/try [3, 0, 1]", "/try oops", "/quit"]
    said = " ".join(cli("missing-number", stdin="\n".join(lines)).stdout.split())
    for text in ("Put an input after it", "Right on this input", "nums = [3,0,1] Yours: 3 Expected: 2", "like this"):
        assert text in said
    assert "Saved at step 4" in said
    assert "Step 5 of 5" in cli("missing-number", stdin=f"/run {home / 'mine.js'}").stdout


@pytest.mark.confined
def test_try_alone_takes_the_failing_input_and_a_plot_fits_60_columns(home):
    hoarding = RIGHT.replace("return", "kept = set(nums)\n        return")
    with Terminal("missing-number", columns=60) as repl:
        for prompt, text in (("rule>", RULE), ("properties>", REQ), ("toolbox>", "XOR")):
            repl.at(prompt)
            repl.enter(text)
        repl.at("code>")
        repl.paste(WRONG)
        repl.enter("")
        repl.sees("/try runs that input alone")
        repl.at("code>")
        repl.enter("/try")
        repl.sees("Wrong answer. Input: nums = [1] Yours: 1 Expected: 0")
        repl.at("code>")
        repl.paste(hoarding)
        repl.enter("")
        repl.at("post-mortem>")
        assert "Your rule was O(1) for space; this code's memory grows like n." in repl.text
        assert any(line.endswith(f"0 └{'─' * 40}") for line in repl.lines)
        assert "figure" not in repl.text


@pytest.mark.confined
def test_piped_javascript_is_gathered_across_its_functions():
    helper = "function total(nums) {\n  return nums.reduce((a, b) => a + b, 0);\n}\n"
    main = "/**\n * @param {number[]} nums\n */\nvar missingNumber = function (nums) {\n  return %s;\n};"
    right = f"{helper}\n" + main % "total([...nums.keys()]) + nums.length - total(nums)"
    lines = [RULE, REQ, "XOR", f"{helper}\n" + main % 0, right, POSTMORTEM, *right_options()]
    done = cli("missing-number", stdin="\n".join(lines))
    assert (done.stdout.count("Wrong answer"), "Done: all five steps." in done.stdout) == (1, True), done.stdout
