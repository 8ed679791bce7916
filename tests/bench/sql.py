"""Judges right and wrong queries for real SQL problems, both as fetched and as pasted.

Usage: python tests/bench/sql.py QUESTIONS.jsonl, where each line is one of LeetCode's `question` objects.
"""

import sys
from collections import Counter
from pathlib import Path

import msgspec

sys.path.insert(0, str(Path(__file__).parents[1]))

from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from leetcode_coach.problems.questions.question import Question
from support.sql import queries


def main(path):
    questions = msgspec.json.Decoder(Question).decode_lines(Path(path).read_bytes())
    by_number = {question.question_frontend_id: question for question in questions}
    judge, counts = Judge(NativeSandbox()), Counter()
    for query, marks in queries("problems.sql"):
        (number,) = marks - {"wrong"}
        if fetched := by_number.get(number):
            pasted = Question(fetched.title_slug, pasted=fetched.text)
            for how, question in (("fetched", fetched), ("pasted", pasted)):
                run = judge.run(question, query, "mysql")
                counts[how, "wrong" if "wrong" in marks else "right", run.verdict] += 1
                if run.verdict != ("fail" if "wrong" in marks else "pass"):
                    print(number, how, query, run.report, sep="\n", end="\n\n")
    judge.close()
    for (how, kind, verdict), count in sorted(counts.items()):
        print(f"{how:8} {kind:6} {verdict:9} {count}")


if __name__ == "__main__":
    main(*sys.argv[1:])
