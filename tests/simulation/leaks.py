"""Looks through all that leaves the relay for any six words in a row of a key, a hint or a solution, and for any
sign of a check's right option."""

import contextlib
import re
from functools import cache, lru_cache

import msgspec

from leetcode_coach.core.check import lettered, shuffled
from simulation import blind
from simulation.learner import ANSWERS
from support.pack import BOX, CATALOG

_WORDS = 6
_WHY = "what breaks"


def _phrases(text):
    """Within a paragraph: the end of one and the start of the next can spell a phrase by chance."""
    for paragraph in re.sub(r"\\+n", "\n", text.lower()).split("\n\n"):
        words = re.findall(r"[a-z0-9]+", paragraph)
        yield from zip(*(words[n:] for n in range(_WORDS)), strict=False)


def _parts(problem):
    key = problem.key
    yield "solution", problem.solution
    for text in (key.explanation, key.rule.text, key.shape.text if key.shape else ""):
        yield "key", text
    for approach in key.approaches:
        yield "key", approach.summary
        yield "key", approach.why
    for check in key.checks:
        for text in (check.question, *check.options):
            yield f"check {check.id}", text
        for wrong in check.wrong:
            for text in (wrong.why, *wrong.says):  # a belief is quoted along with what breaks it
                yield _why(check.id, wrong.text), text
    for cue in key.cues:
        yield "cues", cue
    for ladder in ("idea", "code"):
        for rung, text in enumerate(getattr(key.hints, ladder)):
            yield f"{ladder} hint H{rung}", text


def _why(check_id, option):
    return f"{_WHY} {check_id}: {option.replace('`', '')}"


def _open_texts(problem):
    """What a learner is shown or asked at any time, or types."""
    key = problem.key
    yield from (problem.statement, *problem.starters.values(), *msgspec.structs.astuple(key.prompts))
    yield from (point.ask for point in key.points)
    yield from (point.about for point in key.postmortem.points)
    yield from (text for texts in ANSWERS[problem.slug].values() for text in texts)


@cache
def _secrets():
    """From a phrase to each (slug, part) that holds it."""
    problems = [each.problem for each in CATALOG.problems.values()]
    texts = [*BOX.properties.values(), *(text for problem in problems for text in _open_texts(problem))]
    public = {phrase for text in texts for phrase in _phrases(text)}
    secrets = {}
    for problem in problems:
        for part, text in _parts(problem):
            for phrase in set(_phrases(text)) - public:
                secrets.setdefault(phrase, set()).add((problem.slug, part))
    return secrets


@lru_cache(maxsize=20_000)
def secrets_in(text):
    """For each secret phrase in a text, those who hold it; and one such phrase of theirs."""
    secrets = _secrets()
    return {frozenset(secrets[phrase]): " ".join(phrase) for phrase in _phrases(text) if phrase in secrets}


class Leaks:
    def __init__(self, record, logs):
        self._record = record
        self._logs = logs
        _secrets()

    def scan(self, value, where, sid=None):
        """`sid` is the session that the value is about. With none, nothing in it may be secret."""
        data = value if isinstance(value, str) else msgspec.json.encode(value).decode()
        self._record.counts["check: bytes searched for secrets"] += len(data)
        for text in data.split('"'):  # each string on its own, since most have been seen before
            if len(text) >= 2 * _WORDS - 1:
                for holders, phrase in secrets_in(text).items():
                    self._sighted(holders, phrase, where, sid)

    def scan_result(self, data, where, rid):
        """A result may hold what its own session has opened. The logs tell which that is, even for `start:RID`."""
        if secrets_in(data) and rid not in self._logs.commits:
            self._logs.read_all()
        commits = self._logs.commits.get(rid)
        self.scan(data, where, commits[0].sid if commits else None)

    def look_at(self, view):
        """An open check must look just as it would if another of its options were the right one."""
        if not (view and view["check"]):
            return
        sid, slug = view["session"]["id"], view["session"]["slug"]
        check, feedback = blind.check(slug, view["check_id"]), view["steps"][view["step"] - 1]["last"]["feedback"]
        unmarked = check and {"question": check.question, "options": shuffled(check, sid)}
        if view["check"] != unmarked or (check.question in feedback and not feedback.endswith(lettered(check, sid))):
            self._record.violate("unmarked", f"session {sid} shows {view['check']} and {feedback!r}")
        self._record.counts["check: an open check against one with another right option"] += 1

    def _sighted(self, holders, phrase, where, sid):
        if sid and not self._is_open(holders, sid):
            for slug in {slug for slug, _ in holders}:
                with contextlib.suppress(FileNotFoundError):
                    self._logs.read(_file_of(sid, slug))
        if sid and self._is_open(holders, sid):
            self._record.counts["check: a secret seen after it was opened"] += 1
        else:
            broken = "unmarked" if all(part.startswith(_WHY) for _, part in holders) else "secret"
            self._record.violate(broken, f'{where} of session {sid} holds "{phrase}", from {sorted(holders)}')

    def _is_open(self, holders, sid):
        """A hint opens with its rung, the key with the end of step 5, and both key and solution with `reveal`.

        A check opens when it is asked. What breaks a wrong option opens when that is chosen, or stated unasked.
        """
        if not (session := self._logs.sessions.get(sid)):
            return False
        opened = session.hints | ({"key"} if session.finished == 5 else set())
        opened |= {f"check {each}" for each in session.asked} | {_why(*each) for each in session.chosen}
        opened |= {
            _why(check.id, wrong.text)
            for check in CATALOG.problems[session.slug].problem.key.checks
            for wrong in check.wrong
            if wrong.says and any(wrong.why in feedback for feedback in session.refutations)
        }
        request = self._record.requests.get(session.revealed_by)
        if request and "reveal" in (request["kind"], request["body"].get("text")):
            opened |= {"key", "solution"}
        return any(part in opened and slug == session.slug for slug, part in holders)


def _file_of(sid, slug):
    return f"{sid[:4]}-{sid[4:6]}-{sid[6:8]}-{slug}.jsonl"
