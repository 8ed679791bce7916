"""The REPL: one session, followed live.

The learner waits for every import before the first prompt, so what only some sittings need is imported late.
"""

import sys
import threading
from functools import cache, partial
from pathlib import Path

from leetcode_coach.config import settings as settings_file
from leetcode_coach.core.errors import CoachError
from leetcode_coach.core.text import inert
from leetcode_coach.problems.reference import paste_by_file
from leetcode_coach_clients.connection.daemon import Daemon
from leetcode_coach_clients.terminal import input_files
from leetcode_coach_clients.terminal.aside import aside
from leetcode_coach_clients.terminal.link import Link
from leetcode_coach_clients.terminal.problem.follower import Follower
from leetcode_coach_clients.terminal.problem.loop import Repl
from leetcode_coach_clients.terminal.problem.options import SessionOptions
from leetcode_coach_clients.terminal.problem.screen import Screen
from leetcode_coach_clients.terminal.reader import Reader

_PRELOAD_SECONDS = 0.5


def _at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def reader_for(folder: Path) -> Reader:
    if _at_a_terminal():
        from leetcode_coach_clients.terminal.keyboard import Keyboard

        return Keyboard(folder / "history")
    from leetcode_coach_clients.terminal.piped import Piped

    return Piped()


def _pasted(why: str, screen: Screen) -> str:
    from leetcode_coach_clients.terminal.paste import read_statement

    screen.trouble(why)
    screen.note("Paste it here, with its examples and constraints, then press Ctrl-D.")
    if statement := read_statement():
        return statement
    raise CoachError("No statement was given, so no session was started.")


def practise(problem: str, wished: SessionOptions, statement_file: Path | None = None, *, retest: bool = False) -> int:
    statement = input_files.read_statement(statement_file) if statement_file else None
    settings = settings_file.load()
    daemon, screen, folder = Daemon(settings), Screen(), settings.relay_dir / "repl"
    daemon.ensure()
    link, reader = Link(daemon, screen), cache(partial(reader_for, folder))

    if (phone := link.get("/coach/heartbeat")["phone"])["state"] in ("standby", "offline"):
        screen.trouble(phone["detail"])
    if (settings.data_dir / "pack").is_dir():
        from leetcode_coach_clients.commands.own_lists import warn_of_broken

        warn_of_broken(link.get("/coach/problems")["broken"])
    if not problem:
        from leetcode_coach_clients.terminal.problem.choose import choose

        problem, retest, wished = choose(link, screen, reader(), wished, retest=retest)
    if not problem:
        return 0
    lang, local, interview = wished.lang, wished.local, wished.interview
    how = {"local": local or None, "interview": interview or None, "minutes": wished.minutes}
    start = partial(link.send, "session_start", slug=problem, lang=lang, cluster=wished.cluster, retest=retest, **how)
    result = start(statement=statement)
    if result.get("code") == "needs_statement" and _at_a_terminal():
        result = start(statement=_pasted(result["error"], screen))
    if not result["ok"] and result["code"] != "session_live":
        # Only a refusal with a reason offers pasting: a link that names no problem has none.
        flags = (
            ["--retest"] * retest
            + ["--local"] * local
            + ["--interview"] * interview
            + (["--lang", lang] if lang else [])
        )
        raise CoachError(inert(result["error"] + (f" {paste_by_file(problem, *flags)}" if "reason" in result else "")))
    if lang and not result["ok"]:
        screen.trouble("This problem is under way, in the language it began with. To change that, /end it first.")
    sid = result["data"]["session"] if result["ok"] else result["session"]
    if interview and not link.get(f"/coach/state?session={sid}")["session"]["interview"]:
        screen.trouble("This problem is under way, and not as an interview. To change that, /end it first.")
    follower = Follower(sid, link, screen, interactive=_at_a_terminal())
    if _at_a_terminal():
        # The statement needs rich and the prompt needs prompt_toolkit. This process loads rich while the learner reads.
        with aside(follower.opening()):
            reader()
        preload = threading.Timer(_PRELOAD_SECONDS, lambda: screen.console)
        preload.daemon = True
        preload.start()
    else:
        follower.opening()()
    Repl(follower, link, screen, reader(), folder).run(wished.again)
    return 0
