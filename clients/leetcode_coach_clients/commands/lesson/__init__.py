"""`leetcode lesson`. `learner` has the learner's way into a lesson, and `agent` has a coding agent's actions."""

from cyclopts import App

from leetcode_coach_clients.commands.lesson import agent, learner

app = App(
    name="lesson",
    usage="Usage: leetcode lesson [GOAL] [OPTIONS]\n       leetcode lesson COMMAND ...",
    default_command=learner.lesson,
    help_epilogue="Alone, it resumes a lesson or lists them. `leetcode lesson open ID` goes on with one.",
)
app.command(agent.list_lessons, name="list")
app.command(agent.profile)
app.command(agent.new)
app.command(agent.show)
app.command(agent.patch)
app.command(agent.watch)
app.command(agent.offer_detour, name="detour")
