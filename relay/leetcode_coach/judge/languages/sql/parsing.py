"""From text to syntax trees, with the servers' own refusals where sqlglot is more forgiving."""

import logging
import re
from itertools import pairwise
from typing import Any, ClassVar

import sqlglot
from sqlglot import exp
from sqlglot.dialects.mysql import MySQL
from sqlglot.dialects.postgres import Postgres
from sqlglot.parsers.mysql import MySQLParser
from sqlglot.parsers.postgres import PostgresParser
from sqlglot.tokenizer_core import Token, TokenType

from leetcode_coach.judge.languages.sql.errors import malformed
from leetcode_coach.judge.sandbox.worker.faults import Fault

logging.getLogger("sqlglot").disabled = True

# Any other call stays as it was written: sqlglot would trade it for the nearest thing that all dialects share.
_OWN_GRAMMAR = re.compile("CAST|CONVERT|EXTRACT|GROUP_CONCAT|STRING_AGG|SUBSTR(ING)?|TRIM|POSITION|JSON_TABLE")
# Those of MySQL 8's reserved words that someone might take for a name.
_RESERVED = """
    add all analyze before between both by call cascade case change char character check column condition constraint
    continue convert create cross cume_dist cursor database databases day_hour dec decimal declare default delayed
    delete dense_rank desc describe distinct div double drop each else empty except exists exit explain fetch
    first_value float for force foreign from function generated get grant group grouping groups having if ignore in
    index inner insert int integer interval into is join key keys kill lag last_value lateral lead leading leave left
    like limit linear lines load lock long loop match maxvalue mod natural not nth_value ntile numeric of on option or
    order out outer over partition percent_rank precision primary procedure range rank read reads real recursive
    references regexp release rename repeat replace require restrict return right row rows row_number schema select
    separator set show signal specific sql starting stored system table terminated then to trailing trigger undo union
    unique update usage use using values varchar virtual when where while window with write year_month
"""
_ONLY_NAMES = re.compile("anti|asof|charset|glob|isnull|notnull|offset|overlaps|returning|rollback|semi", re.IGNORECASE)
"""These are keywords to sqlglot, but ordinary names to MySQL."""
_QUOTED = (TokenType.STRING, TokenType.IDENTIFIER)
_NOT_MYSQL = {TokenType.DCOLON: "`::`. Write CAST(x AS type)", TokenType.ILIKE: "ILIKE. Its LIKE ignores case"}


class _MySQLParser(MySQLParser):
    FUNCTIONS: ClassVar = {}
    FUNCTION_PARSERS: ClassVar = {
        name: how for name, how in MySQLParser.FUNCTION_PARSERS.items() if _OWN_GRAMMAR.fullmatch(name)
    }
    NO_PAREN_FUNCTION_PARSERS: ClassVar = {
        name: MySQLParser.NO_PAREN_FUNCTION_PARSERS[name] for name in ("ANY", "CASE")
    }

    def _parse_parameter(self) -> Any:
        """`@x := ...` may stand wherever a value may, and takes all that follows it."""
        variable = super()._parse_parameter()
        if self._match(TokenType.COLON_EQ):
            return self.expression(exp.PropertyEQ(this=variable, expression=self._parse_disjunction()))
        return variable

    def _parse_join(self, *args: Any, **kwargs: Any) -> exp.Join | None:
        """A comma binds less tightly than JOIN, and the tree does not keep which was written."""
        comma = bool(self._curr) and self._curr.token_type == TokenType.COMMA
        if join := super()._parse_join(*args, **kwargs):
            join.meta["comma"] = comma
        return join


class _PostgresParser(PostgresParser):
    FUNCTIONS: ClassVar = {}
    FUNCTION_PARSERS: ClassVar = {
        name: how for name, how in PostgresParser.FUNCTION_PARSERS.items() if _OWN_GRAMMAR.fullmatch(name)
    }


_MYSQL, _POSTGRES = MySQL(), Postgres()
_RESERVED_WORDS = frozenset(_RESERVED.split())


def parse(code: str, postgres: bool) -> list[exp.Expr]:
    dialect = _POSTGRES if postgres else _MYSQL
    try:
        tokens = _checked(dialect.tokenize(code), postgres)
        parser = (_PostgresParser if postgres else _MySQLParser)(dialect=dialect)
        statements = [each for each in parser.parse(tokens, code) if each and not isinstance(each, exp.Semicolon)]
    except sqlglot.ParseError as error:
        if isinstance(error.__cause__, RecursionError):
            raise error.__cause__ from None
        where = error.errors[0] if error.errors else {}
        raise Fault("syntax", f"Syntax error near `{where.get('highlight')}`.", where.get("line")) from None
    except sqlglot.TokenError:
        raise malformed("Syntax error: a quote or a comment is never closed.") from None
    for statement in () if postgres else statements:
        _check_names(statement)
    return statements


def _checked(tokens: list[Token], postgres: bool) -> list[Token]:
    for token, following in pairwise(tokens):
        ends = (TokenType.FROM, TokenType.R_PAREN, TokenType.COMMA, TokenType.WHERE, TokenType.SEMICOLON)
        if token.token_type == TokenType.COMMA and following.token_type in ends:
            raise Fault("syntax", f"Syntax error: there is a comma just before `{following.text}`.", token.line)
        if token.text == "==" and token.token_type == TokenType.EQ:
            raise Fault("syntax", "Syntax error near `==`. SQL compares with one `=`.", token.line)
        if not postgres and token.token_type in _NOT_MYSQL:
            raise Fault("syntax", f"MySQL has no {_NOT_MYSQL[token.token_type]}.", token.line)
    for n, token in enumerate(() if postgres else tokens):
        in_limit = any(each.token_type == TokenType.LIMIT for each in tokens[max(n - 4, 0) : n])
        if _ONLY_NAMES.fullmatch(token.text) and token.token_type not in _QUOTED and not in_limit:
            token.token_type = TokenType.VAR
    spare = [
        after
        for word, after in pairwise(tokens)
        if word.text.upper().endswith("SIGNED") and after.text.upper() == "INT"
    ]
    tokens = [token for token in tokens if token not in spare]
    kinds = [token.token_type for token in tokens[:4]]
    if kinds[:1] + kinds[2:] == [TokenType.DELETE, TokenType.DOT, TokenType.STAR]:
        return tokens[:2] + tokens[4:]  # `DELETE t.* FROM` means `DELETE t FROM`
    return tokens


def _check_names(statement: exp.Expr) -> None:
    for name in statement.find_all(exp.Identifier):
        after_dot = isinstance(name.parent, exp.Column) and name.parent.table and name.arg_key == "this"
        if name.name.lower() in _RESERVED_WORDS and not name.quoted and not after_dot:
            raise malformed(f"{name.name} is a reserved word in MySQL. As a name it needs backticks.", name)
