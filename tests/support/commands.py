"""The commands as cyclopts knows them."""

from leetcode_coach_clients.commands.app import app


def names_in(command):
    return [name for name in command if not name.startswith("-") and command[name].show]


COMMANDS = names_in(app)


def every_command():
    """The words that name each command and each action, with its app."""
    yield (), app
    for name in COMMANDS:
        yield (name,), app[name]
        yield from (((name, action), app[name][action]) for action in names_in(app[name]))


def arguments_of(command):
    if not command.default_command:
        return []
    found = command.assemble_argument_collection(default_parameter=app.default_parameter)
    return [each for each in found if not each.children]
