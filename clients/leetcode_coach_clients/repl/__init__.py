"""The REPL: one session, followed live."""

import sys
from functools import partial
from pathlib import Path

from leetcode_coach import settings as settings_file
from leetcode_coach.errors import CoachError
from leetcode_coach.problems.reference import paste_by_file
from leetcode_coach.textfile import read_text
from leetcode_coach_clients.daemon import Daemon
from leetcode_coach_clients.own_lists import warn_of_broken
from leetcode_coach_clients.repl.choose import choose
from leetcode_coach_clients.repl.link import Link
from leetcode_coach_clients.repl.loop import Repl
from leetcode_coach_clients.repl.reader import Reader
from leetcode_coach_clients.repl.screen import Screen
from leetcode_coach_clients.terminal import inert
from leetcode_coach_clients.wishes import Wishes


def reader_for(folder: Path) -> Reader:
    if sys.stdin.isatty() and sys.stdout.isatty():
        from leetcode_coach_clients.repl.keyboard import Keyboard

        return Keyboard(folder / "history")
    from leetcode_coach_clients.repl.piped import Piped

    return Piped()


def _pasted(why: str, screen: Screen) -> str:
    from leetcode_coach_clients.repl.paste import read_statement

    screen.trouble(why)
    screen.note("Paste it here, with its examples and constraints, then press Ctrl-D.")
    if statement := read_statement():
        return statement
    raise CoachError("No statement was given, so no session was started.")


def practise(problem: str, wished: Wishes, statement_file: Path | None = None, *, retest: bool = False) -> int:
    statement = read_text(statement_file) if statement_file else None
    if statement is not None and not statement.strip():
        raise CoachError(f"{statement_file} is empty. Save the statement in it, and try again.")
    settings = settings_file.load()
    daemon, screen, folder = Daemon(settings), Screen(), settings.relay_dir / "repl"
    daemon.ensure()
    link, reader = Link(daemon, screen), reader_for(folder)

    if (phone := link.get("/coach/heartbeat")["phone"])["state"] in ("standby", "offline"):
        screen.trouble(phone["detail"])
    if (settings.data_dir / "pack").is_dir():
        warn_of_broken(link.get("/coach/problems")["broken"])
    if not problem:
        problem, retest, wished = choose(link, screen, reader, wished, retest=retest)
    if not problem:
        return 0
    lang, local, interview = wished.lang, wished.local, wished.interview
    how = {"local": local or None, "interview": interview or None, "minutes": wished.minutes}
    start = partial(link.send, "session_start", slug=problem, lang=lang, cluster=wished.cluster, retest=retest, **how)
    result = start(statement=statement)
    if result.get("code") == "needs_statement" and reader.interactive:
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
    Repl(sid, link, screen, reader, folder).run(wished.again)
    return 0
