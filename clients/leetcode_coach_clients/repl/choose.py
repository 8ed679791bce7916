"""Choosing a problem when the learner named none."""

from leetcode_coach.errors import CoachError
from leetcode_coach_clients.repl.link import Link
from leetcode_coach_clients.repl.reader import Reader
from leetcode_coach_clients.repl.screen import Screen
from leetcode_coach_clients.wire import Json


def suggestion(link: Link, cluster: str | None = None) -> Json | None:
    """One that is under way, else the first that is new, else one that was left unfinished."""
    pack = link.get("/coach/problems")
    if cluster and cluster not in pack["clusters"]:
        raise CoachError(f"No cluster is called {cluster}. Use one of: {', '.join(pack['clusters'])}.")
    problems = [each for each in pack["problems"] if cluster in (None, each["cluster"])]
    return next((each for status in ("live", "new", "tried") for each in problems if each["status"] == status), None)


def choose(link: Link, screen: Screen, reader: Reader, cluster: str | None, *, retest: bool) -> tuple[str, bool]:
    """A reference to a problem, or "" if the learner wants none; and whether it is a re-test."""
    return _choose(link, screen, reader, cluster), retest


def _choose(link: Link, screen: Screen, reader: Reader, cluster: str | None) -> str:
    live = [] if cluster else [each for each in link.get("/coach/sessions")["sessions"] if each["live"]]
    if live:
        if live[1:]:
            screen.note(f"Also under way: {', '.join(each['slug'] for each in live[1:6])}.")
        return str(live[0]["slug"])
    problem = suggestion(link, cluster)
    if problem is None:
        screen.line("You have done them all. `leetcode list` shows them, and you can do any again.")
        return ""
    if cluster:
        return str(problem["slug"])
    screen.line(f"Next for you: {problem['title']} ({problem['slug']}). `leetcode list` shows the rest.")
    try:
        answer = reader.ask("Press Enter to start it, or name another:").strip()
    except EOFError:
        return ""
    if answer.lower() in ("n", "no", "q", "quit", "/quit"):
        return ""
    return str(problem["slug"]) if answer.lower() in ("", "y", "yes") else answer
