"""Running a whole Python program on one input, with standard input and output of its own."""

import builtins
import io
import os
import sys
import threading
from types import CodeType, ModuleType
from typing import Any

from leetcode_coach.judge.sandbox.worker.faults import Fault


class _Output(io.BytesIO):
    def __init__(self, limit: int) -> None:
        super().__init__()
        self._limit = limit

    def write(self, data: Any) -> int:
        if self.tell() > self._limit:
            raise Fault("output", "It printed far more than any right answer holds.")
        return super().write(data)

    def close(self) -> None:
        """Stays open, because the harness has yet to read it."""

    def fileno(self) -> int:
        return 1


class _Input(io.BytesIO):
    def fileno(self) -> int:
        return 0


def _without_threads() -> None:
    """Programs start a thread to get a deep stack. This one is deep already, and threads are forbidden."""
    vars(threading)["stack_size"] = lambda *_: 0
    threading.Thread.start = lambda self: self.run()  # type: ignore[method-assign]
    threading.Thread.join = lambda *_, **__: None  # type: ignore[method-assign]


def run_program(code: CodeType, text: str, limit: int) -> str:
    source, sink = _Input(text.encode()), _Output(limit)
    stdin, stdout = io.TextIOWrapper(source, "utf-8"), io.TextIOWrapper(sink, "utf-8")

    def open_(file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        if file in (0, "/dev/stdin"):
            return source if "b" in mode else stdin
        if file in (1, "/dev/stdout"):
            return sink if "b" in mode else stdout
        return builtins.open(file, mode, *more, **named)  # noqa: PTH123

    module = ModuleType("__main__")
    vars(module).update(open=open_, exit=sys.exit, quit=sys.exit)
    _without_threads()
    # The usual ways of reading fast go round sys.stdin.
    status = os.stat_result((0,) * 6 + (len(text.encode()), 0, 0, 0))
    swaps: list[tuple[Any, dict[str, Any]]] = [
        (vars(sys), {"stdin": stdin, "__stdin__": stdin, "stdout": stdout, "__stdout__": stdout}),
        (vars(os), {"read": lambda _, n: source.read(n), "write": lambda _, data: sink.write(data)}),
        (vars(os), {"fstat": lambda _: status}),
        (sys.modules, {"__main__": module}),
    ]
    before = [(names, {name: names[name] for name in new}) for names, new in swaps]
    for names, new in swaps:
        names.update(new)
    try:
        try:
            exec(code, vars(module))
        except SystemExit as ended:
            if ended.code:
                raise Fault("runtime", f"It exited with the status {ended.code!r}.") from None
        for stream in (sys.stdout, stdout):
            stream.flush()
    finally:
        for names, old in before:
            names.update(old)
    return sink.getvalue().decode(errors="replace")
