"""What a learner asks for next, going by the views that its client holds. They may be out of date."""

from collections import defaultdict, deque

from support.answers import rows
from support.pack import BOX, CATALOG, right_choice

RESERVED = "missing-number"
"""The run talks to this problem's session itself, to tell when everyone has caught up."""
_MOST_LIVE = 8
GRADE_IT = "grade it"
STALE_CHECK = "0badc0de"

ANSWERS = defaultdict(lambda: defaultdict(list))
"""By slug, then by step and whether it is right."""
for _row in rows("tuning*"):
    ANSWERS[_row["slug"]][_row["step"], _row["label"] == "right"].append(_row["text"])


class Syllabus:
    """A dozen problems at a time, so that sessions meet in the logs. A long run goes through the whole pack."""

    def __init__(self, dice):
        slugs = [slug for slug in CATALOG.problems if slug != RESERVED]
        dice.shuffle(slugs)
        sql = next(slug for slug in slugs if CATALOG.problems[slug].spec.tables)
        self._slugs = deque(dict.fromkeys([*slugs[:6], sql, *slugs]))

    def move_on(self):
        self._slugs.rotate(-10)

    def pick(self, dice):
        return self._slugs[dice.randrange(12)]


class Learner:
    def __init__(self, dice, syllabus, new_request):
        self._dice = dice
        self._syllabus = syllabus
        self._new = new_request
        self._sid = None

    def next_requests(self, views, draft_version):
        """One request, or several that go out without waiting for each other."""
        dice = self._dice
        live = [sid for sid, view in views.items() if _is_live(view) and view["session"]["slug"] != RESERVED]
        lingers = self._sid in views and dice.random() < 0.5  # chat and code still work after `reveal`
        if (self._sid not in live and not lingers) or dice.random() < 0.03:
            if not live or (len(live) < _MOST_LIVE and dice.random() < 0.6):
                self._sid = None
                return self._start()
            self._sid = dice.choice(live)
        count = dice.randint(2, 8) if dice.random() < 0.4 else 1
        return [self._in_session(views[self._sid], draft_version) for _ in range(count)]

    def _start(self):
        dice = self._dice
        slug = self._syllabus.pick(dice)
        manner = dice.choices([{}, {"retest": True}, {"interview": True}], [8, 1, 1])[0]
        start = self._new("session_start", slug=slug, **manner)
        if dice.random() < 0.5:
            return [start]
        ahead = f"start:{start['rid']}"
        answer = self._new("grade_step", session=ahead, step=1, answer=dice.choice(ANSWERS[slug][1, True]))
        return [start, answer, self._new("chat", session=ahead, text=self._remark())]

    def _in_session(self, view, draft_version):
        dice, sid = self._dice, view["session"]["id"]
        weights = {"step": 15, "chat": 50, "hint": 9, "draft": 11, "code": 4, "stray": 2, "force": 3, "leave": 1}
        weights |= {"answer in chat": 5, "choice": 50 * bool(view["check"]), "yes": 50 * bool(view["offer"])}
        match dice.choices(list(weights), list(weights.values()))[0]:
            case "step":
                return self._step(view, view["step"])
            case "stray":
                return self._step(view, dice.randint(1, 5))
            case "chat":
                return self._new("chat", session=sid, text=self._remark() if dice.random() < 0.97 else " ")
            case "answer in chat":
                texts = ANSWERS[view["session"]["slug"]][view["step"], True]
                return self._new("chat", session=sid, text=dice.choice(texts or ["no idea where to start"]))
            case "yes":
                return self._new("chat", session=sid, text=GRADE_IT)
            case "choice":
                return self._choice(view)
            case "hint":
                return self._new("hint", session=sid)
            case "draft":
                return self._new("draft_save", session=sid, code=self._remark(), base=draft_version(sid))
            case "code":
                return self._step(view, 4)
            case "force":
                return self._new("grade_step", session=sid, step=view["step"], force=True, dispute=dice.random() < 0.5)
        kind, body = dice.choice([("reveal", {}), ("chat", {"text": "reveal"}), ("session_end", {})])
        return self._new(kind, session=sid, **body)

    def _step(self, view, step):
        dice, sid, slug = self._dice, view["session"]["id"], view["session"]["slug"]
        right = dice.random() < 0.55
        if view["steps"][step - 1]["can_force"] and dice.random() < 0.5:
            return self._new("grade_step", session=sid, step=step, force=True)
        if step == 4:
            verdict = "pass" if right else dice.choice(["fail", "fail", "error", "unjudged"])
            return self._new("run_code", session=sid, code=f"answer({dice.getrandbits(48)}) # {verdict}")
        if step == 2 and dice.random() < 0.5:  # two answers that the rules cannot place lead to a check
            return self._new("grade_step", session=sid, step=2, answer=self._remark())
        if step == 3:
            picks = CATALOG.problems[slug].problem.key.best[0].entries if right else [dice.choice(BOX.entries).name]
            return self._new("grade_step", session=sid, step=3, picks=list(picks))
        return self._new("grade_step", session=sid, step=step, answer=dice.choice(ANSWERS[slug][step, right]))

    def _choice(self, view):
        dice, at = self._dice, {"session": view["session"]["id"], "step": view["step"]}
        choice = right_choice(view) if dice.random() < 0.5 else dice.randrange(4)
        match dice.choice(["by place", "by place", "by letter", "in chat", "stale"]):
            case "by place":
                return self._new("grade_step", **at, choice=choice, check=view["check_id"])
            case "by letter":
                return self._new("grade_step", **at, answer="ABCD"[choice])
            case "in chat":
                return self._new("chat", session=at["session"], text="ABCD"[choice])
        return self._new("grade_step", **at, choice=choice, check=STALE_CHECK)

    def _remark(self):
        """Each is unlike any other. Some hold a character at which careless readers split lines."""
        return f"I wonder about {self._dice.getrandbits(48)}{self._dice.choice(['', '', ' é', chr(0x2028) + 'too'])}"


def _is_live(view):
    return view["session"]["ended"] is None
