"""The three questions that open a lesson."""

from leetcode_coach.core.text import listing, plain
from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.terminal.problem.screen import Screen
from leetcode_coach_clients.terminal.reader import Reader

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


def answers(view: Json, given: dict[str, str | None], reader: Reader, screen: Screen) -> Json:
    """The body of the `intake` action. What was `given` is not asked. Raises EOFError when the learner leaves."""
    goal = ""
    while not (view["goal"] or goal):
        goal = _ask("What do you want to learn?", reader)
    return {"text": goal or None} | {
        name: given[name] or _choose(name, view[name], reader, screen) for name in _CHOICES
    }


def _ask(question: str, reader: Reader) -> str:
    answer = plain(reader.ask(question)).strip()
    if answer.lower() in ("/quit", "/exit", "/q", "/pause"):
        raise EOFError
    return answer


def _choose(name: str, usual: str, reader: Reader, screen: Screen) -> str:
    question, choices = _CHOICES[name]
    screen.line(f"\n{question}", "bold")
    for n, (choice, meaning) in enumerate(choices.items(), 1):
        screen.line(f"  {n}  {choice:14}{meaning}")
    while True:
        answer = _ask(f"{name.capitalize()} [{usual}]:", reader).lower().rstrip(".") or usual
        for n, choice in enumerate(choices, 1):
            if answer == str(n) or (answer and choice.startswith(answer)):
                return choice
        screen.trouble(f"Type {listing(list(choices), 'or')}, or its number. Enter alone takes {usual}.")
