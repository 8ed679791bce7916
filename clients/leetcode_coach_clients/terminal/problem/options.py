"""What the command line says about which problem to practise, and how."""

import shlex
from typing import NamedTuple


class SessionOptions(NamedTuple):
    lang: str | None = None
    local: bool = False
    cluster: str | None = None
    of_list: str | None = None
    accepted: bool = False
    interview: bool = False
    minutes: int | None = None

    @property
    def narrow(self) -> bool:
        """Whether the choice is limited to a cluster or a list."""
        return bool(self.cluster or self.of_list)

    @property
    def again(self) -> str | None:
        """The command that starts another problem with these options. None if it needs no flags."""
        flags = ["--list", self.of_list] if self.of_list else []
        flags += ["--accepted"] * self.accepted + ["--interview"] * self.interview
        flags += ["--minutes", str(self.minutes)] if self.minutes else []
        return shlex.join(["leetcode", "next", *flags]) if flags else None
