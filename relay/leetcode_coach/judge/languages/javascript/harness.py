"""The harness for JavaScript, on QuickJS. The drivers are the same as Python's, and call it through `js/bridge.js`."""

import json
import re
from collections.abc import Callable, Iterable
from typing import Any

from leetcode_coach.judge.drivers import nodes
from leetcode_coach.judge.drivers.driver import Methods, drive
from leetcode_coach.judge.languages.javascript import meter
from leetcode_coach.judge.languages.javascript.engine import Engine
from leetcode_coach.judge.languages.javascript.wire import Wire
from leetcode_coach.judge.sandbox.worker.faults import Fault

READABLE: list[str] = []
_NAME = re.compile(r"[A-Za-z_$][\w$]*")


class _Program:
    def __init__(self, job: dict[str, Any]) -> None:
        signature = job["signature"]
        self.engine = Engine(job, self._answer)
        self._code, self._arity = job["code"], len(signature["params"])
        self._reads_back = job["driver"] != "function" or signature["in_place"] or "Random" in signature["returns"]
        self._gives_nodes = any("Node" in method["returns"] for method in signature["methods"].values())
        self.begin()
        self.engine.ask("setUp", job["node"], job["nodes"])
        self.engine.run(job["code"])

    def begin(self) -> None:
        """Starts a new input, and forgets the nodes of the last one."""
        self._wire = Wire()
        self._provided: list[Any] = []
        self.engine.begin()
        self.engine.ask("forget")

    def functions(self, owner: str) -> Methods:
        def function_of(name: str) -> Callable[..., Any]:
            name = name or next(iter(re.findall(r"(?:function|var|let|const) +([\w$]+)", self._code)), "")
            # For a few problems the site's JavaScript starter, alone, begins the name with a capital.
            names = (name, name[0].upper() + name[1:]) if _NAME.fullmatch(name) else ()
            found = next(filter(None, (self.engine.ask("find", owner, each, self._provided) for each in names)), 0)
            if not found:
                wanted = f"named `{name}`, as in the starter" if name else f"that takes {self._arity} argument(s)"
                raise Fault("no_entry", f"I need a function {wanted}.")
            return lambda *arguments: self._call(found, list(arguments))

        return function_of

    def construct(self, name: str, arguments: list[Any]) -> Methods:
        made = self._new(name, arguments)
        return lambda method: lambda *values: self._send("play", made, [[method, values]])[0]

    def play(self, name: str, arguments: list[Any], calls: list[tuple[str, list[Any]]]) -> Iterable[Any]:
        made = self._new(name, arguments)
        if self._gives_nodes:  # which must be read before the next call changes them
            return (self._send("play", made, [call])[0] for call in calls)
        return list(self._send("play", made, calls))

    def provide(self, name: str, function: Callable[..., Any]) -> None:
        self._provided.append(self._wire.callback(function))
        self.engine.ask("provide", name, self._provided[-1])

    def class_of(self, kind: str) -> nodes.Make:
        return nodes.CLASSES[kind]

    def _new(self, name: str, arguments: list[Any]) -> int:
        if not (_NAME.fullmatch(name) and (found := self.engine.ask("find", "", name, []))):
            raise Fault("no_entry", f"I need a class named `{name}`, as in the starter.")
        return int(self._send("construct", found, arguments))

    def _call(self, function: int, arguments: list[Any]) -> Any:
        result, *after = self._send("callAndReadBack" if self._reads_back else "call", function, arguments)
        for argument, changed in zip(arguments, after, strict=False):
            if isinstance(argument, list):
                argument[:] = changed
        return result

    def _send(self, verb: str, target: int, value: Any) -> Any:
        request = f"[{target},{self._wire.encode(value)}]"
        return self._wire.decode(self.engine.send(verb, request, calls_back=bool(self._wire.callbacks)))

    def _answer(self, number: int, text: str) -> str:
        arguments = json.loads(text)
        return json.dumps([self._wire.callbacks[number](*arguments), arguments])


def load(job: dict[str, Any]) -> Callable[[dict[str, Any]], Any]:
    return meter.load(_load, job) if job.get("meter") else _load(job)


def _load(job: dict[str, Any]) -> Callable[[dict[str, Any]], Any]:
    if job["driver"] == "program":
        Engine(job).check_syntax(job["code"])
        return lambda given: Engine(job).run_program(job["code"], given["stdin"])
    program = _Program(job)
    if on_engine := job.get("on_engine"):  # for the meter
        on_engine(program.engine)
    answer = drive(program, job)

    def run(given: dict[str, Any]) -> Any:
        program.begin()
        return answer(given)

    return run
