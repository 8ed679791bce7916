"""What a client needs in order to choose: the sessions, the pack and the toolbox. None of it is a key."""

from leetcode_coach.core.turn import Data
from leetcode_coach.relay.coach import Coach


def sessions(coach: Coach) -> Data:
    """Live sessions and those that ended lately, the most recently active first."""
    return {
        "sessions": [
            {
                "id": session.id,
                "slug": session.start.slug,
                "title": coach.problem(session).title,
                "step": session.current,
                "live": session.live,
                "active_at": session.active_at,
                "warnings": list(log.damage.values()),
            }
            for session, log in coach.shelf.recent()
        ]
    }


def problems(coach: Coach) -> Data:
    """The pack in teaching order, with how far the learner has got in each."""
    catalog, hide = coach.deps.catalog, coach.deps.settings.hide_difficulty
    listed = [
        {
            "slug": slug,
            "number": each.spec.number,
            "title": each.spec.title,
            "difficulty": None if hide else each.spec.difficulty,
            "cluster": each.cluster,
            "status": _status(coach, slug),
        }
        for slug, each in catalog.problems.items()
    ]
    coach.shelf.trim()
    return {"problems": listed, "clusters": {name: each.title for name, each in catalog.clusters.items()}}


def _status(coach: Coach, slug: str) -> str:
    past = [session for log in coach.shelf.logs_of(slug, wait=False) for session in log.sessions.values()]
    if any(session.live for session in past):
        return "live"
    return "done" if any(session.end_reason == "done" for session in past) else "tried" if past else "new"


def toolbox(coach: Coach) -> Data:
    box = coach.deps.box
    entries = [
        {"name": each.name, "aliases": each.aliases, "properties": each.properties, "kind": each.kind}
        for each in box.entries
    ]
    return {"entries": entries, "properties": dict(box.properties)}
