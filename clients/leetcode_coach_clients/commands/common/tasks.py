"""What `leetcode solve` and `leetcode grade` share: their arguments, and reading a file of tasks."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter, validators

from leetcode_coach.core.errors import BadFileError
from leetcode_coach.oracle.batch import task_file
from leetcode_coach_clients import plain_output
from leetcode_coach_clients.commands.common.parameters import File

Tasks = Annotated[File, Parameter(help="LiveCodeBench's rows, one on each line.")]
Out = Annotated[File, Parameter(metavar="DIR", help="The folder of solutions, each named ID.py.")]
Jobs = Annotated[
    int, Parameter(metavar="N", validator=validators.Number(gte=1, lte=64), help="Tasks at a time. The default is 4.")
]


class TaskFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.bad: list[task_file.BadRow] = []

    def leave_out(self, row: task_file.BadRow) -> None:
        self.bad.append(row)
        plain_output.note(str(row))

    def read(self, into: type[task_file.Row]) -> Iterator[tuple[task_file.Named, task_file.Row]]:
        """Names each bad row and goes on. Raises a BadFileError if no row is good."""
        found = False
        for each in task_file.read(self._path, into):
            if isinstance(each, task_file.BadRow):
                self.leave_out(each)
            else:
                found = True
                yield each
        if not found:
            raise BadFileError(f"{self._path} holds no task that I can read. Each line must be one task, as JSON.")
