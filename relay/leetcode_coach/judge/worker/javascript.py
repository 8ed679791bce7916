"""The harness for JavaScript, on QuickJS. The drivers are Python's: values cross as JSON, and nodes keep a number."""

import json
import math
import re
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from leetcode_coach.judge.worker import hidden, nodes
from leetcode_coach.judge.worker.drivers import Methods, drive
from leetcode_coach.judge.worker.faults import Fault
from leetcode_coach.judge.worker.javascript_engine import Engine

READABLE: list[str] = []
_NAME = re.compile(r"[A-Za-z_$][\w$]*")


class _Program:
    """`js/bridge.js` is the other side."""

    def __init__(self, job: dict[str, Any]) -> None:
        self.engine = Engine(job, self._answer)
        self._nodes: dict[int, Any] = {}
        self._numbers: dict[int, int] = {}
        self._sent: list[Any] = []
        self._callbacks: list[Callable[..., Any]] = []
        self._provided: list[Any] = []
        self._code, self._arity = job["code"], len(job["signature"]["params"])
        self.engine.ask("setUp", job["node"], job["nodes"])
        self.engine.run(job["code"])

    def begin(self) -> None:
        """An input's nodes are of no use to the next."""
        for held in (self._nodes, self._numbers, self._callbacks, self._provided):
            held.clear()
        self.engine.begin()
        self.engine.ask("forget")

    def functions(self, owner: str) -> Methods:
        def function_of(name: str) -> Callable[..., Any]:
            name = name or next(iter(re.findall(r"(?:function|var|let|const) +([\w$]+)", self._code)), "")
            found = _NAME.fullmatch(name) and self.engine.ask("find", owner, name, self._provided)
            if not found:
                wanted = f"named `{name}`, as in the starter" if name else f"that takes {self._arity} argument(s)"
                raise Fault("no_entry", f"I need a function {wanted}.")
            return lambda *arguments: self._call("call", found, "", list(arguments), changes=True)

        return function_of

    def construct(self, name: str, arguments: list[Any]) -> Methods:
        if not (_NAME.fullmatch(name) and (found := self.engine.ask("find", "", name, []))):
            raise Fault("no_entry", f"I need a class named `{name}`, as in the starter.")
        made = self._call("construct", found, "", arguments)
        return lambda method: lambda *values: self._call("call", made, method, list(values))

    def provide(self, name: str, function: Callable[..., Any]) -> None:
        self._provided.append(self._callback(function))
        self.engine.ask("provide", name, self._provided[-1])

    def class_of(self, kind: str) -> nodes.Make:
        return nodes.CLASSES[kind]

    def _call(self, verb: str, target: int, method: str, arguments: list[Any], *, changes: bool = False) -> Any:
        self._sent = []
        text = json.dumps(arguments, default=self._reference)
        table = []
        for node in self._sent:  # it grows as each node's links are written
            table.append(json.dumps([self._numbers[id(node)], type(node).__name__, vars(node)], default=self._reference))
        request = f"[{target},{json.dumps(method)},{text},[{','.join(table)}],{json.dumps(changes)}]"
        reply = self.engine.send(verb, request, calls_back=bool(self._callbacks))
        result, after, fields = json.loads(reply, object_hook=self._revived)
        for node, values in fields:
            vars(node).clear()
            vars(node).update(values)
        for argument, changed in zip(arguments, after, strict=False):
            if isinstance(argument, list):
                argument[:] = changed
        return result

    def _reference(self, value: Any) -> Any:
        if isinstance(value, hidden.Api):
            public = [name for name in vars(type(value)) if name[0] != "_"]
            return {"$methods": {name: self._callback(getattr(value, name)) for name in public}}
        if id(value) not in self._numbers:
            self._numbers[id(value)] = number = len(self._nodes) + 1
            self._nodes[number] = value
            self._sent.append(value)
        return {"$node": self._numbers[id(value)]}

    def _revived(self, value: dict[str, Any]) -> Any:
        if "$node" in value:  # the other side numbers its own nodes below zero
            return self._nodes.setdefault(value["$node"], SimpleNamespace())
        if "$big" in value:
            return int(value["$big"]) if len(value["$big"]) < 1200 else "a huge number"
        if "$float" in value:
            return {"Infinity": math.inf, "-Infinity": -math.inf}.get(value["$float"], math.nan)
        return value

    def _callback(self, function: Callable[..., Any]) -> dict[str, int]:
        self._callbacks.append(function)
        return {"$callback": len(self._callbacks) - 1}

    def _answer(self, number: int, text: str) -> str:
        arguments = json.loads(text)
        return json.dumps([self._callbacks[number](*arguments), arguments])


def load(job: dict[str, Any]) -> Callable[[dict[str, Any]], Any]:
    if job["driver"] == "program":
        Engine(job).check_syntax(job["code"])
        return lambda given: Engine(job).run_program(job["code"], given["stdin"])
    program = _Program(job)
    answer = drive(program, job)

    def run(given: dict[str, Any]) -> Any:
        program.begin()
        return answer(given)

    return run
