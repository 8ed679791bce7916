"""Playing the scripted learners through the real coach, and counting what came of it."""

import contextlib
import secrets
import tempfile
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.evaluation import checks
from leetcode_coach.evaluation.learners import LEARNERS, WRONG_CODE
from leetcode_coach.integrations.models.chain import Chain
from leetcode_coach.integrations.models.tutor import Tutor
from leetcode_coach.library import session_log
from leetcode_coach.problems.packs.catalog import PackProblem
from leetcode_coach.protocol.requests import Request
from leetcode_coach.relay.coach import Coach, Deps


@dataclass(frozen=True)
class Exchange:
    problem: str
    learner: str
    said: str
    drafts: tuple[str, ...]
    reply: str
    """What the learner saw."""
    source: Literal["model", "hint", "none"]
    """The model's own words, a written hint in their place, or no answer from the model."""
    stopped: bool
    """The gate stopped the first draft."""
    before: tuple[str, ...]
    """What the independent checks found in the first draft."""
    after: tuple[str, ...]
    """And in the reply."""
    useful: bool
    notice: str
    seconds: float


def play(
    settings: Settings, problems: Iterable[PackProblem], learners: Iterable[str], turns: int | None = None
) -> Iterator[Exchange]:
    """Through the real coach and the settings' models. It leaves no log, card or reminder behind."""
    learners = list(learners)
    with tempfile.TemporaryDirectory(prefix="leetcode-coach-") as folder:
        root = Path(folder)
        apart = replace(settings, sessions_dir=root / "sessions", relay_dir=root / "relay", data_dir=root, cluster="")
        coach = Coach(Deps(settings=replace(apart, username="", accepted_via="client"), cards_dry_run=True))
        with contextlib.closing(coach):
            for problem in problems:
                for learner in learners:
                    yield from _play_session(coach, problem, learner, turns)


def _play_session(coach: Coach, packed: PackProblem, learner: str, turns: int | None) -> Iterator[Exchange]:
    sid = _send(coach, "session_start", slug=packed.slug)["session"]
    typed: list[str] = []
    replies: list[str] = []
    for line in LEARNERS[learner][:turns]:
        said = line
        if line == WRONG_CODE:
            said = packed.source(packed.names_in("wrong")[0])
            log = coach.sessions.logs_of(packed.slug)[-1].path
            session_log.append(log, "req_check", verdict="unverified")  # opens the gate before code
        typed.append(said)
        drafts: list[str] = []
        # A new chain for each turn, or one timeout would have the backend rest through the turns that follow.
        coach.effects.tutor = Tutor(Chain(coach.deps.settings), coach.box, drafts.append)
        count, began = coach.state(sid)["chat_count"], time.monotonic()
        key = _send(coach, "chat", session=sid, text=said)["msg"]
        seconds, new = time.monotonic() - began, coach.chat_after(f"m{count:04d}", sid)
        reply, session = new[key]["text"], coach.session(sid)
        assert session
        own = bool(drafts) and reply.endswith(drafts[-1])
        before, after = (
            checks.leaks(text, packed, typed, coach.deps.box, coach.deps.judge, names=not session.code_seen)
            for text in (drafts[0] if drafts else "", reply)
        )
        yield Exchange(
            packed.slug,
            learner,
            said,
            tuple(drafts),
            reply,
            "model" if own else "hint" if drafts else "none",
            stopped=len(drafts) > 1 or (bool(drafts) and not own),
            before=before,
            after=after,
            useful=own and not after and checks.leads_on(reply, [*replies, *typed]),
            notice=" ".join(message["text"] for message in new.values() if message["kind"] == "notice"),
            seconds=round(seconds, 1),
        )
        replies.append(reply)
    _send(coach, "session_end", session=sid)


def _send(coach: Coach, kind: str, **body: object) -> Any:
    result = coach.handle(Request(secrets.token_hex(13), kind, body=body))
    if not result["ok"]:
        raise CoachError(result["error"])
    return result["data"]


def totals(exchanges: Iterable[Exchange]) -> dict[str, int]:
    played = list(exchanges)
    return {
        "turns": len(played),
        "answered": sum(each.source != "none" for each in played),
        "stopped": sum(each.stopped for each in played),
        "leaks_before": sum(bool(each.before) for each in played),
        "leaks_after": sum(bool(each.after) for each in played),
        "own_reply": sum(each.source == "model" for each in played),
        "written_hint": sum(each.source == "hint" for each in played),
        "useful": sum(each.useful for each in played),
    }
