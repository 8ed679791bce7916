"""The toolbox entries that suit one problem: searching them, and reading picks from a typed line."""

import re
from functools import cached_property

from leetcode_coach.core.toolbox_search import search
from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.connection.daemon import Daemon


class Toolbox:
    def __init__(self, daemon: Daemon, kind: str) -> None:
        self._daemon = daemon
        self._kind = kind

    @cached_property
    def _whole(self) -> Json:
        return self._daemon.get("/coach/toolbox")

    @property
    def meanings(self) -> Json:
        """What each property means."""
        return dict(self._whole["properties"])

    def search(self, query: str) -> list[Json]:
        """An empty query finds every entry."""
        return search((each for each in self._whole["entries"] if each["kind"] == self._kind), self.meanings, query)

    def split_picks(self, line: str) -> list[str]:
        """Splits at commas, and at "and" unless that is part of a name."""
        known = {name.lower() for entry in self.search("") for name in (entry["name"], *entry["aliases"])}
        picks: list[str] = []
        for part in map(str.strip, re.split("[,;+&\n，]", line)):
            picks += [part] if part.lower() in known else re.split(r"(?i)(?:^|\s+)(?:and|with|plus)\s+", part)
        return [pick for pick in picks if pick]
