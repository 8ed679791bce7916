"""A stand-in for LeetCode's GraphQL endpoint on loopback, and questions of our own in its markup."""

import json
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

CONTENT = """\
<p>A shelf holds jars of weights <code>jars</code>. Return <em>the weight of the <strong>heaviest</strong> jar</em>.</p>

<p>&nbsp;</p>
<p><strong class="example">Example 1:</strong></p>

<pre>
<strong>Input:</strong> jars = [3,9,4]
<strong>Output:</strong> 9
<strong>Explanation:</strong> The 2<sup>nd</sup> jar outweighs the others.
</pre>

<p><strong class="example">Example 2:</strong></p>

<pre>
<strong>Input:</strong> jars = [5]
<strong>Output:</strong> 5
</pre>

<p>&nbsp;</p>
<p><strong>Constraints:</strong></p>

<ul>
\t<li><code>1 &lt;= jars.length &lt;= 10<sup>5</sup></code></li>
\t<li><code>1 &lt;= jars[i] &lt;= 10<sup>9</sup></code></li>
</ul>
"""
SOLUTION = "class Solution:\n    def heaviest(self, jars: List[int]) -> int:\n        return max(jars)\n"
SQL_CONTENT = """\
<p>Table: <code>Rain</code></p>

<pre>
+-------------+---------+
| Column Name | Type    |
+-------------+---------+
| id          | int     |
| town        | varchar |
| mm          | int     |
+-------------+---------+
</pre>

<p>Report how much rain fell on each town, in <strong>any order</strong>.</p>

<p><strong class="example">Example 1:</strong></p>

<pre>
<strong>Input:</strong>
Rain table:
+----+------+----+
| id | town | mm |
+----+------+----+
| 1  | Ayr  | 4  |
| 2  | Ayr  | 3  |
+----+------+----+
<strong>Output:</strong>
+------+----------+
| town | total_mm |
+------+----------+
| Ayr  | 7        |
+------+----------+
</pre>
"""


def tags(*names):
    return [{"name": name, "slug": "-".join(re.findall(r"\w+", name.lower()))} for name in names]


def question(slug="heaviest-jar", number=9001, **fields):
    """A free algorithm problem that `SOLUTION` solves. `fields` are in the site's spelling."""
    starters = {
        "python3": "class Solution:\n    def heaviest(self, jars: List[int]) -> int:\n        ",
        "javascript": "var heaviest = function(jars) {\n    \n};",
        "rust": "impl Solution {\n    pub fn heaviest(jars: Vec<i32>) -> i32 {\n        \n    }\n}",
    }
    meta = {"name": "heaviest", "params": [{"name": "jars", "type": "integer[]"}], "return": {"type": "integer"}}
    return {
        "questionId": str(number + 100),
        "questionFrontendId": str(number),
        "title": slug.replace("-", " ").title(),
        "titleSlug": slug,
        "content": CONTENT,
        "isPaidOnly": False,
        "difficulty": "Easy",
        "categoryTitle": "Algorithms",
        "topicTags": tags("Array", "Heap (Priority Queue)"),
        "codeSnippets": [{"lang": lang.title(), "langSlug": lang, "code": code} for lang, code in starters.items()],
        "exampleTestcases": "[3,9,4]\n[5]",
        "sampleTestCase": "[3,9,4]",
        "metaData": json.dumps(meta),
        "hints": ["Lift <b>every</b> jar."],
        "mysqlSchemas": [],
    } | fields


def sql_question(slug="rain-by-town", number=9002, **fields):
    create = "Create table If Not Exists Rain (id int, town varchar(20), mm int)"
    case = json.dumps({"headers": {"Rain": ["id", "town", "mm"]}, "rows": {"Rain": [[1, "Ayr", 4], [2, "Ayr", 3]]}})
    own = {
        "content": SQL_CONTENT,
        "categoryTitle": "Database",
        "topicTags": tags("Database"),
        "codeSnippets": [{"lang": "MySQL", "langSlug": "mysql", "code": "# Your query\n"}],
        "exampleTestcases": case,
        "sampleTestCase": case,
        "metaData": json.dumps({"mysql": [create], "database": True}),
        "hints": [],
        "mysqlSchemas": [create],
    }
    return question(slug, number, **own | fields)


def premium(record):
    """As someone with no subscription gets it."""
    return record | {"isPaidOnly": True, "content": None, "codeSnippets": None}


_CHALLENGE = "<html><head><title>Just a moment...</title></head></html>"
FAULTS = {
    "throttled": (200, {"data": None}),
    "too_many": (429, "slow down"),
    "blocked": (403, _CHALLENGE),
    "challenged": (503, _CHALLENGE),
    "down": (502, "Bad Gateway"),
    "schema": (400, {"errors": [{"message": 'Cannot query field "content" on type "QuestionNode".'}]}),
    "portal": (200, "<html>Sign in to this network</html>"),
    "huge": (200, " " * 5_000_000),
    "unknown_user": (200, {"errors": [{"message": "That user does not exist."}], "data": None}),
    "private": (200, {"data": {"recentAcSubmissionList": None}}),
}


class FakeSite:
    """`fault` is None, a key of `FAULTS`, a (status, body), "offline" (it hangs up) or "slow" (it drips)."""

    def __init__(self, *questions):
        self.questions = {each["titleSlug"]: each for each in questions}
        self.fault = None
        self.calls = []
        """(operation, variables). The operations: question, questionList and recentAcSubmissionList."""
        self.times = []
        self.gone = set()
        """Fields that have left the schema."""
        self._accepted = []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.site = self
        self._server.handle_error = lambda *_: None  # a client may hang up on a long or slow reply
        self.url = f"http://127.0.0.1:{self._server.server_port}/graphql"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def accept(self, slug, at_ms):
        self._accepted.append((at_ms, slug))

    def answer(self, query, variables):
        operation = re.search(r"\{\s*(\w+)", query)[1]
        self.calls.append((operation, variables))
        self.times.append(time.monotonic())
        if self.fault:
            return FAULTS.get(self.fault, (200, "")) if isinstance(self.fault, str) else self.fault
        asked = set(re.findall(r"\w+", query))
        if gone := asked & self.gone:
            return 400, {"errors": [{"message": f'Cannot query field "{name}" on type "Node".'} for name in gone]}

        def selected(record):
            return record and {name: value for name, value in record.items() if name in asked}

        if operation == "question":
            found = selected(self.questions.get(variables["titleSlug"]))
        elif operation == "questionList":
            words = variables["filters"].get("searchKeywords", "").lower()
            rows = sorted(self.questions.values(), key=lambda each: int(each["questionFrontendId"]))
            rows = [each for each in rows if words in f"{each['questionFrontendId']}. {each['title']}".lower()]
            found = {"data": [selected(each) for each in rows[variables["skip"] :][: variables["limit"]]]}
        else:
            found = [
                {"id": str(at), "title": slug, "titleSlug": slug, "timestamp": str(at // 1000)}
                for at, slug in sorted(self._accepted, reverse=True)[: min(20, variables["limit"])]
            ]
        return 200, {"data": {operation: found}}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        site, request = self.server.site, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        status, body = site.answer(request["query"], request["variables"])
        if not (self.headers["Referer"] and self.headers["User-Agent"]):
            status, body = FAULTS["blocked"]
        if site.fault == "offline":
            return
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if isinstance(body, str) else "application/json")
        self.end_headers()
        while site.fault == "slow":
            self.wfile.write(b" ")
            time.sleep(0.05)
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def log_message(self, *_):
        pass
