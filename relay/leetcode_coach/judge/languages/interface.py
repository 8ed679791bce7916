"""What the judge needs to know of a language in order to run it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Language:
    name: str
    """Its name in `core.languages`, such as `python3`."""
    solves: Literal["functions", "queries", "scripts"]
    """`functions` takes in classes and whole programs too. Only lessons run `scripts`."""
    harness: str = ""
    """The module that loads the code in a worker. It must fit `sandbox.worker.main.Harness`."""
    packages: tuple[str, ...] = ()
    """The third-party packages that the harness imports."""
    command: Callable[[str, Sequence[str]], list[str]] | None = None
    """In place of a harness: makes the command line that runs a script with some arguments."""
    measures: Literal["nothing", "passes over the input", "time and space"] = "nothing"
    """What its harness can count, for advice on growth. Work below one pass over the input needs `time and space`."""

    def job(self, code: str, **details: Any) -> dict[str, Any]:
        """What a worker is told before any input. The harness alone reads the `details`."""
        return {"harness": self.harness, "packages": self.packages, "lang": self.name, "code": code, **details}
