"""`leetcode session`: one request a command, for scripts and coding agents. The relay does the rest."""

import json
import re
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

from cyclopts import App, Parameter

from leetcode_coach.core.errors import BadInputError, CoachError
from leetcode_coach.core.languages import by_suffix
from leetcode_coach.core.limits import CODE_LIMIT
from leetcode_coach.files.textfile import read_piped
from leetcode_coach_clients import plain_output
from leetcode_coach_clients.commands.common.parameters import AsJson, FileName, FreeText, Language, ProblemName
from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.connection.daemon import connect
from leetcode_coach_clients.terminal.input_files import read_code, read_statement

app = App(name="session", help_epilogue="Each action exits with 1 on a refusal, and with 2 on bad input.")

SessionId = Annotated[
    str | None, Parameter(metavar="ID", help="The default is the session that was most recently active.")
]
Text = Annotated[FreeText, Parameter(help="With none, or with -, it is read from standard input.")]


class _Session:
    """One session, as it stood before this command's request."""

    def __init__(self, sid: str | None) -> None:
        self._daemon = connect()
        self.view = self._state(sid)
        self.id: str = self.view["session"]["id"]

    def _state(self, sid: str | None) -> Json:
        view = self._daemon.get(f"/coach/state?session={quote(sid or '', errors='replace')}")
        if not view["session"]:
            raise CoachError("There is no session yet. Run `leetcode session start PROBLEM`.")
        return view

    def send(self, kind: str, **body: object) -> Json:
        return self.outcome(self._daemon.send(kind, session=self.id, **body), self.view["chat_count"])

    def outcome(self, result: Json, after: int = 0) -> Json:
        """The result, with the state that it left and the messages that follow the first `after`."""
        state = self._state(self.id)
        chat = self._daemon.get(f"/coach/chat?session={quote(self.id)}&after=m{after:04d}")
        return {"session": self.id} | result | {"messages": list(chat.values()), "state": state}


@app.command
def start(
    *problem: Annotated[ProblemName, Parameter(required=True)],
    lang: Language = None,
    retest: bool = False,
    statement: FileName | None = None,
    as_json: AsJson = False,
) -> int:
    """Start a problem, or resume it.

    Args:
        lang: The language that the learner will write in.
        retest: Take a cold re-test.
        statement: The statement of a problem that cannot be fetched, or - for standard input.
    """
    text = read_statement(statement) if statement else None
    result = connect().send("session_start", slug=" ".join(problem), lang=lang, retest=retest, statement=text)
    if result.get("code") == "session_live":
        result = _Session(result["session"]).outcome({"ok": True, "resumed": True})
    elif result["ok"]:
        result = _Session(result["data"]["session"]).outcome(result | {"resumed": False})
    return _report(result, as_json)


@app.command
def state(*, session: SessionId = None, as_json: AsJson = False) -> int:
    """Show the open step, and the chat so far."""
    return _report(_Session(session).outcome({"ok": True}), as_json)


@app.command
def answer(*text: Text, session: SessionId = None, as_json: AsJson = False) -> int:
    """Have an answer graded.

    At step 3, give toolbox names with commas between them. At a check, give a letter.
    """
    # Deferred because the grader takes over 100 ms to import, and an agent calls the other actions at every turn.
    from leetcode_coach.core.grading.answers import is_step2_answer

    current = _Session(session)
    step, given = current.view["step"], _text(text, "answer")
    if step == 4:
        raise BadInputError("Step 4 takes code. Use `leetcode session run FILE`.")
    if step == 1 and is_step2_answer(given):  # the learner skips to step 2, which the relay takes as chat
        return _report(current.send("chat", text=given), as_json)
    if step == 3:
        picks = [pick.strip() for pick in re.split("[,;\n]", given) if pick.strip()]
        return _report(current.send("grade_step", step=step, picks=picks), as_json)
    return _report(current.send("grade_step", step=step, answer=given), as_json)


@app.command
def say(*text: Text, session: SessionId = None, as_json: AsJson = False) -> int:
    """Log a message of the learner's."""
    return _report(_Session(session).send("chat", text=_text(text, "say")), as_json)


@app.command
def hint(*, session: SessionId = None, as_json: AsJson = False) -> int:
    """Give the next hint."""
    return _report(_Session(session).send("hint"), as_json)


@app.command
def run(
    file: FileName = "-",
    /,
    *,
    lang: Language = None,
    own_input: Annotated[FreeText | None, Parameter(name="--input")] = None,
    session: SessionId = None,
    as_json: AsJson = False,
) -> int:
    """Judge the learner's code.

    Args:
        file: The default is standard input.
        lang: The default comes from the file's suffix, or else from the session.
        own_input: Run this one input, in place of the cases.
    """
    current, lang = _Session(session), lang or by_suffix(Path(file).suffix)
    return _report(current.send("run_code", code=read_code(file), lang=lang, input=own_input), as_json)


@app.command
def force(*, dispute: bool = False, session: SessionId = None, as_json: AsJson = False) -> int:
    """Go on without a pass, where that is allowed.

    Args:
        dispute: Record that the rules misread the answer.
    """
    current = _Session(session)
    return _report(current.send("grade_step", step=current.view["step"], force=True, dispute=dispute), as_json)


@app.command
def dispute(*, session: SessionId = None, as_json: AsJson = False) -> int:
    """Drop the model's case that the last run failed on."""
    return _report(_Session(session).send("case_dispute"), as_json)


@app.command
def reveal(*, session: SessionId = None, as_json: AsJson = False) -> int:
    """Show the solution, which ends the session."""
    return _report(_Session(session).send("reveal"), as_json)


@app.command
def end(*, session: SessionId = None, as_json: AsJson = False) -> int:
    """End the session."""
    return _report(_Session(session).send("session_end"), as_json)


@app.command
def check(*text: Text, session: SessionId = None, as_json: AsJson = False) -> int:
    """Say whether a draft reply may be shown. Nothing is logged."""
    current = _Session(session)
    return _report({"session": current.id} | _check(current.view, _text(text, "check")), as_json)


def _check(view: Json, draft: str) -> Json:
    """Reads the log itself, since the relay never sends the key. The learner may see what this returns."""
    # Deferred because the gate loads all the rules, which takes over 100 ms, and only this action needs them.
    from leetcode_coach.library import session_log, stop_hook
    from leetcode_coach.library.phase_gate import PhaseGate

    kinds: list[str] = []
    if view["session"]["ended"] is None:
        log = session_log.log_of(view["session"]["id"])
        if log is None:
            raise CoachError("The relay keeps its logs in another folder. Run `leetcode relay --stop`, and try again.")
        kinds = sorted({leak.kind for leak in PhaseGate(log).withheld(draft)})
    return {"ok": False, "code": "leak", "error": stop_hook.reason(kinds), "kinds": kinds} if kinds else {"ok": True}


def _text(words: tuple[str, ...], action: str) -> str:
    text = read_piped() if words in ((), ("-",)) else " ".join(words).encode(errors="replace").decode()
    if not text.strip():
        raise BadInputError(f"`{action}` needs some text. Give it after the command, or on standard input.")
    if len(text.encode()) > CODE_LIMIT:
        raise BadInputError(f"That is over the limit of {CODE_LIMIT // 1024} KiB. Send less.")
    return text.strip("\n")


def _report(outcome: Json, as_json: bool) -> int:
    if as_json:
        print(json.dumps(outcome, indent=1))
    else:
        _show(outcome)
    return int(not outcome["ok"])


def _show(outcome: Json) -> None:
    said = [each for each in outcome.get("messages", ()) if each["role"] != "learner" and each["kind"] != "refused"]
    parts = [each["text"] for each in said] + ([] if outcome["ok"] else [outcome["error"]])
    if state := outcome.get("state"):
        where = f"step {state['step']} of 5" if state["prompt"] else "ended"
        parts += [f"Session {outcome['session']}: {where}.", state["prompt"] or ""]
    lines = "\n\n".join(filter(None, parts)).expandtabs(4).split("\n") if parts else ["That may be shown."]
    print("\n".join(map(plain_output.inert, lines)))
