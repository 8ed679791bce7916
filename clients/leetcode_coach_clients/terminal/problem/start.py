"""Starting or resuming a problem session at the terminal."""

from functools import partial
from pathlib import Path

from leetcode_coach.config import settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.problems.reference import paste_by_file
from leetcode_coach_clients.terminal import input_files
from leetcode_coach_clients.terminal.loop import Loop
from leetcode_coach_clients.terminal.problem import offer, statement_prompt
from leetcode_coach_clients.terminal.problem.choose import choose
from leetcode_coach_clients.terminal.problem.options import SessionOptions
from leetcode_coach_clients.terminal.problem.presenter import ProblemPresenter


def practise(
    problem: str, options: SessionOptions, statement_file: Path | None = None, *, retest: bool = False
) -> None:
    """Works the problem until the learner leaves. If `problem` is empty, one is chosen first."""
    statement = input_files.read_statement(statement_file) if statement_file else None
    loaded = settings.load()
    loop = Loop(loaded)
    if (phone := loop.daemon.get("/coach/heartbeat")["phone"])["state"] in ("standby", "offline"):
        loop.terminal.warning(phone["detail"])
    if (loaded.data_dir / "pack").is_dir():
        offer.warn_of_broken(loop.daemon.get("/coach/problems")["broken"])
    if not problem:
        problem, retest, options = choose(loop, options, retest=retest)
    if problem:
        presenter = ProblemPresenter(loop, _start(loop, problem, options, statement, retest=retest), options.again)
        if options.interview and not presenter.follower.view["session"]["interview"]:
            loop.terminal.warning("You began this problem outside an interview. To make it one, /end it first.")
        loop.run(presenter)


def _start(loop: Loop, problem: str, options: SessionOptions, statement: str | None, *, retest: bool) -> str:
    """The id of the new session, or of the one that is under way."""
    start = partial(
        loop.daemon.send,
        "session_start",
        slug=problem,
        lang=options.lang,
        cluster=options.cluster,
        retest=retest,
        local=options.local or None,
        interview=options.interview or None,
        minutes=options.minutes,
    )
    result = start(statement=statement)
    if result.get("code") == "needs_statement" and loop.interactive:
        loop.terminal.warning(result["error"])
        loop.terminal.note("Paste it here, with its examples and constraints, then press Ctrl-D.")
        if not (pasted := statement_prompt.read_statement()):
            raise CoachError("No statement was given, so no session was started.")
        result = start(statement=pasted)
    if result["ok"]:
        return str(result["data"]["session"])
    if result["code"] == "session_live":
        if options.lang:
            loop.terminal.warning("This problem is under way and keeps its language. To change that, /end it first.")
        return str(result["session"])
    flags = ["--retest"] * retest + ["--local"] * options.local + ["--interview"] * options.interview
    flags += ["--lang", options.lang] if options.lang else []
    # A refusal has a reason when the problem could not be fetched. If there is no such problem, pasting cannot help.
    raise CoachError(result["error"] + (f" {paste_by_file(problem, *flags)}" if "reason" in result else ""))
