"""Bugs that the simulation must find. Each is put into the relay's process alone, by wrapping one of its functions.

A function that is gone fails the start, and one that is no longer called fails the plant's test.
"""

import itertools
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from leetcode_coach.core.session import view
from leetcode_coach.engine.replay import Replay
from leetcode_coach.integrations.firebase.database import Database
from leetcode_coach.relay.event_stream import EventStream
from leetcode_coach.store.log import Log


class Plant(NamedTuple):
    invariant: str
    plant: Callable[[], None]


PLANTS = {}


def _breaks(invariant):
    return lambda plant: PLANTS.setdefault(plant.__name__, Plant(invariant, plant))


def _in_place_of(owner, name):
    real = getattr(owner, name)
    return lambda bug: setattr(owner, name, lambda *args, **options: bug(real, *args, **options))


def _every(nth):
    return itertools.cycle([False] * (nth - 1) + [True]).__next__


@_breaks("once")
def a_resent_request_is_not_recognised():
    _in_place_of(Replay, "take")(lambda real, replay, state, *_: real(replay, state, None, None))


@_breaks("kept")
def a_result_is_given_without_the_write():
    now = _every(20)
    _in_place_of(Log, "append")(lambda real, log, *args: True if log.last and now() else real(log, *args))


@_breaks("agreed")
def the_feed_drops_a_change():
    now = _every(10)
    _in_place_of(EventStream, "_add")(lambda real, *args: None if now() else real(*args))


@_breaks("agreed")
def the_mirror_drops_a_message():
    @_in_place_of(Database, "update")
    def _(real, database, values):
        real(database, {path: value for path, value in values.items() if not path.endswith("/m0003")})


@_breaks("secret")
def the_view_holds_the_key_at_the_last_step():
    @_in_place_of(view, "view")
    def _(real, session, problem, *args, **options):
        shown = real(session, problem, *args, **options)
        return shown | {"prompt": problem.key.explanation} if session.live and session.current == 5 else shown


@_breaks("secret")
def the_offline_pack_holds_a_solution():
    @_in_place_of(view, "preview")
    def _(real, problem, **options):
        shown = real(problem, **options)
        return replace(shown, starters={"python3": problem.solution}) if problem.slug == "coin-change" else shown


@_breaks("unmarked")
def the_right_option_comes_first():
    _in_place_of(view, "shuffled")(lambda _, check, seed: list(check.options))


@_breaks("unmarked")
def the_view_says_what_breaks_each_wrong_option():
    @_in_place_of(view, "view")
    def _(real, session, problem, *args, **options):
        whys = [wrong.why for check in problem.key.checks if check.id == session.check for wrong in check.wrong]
        return real(session, problem, *args, **options) | ({"prompt": " ".join(whys)} if whys else {})
