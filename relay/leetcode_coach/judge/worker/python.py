"""The harness for Python: a `Solution` class or a bare function, with the usual modules already imported."""

import builtins
import importlib
import json
import math
import sys
from collections.abc import Callable, Iterable
from types import FunctionType, ModuleType
from typing import Any

from leetcode_coach.judge.worker.faults import Fault

READABLE: list[str] = []
# In this order, so that typing's aliases do not hide the real Counter and OrderedDict.
_OPENED = """string re datetime typing collections heapq bisect copy math random statistics itertools functools
    operator sortedcontainers"""
_ONLY_ON_THE_SITE = ("numpy", "pandas", "scipy")


def _namespace() -> dict[str, Any]:
    names: dict[str, Any] = {"maxsize": sys.maxsize, "setrecursionlimit": sys.setrecursionlimit}
    modules = {name: importlib.import_module(name) for name in _OPENED.split()}
    for module in modules.values():
        public = getattr(module, "__all__", None) or [name for name in dir(module) if name[0] != "_"]
        names |= {name: getattr(module, name) for name in public if not hasattr(builtins, name)}
    return names | modules | {"sys": sys, "json": json}


class _NotHere:
    """First on `sys.meta_path`: code that needs what only the site has is not wrong, just not ours to judge."""

    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        if name in _ONLY_ON_THE_SITE:
            raise Fault("unsupported", f"{name} is not available here, so the code could not be run.")


_NAMESPACE = _namespace()


def _plain(value: Any) -> Any:
    """The answer as JSON can carry it."""
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    if isinstance(value, int) and value.bit_length() > 4096:
        return "a huge number"
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, Iterable):
        return [_plain(item) for item in value]
    return repr(value)


def load(job: dict[str, Any]) -> Callable[[dict[str, Any]], Any]:
    try:
        program = compile(job["code"], job["filename"], "exec")
    except (SyntaxError, ValueError) as error:
        detail = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        raise Fault("syntax", detail, getattr(error, "lineno", None)) from None
    sys.setrecursionlimit(200_000)
    sys.meta_path.insert(0, _NotHere)
    sys.path[:] = [path for path in sys.path if not path.endswith("-packages")]  # unreadable by now
    module = sys.modules["solution"] = ModuleType("solution")  # dataclasses looks its classes' module up
    name, names = job["entry"], vars(module)
    names |= _NAMESPACE
    names.pop(name, None)  # heapq has a `merge` of its own
    exec(program, names)

    if hasattr(names.get("Solution"), name):
        # A new object for each input, as on the site.
        return lambda given: _plain(getattr(names["Solution"](), name)(*given.values()))
    if isinstance(function := names.get(name), FunctionType):
        self = [None] * (function.__code__.co_varnames[:1] == ("self",))  # a method pasted without its class
        return lambda given: _plain(function(*self, *given.values()))
    raise Fault("no_entry", f"I need `class Solution` with a method named `{name}`, as in the starter.")
