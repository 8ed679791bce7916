"""The `leetcode` app. cyclopts imports a command's module only when that command is used."""

from cyclopts import App, Parameter

from leetcode_coach_clients.commands.practice import practice

app = App(
    name="leetcode",
    usage="Usage: leetcode [PROBLEM] [OPTIONS]\n       leetcode COMMAND ...",
    help="Work a problem in five steps. With no problem, it offers a due re-test, resumes a session, or suggests one.",
    help_format="plaintext",
    version_flags=(),
    default_command=practice,
    default_parameter=Parameter(negative=(), allow_repeating=True, show_default=False, json_list=False),
)


def _register(name: str, summary: str, module: str | None = None) -> None:
    """Adds the `app` of the command's module. The help lists the commands in the order in which they are added."""
    app.command(f"{__package__}.{module or name}:app", name=name, help=summary, sort_key=len(list(app)))


_register("next", "Start what comes next: due re-tests first.")
_register("due", "List the re-tests that are due.")
_register("snooze", "Put the reminders off, on every device.")
_register("list", "List the problems with your progress, or import a list.")
_register("lesson", "Learn a concept, a file or a diff in tiny steps.")
_register("report", "Show how each problem went, and what you miss most.")
_register("show", "Print a problem's statement.")
_register("import", "Load recorded problems, for use offline.", "import_")
_register("run", "Judge a solution, with no session.")
_register("pack", "Check a problem that you wrote.")
_register("oracle", "Build and show tests for a problem outside the pack.")
_register("solve", "Have a model solve a file of tasks.")
_register("grade", "Grade those solutions on hidden tests.")
_register("cards", "List your Anki cards, or send them to Anki.")
_register("toolbox", "List the toolbox, or add an entry of your own.")
_register("web", "Open the web app, signed in.")
_register("setup", "Choose models, give your username, or connect a phone.")
_register("pair", "Show a QR code and a link that pair a phone.")
_register("devices", "List paired phones, or revoke one.")
_register("relay", "Run the relay in the foreground, or stop it.")
_register("service", "Keep the relay running, with systemd.")
_register("doctor", "Check each part, and say how to mend it.")
_register("eval", "Measure how much a model leaks.")
_register("session", "Take one step of a session, from a script or an agent.")
_register("skill", "Install the coach as a skill of Claude Code.")
_register("completion", "Print the script for Tab completion in bash, zsh or fish.")
_register("help", "Show this help, or the help of a command.")
app.command(f"{__package__}.version:show_version", name="--version", alias="-V", help="Print the version.")

# These two are documented only as `python -m leetcode_coach.cluster_cli` and `python -m leetcode_coach.fetch_problem`.
app.command(f"{__package__}.cluster_cli:app", name="cluster-cli", show=False)
app.command(f"{__package__}.fetch_problem:app", name="fetch-problem", show=False)
