"""The types of the arguments and flags that several commands take."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter, Token, convert

from leetcode_coach.files.textfile import path_of
from leetcode_coach_clients.commands.common import completers


def lower_case(kind: Any, tokens: Sequence[Token]) -> Any:
    """A converter that takes a choice in any letter case."""
    return convert(kind, [token.value.lower() for token in tokens])


def _path(_: object, tokens: Sequence[Token]) -> Path:
    return path_of(tokens[-1].value)


AsJson = Annotated[bool, Parameter(name="--json", help="Print JSON.")]
ProblemName = Annotated[str, Parameter(completer=completers.problems, help="A slug, URL, number or title.")]
Language = Annotated[str | None, Parameter(completer=completers.languages, metavar="LANG")]
ListName = Annotated[str, Parameter(completer=completers.lists, metavar="NAME")]
FreeText = Annotated[str, Parameter(allow_leading_hyphen=True, metavar="TEXT")]
File = Annotated[Path, Parameter(converter=_path, metavar="FILE")]
FileName = Annotated[str | Path, Parameter(metavar="FILE")]
"""Always the string as it was typed, so that `-` stays apart from `./-`. The Path makes Tab offer files."""
