"""A table of slash commands, and the help and completions that follow from it."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

_USUAL_SYNONYMS = {"": "help", "?": "help", "exit": "quit", "q": "quit"}


class Command(NamedTuple):
    run: Callable[[str], object]
    help: str
    argument: str = ""


def split(entry: str, synonyms: Mapping[str, str]) -> tuple[str, str]:
    """The command's name and its argument. The slash may be left out."""
    word, argument, *_ = *entry.strip().removeprefix("/").split(maxsplit=1), "", ""
    return {**_USUAL_SYNONYMS, **synonyms}.get(word.lower(), word.lower()), argument.strip()


def help_rows(commands: Mapping[str, Command]) -> list[tuple[str, str]]:
    return [(f"/{name} {each.argument}", each.help) for name, each in commands.items()]


def completions(commands: Mapping[str, Command], typed: str) -> Iterator[tuple[str, str, int]]:
    """Each is the text, its help, and how many characters it replaces."""
    if typed.startswith("/") and " " not in typed:
        for name, command in commands.items():
            if name.startswith(typed[1:].lower()):
                yield f"/{name}", command.help, len(typed)
