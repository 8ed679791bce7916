"""Telling the learner what they can do next in a lesson."""

from leetcode_coach.core.check import LETTERS
from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.terminal.lesson.screen import in_words


def default_command(view: Json) -> str | None:
    """The command that Enter alone stands for."""
    step = view["step"]
    if view["waiting"] or not step or step["why"]:
        return None
    if view["can_go_on"]:
        return "next"
    return "submit" if step["results"] and step["results"]["verdict"] == "pass" else None


def advice(view: Json, *, interactive: bool) -> str:
    step = view["step"]
    if view["phase"] != "learning":
        return ""
    if view["waiting"]:
        return "Waiting for your tutor, whose answer will show here." if view["teacher"] == "agent" else ""
    if not step:
        return "There is no step yet. /next asks the tutor for one, and /end ends the lesson."
    if check := step["check"]:
        letters = [LETTERS[n] for n in range(len(check["options"])) if n not in check["ruled_out"]]
        other = "/next goes on without it" if step["passed"] else "/edit changes your code"
        return f"Type {', '.join(letters[:-1])} or {letters[-1]}. {other}."
    if step["why"]:
        return "Type your answer. /next goes on without it."
    if command := default_command(view):
        how = f"Press Enter, or /{command}," if interactive else f"Use /{command}"
        return f"{how} to go on." if command == "next" else f"Your code passes. {how} to hand it in."
    stuck = "Stuck? /hint." if step["hints_left"] else "Stuck? /ask, or /skip."
    if in_words(step):
        return f"Type your answer. {stuck}"
    in_file = view["mode"] in ("repo", "diff")
    is_starter = (step["code"] or "").strip() == step["starter_code"].strip()
    if step["results"] and not (is_starter and step["results"]["verdict"] == "fail"):
        done = "/submit hands it in" if step["results"]["verdict"] == "unjudged" else "/review asks the tutor"
        again = "Up brings your code back" if interactive else "Send it again"
        change = "/edit changes it" if in_file else f"{again}, or /edit"
        return f"{change}. {done}. {stuck}"
    if in_file:
        return f"/edit opens the file, then runs it. {stuck} All commands: /help."
    return f"Type or paste your code, or /edit. {stuck} All commands: /help."
