"""What a release has made public stays: additions pass, and a removal or an incompatible change fails."""

import json
from dataclasses import make_dataclass
from typing import Literal

import msgspec
import pytest
from cyclopts import App

from release import surface
from release.surface import breaks, of_command, of_python, of_struct

PINNED = json.loads(surface.PIN.read_text("utf-8"))


def test_nothing_that_is_pinned_has_gone_or_changed():
    assert list(breaks(PINNED, surface.current())) == []


def test_every_loss_from_the_pin_is_named():
    for name, promises in PINNED.items():
        assert list(breaks(PINNED, {other: PINNED[other] for other in PINNED.keys() - {name}})) == [f"{name} is gone"]
        for lost in (each for each in promises if not each.startswith(surface.NEEDS)):
            rest = [each for each in promises if each != lost]
            assert list(breaks({name: promises}, {name: rest})) == [f"{name} has lost: {lost}"]


def of_shown(thing):
    return of_python(thing, shown=("slug", "lang", "a", "b"))


def is_compatible(describe, before, after):
    return not list(breaks({"it": list(describe(before))}, {"it": list(describe(after))}))


@pytest.mark.parametrize(
    ("after", "compatible"),
    [
        (lambda slug, lang="py", local=False: None, True),
        (lambda slug=None, lang="py": None, True),
        (lambda name, lang="py": None, False),
        (lambda slug: None, False),
        (lambda slug, lang: None, False),
        (lambda slug, lang="js": None, False),
        (lambda slug, *, lang="py": None, False),
        (lambda slug, /, lang="py": None, False),
        (lambda slug, local=False, lang="py": None, False),
        (lambda slug, lang="py", *, local: None, False),
    ],
)
def test_a_signature(after, compatible):
    assert is_compatible(of_shown, lambda slug, lang="py": None, after) is compatible


@pytest.mark.parametrize(
    ("after", "compatible"),
    [(lambda text: None, True), (lambda reply, other=1: None, True), (lambda x, y: None, False)],
)
def test_a_parameter_that_the_manual_does_not_name_may_be_renamed_or_dropped(after, compatible):
    assert is_compatible(of_shown, lambda reply, timing=None: None, after) is compatible


@pytest.mark.parametrize(
    ("fields", "compatible"), [(["a", "b", ("c", int, 0)], True), (["a"], False), (["b", "a"], False)]
)
def test_a_dataclass(fields, compatible):
    assert is_compatible(of_shown, make_dataclass("It", ["a", "b"]), make_dataclass("It", fields)) is compatible


@pytest.mark.parametrize(
    ("fields", "compatible"),
    [
        ([("mode", Literal["a", "b", "c"]), ("n", int | None, 0), ("more", str, "")], True),
        ([("mode", Literal["a"]), ("n", int, 0)], False),
        ([("mode", Literal["a", "b"]), ("n", str, "")], False),
        ([("mode", Literal["a", "b"]), ("n", int)], False),
        ([("mode", Literal["a", "b"])], False),
    ],
)
def test_a_request(fields, compatible):
    before = msgspec.defstruct("It", [("mode", Literal["a", "b"]), ("n", int, 0)])
    assert is_compatible(of_struct, before, msgspec.defstruct("It", fields)) is compatible


Choice = Literal["a", "b"]


def takes_more(*, lang: Literal["a", "b", "c"] = "a", more: str = ""): ...
def renamed(*, language: Choice = "a"): ...
def takes_less(*, lang: Literal["a"] = "a"): ...
def only_a_flag(*, lang: bool = False): ...
def required(*, lang: Choice): ...


@pytest.mark.parametrize("after", [takes_more, renamed, takes_less, only_a_flag, required])
def test_a_command(after):
    def before(*, lang: Choice = "a"): ...

    assert is_compatible(of_command, App(default_command=before), App(default_command=after)) is (after is takes_more)
