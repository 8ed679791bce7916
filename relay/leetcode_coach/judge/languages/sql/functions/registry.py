"""Makes a Python function callable from SQL. Its annotations say how its arguments and its result are converted."""

import inspect
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any, TypeVar, get_args

from sqlglot import exp

from leetcode_coach.judge.languages.sql import data_types
from leetcode_coach.judge.languages.sql.data_types import Sql, Type
from leetcode_coach.judge.languages.sql.errors import refused, unsupported
from leetcode_coach.judge.languages.sql.functions.date_values import as_moment, clock

_F = TypeVar("_F", bound=Callable[..., Any])
_GIVES = {int: data_types.INT, bool: data_types.INT, float: data_types.DOUBLE, str: data_types.TEXT}
_GIVES |= {date: data_types.DATE, datetime: data_types.DATETIME, timedelta: data_types.TIME}
_READERS: dict[Any, Callable[[Any], Any]] = {
    datetime: as_moment,
    int: lambda n: int(n + (0.5 if n > 0 else -0.5)) if isinstance(n, float) else n,
}

BY_OWN_NAME: dict[str, Callable[..., Any]] = {}
_BY_SERVER: dict[bool, dict[str, "Function"]] = {False: {}, True: {}}


@dataclass(frozen=True)
class Function:
    own_name: str
    takes: list[Any]
    """The parameters' types. The last one applies to all further arguments."""
    counts: range
    gives: Type
    cased: bool
    """It has a first, hidden parameter `ignore_case`: whether to ignore case."""
    postgres: bool

    def applied(self, name: str, arguments: Sequence[Sql], at: exp.Expr) -> Sql:
        if len(arguments) not in self.counts:
            if self.postgres:  # it has many more forms of each function than are written here
                raise unsupported(f"{name} with {len(arguments)} argument(s)")
            raise refused(f"{name} cannot take {len(arguments)} argument(s).", at)
        wanted = [*self.takes, *self.takes[-1:] * len(arguments)]
        forms = {str: data_types.as_text, int: data_types.as_number, float: data_types.as_number}
        texts = [forms[kind](each) if kind in forms else each for each, kind in zip(arguments, wanted, strict=False)]
        binary = any(each.kind == "binary" for each in arguments)
        gives = data_types.BINARY if binary and self.gives == data_types.TEXT else self.gives
        return data_types.call(self.own_name, gives, *[int(not binary and not self.postgres)] * self.cased, *texts)


def _plain(annotation: Any) -> Any:
    return next((each for each in get_args(annotation) if each is not type(None)), annotation)


def sql(both: str = "", *, mysql: str = "", postgres: str = "") -> Callable[[_F], _F]:
    """Registers a function under these names, and under `_` and its own name for the translator's use.

    A NULL argument, or a date that is none, gives NULL unless that parameter's annotation allows None.
    """

    def register(function: _F) -> _F:
        signature = inspect.signature(function)
        params = list(signature.parameters.values())
        readers = [_READERS.get(_plain(param.annotation)) for param in params]
        strict = [type(None) not in get_args(param.annotation) for param in params]

        def called(*arguments: Any) -> Any:
            values = []
            for n, argument in enumerate(arguments):
                n = min(n, len(params) - 1)
                value = reader(argument) if (reader := readers[n]) and argument is not None else argument
                if value is None and strict[n]:
                    return None
                values.append(value)
            return _written(function(*values))

        called.__name__ = function.__name__.strip("_")
        own_name = f"_{called.__name__}"
        assert own_name not in BY_OWN_NAME
        BY_OWN_NAME[own_name] = called
        cased = bool(params) and params[0].name == "ignore_case"
        shown = params[cased:]
        endless = any(param.kind is param.VAR_POSITIONAL for param in shown)
        counts = range(sum(param.default is param.empty for param in shown), 100 if endless else len(shown) + 1)
        takes, gives = [_plain(param.annotation) for param in shown], _GIVES.get(_plain(signature.return_annotation))
        for server, names in ((False, f"{both} {mysql}"), (True, f"{both} {postgres}")):
            entry = Function(own_name, takes, counts, gives or data_types.NULL, cased, server)
            _BY_SERVER[server].update(dict.fromkeys(re.findall(r"\w+", names), entry))
        return function

    return register


def _written(result: Any) -> Any:
    if isinstance(result, timedelta):
        return clock(int(result.total_seconds()))
    return str(result) if isinstance(result, date) else result


def find(name: str, postgres: bool, at: exp.Expr) -> Function:
    if name in _BY_SERVER[postgres]:
        return _BY_SERVER[postgres][name]
    if name in _BY_SERVER[not postgres] and name not in ("FORMAT", "TIME", "TIMESTAMP", "LOG2"):
        raise refused(f"{'PostgreSQL' if postgres else 'MySQL'} has no function {name}.", at)
    raise unsupported(f"the function {name}")
