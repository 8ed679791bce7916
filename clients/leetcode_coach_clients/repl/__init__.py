"""The REPL: one session, followed live."""

import sys
from pathlib import Path

from leetcode_coach import settings as settings_file
from leetcode_coach.errors import CoachError
from leetcode_coach.textfile import read_text
from leetcode_coach_clients.daemon import Daemon
from leetcode_coach_clients.repl.choose import choose
from leetcode_coach_clients.repl.link import Link
from leetcode_coach_clients.repl.loop import Repl
from leetcode_coach_clients.repl.reader import Reader
from leetcode_coach_clients.repl.screen import Screen


def _reader(folder: Path) -> Reader:
    if sys.stdin.isatty() and sys.stdout.isatty():
        from leetcode_coach_clients.repl.keyboard import Keyboard

        return Keyboard(folder / "history")
    from leetcode_coach_clients.repl.piped import Piped

    return Piped()


def practise(
    problem: str, lang: str | None, cluster: str | None, statement_file: Path | None, *, retest: bool = False
) -> int:
    statement = read_text(statement_file) if statement_file else None
    settings = settings_file.load()
    daemon, screen, folder = Daemon(settings), Screen(), settings.relay_dir / "repl"
    daemon.ensure()
    link, reader = Link(daemon, screen), _reader(folder)

    if (phone := link.get("/coach/heartbeat")["phone"])["state"] in ("standby", "offline"):
        screen.trouble(phone["detail"])
    if not problem:
        problem, retest = choose(link, screen, reader, cluster, retest=retest)
    if not problem:
        return 0
    result = link.send("session_start", slug=problem, lang=lang, cluster=cluster, statement=statement, retest=retest)
    if not result["ok"] and result["code"] != "session_live":
        raise CoachError(result["error"])
    if lang and not result["ok"]:
        screen.trouble("This problem is under way, in the language it began with. To change that, /end it first.")
    Repl(result["data"]["session"] if result["ok"] else result["session"], link, screen, reader, folder).run()
    return 0
