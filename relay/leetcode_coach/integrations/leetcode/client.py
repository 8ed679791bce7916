"""The LeetCode client: a question, a search of the question list, and a user's latest Accepted."""

import json
import re
import threading
import time
from dataclasses import dataclass
from typing import Any

import msgspec

from leetcode_coach.core.errors import SiteError
from leetcode_coach.integrations import http

Json = dict[str, Any]

GAP = 0.5
"""Seconds from one call to the next. The site announces no limit, and this is what other clients keep."""
LARGEST = 4 * 1024 * 1024

_NEEDED = ("titleSlug", "title", "content", "isPaidOnly")
_WANTED = (
    *("questionId", "questionFrontendId", "difficulty", "categoryTitle", "topicTags { name slug }"),
    *("codeSnippets { lang langSlug code }", "exampleTestcases", "sampleTestCase", "metaData", "hints", "mysqlSchemas"),
)
_QUESTION = "query question($titleSlug: String!) { question(titleSlug: $titleSlug) { %s } }"
_LIST = """query questionList($skip: Int, $limit: Int, $filters: QuestionListFilterInput) {
  questionList(categorySlug: "", skip: $skip, limit: $limit, filters: $filters) {
    data { questionFrontendId title titleSlug }
  }
}"""
_ACCEPTED = """query recentAcSubmissionList($username: String!, $limit: Int!) {
  recentAcSubmissionList(username: $username, limit: $limit) { id title titleSlug timestamp }
}"""
_PAGE = 50
_THROTTLED = "LeetCode is throttling requests. Wait a minute and try again."

_pacing_lock = threading.Lock()
_free_at: dict[str, float] = {}
"""When each URL may next be called. Every client in this process shares it."""


@dataclass(frozen=True)
class Accepted:
    slug: str
    at: int


class Listed(msgspec.Struct, frozen=True, rename="camel"):
    title_slug: str
    title: str
    question_frontend_id: str


class _Submission(msgspec.Struct, rename="camel"):
    title_slug: str
    timestamp: int


class _SchemaError(SiteError):
    def __init__(self, said: str) -> None:
        detail = " ".join(said.split())[:200]
        super().__init__("schema", f"LeetCode's API has changed ({detail}). Look for an update of leetcode-coach.")
        self.gone = set(re.findall(r"""field ["'](\w+)""", said))


class Site:
    """Every call raises SiteError when it gets no usable answer.

    The reasons: `offline`, `blocked`, `throttled`, `unavailable`, `schema`, `bad_reply`, `unknown_user`, `private`.
    """

    def __init__(self, url: str, timeout: float = 10) -> None:
        self._url, self._timeout = url, timeout

    def question(self, slug: str) -> Json | None:
        """Returns None when there is no such problem."""

        def ask(wanted: tuple[str, ...]) -> object:
            return self._call("question", _QUESTION % " ".join(_NEEDED + wanted), titleSlug=slug)

        try:
            found = ask(_WANTED)
        except _SchemaError as error:  # the statement is worth having without a field that has gone
            left = tuple(field for field in _WANTED if field.split()[0] not in error.gone)
            if left == _WANTED:
                raise
            found = ask(left)
        return None if found is None else dict(_typed(found, Json))

    def search(self, words: str) -> list[Listed]:
        return self._listed(0, {"searchKeywords": words})

    def numbered(self, number: int) -> Listed | None:
        """Finds a problem by the number shown on the site, which is not its `questionId`."""

        def among(rows: list[Listed]) -> Listed | None:
            return next((row for row in rows if row.question_frontend_id == str(number)), None)

        # A search for "2" may fill its page with other problems, but the whole list is in the order of the numbers.
        return among(self.search(str(number))) or among(self._listed(max(0, number - _PAGE + 10), {}))

    def recent_accepted(self, username: str) -> list[Accepted]:
        """Newest first, and at most 20: a problem that is absent may still have been solved."""
        rows = self._call("recentAcSubmissionList", _ACCEPTED, username=username, limit=20)
        if rows is None:
            raise SiteError("private", f"LeetCode gave no list for {username}. Check that the profile is public.")
        return [Accepted(row.title_slug, row.timestamp * 1000) for row in _typed(rows, list[_Submission])]

    def _listed(self, skip: int, filters: Json) -> list[Listed]:
        page = self._call("questionList", _LIST, skip=skip, limit=_PAGE, filters=filters)
        if page is None:
            raise SiteError("throttled", _THROTTLED)
        return list(_typed(_typed(page, Json).get("data"), list[Listed]))

    def _call(self, field: str, query: str, **variables: object) -> object:
        with _pacing_lock:
            start = max(time.monotonic(), _free_at.get(self._url, 0))
            _free_at[self._url] = start + GAP
        time.sleep(max(0, start - time.monotonic()))
        body = json.dumps({"operationName": field, "query": query, "variables": variables}).encode()
        return _answer(field, *_post(self._url, body, self._timeout))


def _post(url: str, body: bytes, timeout: float) -> tuple[int, bytes]:
    headers = {"Content-Type": "application/json", "Referer": "https://leetcode.com/"}
    try:
        with http.request("POST", url, body, headers, seconds=timeout) as response:
            return response.status, response.read(LARGEST)
    except http.HttpError as error:
        if error.failure == "too_large":
            raise SiteError("bad_reply", "LeetCode's reply was over 4 MiB. Check `leetcode_url`.") from error
        if error.failure == "invalid":
            raise SiteError("offline", f"The setting `leetcode_url` must be a web address, not {url!r}.") from error
        advice = f"I cannot reach LeetCode ({error}), so you may be offline. Check the connection and try again."
        raise SiteError("offline", advice) from error


def _answer(field: str, status: int, body: bytes) -> object:
    try:
        reply = msgspec.json.decode(body, type=Json)
    except (ValueError, msgspec.DecodeError, RecursionError):
        reply = None
    if status == 429:
        raise SiteError("throttled", _THROTTLED)
    if status in (401, 403) or (reply is None and b"Just a moment" in body):
        raise SiteError("blocked", "LeetCode blocked the request. Try again later, or from another network.")
    if status >= 500:
        raise SiteError("unavailable", f"LeetCode is not answering (HTTP {status}). Try again later.")
    if reply is None:
        raise _unreadable()
    errors = reply.get("errors")
    said = " ".join(str(e.get("message") if isinstance(e, dict) else e) for e in errors) if type(errors) is list else ""
    if "user does not exist" in said.lower():
        raise SiteError("unknown_user", "LeetCode has no user of that name. Check the setting `username`.")
    data = reply.get("data")
    if status == 400 and said and not data:
        raise _SchemaError(said)
    if status != 200:
        raise _unreadable()
    # Null beside an error says that the lookup failed, not that it found nothing.
    if not isinstance(data, dict) or field not in data or (data[field] is None and said and "not exist" not in said):
        raise SiteError("throttled", _THROTTLED)
    return data[field]


def _typed(value: object, into: Any) -> Any:
    try:
        return msgspec.convert(value, into, strict=False)
    except msgspec.ValidationError as error:
        raise _unreadable() from error


def _unreadable() -> SiteError:
    advice = "LeetCode's reply made no sense. Check `leetcode_url`, and whether this network wants you to sign in."
    return SiteError("bad_reply", advice)
