"""The flags that `leetcode` and `leetcode next` share."""

from dataclasses import dataclass
from typing import Annotated

from cyclopts import Parameter

from leetcode_coach.core.errors import CoachError
from leetcode_coach.core.limits import MINUTES_LIMIT
from leetcode_coach.reports import progress
from leetcode_coach_clients.commands.common import completers
from leetcode_coach_clients.commands.common.parameters import Language, ListName
from leetcode_coach_clients.terminal.problem.options import SessionOptions


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class SessionFlags:
    lang: Language = None
    """The language that you will write in. The default is python3, or mysql."""
    cluster: Annotated[str | None, Parameter(completer=completers.clusters, metavar="NAME")] = None
    """Take the next problem of this cluster."""
    list: ListName | None = None
    """Take the next problem of this list: blind-75, sql-25, accepted, or one of your own."""
    accepted: bool = False
    """Also offer problems that you once had Accepted."""
    interview: bool = False
    """Work against a clock: a plan, the code, and its complexity."""
    minutes: Annotated[int | None, Parameter(metavar="N")] = None
    """The length of the interview. The default is 35."""
    local: bool = False
    """Keep this session to Ollama."""

    def options(self, *, any_cluster: bool = False) -> SessionOptions:
        """Checks the flags. Beside a problem the cluster only labels the log, so `any_cluster` allows any name."""
        if self.minutes is not None and not 1 <= self.minutes <= MINUTES_LIMIT:
            raise CoachError(
                f"An interview takes from 1 to {MINUTES_LIMIT} minutes. Give --minutes a number in that range."
            )
        return SessionOptions(
            lang=self.lang,
            local=self.local,
            cluster=progress.cluster_named(self.cluster) if self.cluster and not any_cluster else self.cluster,
            of_list=progress.list_named(self.list) if self.list else None,
            accepted=self.accepted,
            interview=self.interview or self.minutes is not None,
            minutes=self.minutes,
        )


NO_FLAGS = SessionFlags()
