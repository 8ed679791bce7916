"""What Python code on the site can use with no import."""

import builtins
import heapq
import importlib
import itertools
import math
import sys
from collections.abc import Iterable, Iterator
from typing import Any

# The site's order, in which a later module hides an earlier one's names. It opens builtins last, so `pow` takes a
# modulus, and then imports the modules themselves, so `bisect` and `random` are modules. Only typing is moved forward,
# so that its aliases do not hide the real Counter and OrderedDict.
_OPENED = """typing string re datetime collections heapq bisect copy math random statistics itertools functools
    operator io sys json sortedcontainers"""
_STREAMS = ("stdin", "stdout", "stderr")


def _batched(iterable: Iterable[Any], n: int, *, strict: bool = False) -> Iterator[tuple[Any, ...]]:
    if n < 1:
        raise ValueError("n must be at least one")
    items = iter(iterable)
    while batch := tuple(itertools.islice(items, n)):
        if strict and len(batch) < n:
            raise ValueError("batched(): incomplete batch")
        yield batch


def _heappush_max(heap: list[Any], item: Any) -> None:
    heap.append(item)
    vars(heapq)["_siftdown_max"](heap, 0, len(heap) - 1)


def _heappushpop_max(heap: list[Any], item: Any) -> Any:
    return vars(heapq)["heapreplace_max"](heap, item) if heap and item < heap[0] else item


def _add_newer_functions() -> None:
    """Adds functions that older versions lack, since the site runs Python 3.14."""
    vars(itertools).setdefault("batched", _batched)
    vars(math).setdefault("sumprod", lambda p, q: sum(a * b for a, b in zip(p, q, strict=True)))
    if not hasattr(heapq, "heappush_max"):
        added = {f"{name}_max": getattr(heapq, f"_{name}_max") for name in ("heapify", "heappop", "heapreplace")}
        added |= {"heappush_max": _heappush_max, "heappushpop_max": _heappushpop_max}
        vars(heapq).update(added)
        vars(heapq)["__all__"] += added


def site_names() -> dict[str, Any]:
    _add_newer_functions()
    names: dict[str, Any] = {}
    kept = {*_STREAMS, *vars(builtins)}
    modules = {name: importlib.import_module(name) for name in _OPENED.split()}
    for module in modules.values():
        public = getattr(module, "__all__", None) or [name for name in dir(module) if name[0] != "_"]
        names |= {name: getattr(module, name) for name in public if name not in kept}
    return names | modules | {"exit": sys.exit, "quit": sys.exit}
