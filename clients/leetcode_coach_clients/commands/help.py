"""`leetcode help`."""

from typing import Annotated

from cyclopts import App, Parameter
from cyclopts.completion import CompletionContext

from leetcode_coach.core.errors import CoachError
from leetcode_coach_clients.commands import typos
from leetcode_coach_clients.commands.app import app as root

app = App(name="help")


def _commands(context: CompletionContext) -> list[str]:
    return [name for name in root.parse_commands(context["command"].raw_tokens)[1][-1] if name.isalpha()]


@app.default
def show_help(*command: Annotated[str, Parameter(completer=_commands)]) -> None:
    """
    Args:
        command: Such as `due`, or `session run`.
    """
    if command and command[0] not in root:
        meant = typos.closest_command(command[0])
        guess = f" Did you mean `leetcode help {meant}`?" if meant and meant.isalpha() else ""
        raise CoachError(f"There is no command {command[0]!r}.{guess} `leetcode help` lists them.")
    root.help_print(command)
