"""How the judge fares on recorded questions: `shapes.py FILE.jsonl [-v]`, with a GraphQL `question` on each line.

Generated solutions give the statement's own answers, so they test the plumbing and not the reading of those answers.
The written ones in tests/data/shapes/ test both.
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

import msgspec

sys.path.insert(0, str(Path(__file__).parents[1]))

from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from leetcode_coach.judge.task import CannotJudgeError
from leetcode_coach.judge.tasks.functions import task_for
from leetcode_coach.judge.tasks.functions.examples import listed_inputs
from leetcode_coach.problems.questions.question import Question
from leetcode_coach.problems.questions.sql_detection import is_sql
from support.echo import echo, spoilt
from support.shapes import SOLVED

LANGUAGES = ("python3", "javascript")


def outcomes(question, judge):
    """Yields what was measured, what came of it, and whether that is as it should be."""
    try:
        task = task_for(question)
    except CannotJudgeError as error:
        yield f"task, {question.category_title}", error.why.split(".")[0], question.category_title != "Algorithms"
        return
    yield f"task, {question.category_title}", "built", True
    listed = listed_inputs(question.example_testcases or "", task.shape.signature)
    lined_up = [case.given for case in task.examples if case.known] == listed
    yield "examples with an answer, against exampleTestcases", "the same" if lined_up else "differ", lined_up
    pasted = Question(question.title_slug, pasted=question.text)
    for lang in set(LANGUAGES) & set(task.shape.languages):
        if code := echo(task, lang):
            yield f"generated, {lang}", (verdict := judge.run(question, code, lang).verdict), verdict == "pass"
            verdict = judge.run(question, echo(task, lang, spoilt), lang).verdict
            yield f"generated with one item changed, {lang}", verdict, verdict == "fail"
        if code := SOLVED.get(question.title_slug, {}).get(lang):
            yield f"written, {lang}", (verdict := judge.run(question, code, lang).verdict), verdict == "pass"
    if "python3" in task.shape.languages and (code := echo(task, "python3")):
        verdict = judge.run(pasted, code, "python3").verdict
        yield "generated, on the statement pasted with no metaData", verdict, verdict == "pass"


def main(path, verbose=False):
    questions = [msgspec.json.decode(line, type=Question) for line in Path(path).read_bytes().splitlines()]
    judge, counts = Judge(NativeSandbox()), defaultdict(Counter)
    for question in questions:
        if question.content and not is_sql(question):
            for what, outcome, fine in outcomes(question, judge):
                counts[what][outcome] += 1
                if verbose and not fine:
                    print(f"{question.title_slug}: {what}: {outcome}")
    judge.close()
    for what, count in sorted(counts.items()):
        print(f"{what}: {', '.join(f'{n} {outcome}' for outcome, n in count.most_common())}")


if __name__ == "__main__":
    main(sys.argv[1], "-v" in sys.argv)
