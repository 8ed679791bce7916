"""`leetcode session`: one request a command, for scripts and coding agents. The relay does the rest."""

import argparse
import json
import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from leetcode_coach.config import settings
from leetcode_coach.core.errors import BadInputError, CoachError
from leetcode_coach.core.limits import CODE_LIMIT
from leetcode_coach.files.textfile import read_piped
from leetcode_coach_clients import plain_output
from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.connection.daemon import Daemon
from leetcode_coach_clients.terminal.input_files import language_by_suffix, read_code, read_statement

_ACTIONS = {
    "start": "start a problem, or resume it",
    "state": "the open step, and the chat so far",
    "answer": "have an answer graded: toolbox names with commas between at step 3, and a letter at a check",
    "say": "log a message of the learner's",
    "hint": "the next hint",
    "run": "judge the learner's code",
    "force": "go on without a pass, where that is allowed",
    "dispute": "drop the model's case that the last run failed on",
    "reveal": "show the solution, which ends the session",
    "end": "end the session",
    "check": "whether a draft reply may be shown; nothing is logged",
}
_KINDS = {"hint": "hint", "reveal": "reveal", "end": "session_end", "dispute": "case_dispute"}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "leetcode session", description="One step of a session. Exits with 1 on a refusal, and 2 on bad input."
    )
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    made = {name: actions.add_parser(name, help=text, description=text) for name, text in _ACTIONS.items()}
    for name, each in made.items():
        if name != "start":
            each.add_argument("--session", metavar="ID", help="default: the most recently active")
        if name in ("answer", "say", "check"):
            each.add_argument("text", nargs="*", help="default, or -: standard input")
        each.add_argument("--json", action="store_true")
    made["start"].add_argument("problem", nargs="+", help="a slug, URL, number or title")
    made["start"].add_argument("--lang")
    made["start"].add_argument("--retest", action="store_true")
    made["start"].add_argument("--statement", metavar="FILE", help="for a problem that cannot be fetched; or -")
    made["run"].add_argument("file", nargs="?", default="-", help="default: standard input")
    made["run"].add_argument("--lang")
    made["run"].add_argument("--input", metavar="TEXT", help="one input, in place of the cases")
    made["force"].add_argument("--dispute", action="store_true", help="the rules misread the answer")
    return parser


def main(argv: Sequence[str]) -> int:
    args = _parser().parse_args(argv)
    relay = _Relay()
    outcome = _start(relay, args) if args.action == "start" else _go_on(relay, args)
    if args.json:
        print(json.dumps(outcome, indent=1))
    else:
        _show(outcome)
    return int(not outcome["ok"])


class _Relay:
    def __init__(self) -> None:
        self._daemon = Daemon(settings.load())
        self._daemon.ensure()

    def _get(self, route: str) -> Json:
        return self._daemon.get(route)

    def state(self, sid: str | None) -> Json:
        view = self._get(f"/coach/state?session={quote(sid or '', errors='replace')}")
        if not view["session"]:
            raise CoachError("There is no session yet. Run `leetcode session start PROBLEM`.")
        return view

    def send(self, kind: str, **body: object) -> Json:
        return self._daemon.send(kind, **body)

    def outcome(self, result: Json, sid: str, after: int = 0) -> Json:
        """The result, with what was said after so many messages and the state that it left."""
        state = self.state(sid)
        chat = self._get(f"/coach/chat?session={quote(sid)}&after=m{after:04d}")
        return {"session": sid} | result | {"messages": list(chat.values()), "state": state}


def _start(relay: _Relay, args: argparse.Namespace) -> Json:
    statement = args.statement and read_statement(args.statement)
    slug = " ".join(args.problem)
    result = relay.send("session_start", slug=slug, lang=args.lang, retest=args.retest, statement=statement)
    if result.get("code") == "session_live":
        return relay.outcome({"ok": True, "resumed": True}, result["session"])
    return relay.outcome(result | {"resumed": False}, result["data"]["session"]) if result["ok"] else result


def _go_on(relay: _Relay, args: argparse.Namespace) -> Json:
    view = relay.state(args.session)
    sid, step = view["session"]["id"], view["step"]
    match args.action:
        case "state":
            return relay.outcome({"ok": True}, sid)
        case "check":
            return {"session": sid} | _check(view, _text(args))
        case "say":
            result = relay.send("chat", session=sid, text=_text(args))
        case "answer":
            result = _answer(relay, sid, step, _text(args))
        case "force":
            result = relay.send("grade_step", session=sid, step=step, force=True, dispute=args.dispute)
        case "run":
            code, lang = read_code(args.file), args.lang or language_by_suffix(Path(args.file))
            result = relay.send("run_code", session=sid, code=code, lang=lang, input=args.input)
        case action:
            result = relay.send(_KINDS[action], session=sid)
    return relay.outcome(result, sid, view["chat_count"])


def _answer(relay: _Relay, sid: str, step: int, text: str) -> Json:
    from leetcode_coach.core.grading import is_step2_answer

    if step == 1 and is_step2_answer(text):  # the short cut
        return relay.send("chat", session=sid, text=text)
    if step == 3:
        picks = [pick.strip() for pick in re.split("[,;\n]", text) if pick.strip()]
        return relay.send("grade_step", session=sid, step=step, picks=picks)
    if step == 4:
        raise BadInputError("Step 4 takes code. Use `leetcode session run FILE`.")
    return relay.send("grade_step", session=sid, step=step, answer=text)


def _check(view: Json, draft: str) -> Json:
    """On the log, since the key never crosses the wire. What it prints may be on the learner's screen."""
    from leetcode_coach.library import session_log, stop_hook
    from leetcode_coach.library.phase_gate import PhaseGate

    kinds: list[str] = []
    if view["session"]["ended"] is None:
        log = session_log.log_of(view["session"]["id"])
        if log is None:
            raise CoachError("The relay keeps its logs in another folder. Run `leetcode relay --stop`, and try again.")
        kinds = sorted({leak.kind for leak in PhaseGate(log).withheld(draft)})
    return {"ok": False, "code": "leak", "error": stop_hook.reason(kinds), "kinds": kinds} if kinds else {"ok": True}


def _text(args: argparse.Namespace) -> str:
    text = read_piped() if args.text in ([], ["-"]) else " ".join(args.text).encode(errors="replace").decode()
    if not text.strip():
        raise BadInputError(f"`{args.action}` needs some text. Give it after the command, or on standard input.")
    if len(text.encode()) > CODE_LIMIT:
        raise BadInputError(f"That is over the limit of {CODE_LIMIT // 1024} KiB. Send less.")
    return text.strip("\n")


def _show(outcome: Json) -> None:
    said = [each for each in outcome.get("messages", ()) if each["role"] != "learner" and each["kind"] != "refused"]
    parts = [each["text"] for each in said] + ([] if outcome["ok"] else [outcome["error"]])
    if state := outcome.get("state"):
        where = f"step {state['step']} of 5" if state["prompt"] else "ended"
        parts += [f"Session {outcome['session']}: {where}.", state["prompt"] or ""]
    lines = "\n\n".join(filter(None, parts)).expandtabs(4).split("\n") if parts else ["That may be shown."]
    print("\n".join(map(plain_output.inert, lines)))
