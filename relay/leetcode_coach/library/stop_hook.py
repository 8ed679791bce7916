"""A coding agent's Stop hook: it asks for a rewrite of a coaching reply that gives too much away."""

import contextlib
import hashlib
import json
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from leetcode_coach.config import settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.files.textfile import path_of
from leetcode_coach.library import transcript

REWRITES = 2
_LOG = "LEETCODE_COACH_LOG"
_WHY = {
    "name": "names a technique that the learner has not",
    "code": "holds code toward the solution",
    "key": "repeats the answer key",
    "approach": "lays out the method",
    "spoiler": "gives away the problem's tags or hints",
}


def verdict(raw_transcript: str, reply: str) -> str | None:
    """Why the reply must be rewritten, or None. An empty reply stands for the transcript's last."""
    named = os.environ.get(_LOG, "").strip()
    if not named and transcript.SKILL not in raw_transcript:
        return None
    seen = transcript.read(raw_transcript)
    if not (named or seen.coaching) or seen.revealed or seen.rewrites >= REWRITES:
        return None
    # Deferred because the rules take over 100 ms to import, and the hook runs after every reply in every conversation.
    from leetcode_coach.library import session_log
    from leetcode_coach.library.phase_gate import PhaseGate

    reply, no_log = reply or seen.reply, Path(os.devnull)
    try:
        log = path_of(named) if named else seen.session and session_log.log_of(seen.session)
        leaks = PhaseGate(log or no_log).withheld(reply, seen.typed)
    except CoachError:  # with no readable log, the learner counts as having passed no step
        leaks = PhaseGate(no_log).withheld(reply, seen.typed)
    return reason(leak.kind for leak in leaks)


def reason(kinds: Iterable[str]) -> str | None:
    """What the agent is told. The learner sees it too, so it names the kind of leak and never quotes the leak."""
    why = " and ".join(dict.fromkeys(_WHY.get(kind, "gives the approach away") for kind in kinds))
    advice = "Write it again and give less: ask one question that leads there. Do not repeat or point at what you said."
    return f"That coaching reply {why}. {advice}" if why else None


def _decide(call: dict[str, Any]) -> str | None:
    raw, reply = "", call.get("last_assistant_message")
    with contextlib.suppress(OSError, ValueError, TypeError, KeyError):
        data = path_of(call["transcript_path"]).read_bytes()
        raw = data.decode(json.detect_encoding(data), "replace")
    why = verdict(raw, reply.encode(errors="replace").decode() if isinstance(reply, str) else "")
    again = bool(call.get("stop_hook_active"))
    if not (why or again):
        return None
    # The transcript may lag or be unreadable, so rewrites are counted here as well.
    name = hashlib.sha256(ascii(call.get("session_id")).encode()).hexdigest()[:16]
    try:
        tally = settings.load().data_dir / "rewrites" / name
        done = (tally.stat().st_size if tally.exists() else 1) if again else 0
        if not why:
            tally.unlink(missing_ok=True)
        elif done < REWRITES:
            tally.parent.mkdir(parents=True, exist_ok=True)
            tally.write_bytes(b"." * (done + 1))
    except (OSError, CoachError):  # with no way to count, ask for one rewrite only, so that it cannot loop
        return None if again else why
    return why if done < REWRITES else None


def main() -> int:
    """Always returns 0, since the agent takes any other status as a fault or as an order to go on."""
    try:
        if why := _decide(json.loads(sys.stdin.buffer.read())):
            print(json.dumps({"decision": "block", "reason": why}))
    except Exception as error:
        print(f"The reply was not checked: {error if isinstance(error, CoachError) else repr(error)}", file=sys.stderr)
    return 0
