"""Bash needs no harness: the system's own bash runs the script, confined to a scratch folder."""

from collections.abc import Sequence

from leetcode_coach.judge.languages.interface import Language


def _command(script: str, arguments: Sequence[str]) -> list[str]:
    return ["bash", "--norc", "-c", script, "script.sh", *arguments]


BASH = Language("bash", "scripts", command=_command)
