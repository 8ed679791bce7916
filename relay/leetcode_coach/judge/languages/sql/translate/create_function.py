"""CREATE FUNCTION with one argument. Its body may declare and set variables, branch with IF, and return."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from sqlglot import exp

from leetcode_coach.judge.languages.sql.data_types import Sql, Type, declared, stored
from leetcode_coach.judge.languages.sql.database import Database, Result
from leetcode_coach.judge.languages.sql.errors import malformed, refused, unsupported
from leetcode_coach.judge.languages.sql.parsing import parse
from leetcode_coach.judge.languages.sql.scope import Program, Scope, relation

_FLAGS = re.IGNORECASE | re.DOTALL
_TYPE = r"\w+(?:\s*\([^)]*\))?"
_TEXT_OR_COMMENT = re.compile(r"""'(?:\\.|[^'\\])*'|"[^"]*"|`[^`]*`|(#[^\n]*|--[^\n]*|/\*.*?\*/)""", _FLAGS)
_HEAD = re.compile(
    rf"\s*create\s+(?:or\s+replace\s+)?function\s+(\w+)\s*\(\s*(?:in\s+)?(\w+)\s+({_TYPE})\s*\)\s*returns\s+"
    rf"(?:table\s*\(\s*\S+\s+|setof\s+)?({_TYPE}).*?(?:\$\w*\$(?P<quoted>.*)\$\w*\$|(?P<bare>\b(?:begin|return)\b.*))",
    _FLAGS,
)
_STEP = re.compile(
    r"[\s;]*+(?:(?P<word>begin|declare|else|end\s+if|end)\b|(?P<branch>if|else?if)\b(?P<test>.*?)\bthen\b"
    r"|(?P<plain>(?:'[^']*'|\"[^\"]*\"|[^;])+))",
    _FLAGS,
)
_DECLARATION = re.compile(rf"(\w+(?:\s*,\s*\w+)*)\s+({_TYPE})(?:\s+unsigned)?\s*(?:(?:default|:?=)(.*))?", _FLAGS)
_RETURN = re.compile(r"return\b\s*(query\b)?(.*)", _FLAGS)
_SETTING = re.compile(r"(?:set\s+|(?=\w+\s*:?=))(.*)", _FLAGS)
_QUERY = re.compile(r"((?:select\b|with\b|\().*?)(?:\binto\s+(\w+)(.*))?", _FLAGS)


@dataclass(frozen=True)
class _Step:
    does: str
    query: str = ""
    into: str = ""


def routine(code: str, program: Program) -> Callable[[Database], Result]:
    code = _TEXT_OR_COMMENT.sub(lambda found: re.sub(r".", " ", found[0]) if found[1] else found[0], code)
    if not (head := _HEAD.match(code)):
        raise malformed("This problem asks for a function. Keep the starter's CREATE FUNCTION around your query.")
    name, argument, returns = head[1], head[2].lower(), declared(head[4], program.postgres)
    program.locals[argument] = Sql(f":{argument}", declared(head[3], program.postgres))
    steps = list(_Reader(program, returns).steps(code, *head.span("quoted" if head["quoted"] else "bare")))

    def run(db: Database) -> Result:
        db.locals = dict.fromkeys(program.locals) | {argument: db.argument}
        return db.result([(f"{name}({db.argument})", returns)], _run(steps, db) or [[None]])

    return run


@dataclass
class _Reader:
    program: Program
    returns: Type
    lines_before: int = 0

    def steps(self, code: str, at: int, end: int) -> Iterator[_Step]:
        declaring = False
        while found := _STEP.match(code, at, end):
            at, self.lines_before = found.end(), code.count("\n", 0, found.start(found.lastindex or 0))
            if found["word"]:
                declaring = found["word"].lower() == "declare"
                yield _Step(" ".join(found["word"].lower().split()))
            elif found["branch"]:
                does = "if" if found["branch"].lower() == "if" else "elseif"
                yield _Step(does, relation(self._parsed(f"SELECT {found['test']}"), Scope(self.program)).text)
            elif declaring and (names := _DECLARATION.fullmatch(found["plain"])):
                declaring = self.program.postgres  # there one DECLARE starts a list
                for name in re.findall(r"\w+", names[1].lower()):
                    self.program.locals[name] = Sql(f":{name}", declared(names[2], self.program.postgres))
                    yield self._step(self._parsed(f"SELECT {names[3] or 'NULL'}"), name)
            else:
                yield from self._statement(found["plain"])

    def _statement(self, text: str) -> Iterator[_Step]:
        if found := _RETURN.fullmatch(text):
            if found[2]:
                yield self._step(self._parsed(found[2] if found[1] else f"SELECT {found[2]}"))
            if not found[1]:  # RETURN QUERY adds rows and goes on
                yield _Step("return")
        elif found := _SETTING.fullmatch(text):
            settings = re.sub(r"(^|,)(\s*@?\w+\s*):=", r"\1\2=", found[1])
            for each in self._parsed(f"UPDATE t SET {settings}").expressions:
                target, new = each.this, each.expression
                if isinstance(target, exp.Parameter):
                    yield self._step(exp.Select(expressions=[exp.PropertyEQ(this=target, expression=new)]), "@")
                else:
                    yield self._step(exp.Select(expressions=[new]), target.name.lower())
        elif found := _QUERY.fullmatch(text):
            yield self._step(self._parsed(found[1] + (found[3] or "")), (found[2] or "").lower())
        else:
            raise unsupported(f"{text.split()[0].upper()} in a function")

    def _parsed(self, text: str) -> exp.Expr:
        return parse("\n" * self.lines_before + text, self.program.postgres)[0]

    def _step(self, query: exp.Expr, into: str = "") -> _Step:
        if into not in ("", "@", *self.program.locals):
            raise refused(f"The variable {into} is not declared.", query)
        rows = relation(query, Scope(self.program))
        if len(rows.columns) > 1:
            raise unsupported("more than one column in a function's query")
        kind = self.program.locals[into].type if into in self.program.locals else self.returns
        return _Step(
            "set" if into else "yield", f"SELECT {stored(Sql('c0', rows.columns[0][1]), kind)} FROM ({rows.text})", into
        )


def _run(steps: list[_Step], db: Database) -> list[list[Any]]:
    result: list[list[Any]] = []
    branches: list[str] = []  # for each open IF: `on` in the branch taken, `waiting` before it, `done` after
    for step in steps:
        live = all(state == "on" for state in branches)
        if step.does == "if":
            branches.append("waiting" if live else "done")
        if step.does in ("elseif", "else", "end if") and not branches:
            raise malformed(f"{step.does.upper()} has no IF before it.")
        if step.does in ("if", "elseif", "else"):
            waiting = branches[-1] == "waiting"
            taken = waiting and (not step.query or db.rows(step.query)[0][0])
            branches[-1] = "on" if taken else "waiting" if waiting else "done"
        elif step.does == "end if":
            branches.pop()
        elif live and step.does == "return":
            break
        elif live and step.query:
            rows = db.rows(step.query)
            if step.does == "yield":
                result += rows
            elif rows[1:] and not db.postgres:
                raise refused("SELECT ... INTO found more than one row.")
            elif rows:
                db.locals[step.into] = rows[0][0]
    return result
