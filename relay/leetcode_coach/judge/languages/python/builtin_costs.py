"""The work hidden in Python's built-ins, in steps of one item each."""

import bisect
import collections
import copy
import functools
import heapq
import math
import operator
from collections.abc import Callable, ItemsView, Iterable, Iterator, KeysView, ValuesView
from functools import partial
from types import BuiltinMethodType
from typing import Any

_ROWS = (list, tuple, collections.deque)
_COLLECTIONS = (*_ROWS, set, frozenset, dict)
_SIZED = (*_COLLECTIONS, str, bytes, range, KeysView, ValuesView, ItemsView)
_SEARCHED: tuple[type, ...] = (*_ROWS, type({0: 0}.values()))
_Function = Callable[..., Any]


class StepLimitReached(BaseException):
    """The allowance of steps is used up. Not an Exception, so that the code does not swallow it."""


class BuiltinCosts:
    def __init__(self, most_steps: int) -> None:
        self.steps = 0
        self._most_steps = most_steps
        whole = (sum, sorted, list, tuple, set, frozenset, dict, collections.Counter, collections.deque, heapq.heapify)
        costs: list[tuple[Iterable[object], _Function]] = [
            ((*whole, math.prod, math.fsum), partial(self._walks, 0)),
            ((heapq.nlargest, heapq.nsmallest, functools.reduce), partial(self._walks, 1)),
            ((min, max), self._extreme),
            ((any, all), lambda function, items: function(self._counted(items))),
            ((copy.copy, copy.deepcopy), lambda function, *args: self.copied(function(*args))),
            ((bisect.insort_left, bisect.insort_right), self._insort),
        ]
        # By identity, since what is called need not be hashable.
        self._functions = {id(each): partial(cost, each) for functions, cost in costs for each in functions}
        methods: list[tuple[str, _Function]] = [
            ("sort reverse copy split replace lower upper", self._reads_all),
            ("join extend update", partial(self._walks, 0)),
            ("index find", self._searches),
            ("pop insert", self._shifts),
            ("count", self._counts),
            ("remove", self._removes),
        ]
        self._methods = {name: cost for names, cost in methods for name in names.split()}

    def add(self, steps: int = 1) -> bool:
        self.steps += steps
        if self.steps > self._most_steps:
            raise StepLimitReached
        return True

    def priced(self, function: Any) -> Any:
        """Wraps a built-in whose cost is known, so that calling it counts its work. Other functions pass through."""
        if known := self._functions.get(id(function)):
            return known
        if type(function) is BuiltinMethodType and function.__name__ in self._methods:
            sized = isinstance(function.__self__, _SIZED)
            return partial(self._methods[function.__name__], function) if sized else function
        return function

    def walked(self, items: Any) -> Any:
        if isinstance(items, Iterator):
            return self._counted(items)
        return self.copied(items)

    def copied(self, items: Any) -> Any:
        if isinstance(items, _SIZED):
            self.add(len(items))
        return items

    def built(self, result: Any) -> Any:
        """Counts a new collection. Strings are not counted, because Python often extends them in place."""
        if type(result) is not int and isinstance(result, _COLLECTIONS):
            self.add(len(result))
        return result

    def contains(self, item: Any, items: Any) -> bool:
        if isinstance(items, str | bytes):
            place = items.find(item)
        elif type(items) in _SEARCHED:
            try:
                place = operator.indexOf(items, item)
            except ValueError:
                place = -1
        else:
            return item in items
        self.add(len(items) if place < 0 else place + 1)
        return place >= 0

    def deleting(self, items: Any) -> Any:
        return _Deleting(self, items) if isinstance(items, list) else items

    def _counted(self, items: Iterable[Any]) -> Iterator[Any]:
        return (item for item in items if self.add())

    def _walks(self, position: int, function: _Function, /, *args: Any, **named: Any) -> Any:
        if len(args) > position:
            args = (*args[:position], self.walked(args[position]), *args[position + 1 :])
        return function(*args, **named)

    def _extreme(self, function: _Function, /, *args: Any, **named: Any) -> Any:
        return function(self.walked(args[0]), **named) if len(args) == 1 else function(*args, **named)

    def _insort(self, function: _Function, items: Any, item: Any, /, *args: Any, **named: Any) -> None:
        if isinstance(items, list) and not named:
            self.add(len(items) - bisect.bisect_right(items, item))
        function(items, item, *args, **named)

    def _reads_all(self, method: Any, /, *args: Any, **named: Any) -> Any:
        self.copied(method.__self__)
        return method(*args, **named)

    def _counts(self, method: Any, item: Any, *span: Any) -> Any:
        self.add(_length(method.__self__, span))
        return method(item, *span)

    def _searches(self, method: Any, item: Any, *span: Any) -> Any:
        place = -1
        try:
            place = method(item, *span)
            return place
        finally:
            self.add(_length(method.__self__, span if place < 0 else (span[0] if span else 0, place + 1)))

    def _shifts(self, method: Any, *args: Any) -> Any:
        if args and isinstance(method.__self__, list):
            self.add(_length(method.__self__, args[:1]))
        return method(*args)

    def _removes(self, method: Any, item: Any) -> Any:
        if isinstance(method.__self__, list):  # what it does not search, it shifts
            self.add(len(method.__self__))
        return method(item)


class _Deleting:
    """Stands for a list in `del items[place]`."""

    def __init__(self, costs: BuiltinCosts, items: list[Any]) -> None:
        self._costs = costs
        self._items = items

    def __delitem__(self, place: Any) -> None:
        self._costs.add(_length(self._items, (place.start if isinstance(place, slice) else place,)))
        del self._items[place]


def _length(items: Any, span: tuple[Any, ...]) -> int:
    """Gives the length of `items[start:stop]`, where `span` holds none, one or both. A range costs one step."""
    return 1 if isinstance(items, range) else len(range(len(items))[slice(*(*span, None, None)[:2])])
