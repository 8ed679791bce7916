"""A pack problem in the shape of LeetCode's `question`, for programs that know only that shape."""

import json
from typing import Any

from markdown_it import MarkdownIt

from leetcode_coach.core.languages import LANGUAGES
from leetcode_coach.problems.packs.catalog import PackProblem
from leetcode_coach.problems.packs.spec import Input, Spec
from leetcode_coach.problems.packs.statement import show_value
from leetcode_coach.problems.questions.question import Question, Snippet, Tag
from leetcode_coach.problems.reference import slugify

_LABELS = {name: each.label for name, each in LANGUAGES.items()} | {"python3": "Python3"}  # as LeetCode spells it


def question_from(packed: PackProblem) -> Question:
    spec, problem = packed.spec, packed.problem
    cases = [_case(example.decoded()[0], spec) for example in spec.examples]
    schemas = tuple(
        f"Create table If Not Exists {table} ({', '.join(f'{name} {kind}' for name, kind in columns.items())})"
        for table, columns in spec.tables.items()
    )
    return Question(
        packed.slug,
        spec.title,
        question_frontend_id=str(spec.number) if spec.number else None,
        content=MarkdownIt("js-default").render(problem.statement),
        difficulty=spec.difficulty,
        category_title="Database" if spec.tables else "Algorithms",
        topic_tags=tuple(Tag(name, slugify(name)) for name in spec.tags),
        code_snippets=tuple(Snippet(_LABELS[lang], lang, code) for lang, code in problem.starters.items()),
        example_testcases="\n".join(cases),
        sample_test_case=cases[0],
        meta_data=json.dumps(_meta(spec, schemas)),
        hints=(),
        mysql_schemas=schemas,
    )


def _case(given: Input, spec: Spec) -> str:
    if spec.tables:
        return show_value({"headers": {table: list(columns) for table, columns in spec.tables.items()}, "rows": given})
    return "\n".join(show_value(given[name]) for name in spec.inputs)


def _meta(spec: Spec, schemas: tuple[str, ...]) -> dict[str, Any]:
    def call(name: str, params: dict[str, str], returns: str) -> dict[str, Any]:
        typed = [{"name": param, "type": kind} for param, kind in params.items()]
        return {"name": name, "params": typed, "return": {"type": returns}}

    sig = spec.signature
    if sig is None:
        return {"mysql": schemas, "database": True}
    meta = call(sig.name, sig.params, sig.returns)
    if sig.methods:
        methods = [call(name, method.params, method.returns) for name, method in sig.methods.items()]
        constructor = {"params": meta["params"]}
        return {"classname": sig.name, "constructor": constructor, "methods": methods, "systemdesign": True}
    if sig.in_place:
        size = {} if sig.returns == "void" else {"size": "ret"}
        meta["output"] = {"paramindex": list(sig.params).index(sig.in_place), **size}
    return meta
