"""Driving a learner's code through one input, the same way in every language."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from random import randint
from typing import Any, Protocol

from leetcode_coach.judge.drivers import interactive
from leetcode_coach.judge.drivers.answers import InvalidAnswerError, along, graph_nodes, written
from leetcode_coach.judge.drivers.nodes import Make, build, chain, tree_nodes

Methods = Callable[[str], Callable[..., Any]]
"""An object of the learner's: its methods by name."""

_COPIED = {"GraphNode": graph_nodes, "RandomListNode": along}
_REPEATS = 40
_DRAWS = 5000


class Program(Protocol):
    """The learner's code, as a harness has loaded it. Asking for what it lacks raises the fault `no_entry`."""

    def functions(self, owner: str) -> Methods:
        """Gives the methods of a new object of that class, or the top-level functions if there is no such class."""

    def construct(self, name: str, arguments: list[Any]) -> Methods: ...

    def play(self, name: str, arguments: list[Any], calls: list[tuple[str, list[Any]]]) -> Iterable[Any]:
        """Constructs an object, and gives the result of each of these calls of its methods."""

    def provide(self, name: str, function: Callable[..., Any]) -> None:
        """Makes a function of the site's callable by that name."""

    def class_of(self, kind: str) -> Make: ...


class Driver:
    """Each public method except `call` drives one kind of problem, and takes the values of an input."""

    def __init__(self, program: Program, signature: dict[str, Any]) -> None:
        self._program = program
        self._signature = signature
        self._types: list[str] = list(signature["params"].values())

    def function(self, *values: Any) -> Any:
        arguments = self._arguments(values, self._types)
        returns, in_place = self._signature["returns"], self._signature["in_place"]
        # Kept, so that no copy can take the address of an original that was dropped.
        originals = _COPIED[returns](arguments[0]) if returns in _COPIED and arguments[0] else []
        places = _leading(arguments[0], len(values[0])) if returns == "ListNodeIndex" else []
        result = self.call(*arguments)
        if in_place and (result is None or returns in ("void", "integer")):
            index = list(self._signature["params"]).index(in_place)
            answer = written(arguments[index], self._types[index])
            return _first(answer, result) if returns == "integer" else answer
        if returns == "ListNodeIndex":
            return _place(result, places)
        answer = written(result, returns)
        if originals and result and set(map(id, originals)) & set(map(id, _COPIED[returns](result))):
            raise InvalidAnswerError("nodes of the original, where a copy is wanted")
        if originals and returns == "RandomListNode" and written(arguments[0], returns) != values[0]:
            raise InvalidAnswerError("a copy, but the original list was left changed")
        return answer

    def design(self, calls: list[str], arguments: list[list[Any]]) -> list[Any]:
        methods = self._signature["methods"]
        types = {name: list(method["params"].values()) for name, method in methods.items()}
        # A few of the site's examples write a call with no arguments as null or [null].
        passed = [
            (name, self._arguments([] if values == [None] and not types[name] else values or [], types[name]))
            for name, values in zip(calls[1:], arguments[1:], strict=True)
        ]
        results = self._program.play(self._signature["name"], self._arguments(arguments[0] or [], self._types), passed)
        kinds = zip(results, (methods[name]["returns"] for name in calls[1:]), strict=True)
        return [None, *(None if kind == "void" else written(result, kind) for result, kind in kinds)]

    def chance(self, calls: list[str], arguments: list[list[Any]]) -> Any:
        """Drives a class whose answers are random, and marks answers that never change."""
        runs = [self.design(calls, deepcopy(arguments)) for _ in range(_REPEATS)]
        return {"always": runs[0]} if runs.count(runs[0]) == _REPEATS else runs[0]

    def codec(self, value: Any) -> Any:
        (encode, decode), (kind,) = self._signature["codec"], self._types
        encoder = self._program.functions(self._signature["name"])
        text = encoder(encode)(*self._arguments([value], [kind]))
        if not isinstance(text, str):
            raise InvalidAnswerError(f"no string from {encode}")
        # All must travel in the string, unless the task is to shorten one.
        decoder = encoder if kind == "string" else self._program.functions(self._signature["name"])
        return written(decoder(decode)(text), kind)

    def intersection(self, value: int, first: list[int], second: list[int], skip_a: int, skip_b: int) -> Any:
        make = self._program.class_of("ListNode")
        a, b = chain(first, make), chain(second[:skip_b] if value else second, make)
        if value:
            if b:
                b[-1].next = a[skip_a]
            b += a[skip_a:]
        result = self.call(a[0] if a else None, b[0] if b else None)
        if [written(nodes[0]) if nodes else [] for nodes in (a, b)] != [first, second]:
            raise InvalidAnswerError("the lists were left changed")
        if result is not None and not (value and result is a[skip_a]):
            raise InvalidAnswerError(f"a node with {written(result, 'TreeNodeRef')} that is not where the lists meet")
        return written(result, "TreeNodeRef")

    def delete_node(self, values: list[int], value: int) -> Any:
        nodes = chain(values, self._program.class_of("ListNode"))
        self.call(nodes[values.index(value)])
        return written(nodes[0], "ListNode")

    def cloned_tree(self, values: list[Any], value: int) -> Any:
        original, target, cloned = self._arguments([values, value, values], ["TreeNode", "TreeNodeRef", "TreeNode"])
        result = self.call(original, cloned, target)
        if result is not None and not any(node is result for node in tree_nodes(cloned)):
            raise InvalidAnswerError("something that is not a node of the cloned tree")
        return written(result, "TreeNodeRef")

    def nested_iterator(self, values: list[Any]) -> Any:
        method_of = self._program.construct(self._signature["name"], self._arguments([values], self._types))
        flat = []
        while method_of("hasNext")():
            flat.append(written(method_of("next")()))
        return flat

    def rand10(self, count: int) -> Any:
        self._program.provide("rand7", lambda: randint(1, 7))
        draw = self._program.functions("Solution")(self._signature["name"])
        draws = [written(draw()) for _ in range(max(count, _DRAWS))]
        share = len(draws) / 10
        # Chi-squared with nine degrees of freedom: a fair generator exceeds 65 about once in ten billion runs.
        if sum((draws.count(value) - share) ** 2 / share for value in range(1, 11)) > 65:
            raise InvalidAnswerError("numbers that are not spread evenly over 1 to 10")
        return draws[:count]

    def call(self, *arguments: Any) -> Any:
        return self._program.functions("Solution")(self._signature["name"])(*arguments)

    def _arguments(self, values: Any, types: list[str]) -> list[Any]:
        if "".join(types).islower():  # the name of each type that must be built has a capital
            return list(values)
        arguments: list[Any] = []
        for value, kind in zip(values, types + [""] * len(values), strict=False):
            if kind == "CyclePosition":
                if value >= 0 and (nodes := along(arguments[-1])):
                    nodes[-1].next = nodes[value]
            elif kind == "TreeNodeRef":
                arguments.append(next((node for node in tree_nodes(arguments[0]) if node.val == value), None))
            elif kind == "Iterator":
                arguments.append(interactive.Iterator(value))
            else:
                arguments.append(build(value, kind, self._program.class_of))
        return arguments


def _leading(head: Any, length: int) -> list[Any]:
    nodes = [head] if length else []
    while len(nodes) < length:
        nodes.append(nodes[-1].next)
    return nodes


def _place(node: Any, nodes: list[Any]) -> int:
    if node is not None and not any(each is node for each in nodes):
        raise InvalidAnswerError("something that is not a node of the list")
    return next((index for index, each in enumerate(nodes) if each is node), -1)


def _first(items: list[Any], count: Any) -> list[Any]:
    if not isinstance(count, int) or not 0 <= count <= len(items):
        raise InvalidAnswerError(f"{written(count)}, where the number of items kept is wanted")
    return items[:count]


def drive(program: Program, job: dict[str, Any]) -> Callable[[dict[str, Any]], Any]:
    name, signature = job["driver"], job["signature"]
    if name == "function":  # any other way needs an input before it can tell that something is missing
        program.functions("Solution")(signature["name"])
    driver = Driver(program, signature)

    def answer(given: dict[str, Any]) -> Any:
        try:
            if name in interactive.DRIVERS:
                return written(interactive.DRIVERS[name](program.provide, driver.call, *given.values()))
            return getattr(driver, name)(*given.values())
        except InvalidAnswerError as invalid:
            return f"({invalid})"

    return answer
