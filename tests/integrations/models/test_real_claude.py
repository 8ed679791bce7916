"""The backend, the skills and the Stop hook, against the real Claude Code and a scripted API."""

import json
import re

import pytest

from leetcode_coach_clients.commands.skill import SKILLS, shipped
from support.claude import ClaudeCode
from support.claude.api import Use, tool_result
from support.models import Cut, Raw
from support.pack import RULE

pytestmark = pytest.mark.claude
FINE = "What happens on a list of one number?"
LEAK = "Just XOR everything together."
SECRET = "the-contents-of-a-private-file"


@pytest.fixture
def claude(home):
    with ClaudeCode(home) as claude:
        claude.api.script = [FINE]
        yield claude


def session(claude, *words, stdin=""):
    claude.env["LEETCODE_COACH_MODELS"] = "claude"
    return json.loads(claude.run("leetcode", "session", *words, "--json", stdin=stdin))


def said(outcome):
    return "\n".join(message["text"] for message in outcome["messages"])


def refusal(status, kind, message):
    return Raw(status, {"type": "error", "error": {"type": kind, "message": message}})


def bash(command):
    return Use("Bash", {"command": command})


def example(skill, start):
    """The first shell example of the skill's that begins so."""
    return re.search(rf"```sh\n({re.escape(start)}.*?)\n```", (SKILLS / skill / "SKILL.md").read_text(), re.DOTALL)[1]


@pytest.mark.parametrize("own", [{}, {"env": {"CLAUDE_CODE_DISABLE_ATTACHMENTS": "0"}}], ids=["default", "overridden"])
def test_a_file_that_a_statement_or_a_message_names_is_not_sent(claude, own):
    (claude.home / "private").mkdir()
    for name in ("private/key", "my notes"):
        (claude.home / name).write_text(SECRET)
    claude.settings(**own)
    mentions = f'See @~/private/key and @{claude.home}/private/key and @"~/my notes" and @~/private/ too.'
    session(claude, "start", "a-puzzle", "--statement", "-", stdin=f"Add up a list of numbers. {mentions}")
    assert FINE in said(session(claude, "say", f"I am lost. {mentions}"))
    assert SECRET not in claude.api.told()
    assert claude.api.told().count("private/key and") == 4


def test_the_program_does_send_such_a_file_when_left_to_itself(claude):
    """Else the test above would prove nothing."""
    (claude.home / "key").write_text(SECRET)
    claude.ask("See @~/key", "--tools", "")
    assert SECRET in claude.api.told()


def test_the_users_way_to_the_api_is_kept_and_their_hooks_memory_and_tools_are_not(claude):
    (claude.home / ".claude" / "CLAUDE.md").write_text(SECRET)
    hook = [{"hooks": [{"type": "command", "command": "touch ~/hooked"}]}]
    claude.settings(
        env={"ANTHROPIC_BASE_URL": claude.api.url}, hooks=dict.fromkeys(("SessionStart", "UserPromptSubmit"), hook)
    )
    claude.env["ANTHROPIC_BASE_URL"] += "/elsewhere"
    session(claude, "start", "missing-number")
    assert FINE in said(session(claude, "say", "I am lost."))
    (request,) = claude.api.requests
    assert (request["tools"], SECRET in claude.api.told(), (claude.home / "hooked").exists()) == ([], False, False)
    assert not list(claude.home.glob(".claude/projects/*/*.jsonl"))


@pytest.mark.parametrize("verbose", [False, True])
def test_a_reply_a_grade_and_a_failure_are_read(claude, verbose):
    claude.settings(verbose=verbose)
    session(claude, "start", "missing-number")
    assert FINE in said(session(claude, "say", "I am lost."))
    claude.api.script = [Use("StructuredOutput", {"grade": "pass", "missing": [], "feedback": "Yes."}), "Done."]
    graded = session(claude, "answer", "in words that no rule knows")["data"]
    assert (graded["grade"], graded["via"]) == ("pass", "claude")
    assert ("sonnet" in claude.api.requests[0]["model"], "haiku" in claude.api.requests[1]["model"]) == (True, True)
    claude.api.script = [refusal(401, "authentication_error", "invalid x-api-key")]
    assert "claude is not logged in" in said(session(claude, "say", "And now?"))


@pytest.mark.parametrize(
    ("reply", "told"),
    [
        (refusal(429, "rate_limit_error", "Slow down"), "is at its usage limit"),
        (refusal(400, "invalid_request_error", "Your credit balance is too low"), "is at its usage limit"),
        (refusal(400, "invalid_request_error", "prompt is too long: 9 tokens > 8 maximum"), "has too small a context"),
        (refusal(404, "not_found_error", "model: sonnet"), "lacks that model"),
        (refusal(529, "overloaded_error", "Overloaded"), "failed"),
        (Cut("What happens on a"), "failed"),
    ],
)
def test_a_failure_is_named_and_never_shown_as_the_reply(claude, reply, told):
    claude.api.script = [reply]
    session(claude, "start", "missing-number")
    shown = said(session(claude, "say", "I am lost."))
    assert (f"claude {told}" in shown, "No model answered" in shown, "API Error" in shown) == (True, True, False), shown


def test_with_no_login_the_learner_is_told_to_log_in(claude):
    del claude.env["ANTHROPIC_API_KEY"]
    session(claude, "start", "missing-number")
    assert "claude is not logged in" in said(session(claude, "say", "I am lost."))


def test_the_agent_is_offered_each_skill_and_the_hook_leaves_other_talk_alone(claude):
    claude.run("leetcode", "skill", "install", "--hook")
    claude.api.script = [LEAK]
    assert claude.ask("How do I find the missing number?") == LEAK
    assert len(claude.api.requests) == 1
    for name in shipped():
        description = re.search("description: (.*)", (SKILLS / name / "SKILL.md").read_text())[1]
        assert f"{name}: {description}" in claude.api.told()


@pytest.mark.parametrize(
    ("prompt", "opening"),
    [("/leetcode-coach missing number", []), ("Coach me, please.", [Use("Skill", {"skill": "leetcode-coach"})])],
    ids=["typed", "chosen"],
)
def test_the_skill_runs_a_session_and_the_hook_has_a_leak_written_again(claude, prompt, opening):
    claude.run("leetcode", "skill", "install", "--hook")

    def answer(body):
        command = example("leetcode-coach", "leetcode session answer")
        return bash(command.replace("ID", json.loads(tool_result(body))["session"]).replace("their words", RULE))

    claude.api.script = [*opening, bash(example("leetcode-coach", "leetcode session start")), answer, LEAK, FINE]
    assert claude.ask(prompt, "--allowedTools", "Skill", "Bash(leetcode session:*)") == FINE
    *_, leaking, rewriting = claude.api.requests
    assert json.loads(tool_result(leaking))["data"]["grade"] == "pass"
    assert "The learner derives the solution" in json.dumps(leaking)
    assert "names a technique that the learner has not" in json.dumps(rewriting)


def test_the_hook_gives_up_after_two_rewrites(claude):
    claude.run("leetcode", "skill", "install", "--hook")
    claude.api.script = [LEAK]
    assert claude.ask("/leetcode-coach missing number") == LEAK
    assert len(claude.api.requests) == 3


@pytest.mark.parametrize("typed", ["Would XOR help?", "reveal"])
def test_the_hook_lets_through_what_the_learner_brought_up_or_asked_for(claude, typed):
    claude.run("leetcode", "skill", "install", "--hook")
    claude.ask("/leetcode-coach missing number")
    claude.api.script = ["What would XOR do here?", FINE]
    assert claude.ask(typed, "--continue") == "What would XOR do here?"


def test_the_hook_still_checks_a_later_turn(claude):
    claude.run("leetcode", "skill", "install", "--hook")
    claude.ask("/leetcode-coach missing number")
    claude.api.script = ["What would XOR do here?", FINE]
    assert claude.ask("I am lost.", "--continue") == FINE


def test_the_lesson_skills_permissions_cover_its_examples_and_not_the_full_profile(claude):
    claude.run("leetcode", "skill", "install", "leetcode-lesson")
    claude.settings(**json.loads((SKILLS / "leetcode-lesson" / "permissions.json").read_text()))

    def patch(body):
        lesson = json.loads(tool_result(body))["lesson"]
        return bash(example("leetcode-lesson", "leetcode lesson patch").replace("ID", lesson))

    commands = [example("leetcode-lesson", f"leetcode lesson {action}") for action in ("profile", "new")]
    claude.api.script = [*map(bash, commands), patch, bash("leetcode lesson profile --full --json"), FINE]
    claude.ask("/leetcode-lesson sets", "--permission-mode", "default")
    profile, _, patched, private = map(tool_result, claude.api.requests[1:])
    assert ("due_gaps" in json.loads(profile), "error" in json.loads(patched)) == (True, False)
    assert "requires approval" in private
