"""The LeetCode client, against a stand-in at the wire."""

import time

import pytest

from leetcode_coach.core.errors import SiteError
from leetcode_coach.integrations.leetcode.client import GAP, Accepted, Site
from support.site import FakeSite, premium, question


@pytest.fixture
def site():
    with FakeSite(question()) as fake:
        yield fake


def reason_of(call, *args):
    with pytest.raises(SiteError) as caught:
        call(*args)
    return caught.value.reason


def test_a_question_comes_whole(site):
    assert Site(site.url).question("heaviest-jar") == question()


def test_an_unknown_slug_is_none_and_a_premium_one_has_no_content(site):
    site.questions["locked"] = premium(question("locked"))
    assert Site(site.url).question("no-such") is None
    assert Site(site.url).question("locked") == premium(question("locked"))


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("throttled", "throttled"),
        ("too_many", "throttled"),
        ((200, {"data": {"question": None}, "errors": [{"message": "Too many requests"}]}), "throttled"),
        ("blocked", "blocked"),
        ("challenged", "blocked"),
        ("down", "unavailable"),
        ("schema", "schema"),
        ("portal", "bad_reply"),
        ("huge", "bad_reply"),
        ((404, {"detail": "Not found"}), "bad_reply"),
        ((200, {"data": {"question": [1]}}), "bad_reply"),
        ((200, []), "bad_reply"),
        ("offline", "offline"),
    ],
)
def test_each_failure_has_its_reason(site, fault, reason):
    site.fault = fault
    assert reason_of(Site(site.url).question, "heaviest-jar") == reason


def test_a_reply_that_drips_is_given_up(site):
    site.fault = "slow"
    assert reason_of(Site(site.url, timeout=0.3).question, "heaviest-jar") == "offline"


def test_an_address_that_is_no_web_address_names_the_setting():
    with pytest.raises(SiteError, match="leetcode_url"):
        Site("graphql").question("heaviest-jar")


def test_a_field_that_left_the_schema_is_done_without(site):
    site.gone = {"mysqlSchemas", "topicTags"}
    assert set(question()) - set(Site(site.url).question("heaviest-jar")) == site.gone


def test_calls_keep_their_distance_across_clients(site):
    began = time.monotonic()
    for _ in range(2):
        Site(site.url).question("heaviest-jar")
    assert site.times[1] - began >= GAP


def test_accepted_times_are_milliseconds_and_newest_first(site):
    site.accept("old", 1_700_000_000_000)
    site.accept("new", 1_700_000_060_000)
    expected = [Accepted("new", 1_700_000_060_000), Accepted("old", 1_700_000_000_000)]
    assert Site(site.url).recent_accepted("me") == expected


@pytest.mark.parametrize("fault", ["throttled", "unknown_user", "private"])
def test_no_list_is_never_taken_for_an_empty_one(site, fault):
    site.fault = fault
    assert reason_of(Site(site.url).recent_accepted, "me") == fault


def test_a_number_is_found_even_when_its_search_is_crowded(site):
    site.questions = {f"p{n}": question(f"p{n}", n, title="Cut 70 Ways") for n in range(1, 90)}
    assert Site(site.url).numbered(70).title_slug == "p70"
