"""Keys in which each check has another right option. What a learner sees before choosing must not change with that."""

from dataclasses import replace
from functools import cache

from msgspec import structs

from support.pack import CATALOG


def _turned(check):
    first, *rest = check.wrong
    return structs.replace(check, right=first.text, wrong=(*rest, structs.replace(first, text=check.right)))


@cache
def problem(slug):
    real = CATALOG.problems[slug].problem
    return replace(real, key=structs.replace(real.key, checks=tuple(map(_turned, real.key.checks))))


def check(slug, check_id):
    """None if the id itself changes with the right option."""
    return next((each for each in problem(slug).key.checks if each.id == check_id), None)
