"""The harness for Python: a `Solution` class, bare functions, a class to design or a whole program."""

import __future__

import re
import sys
from collections.abc import Callable, Iterable
from types import CodeType, FunctionType, ModuleType
from typing import Any

from leetcode_coach.judge.drivers import interactive, nodes
from leetcode_coach.judge.drivers.driver import Methods, drive
from leetcode_coach.judge.languages.python import meter
from leetcode_coach.judge.languages.python.implicit_imports import site_names
from leetcode_coach.judge.languages.python.stdio import run_program
from leetcode_coach.judge.sandbox.worker.faults import Fault

READABLE: list[str] = []
_ONLY_ON_THE_SITE = ("numpy", "pandas", "scipy")
_NEWER_SYNTAX = r"""\s*(type \w+(\[.*\])? *=|(def|class) \w+\[)|.*\bf(["']).*\{[^}]*\4.*\}.*\4"""
_NAMES = site_names()
_TYPES = {each.__name__: each for each in interactive.Api.__subclasses__() if each is not interactive.Iterator} | {
    name: each for name, each in nodes.CLASSES.items() if each not in nodes.CALLED_NODE
}


class _NotHere:
    """An import hook. Code that needs a package which only the site has is reported as unjudged, not as wrong."""

    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        if name in _ONLY_ON_THE_SITE:
            raise Fault("unsupported", f"{name} is not available here, so the code could not be run.")


class _Program:
    def __init__(self, code: CodeType, job: dict[str, Any]) -> None:
        module = sys.modules["solution"] = ModuleType("solution")  # dataclasses looks its classes' module up
        self._names = vars(module)
        self._names |= _NAMES | _TYPES | ({"Node": nodes.CLASSES[job["node"]]} if job["node"] else {})
        self._file = job["filename"]
        self._arity = len(job["signature"]["params"])
        self._watch: Callable[[Any], Callable[..., Any]] = job.get("watch") or (lambda function: function)
        exec(code, self._names)

    def functions(self, owner: str) -> Methods:
        # A new object for each input, as on the site. What the class or the module holds lives on.
        found = self._names.get(owner) or self._names.get("Solution")
        instance = self._watch(found)() if isinstance(found, type) else None

        def function_of(name: str) -> Callable[..., Any]:
            name = name or self._likeliest(vars(found) if instance is not None else self._names)
            if instance is not None and hasattr(instance, name):
                return self._watch(getattr(instance, name))
            if not self._is_own(function := self._names.get(name)):  # heapq has a `merge` of its own
                wanted = f"named `{name}`, as in the starter" if name else f"that takes {self._arity} argument(s)"
                raise Fault("no_entry", f"I need `class {owner}` with a method {wanted}.")
            assert function
            first = getattr(function, "__wrapped__", function).__code__.co_varnames[:1]
            self_ = [None] * (first == ("self",))  # a method pasted without its class
            return self._watch(lambda *arguments: function(*self_, *arguments))

        return function_of

    def construct(self, name: str, arguments: list[Any]) -> Methods:
        if getattr(self._names.get(name), "__module__", None) != "solution":
            raise Fault("no_entry", f"I need `class {name}`, as in the starter.")
        instance = self._watch(self._names[name])(*arguments)

        def method_of(method: str) -> Callable[..., Any]:
            if not hasattr(instance, method):
                raise Fault("no_entry", f"I need `class {name}` to have a method named `{method}`.")
            return self._watch(getattr(instance, method))

        return method_of

    def play(self, name: str, arguments: list[Any], calls: list[tuple[str, list[Any]]]) -> Iterable[Any]:
        method_of = self.construct(name, arguments)
        return (method_of(method)(*values) for method, values in calls)

    def provide(self, name: str, function: Callable[..., Any]) -> None:
        self._names[name] = function

    def class_of(self, kind: str) -> nodes.Make:
        """Prefers the learner's node class, which may define `__lt__`, if it has the fields of the site's."""
        ours = nodes.CLASSES[kind]
        theirs: Any = self._names.get(kind, ours)
        if theirs is ours or kind not in ("ListNode", "TreeNode"):
            return ours
        try:
            sample = theirs(7)
            fits = all(getattr(sample, field) == value for field, value in vars(ours(7)).items())
        except (TypeError, AttributeError):
            return ours
        return theirs if fits else ours

    def _is_own(self, value: Any) -> bool:
        value = getattr(value, "__wrapped__", value)
        return isinstance(value, FunctionType) and value.__code__.co_filename == self._file

    def _likeliest(self, names: Any) -> str:
        """Guesses the entry point: a function that takes this many arguments, and that no other one calls."""
        codes = {
            name: getattr(each, "__wrapped__", each).__code__ for name, each in names.items() if self._is_own(each)
        }
        fitting = [
            name
            for name, code in codes.items()
            if name[0] != "_" and code.co_argcount - (code.co_varnames[:1] == ("self",)) == self._arity
        ]
        called = {used for name, code in codes.items() for used in code.co_names if used != name}
        return min(fitting, key=called.__contains__, default="")


def _compile(job: dict[str, Any]) -> CodeType:
    try:
        # As on the site's Python, an annotation is never evaluated, so it may name what does not exist.
        return compile(job["code"], job["filename"], "exec", __future__.annotations.compiler_flag)  # type: ignore[no-any-return]
    except (SyntaxError, ValueError) as error:
        line = getattr(error, "lineno", None)
        text = "".join(job["code"].split("\n")[line - 1 : line])[:300] if line else ""
        if sys.version_info < (3, 12) and re.match(_NEWER_SYNTAX, text):
            raise Fault("unsupported", f"Line {line} seems to need Python 3.12, and this is 3.11.") from None
        raise Fault("syntax", f"{type(error).__name__}: {getattr(error, 'msg', error)}", line) from None


def load(job: dict[str, Any]) -> Callable[[dict[str, Any]], Any]:
    return meter.load(_load, job) if job.get("meter") else _load(job)


def _load(job: dict[str, Any]) -> Callable[[dict[str, Any]], Any]:
    code = _compile(job)
    sys.setrecursionlimit(200_000)
    sys.meta_path.insert(0, _NotHere)
    sys.path[:] = [path for path in sys.path if not path.endswith("-packages")]  # unreadable by now
    if job["driver"] == "program":
        return lambda given: run_program(code, given["stdin"], job["print_limit"])
    return drive(_Program(code, job), job)
