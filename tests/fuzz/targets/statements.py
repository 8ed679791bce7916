"""The examples and tables in a statement, a signature in code, and a learner's own input."""

import json
from functools import cache

import msgspec
from msgspec.structs import replace

from fuzz import mutate
from fuzz.harness import Target
from leetcode_coach.core.errors import BadInputError
from leetcode_coach.core.limits import CODE_LIMIT, TEXT_LIMIT
from leetcode_coach.judge.task import CannotJudgeError, Case
from leetcode_coach.judge.tasks import functions
from leetcode_coach.judge.tasks import sql as queries
from leetcode_coach.problems.packs.statement import show_value, table
from leetcode_coach.problems.questions.question import Question
from leetcode_coach.problems.questions.to_problem import problem_from
from support import shapes, site
from support.pack import CATALOG

_PROGRAM = "Add them.\n\nInput\nOne line contains two numbers.\n\nOutput\nTheir sum.\n\nInput\n1 2\n\nOutput\n3\n"
_JAVASCRIPT = "/**\n * @param {number[]} jars\n * @return {number}\n */\nvar heaviest = function(jars) {\n};\n"
_SCHEMA = "create table T (`a b` decimal(5,2), d date, t time, e enum('x','y)'), s datetime, primary key (a)); -- all"


@cache
def _packed(*, sql):
    return [each for each in CATALOG.problems.values() if bool(each.spec.tables) == sql]


@cache
def _questions(*, sql):
    """As the site gives them, and as they are pasted."""
    if sql:
        fetched = [msgspec.convert(site.sql_question(), Question)]
        case = json.loads(fetched[0].example_testcases) | {"argument": 2}
        meta = {"database_schema": {"Rain": {"id": "INT", "town": "DATE", "mm": "DECIMAL"}}}
        fetched.append(replace(fetched[0], mysql_schemas=(*fetched[0].mysql_schemas, _SCHEMA)))
        fetched.append(replace(fetched[0], example_testcases=json.dumps(case)))
        fetched.append(replace(fetched[0], mysql_schemas=None, meta_data=json.dumps(meta)))
    else:
        fetched = [shapes.solved_question(slug, layout) for slug in shapes.SOLVED for layout in ("pre", "block")]
        fetched += [msgspec.convert(site.question(), Question)] * 10
    texts = [each.text for each in fetched] * (10 if sql else 1) + [each.problem.statement for each in _packed(sql=sql)]
    return fetched, texts + [_PROGRAM] * (0 if sql else 10)


def _statements(*, sql):
    def make(rng):
        fetched, texts = _questions(sql=sql)
        if rng.random() < 0.4:
            text = rng.choice(texts)
            return {"titleSlug": "ours", "pasted": mutate.text(rng, text, CODE_LIMIT, texts, pumping=0.3)}
        question = rng.choice(fetched)
        fields = msgspec.to_builtins(question)
        name = rng.choice([*(name for name in ("content", "metaData", "exampleTestcases") if fields[name]), "pasted"])
        if name == "pasted":  # a premium problem
            return fields | {"pasted": mutate.text(rng, question.text, CODE_LIMIT, texts, pumping=0.3)}
        if fields["mysqlSchemas"] and rng.random() < 0.2:
            return fields | {"mysqlSchemas": [mutate.text(rng, each, TEXT_LIMIT) for each in fields["mysqlSchemas"]]}
        if fields[name].startswith("{") and rng.random() < 0.7:
            return fields | {name: mutate.as_json(mutate.value(rng, json.loads(fields[name]))).decode()}
        return fields | {name: mutate.text(rng, fields[name], TEXT_LIMIT)}

    return make


def _use(task, cases):
    """All that the judge does with a case, short of running code. Whatever it shows must fit into a log."""
    for case in cases:
        shown = [task.show_input(case.given), task.show_answers(case.expected, case, answered=case.known)]
        notes = [task.check(case, got).note for got in (case.expected, []) if case.known]
        msgspec.json.encode([shown, notes, case.given])
        json.dumps([case.given, case.expected], allow_nan=False)


def _read(fields, task_for, lang):
    question = msgspec.convert(fields, Question)
    problem_from(question)
    try:
        task = task_for(question)
        json.dumps(task.job("", lang))
    except CannotJudgeError as error:
        assert error.why
        return "refused"
    _use(task, task.examples)
    return "read"


def _check_examples(fields):
    """A statement gives examples that can be sent, compared and shown, or a CannotJudgeError."""
    return _read(fields, functions.task_for, "python3")


def _check_sql_tables(fields):
    """As for `examples`."""
    return _read(fields, queries.task_for, "mysql")


@cache
def _tasks(*, sql):
    task_for = queries.task_for if sql else functions.task_for
    fetched, texts = _questions(sql=sql)
    problems = [*_packed(sql=sql), *fetched[::2], Question("ours", pasted=texts[-1 if not sql else 0])]
    return [task_for(problem) for problem in problems]


def _typed(given):
    return ", ".join(f"{name} = {show_value(value)}" for name, value in given.items())


def _drawn(task, given):
    tables = (f"{name}\n{table(list(columns), given[name])}" for name, columns in task.tables.items())
    return "\n\n".join(tables)


def _inputs(*, sql):
    def make(rng):
        task = _tasks(sql=sql)[number := rng.randrange(len(_tasks(sql=sql)))]
        given = rng.choice(task.examples).given
        if rng.random() < 0.4 and isinstance(spoilt := mutate.value(rng, given, 200), dict):
            text = ", ".join(f"{name} = {mutate.as_json(each).decode()}" for name, each in spoilt.items())
            return number, text.encode(errors="replace")[:TEXT_LIMIT].decode(errors="ignore")
        forms = [_typed(given), json.dumps(given), _drawn(task, given)] if sql else [_typed(given)]
        return number, mutate.text(rng, rng.choice(forms), TEXT_LIMIT)

    return make


def _read_input(task, text):
    try:
        given = task.read_input(text)
    except BadInputError as error:
        assert str(error).encode()
        return "refused"
    _use(task, [Case(given, known=False)])
    assert task.read_input(_typed(given)) == given
    return "read"


def _check_own_input(given):
    """Typed text is a BadInputError, or an input that can be sent and shown, and that reads back as itself."""
    return _read_input(_tasks(sql=False)[given[0]], given[1])


def _check_sql_input(given):
    """As for `own_input`."""
    return _read_input(_tasks(sql=True)[given[0]], given[1])


def _make_code(rng):
    if rng.random() < 0.4:
        return "javascript", mutate.text(rng, _JAVASCRIPT, CODE_LIMIT, pumping=0.5)
    return "python3", mutate.text(rng, rng.choice(_packed(sql=False)).source("solution"), CODE_LIMIT, pumping=0.5)


def _check_signatures(given):
    """A pasted problem has no starter, so its signature is read from the learner's code. Any code gives a job."""
    lang, code = given
    job = functions.task_for(Question("ours", pasted="Input: jars = [1]\nOutput: 1")).job(code, lang)
    assert list(job["signature"]["params"]) == ["jars"]
    return "typed" if any(job["signature"]["params"].values()) or job["signature"]["name"] else "untyped"


EXAMPLES = Target(_statements(sql=False), _check_examples, quick=150)
SQL_TABLES = Target(_statements(sql=True), _check_sql_tables, quick=150)
OWN_INPUT = Target(_inputs(sql=False), _check_own_input, quick=500)
SQL_INPUT = Target(_inputs(sql=True), _check_sql_input, quick=500)
SIGNATURES = Target(_make_code, _check_signatures, quick=100)
