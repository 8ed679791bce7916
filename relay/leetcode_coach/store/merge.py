"""Merges a log and its copies into one history. Each of them may hold work that the others lack."""

import heapq
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import TypeVar

from leetcode_coach.store import commits
from leetcode_coach.store.commits import ENDINGS, Line

T = TypeVar("T")
_Key = tuple[str, int]
"""Identifies a commit or a session across copies: its content, and how many identical ones came before it."""
_Session = dict[_Key, list[Line]]
_NO_START = ("", 0)


def merged(log: bytes, copies: Iterable[bytes]) -> bytes:
    """Returns every commit once, grouped by session. The result starts with `log` wherever the order allows."""
    others = [each for each in copies if not log.startswith(each)]
    if not others:
        return log
    sessions = _sessions(log)
    own = _keys(sessions)
    for copy in others:
        sessions = _joined(sessions, _sessions(copy))
    every = _keys(sessions)
    batches = [batch for session in sessions.values() for batch in session.values()]
    if len(every) == len(own):
        return log
    if every[: len(own)] != own:
        return _text(batches)
    return log + b"\n" * (log[-1:] not in b"\n") + _text(batches[len(own) :])


def lacks(log: bytes, other: bytes) -> bool:
    """Whether the other holds a commit that the log does not."""
    return not set(_keys(_sessions(other))) <= set(_keys(_sessions(log)))


def related(log: bytes, other: bytes) -> bool:
    """Whether they share a commit."""
    return not set(_keys(_sessions(other))).isdisjoint(_keys(_sessions(log)))


def _text(batches: list[list[Line]]) -> bytes:
    return b"".join(line.source + b"\n" for batch in batches for line in batch)


def _keys(sessions: dict[_Key, _Session]) -> list[_Key]:
    return [key for session in sessions.values() for key in session]


def _keyed(data: bytes) -> Iterator[tuple[_Key, list[Line]]]:
    """Yields each commit with a key that is made from its content, since an editor may change its bytes."""
    seen: Counter[str] = Counter()
    for batch in commits.read(data):
        name = (batch[0].get("part") and batch[0].text("rid")) or json.dumps(batch, sort_keys=True)
        yield (name, seen[name]), batch
        seen[name] += 1


def _sessions(data: bytes) -> dict[_Key, _Session]:
    sessions: dict[_Key, _Session] = {}
    last, last_is_ours = _NO_START, True
    for key, batch in _keyed(data):
        first = batch[0]
        sid = first.text("sid")
        if sid and (sid, 0) in sessions:
            sessions[sid, 0][key] = batch
            continue
        # The relay's lines in another writer's session bear an id that the relay made up.
        if first["event"] == "session_start" or (sid and first.get("part") and last_is_ours):
            last = (sid, 0) if sid else key
        last_is_ours = last == (sid, 0) or (last_is_ours and last in sessions)
        sessions.setdefault(last, {})[key] = batch
    return sessions


def _joined(ours: dict[_Key, _Session], theirs: dict[_Key, _Session]) -> dict[_Key, _Session]:
    have = set(_keys(ours))
    ranks = {name: _rank(name, side) for side in (theirs, ours) for name in side}
    joined = {}
    for stretch in _stretches(ours, theirs):
        for name in heapq.merge(*stretch, key=ranks.__getitem__):
            mine = ours.get(name, {})
            other = {key: batch for key, batch in theirs.get(name, {}).items() if key in mine or key not in have}
            both = other | mine
            order = [key for first, then in _stretches(mine, other) for key in first + then]
            order.sort(key=lambda key: both[key][0]["event"] != "session_start")
            joined[name] = {key: both[key] for key in order}
    return joined


def _stretches(ours: dict[_Key, T], theirs: dict[_Key, T]) -> Iterator[tuple[list[_Key], list[_Key]]]:
    """The keys of both, in our order: each shared one alone, and between those what only we and only they have."""
    before: dict[_Key, list[_Key]] = {}
    only_theirs: list[_Key] = []
    for key in theirs:
        if key in ours:
            before[key], only_theirs = only_theirs, []
        else:
            only_theirs.append(key)
    only_ours: list[_Key] = []
    for key in ours:
        if key in theirs:
            yield only_ours, before[key]
            yield [key], []
            only_ours = []
        else:
            only_ours.append(key)
    yield only_ours, only_theirs


def _rank(name: _Key, sessions: dict[_Key, _Session]) -> tuple[bool, bool, float]:
    """Orders sessions.

    Lines with no start come first, or they would join the session before them. An unended session comes last, because
    only a log's last session can go on.
    """
    lines = [line for batch in sessions[name].values() for line in batch]
    live = name == next(reversed(sessions)) and not any(line["event"] in ENDINGS for line in lines)
    return name != _NO_START, live, max(map(_time, lines))


def _time(line: Line) -> float:
    try:
        return datetime.fromisoformat(line.text("ts") or "").timestamp()
    except (ValueError, OverflowError):
        return 0
