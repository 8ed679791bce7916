"""What `leetcode solve` and `leetcode grade` share: their arguments, and reading a file of tasks."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from leetcode_coach.core.errors import BadFileError
from leetcode_coach.files.textfile import path_of
from leetcode_coach.oracle.batch import task_file
from leetcode_coach_clients import plain_output

_MOST_JOBS = 64


def _jobs(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) <= _MOST_JOBS):
        raise argparse.ArgumentTypeError(f"give a whole number from 1 to {_MOST_JOBS}")
    return int(text)


def parser_for(name: str, description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(name, description=description)
    parser.add_argument("--tasks", metavar="FILE", type=path_of, required=True, help="LiveCodeBench's rows, one a line")
    parser.add_argument("--out", metavar="DIR", type=path_of, required=True, help="the folder of solutions, as ID.py")
    parser.add_argument("--jobs", metavar="N", type=_jobs, default=4, help="tasks at a time (default: 4)")
    parser.add_argument("--json", action="store_true")
    return parser


class TaskFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.bad: list[task_file.BadRow] = []

    def leave_out(self, row: task_file.BadRow) -> None:
        self.bad.append(row)
        print(plain_output.inert(str(row)), file=sys.stderr)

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
