"""The table of subcommands. Each imports what it needs when it runs, so that the others start fast."""

import importlib
from collections.abc import Sequence
from typing import NamedTuple

_HERE = "leetcode_coach_clients.commands"


class Command(NamedTuple):
    takes: str
    does: str
    module: str
    function: str = "main"
    """It takes the words after the command's name, and returns the exit status."""


COMMANDS = {
    "next": Command("", "what to work on: due re-tests first", f"{_HERE}.next_up"),
    "due": Command("[--ics]", "the re-tests that are due", f"{_HERE}.due"),
    "snooze": Command("[HOURS]", "put the reminders off", f"{_HERE}.snooze"),
    "list": Command("[NAME]", "the problems, and how far you have got; import a list", f"{_HERE}.listing"),
    "lesson": Command("[GOAL]", "learn a concept, a file or a diff in tiny steps", f"{_HERE}.lesson"),
    "report": Command("", "how each problem went, and what you miss most", "leetcode_coach.report"),
    "show": Command("PROBLEM", "print a statement", f"{_HERE}.show"),
    "import": Command("FILE", "load recorded problems, for use offline", f"{_HERE}.importing"),
    "run": Command("PROBLEM FILE", "judge a solution, with no session", f"{_HERE}.run"),
    "pack": Command("check [DIR]", "check a problem that you wrote", f"{_HERE}.pack"),
    "oracle": Command("PROBLEM", "tests that a model wrote, checked by running them", f"{_HERE}.oracle"),
    "solve": Command("", "have a model solve a file of tasks", f"{_HERE}.solve"),
    "grade": Command("", "grade those solutions on hidden tests", f"{_HERE}.grade"),
    "cards": Command("", "your Anki cards", "leetcode_coach.make_cards"),
    "toolbox": Command("[add]", "the toolbox's entries", "leetcode_coach.toolbox_command"),
    "web": Command("", "the same sessions in your browser", f"{_HERE}.web"),
    "setup": Command("", "choose models, your username, the phone", f"{_HERE}.setup"),
    "pair": Command("[NAME]", "pair a phone", f"{_HERE}.phone_commands", "pair"),
    "devices": Command("", "list paired phones, or revoke one", f"{_HERE}.phone_commands", "devices"),
    "relay": Command("[--stop]", "run the daemon here, or stop it", f"{_HERE}.relay"),
    "service": Command("ACTION", "keep the daemon running, with systemd", f"{_HERE}.service"),
    "doctor": Command("", "check each part, and say how to mend it", f"{_HERE}.doctor"),
    "eval": Command("", "measure how much a model leaks", f"{_HERE}.evaluate"),
    "session": Command("ACTION", "one step of a session, for scripts and agents", f"{_HERE}.session"),
    "skill": Command("", "the coach inside Claude Code", f"{_HERE}.skill"),
    "completion": Command("[SHELL]", "Tab completion for bash, zsh or fish", f"{_HERE}.completion"),
    "help": Command("[COMMAND]", "this, or a command's flags", f"{_HERE}.helping"),
}
_PRACTISE = Command("[PROBLEM]", "work a problem", f"{_HERE}.practice")


def run(argv: Sequence[str]) -> int:
    """A first word that names no command belongs to a problem."""
    command, rest = (COMMANDS[argv[0]], argv[1:]) if argv and argv[0] in COMMANDS else (_PRACTISE, argv)
    return int(getattr(importlib.import_module(command.module), command.function)(rest))
