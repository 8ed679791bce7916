"""The three questions that open a lesson."""

from leetcode_coach.core.text import listing, plain
from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.terminal.loop import Loop

_CHOICES = {
    "level": (
        "How well do you know this?",
        {"beginner": "it is new to me", "intermediate": "I have used it", "advanced": "I want the fine points"},
    ),
    "guidance": (
        "How much guidance do you want?",
        {"minimal": "big steps, few hints", "balanced": "in between", "guided": "small steps, every hint"},
    ),
}


def answers(view: Json, given: dict[str, str | None], loop: Loop) -> Json:
    """The body of the `intake` action. What was `given` is not asked. Raises EOFError when the learner leaves."""
    goal = ""
    while not (view["goal"] or goal):
        goal = _ask("What do you want to learn?", loop)
    return {"text": goal or None} | {name: given[name] or _choose(name, view[name], loop) for name in _CHOICES}


def _ask(question: str, loop: Loop) -> str:
    answer = plain(loop.reader.ask(question)).strip()
    if answer.lower() in ("/quit", "/exit", "/q", "/pause"):
        raise EOFError
    return answer


def _choose(name: str, default: str, loop: Loop) -> str:
    question, choices = _CHOICES[name]
    loop.terminal.line(f"\n{question}", "bold")
    loop.terminal.table([(f"  {n}  {choice}", meaning) for n, (choice, meaning) in enumerate(choices.items(), 1)])
    while True:
        answer = _ask(f"{name.capitalize()} [{default}]:", loop).lower().rstrip(".") or default
        for n, choice in enumerate(choices, 1):
            if answer == str(n) or choice.startswith(answer):
                return choice
        loop.terminal.warning(f"Type {listing(list(choices), 'or')}, or its number. Enter alone takes {default}.")
