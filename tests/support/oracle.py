"""A scripted author of oracles, and small tasks of our own for it to work on."""

import base64
import json
import pickle
import zlib

from support.models import FakeModel

_JOBS = {
    "doctests": "You write tests for",
    "reference": "You write a slow",
    "bounds": "You write a test of whether",
    "checker": "You write a checker",
    "generator": "You write a generator",
    "solution": ("You write a correct", "You repair"),
    "key": "You write a tutor's key",
}
STARTER = "class Solution:\n    def heaviest(self, jars: List[int]) -> int:\n        "
STATEMENT = "Return the weight of the heaviest jar.\n\nConstraints:\n1 <= jars.length <= 10^5\n1 <= jars[i] <= 10^9"


def block(code, prose=""):
    return f"{prose}\n```python\n{code}\n```"


def code(body):
    return f"{STARTER}{body}\n"


def solution(body, prose=""):
    return block(code(body), prose)


def case(given, expected, why="It is the largest.", confidence="HIGH"):
    return {"input": given, "expected": expected, "why": why, "confidence": confidence}


def doctests(*cases):
    return json.dumps({"cases": cases})


RIGHT = "return max(jars)"
SECOND = "return jars[len(jars) // 2]"
"""Right on both examples, and wrong in general."""
KEY = {
    "brute": "n^2",
    "time": "n",
    "space": "1",
    "tools": ["heap"],
    "summary": "Keep the best so far.",
    "explanation": "No jar is skipped.",
    "idea_hints": ["Think of a talent show.", "Use a heap.", "What must you remember?", "What may you forget?"],
    "code_hints": ["Mind the first jar.", block(code(RIGHT)), "What stays true?", "When does it change?"],
}
JARS = {
    "doctests": doctests(
        case("jars = [7,1]", "7"), case("jars = [2,2,8]", "8"), case("jars = [6,1,2]", "2", "A guess.", "LOW")
    ),
    "reference": solution("return next(a for a in jars if all(a >= b for b in jars))"),
    "bounds": block("def valid(jars):\n    return 1 <= len(jars) <= 10**5 and all(1 <= j <= 10**9 for j in jars)"),
    "generator": block(
        "def generate(rng, size):\n    return {'jars': [rng.randint(1, 9 * size) for _ in range(size)]}"
    ),
    "solution": solution(RIGHT),
    "key": json.dumps(KEY),
    "chat": "What did you try?",
}
SUMS = {
    "doctests": doctests(case("2\n4 4\n", "8"), case("1\n0", "1")),
    "reference": block("input()\ntotal = 0\nfor word in input().split():\n    total += int(word)\nprint(total)"),
    "bounds": block(
        "def valid(stdin):\n    n, *rest = map(int, stdin.split())\n    return n == len(rest) > 0 and min(rest) >= 0"
    ),
    "generator": block(
        "def generate(rng, size):\n"
        "    return {'stdin': f'{size}\\n' + ' '.join(str(rng.randint(0, 9)) for _ in range(size))}"
    ),
    "solution": block("input()\nprint(sum(map(int, input().split())))"),
}


def job_of(body):
    return next((job for job, start in _JOBS.items() if body["messages"][0]["content"].startswith(start)), "chat")


class Author(FakeModel):
    """Answers by what it is asked to write. A list gives its replies in turn, and the last for ever."""

    def __init__(self):
        super().__init__(self._answer)
        self.says = dict(JARS)

    def _answer(self, body):
        reply = self.says[job_of(body)]
        if isinstance(reply, list):
            reply = reply.pop(0) if reply[1:] else reply[0]
        return reply(body) if callable(reply) else reply

    @property
    def env(self):
        names = {"MODELS": "openai", "OPENAI_URL": f"{self.url}/v1", "OPENAI_MODEL": "small"}
        return {f"LEETCODE_COACH_{name}": value for name, value in names.items()}

    def asked(self, job):
        return [self.told(n) for n, body in enumerate(self.requests) if job_of(body) == job]


def cases(*pairs, kind="functional"):
    return json.dumps([{"input": given, "output": output, "testtype": kind} for given, output in pairs])


def packed(value, protocol=None):
    return base64.b64encode(zlib.compress(pickle.dumps(value, protocol))).decode()


def row(name="jars", **fields):
    return {
        "question_id": name,
        "question_content": STATEMENT,
        "starter_code": STARTER,
        "public_test_cases": cases(("[3,9,4]", "9"), ("[5]", "5")),
        "private_test_cases": cases(("[777001,5]", "777001"), ("[1,2,777002]", "777002")),
        "metadata": json.dumps({"func_name": "heaviest"}),
    } | fields


def program_row(name="sums"):
    return row(
        name,
        question_content="Read N, then N whole numbers on one line. Print their sum.",
        starter_code="",
        public_test_cases=cases(("3\n1 2 3\n", "6\n"), ("1\n5\n", "5\n"), kind="stdin"),
        private_test_cases=packed(cases(("2\n777003 1\n", "777004\n"), kind="stdin")),
        metadata="{}",
    )


def task_file(folder, *rows):
    path = folder / "tasks.jsonl"
    path.write_text("".join(f"{each if isinstance(each, str) else json.dumps(each)}\n" for each in rows))
    return path
